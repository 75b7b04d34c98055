package session

import "testing"

func TestARushBeginsOnceAndLastsUntilTheQueueIsEmpty(t *testing.T) {
	begun, ended := 0, 0
	r := &rush{begin: func() func() { begun++; return func() { ended++ } }}
	for _, step := range []struct{ change, begun, ended int }{
		{rushAt - 1, 0, 0}, {1, 1, 0}, {-1, 1, 0}, {1, 1, 0}, {-rushAt, 1, 1}, {1, 1, 1}, {-1, 1, 1},
	} {
		if r.count(step.change); begun != step.begun || ended != step.ended {
			t.Fatalf("with %d waiting, %d began and %d ended; want %+v", r.waiting, begun, ended, step)
		}
	}
}
