package server

import (
	"testing"
	"time"

	"fivefold/internal/link"
)

func TestTheLoopBatchesOnlyWhileItIsBusy(t *testing.T) {
	var b batcher
	now := time.Now()
	for _, spell := range []struct {
		message link.Message
		percent time.Duration // of the time
		busy    bool
	}{
		{link.Line{}, 19, false}, {link.Line{}, 30, true}, {link.Line{}, 16, true}, {link.Line{}, 14, false},
		{link.Pulse{}, 21, true}, {link.Loaded{}, 90, false},
	} {
		for range 2 * busyWindow / time.Millisecond {
			b.note(spell.message, now, now.Add(time.Millisecond*spell.percent/100))
			now = now.Add(time.Millisecond)
		}
		if b.busy.Load() != spell.busy {
			t.Errorf("with %d%% of the time on %T, busy is %t", spell.percent, spell.message, !spell.busy)
		}
	}
}
