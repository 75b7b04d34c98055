package session

import (
	"slices"
	"sync"
	"time"

	"fivefold/internal/pace"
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
	mu      sync.Mutex
	called  sync.Cond
	waiting []call
	taken   int         // how many of those
	busy    func() bool // if set, says when to keep to the pace
	pace    *pace.Pace
	shift   int  // numbers the goroutine in charge
	writing bool // and not waiting, for work or for a core
	written int

	running sync.WaitGroup

	watchdog *time.Timer
	watching bool
	lastSeen int // written, when the watchdog was set
}

// call asks for a client to be written to. It lapses if that is done meanwhile.
type call struct {
	client *client
	number uint32 // of the times that the client's queue has called for a writer
}

func callOf(c *client) call { return call{c, c.queue.calls.Load()} }

func (c call) lapsed() bool { return c != callOf(c.client) }

func newCourier(busy func() bool) *courier {
	k := &courier{busy: busy, pace: pace.New()}
	k.called.L = &k.mu
	k.watchdog = time.AfterFunc(time.Hour, k.check)
	k.watchdog.Stop()
	k.running.Go(func() { k.run(0) })
	return k
}

// add takes calls without waiting, and gives the list back empty.
func (k *courier) add(calls []call) []call {
	if len(calls) == 0 {
		return calls
	}
	k.mu.Lock()
	k.waiting = append(k.waiting, calls...)
	k.watch()
	k.mu.Unlock()
	k.called.Signal()
	clear(calls)
	return calls[:0]
}

func (k *courier) run(shift int) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for k.shift == shift {
		switch c, found := k.next(); {
		case !found:
			k.called.Wait()
		case !c.lapsed():
			k.serve(c.client, shift)
		}
	}
}

func (k *courier) next() (c call, found bool) {
	if k.taken == len(k.waiting) {
		return call{}, false
	}
	c = k.waiting[k.taken]
	if k.taken++; 2*k.taken >= len(k.waiting) {
		k.waiting, k.taken = slices.Delete(k.waiting, 0, k.taken), 0
	}
	return c, true
}

// serve lets go of the lock while it writes, and while it rests.
func (k *courier) serve(c *client, shift int) {
	k.writing = true
	k.watch()
	k.mu.Unlock()
	began := time.Now()
	c.write()
	k.mu.Lock()
	if k.shift != shift {
		return
	}
	k.writing, k.written = false, k.written+1
	if k.busy == nil || !k.busy() {
		return
	}
	// A longer write was waiting for its client, and not working.
	if rest := k.pace.Rest(min(time.Since(began), courierPatience)); rest > 0 {
		k.mu.Unlock()
		time.Sleep(rest)
		k.mu.Lock()
	}
}

// hurry lifts the pace.
func (k *courier) hurry() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.busy = nil
}

// stop follows the end of every client.
func (k *courier) stop() {
	k.mu.Lock()
	k.shift, k.writing = k.shift+1, false
	k.mu.Unlock()
	k.called.Signal()
	k.running.Wait()
}

// watch sets the watchdog only while a write keeps someone waiting, so that a lone reply costs no timer.
func (k *courier) watch() {
	if k.writing && k.taken < len(k.waiting) && !k.watching {
		k.watching, k.lastSeen = true, k.written
		k.watchdog.Reset(courierPatience)
	}
}

// check leaves a stuck goroutine to its client, and puts a new one in charge.
func (k *courier) check() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.writing && k.written == k.lastSeen {
		for range relievedAtOnce {
			if c, found := k.next(); found {
				go c.client.write()
			}
		}
		k.shift, k.writing = k.shift+1, false
		shift := k.shift
		k.running.Go(func() { k.run(shift) })
	}
	k.watching = false
	k.watch()
}
