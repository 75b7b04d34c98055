package session

import (
	"sync/atomic"
	"time"
)

const (
	// A courier that finishes no write for this long is taken to be stuck on a client that is not reading.
	courierPatience = 2 * time.Millisecond
	// relievedAtOnce is how many of those waiting behind a stuck courier get a
	// goroutine each, since clients that have stalled together would each cost the patience.
	relievedAtOnce = 16
)

// courier writes to clients in turn, on one goroutine. A goroutine for each
// would, with a line for thousands, crowd the loop off the cores.
type courier struct {
	waiting  chan *client // a nil one ends the work
	stopped  atomic.Bool
	shift    atomic.Int64 // numbers the goroutine in charge
	written  atomic.Int64
	watchdog *time.Timer
	watching atomic.Bool
	lastSeen atomic.Int64 // written, when the watchdog was set
}

func newCourier() *courier {
	k := &courier{waiting: make(chan *client, maxConnections)}
	k.watchdog = time.AfterFunc(time.Hour, k.check)
	k.watchdog.Stop()
	go k.run(0)
	return k
}

// add has a client written to. It never blocks.
func (k *courier) add(c *client) {
	select {
	case k.waiting <- c:
		k.watch()
	default:
		go c.write()
	}
}

func (k *courier) run(shift int64) {
	for k.shift.Load() == shift {
		c := <-k.waiting
		if c == nil {
			k.waiting <- nil // for a goroutine that was relieved while it was only slow
			return
		}
		c.write()
		k.written.Add(1)
	}
}

// stop follows the end of every client.
func (k *courier) stop() {
	if !k.stopped.Swap(true) {
		k.waiting <- nil
	}
}

// watch sets the watchdog only while someone is kept waiting, so that a lone reply costs no timer.
func (k *courier) watch() {
	if len(k.waiting) > 0 && !k.watching.Swap(true) {
		k.lastSeen.Store(k.written.Load())
		k.watchdog.Reset(courierPatience)
	}
}

// check leaves a stuck goroutine to its client, and puts a new one in charge.
func (k *courier) check() {
	if k.stopped.Load() {
		return
	}
	if len(k.waiting) > 0 && k.written.Load() == k.lastSeen.Load() {
		k.relieve()
		go k.run(k.shift.Add(1))
	}
	k.watching.Store(false)
	k.watch()
}

func (k *courier) relieve() {
	for range relievedAtOnce {
		select {
		case c := <-k.waiting:
			if c == nil {
				k.waiting <- nil
				return
			}
			go c.write()
		default:
			return
		}
	}
}
