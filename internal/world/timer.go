package world

import (
	"container/heap"

	"fivefold/internal/text"
)

// Pulses is a span or a moment of game time.
type Pulses int

// Second is one second of game time.
const Second Pulses = 4

// Timer is something that will happen. A nil Timer is one that has stopped.
type Timer struct {
	clock *clock
	due   Pulses
	order uint64 // timers due together run in the order set
	index int    // in the heap; -1 once run or stopped
	every Pulses
	run   func()
}

// Stop cancels the timer.
func (t *Timer) Stop() {
	if t.Running() {
		heap.Remove(&t.clock.timers, t.index)
	}
}

// Running reports whether the timer is still to go off.
func (t *Timer) Running() bool { return t != nil && t.index >= 0 }

// Left is the time until it goes off: at least 1, or 0 if it is not running.
func (t *Timer) Left() Pulses {
	if !t.Running() {
		return 0
	}
	return max(1, t.due-t.clock.now)
}

type clock struct {
	now       Pulses
	timers    timerHeap
	lastOrder uint64
	skipped   Pulses
	guard     func(run func()) // that of the latest pulse
	pieces    []func()         // left over from this pulse
}

// Now is the number of pulses since the world began.
func (c *clock) Now() Pulses { return c.now }

// After runs a function once, after at least one pulse.
func (c *clock) After(delay Pulses, run func()) *Timer {
	t := &Timer{clock: c, run: run}
	c.schedule(t, delay)
	return t
}

// Every runs a function at each interval until its timer is stopped.
func (c *clock) Every(interval Pulses, run func()) *Timer {
	t := c.After(interval, run)
	t.every = max(interval, 1)
	return t
}

func (c *clock) schedule(t *Timer, delay Pulses) {
	c.lastOrder++
	t.due, t.order = c.now+max(delay, 1), c.lastOrder
	heap.Push(&c.timers, t)
}

// Pulse moves time on by one, and passes each function that is due to guard.
func (c *clock) Pulse(guard func(run func())) {
	c.guard = guard
	for c.Unfinished() {
		c.Proceed()
	}
	c.now++
	for len(c.timers) > 0 && c.timers[0].due <= c.now {
		t := c.timers[0]
		t.Stop()
		if t.every > 0 {
			c.schedule(t, t.every)
		}
		guard(t.run)
	}
}

// Guard runs one piece of a timer's work, so that a panic in it spares the rest.
func (c *clock) Guard(run func()) {
	if c.guard == nil {
		run()
		return
	}
	c.guard(run)
}

// Skip asks the engine to run so many pulses as soon as the present step ends.
func (c *clock) Skip(span Pulses) { c.skipped += span }

// TakeSkipped returns, once, the pulses asked for by Skip.
func (c *clock) TakeSkipped() Pulses {
	span := c.skipped
	c.skipped = 0
	return span
}

// Rounds is the length of n rounds of combat.
func (w *World) Rounds(n int) Pulses { return Pulses(n*w.Settings.Clock.RoundSeconds) * Second }

// Hours is the length of n game hours.
func (w *World) Hours(n int) Pulses { return Pulses(n*w.Settings.Clock.HourSeconds) * Second }

// Span puts a length of time in words, rounded up: in game hours, or else in seconds.
func (w *World) Span(span Pulses) string {
	if hour := w.Hours(1); span >= hour {
		return text.Count(int((span+hour-1)/hour), "hour")
	}
	return text.Count(int((span+Second-1)/Second), "second")
}

type timerHeap []*Timer

func (h timerHeap) Len() int { return len(h) }

func (h timerHeap) Less(i, j int) bool {
	if h[i].due != h[j].due {
		return h[i].due < h[j].due
	}
	return h[i].order < h[j].order
}

func (h timerHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *timerHeap) Push(x any) {
	t := x.(*Timer)
	t.index = len(*h)
	*h = append(*h, t)
}

func (h *timerHeap) Pop() any {
	last := len(*h) - 1
	t := (*h)[last]
	(*h)[last], t.index = nil, -1
	*h = (*h)[:last]
	return t
}
