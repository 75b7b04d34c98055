package server

import (
	"sync/atomic"
	"time"

	"fivefold/internal/link"
)

const (
	// A loop is busy from when it works for busyAbove percent of a window, until it does for under calmBelow.
	busyAbove, calmBelow, busyWindow = 20, 15, 200 * time.Millisecond
	// batchGap is how long a busy loop lets messages gather, whenever its inbox is empty.
	batchGap = time.Millisecond
)

// batcher says when the loop should let messages gather. Ten commands in a row
// wake one thread and not ten, and find the game's code still in the processor's cache.
type batcher struct {
	since  time.Time // the start of this window
	worked time.Duration
	busy   atomic.Bool // any goroutine may ask
}

// note takes the times at which a step began and ended. A rush of logins passes, and so does not count.
func (b *batcher) note(message link.Message, began, ended time.Time) {
	switch message.(type) {
	case link.Lookup, link.Enter, link.Create, link.Loaded:
	default:
		b.worked += ended.Sub(began)
	}
	if window := ended.Sub(b.since); window >= busyWindow {
		percent := 100 * b.worked / window
		b.busy.Store(percent >= busyAbove || percent >= calmBelow && b.busy.Load())
		b.since, b.worked = ended, 0
	}
}
