package session

import (
	"context"
	"fmt"
	"net/netip"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
)

const (
	// maxConnections bounds all connections together, logged in or not.
	maxConnections = 50_000
	// ipv6Network is the prefix that counts as one address, since a household has a whole one.
	ipv6Network = 64
	// refusalLogGap keeps a storm of refused connections out of the log.
	refusalLogGap = 10 * time.Second
)

const shutdownNotice = "The server is shutting down. Please come back soon."

// Config is what a [Hub] needs.
type Config struct {
	Game *def.Game
	// Post hands a message to the engine. It may block briefly, and returns
	// at once after the engine has stopped.
	Post func(link.Message)
	// PostLine, if set, takes commands instead. It spares thousands of readers an
	// allocation each, for which the collector would make every one of them work.
	PostLine func(link.Line)
	// Busy, if set, says when the engine is. Writes are then most of the server's work, so output that
	// nobody has asked for is paced, and shares its write with whatever comes while it waits.
	Busy func() bool
	Log  zerolog.Logger
	// MaxPerAddress bounds the connections from one address. 0 lifts this and
	// every other limit by address.
	MaxPerAddress int
	PasswordCost  Cost
	// Gate, if set, keeps out the banned and applies the lock.
	Gate    Gate
	Dropped DropCounter
}

// Hub joins every connection to the engine.
type Hub struct {
	config     Config
	game       atomic.Pointer[def.Game]
	capacity   int
	hasher     *hasher
	throttle   *throttle
	refusalLog rate.Sometimes
	serving    sync.WaitGroup
	playing    atomic.Int64
	bodies     sync.Pool // of *Body

	replies, notices *courier

	mu                 sync.Mutex
	closed             bool
	lastID             link.ConnID
	clients            map[link.ConnID]*client
	byAddress          map[netip.Prefix]int
	sorter             sorter
	answered, notified []call // by the step being delivered
}

// NewHub makes a hub with no connections. It must be closed.
func NewHub(config Config) *Hub {
	if config.PostLine == nil {
		config.PostLine = func(line link.Line) { config.Post(line) }
	}
	h := &Hub{
		replies: newCourier(nil), notices: newCourier(config.Busy),
		config:     config,
		bodies:     sync.Pool{New: func() any { return new(Body) }},
		capacity:   maxConnections,
		hasher:     newHasher(config.PasswordCost),
		throttle:   newThrottle(config.MaxPerAddress),
		refusalLog: rate.Sometimes{Interval: refusalLogGap},
		clients:    map[link.ConnID]*client{},
		byAddress:  map[netip.Prefix]int{},
	}
	h.SetGame(config.Game)
	return h
}

// SetGame changes the races and classes that new characters are offered.
func (h *Hub) SetGame(game *def.Game) { h.game.Store(game) }

// Serve runs a connection from its greeting to its end, and closes it.
// If it has posted anything, the last thing it posts is [link.Gone].
func (h *Hub) Serve(conn Conn) { h.serve(conn, (*client).converse) }

// Playing counts the connections that are past the login.
func (h *Hub) Playing() int { return int(h.playing.Load()) }

func (h *Hub) serve(conn Conn, converse func(*client)) {
	defer h.survive(func() { _ = conn.Close() })
	c := newClient(h, conn)
	if reason := h.register(c); reason != "" {
		h.refusalLog.Do(func() {
			h.config.Log.Warn().Stringer("address", c.addr).Str("reason", string(reason)).Msg("refusing connections")
		})
		c.finish(reason)
		c.awaitEnd()
		return
	}
	defer h.unregister(c)
	defer c.awaitEnd()
	defer c.leave()
	defer h.survive(func() { c.finish(apology) })
	converse(c)
}

// Close tells those who are still logging in, sends what is queued, closes
// every connection and waits for their [Hub.Serve] calls. When ctx ends it
// stops waiting for clients to read. Newcomers are refused from now on.
func (h *Hub) Close(ctx context.Context) {
	h.mu.Lock()
	h.closed = true
	h.notices.hurry()
	for _, c := range h.clients {
		c.send(item{op: opPrintInLogin, text: shutdownNotice}, item{op: opClose})
	}
	h.mu.Unlock()
	stop := context.AfterFunc(ctx, h.hangUpAll)
	defer stop()
	h.serving.Wait()
	h.replies.stop()
	h.notices.stop()
}

func (h *Hub) hangUpAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range h.clients {
		c.hangUp(nil)
	}
}

// register gives the client its id, or says why there is no room for it.
func (h *Hub) register(c *client) (reason text.Text) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// Under the lock, so that a new ban is either seen here or expels the client.
	if why := h.banned(c.addr, ""); why != "" {
		h.config.Dropped.Count(DropBanned)
		return why
	}
	switch limit := h.config.MaxPerAddress; {
	case h.closed:
		return shutdownNotice
	case len(h.clients) >= h.capacity:
		h.config.Dropped.Count(DropFull)
		return "The server is full. Please try again in a few minutes."
	case limit > 0 && h.byAddress[c.network] >= limit:
		h.config.Dropped.Count(DropAddressLimit)
		return text.F("Too many connections from your address: the limit is %d. Close one and try again.", limit)
	}
	h.lastID++
	c.id = h.lastID
	h.clients[c.id] = c
	h.byAddress[c.network]++
	h.serving.Add(1)
	return ""
}

func (h *Hub) unregister(c *client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.clients, c.id)
	if h.byAddress[c.network]--; h.byAddress[c.network] == 0 {
		delete(h.byAddress, c.network)
	}
	h.serving.Done()
}

// survive is deferred. It logs a panic and runs amends instead of crashing.
func (h *Hub) survive(amends func()) {
	cause := recover()
	if cause == nil {
		return
	}
	h.config.Log.Error().Str("panic", fmt.Sprint(cause)).Bytes("stack", debug.Stack()).Msg("a connection panicked")
	if amends != nil {
		defer h.survive(nil)
		amends()
	}
}

// NetworkOf is the unit that limits by address apply to.
func NetworkOf(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap()
	return netip.PrefixFrom(addr, min(addr.BitLen(), ipv6Network)).Masked()
}
