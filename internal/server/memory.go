package server

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// bootGCPercent trades memory for time while a world is read. More would lose it again, to page faults.
	bootGCPercent = 400
	// busyGCPercent does the same while the server is pressed, since each collection then delays commands.
	busyGCPercent = 300
	// A server is pressed when its loop is busy and it allocates its live heap over again within pressedTurnover.
	pressedTurnover = 12 * time.Second
	// It is looked at every second, and must be found so, or not so, this many times in a row.
	looksToRaise, looksToLower = 2, 30
)

// Collector runs until stopped is closed. busy says whether the loop is.
type Collector func(stopped <-chan struct{}, busy func() bool)

// Booting has Go collect garbage less often until the result is run, which hands
// the surplus back and then watches for pressure. An operator's own GOGC is left alone.
func Booting() Collector {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	usual := debug.SetGCPercent(bootGCPercent)
	return func(stopped <-chan struct{}, busy func() bool) {
		debug.SetGCPercent(usual)
		debug.FreeOSMemory()
		var p pressure
		for looks := time.Tick(time.Second); ; {
			select {
			case <-stopped:
				return
			case <-looks:
			}
			heap := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
			metrics.Read(heap)
			switch changed := p.look(busy(), heap[0].Value.Uint64(), heap[1].Value.Uint64()); {
			case changed && p.high:
				debug.SetGCPercent(busyGCPercent)
			case changed:
				debug.SetGCPercent(usual)
			}
		}
	}
}

// pressure is whether the server is pressed.
type pressure struct {
	high      bool
	contrary  int    // looks in a row
	allocated uint64 // at the latest
}

// look takes the bytes allocated so far, and those that were live at the latest collection.
func (p *pressure) look(busy bool, allocated, live uint64) (changed bool) {
	pressed := busy && (allocated-p.allocated)*uint64(pressedTurnover/time.Second) > live
	p.allocated = allocated
	if p.contrary++; pressed == p.high {
		p.contrary = 0
	}
	if p.high && p.contrary < looksToLower || p.contrary < looksToRaise {
		return false
	}
	p.high, p.contrary = pressed, 0
	return true
}
