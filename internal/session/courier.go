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
	waiting  chan *client
	stopped  <-chan struct{}
	shift    atomic.Int64 // numbers the goroutine in charge
	written  atomic.Int64
	watchdog *time.Timer
	watching atomic.Bool
	lastSeen atomic.Int64 // written, when the watchdog was set
}

func newCourier(stopped <-chan struct{}) *courier {
	k := &courier{waiting: make(chan *client, maxConnections), stopped: stopped}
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
		select {
		case c := <-k.waiting:
			c.write()
			k.written.Add(1)
		case <-k.stopped:
			return
		}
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
	select {
	case <-k.stopped:
		return
	default:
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
			go c.write()
		default:
			return
		}
	}
}
