package session

import (
	"sync/atomic"
	"time"
)

const (
	// A courier that spends this long on one write is taken to be stuck on a client that is not reading.
	courierPatience = 4 * time.Millisecond
	// relievedAtOnce is how many of those waiting behind a stuck courier get a
	// goroutine each, since clients that have stalled together would each cost the patience.
	relievedAtOnce = 16
)

// courier writes to clients in turn, on one goroutine. A goroutine for each
// would, with a line for thousands, crowd the loop off the cores.
type courier struct {
	waiting  chan call            // one with no client ends the work
	pace     atomic.Pointer[pace] // nil for as fast as it can
	stopped  atomic.Bool
	shift    atomic.Int64           // numbers the goroutine in charge
	writing  atomic.Pointer[client] // nil while the courier only waits, for work or for a core
	written  atomic.Int64
	watchdog *time.Timer
	watching atomic.Bool
	lastSeen atomic.Int64 // written, when the watchdog was set
}

// call asks for a client to be written to. It lapses if that is done meanwhile.
type call struct {
	client *client
	number uint32 // of the times that the client's queue has called for a writer
}

func newCourier(p *pace) *courier {
	k := &courier{waiting: make(chan call, maxConnections)}
	k.pace.Store(p)
	k.watchdog = time.AfterFunc(time.Hour, k.check)
	k.watchdog.Stop()
	go k.run(0)
	return k
}

// add has a client written to. It never blocks.
func (k *courier) add(c call) {
	select {
	case k.waiting <- c:
		k.watch()
	default:
		go c.client.write()
	}
}

func (k *courier) run(shift int64) {
	for k.shift.Load() == shift {
		c := <-k.waiting
		if c.client == nil {
			k.waiting <- c // for a goroutine that was relieved while it was only slow
			return
		}
		switch p := k.pace.Load(); {
		case c.number != c.client.queue.calls.Load():
		case p == nil:
			k.write(c.client)
		default:
			began := time.Now()
			k.write(c.client)
			time.Sleep(p.rest(began, time.Now()))
		}
	}
}

func (k *courier) write(c *client) {
	k.writing.Store(c)
	c.write()
	k.writing.CompareAndSwap(c, nil)
	k.written.Add(1)
}

// addAll is add for each, and gives the list back empty.
func (k *courier) addAll(calls []call) []call {
	for _, c := range calls {
		k.add(c)
	}
	clear(calls)
	return calls[:0]
}

// hurry lifts the pace.
func (k *courier) hurry() { k.pace.Store(nil) }

// stop follows the end of every client.
func (k *courier) stop() {
	if !k.stopped.Swap(true) {
		k.waiting <- call{}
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
	if len(k.waiting) > 0 && k.writing.Load() != nil && k.written.Load() == k.lastSeen.Load() {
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
			if c.client == nil {
				k.waiting <- c
				return
			}
			go c.client.write()
		default:
			return
		}
	}
}
