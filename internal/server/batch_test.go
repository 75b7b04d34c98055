package server

import (
	"testing"
	"time"
)

func TestTheLoopBatchesOnlyWhileItIsBusy(t *testing.T) {
	var b batcher
	now := time.Now()
	for _, spell := range []struct {
		workPerMillisecond time.Duration
		busy               bool
	}{{100 * time.Microsecond, false}, {300 * time.Microsecond, true}, {190 * time.Microsecond, false}, {210 * time.Microsecond, true}} {
		for range 2 * busyWindow / time.Millisecond {
			b.note(now, now.Add(spell.workPerMillisecond))
			now = now.Add(time.Millisecond)
		}
		if b.busy != spell.busy {
			t.Errorf("at %v of work a millisecond, busy is %t", spell.workPerMillisecond, b.busy)
		}
	}
}
