package session

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

const (
	// A flood is slowed to linesPerSecond by not reading it; nothing is dropped.
	linesPerSecond, lineBurst = 100, 200
	// loginTimeout outlasts the queue for hashing when 10,000 players return at once.
	loginTimeout = 10 * time.Minute
)

const apology = "Sorry, something went wrong with your connection. Please connect again."

var errClosing = errors.New("the connection is closing")

// client is one connection. The goroutine in [Hub.Serve] reads it, and a
// writer runs only while there is output.
type client struct {
	hub     *Hub
	conn    Conn
	id      link.ConnID
	addr    netip.Addr
	network netip.Prefix

	ctx    context.Context // its end closes conn
	hangUp context.CancelCauseFunc

	// The reader's own.
	lines     *rate.Limiter
	idleness  idleWatch
	posted    bool
	described link.Client // what the engine was last told

	name  string // that it logs in by; guarded by the hub's lock
	share int    // its place, from 1, among those whom a step addresses; guarded likewise
	queue queue

	// The writer's own.
	screen screen
	writer sync.WaitGroup

	screenReader atomic.Pointer[bool] // the player's choice at the login, if any

	// From the writer to the reader.
	paging  atomic.Bool
	shown   chan struct{}
	answers chan link.Answer
}

func newClient(h *Hub, conn Conn) *client {
	addr := conn.Addr()
	c := &client{
		hub: h, conn: conn, addr: addr, network: NetworkOf(addr),
		lines:   rate.NewLimiter(linesPerSecond, lineBurst),
		screen:  screen{prompt: barePrompt, input: InputPrivate},
		shown:   make(chan struct{}, 1),
		answers: make(chan link.Answer, 1),
	}
	c.screen.terminal = c.terminal
	c.ctx, c.hangUp = context.WithCancelCause(context.Background())
	context.AfterFunc(c.ctx, c.closeConn)
	return c
}

// converse logs in on a goroutine of its own. That needs twice the stack that
// reading does, and the reader would keep it for as long as the player stays.
func (c *client) converse() {
	admitted := make(chan bool)
	go func() {
		defer close(admitted)
		defer c.hub.survive(func() { c.finish(apology) })
		err := c.logIn()
		if goodbye, ok := errors.AsType[farewell](err); ok {
			c.finish(text.Text(goodbye))
		}
		admitted <- err == nil
	}()
	if <-admitted {
		c.play()
	}
}

func (c *client) logIn() error {
	deadline := time.AfterFunc(loginTimeout, func() {
		c.hub.config.Dropped.Count(DropLoginTimeout)
		c.finish("You took too long to log in. Connect again when you are ready.")
	})
	defer deadline.Stop()
	return (&login{client: c}).run()
}

// play passes commands to the engine until the connection ends.
func (c *client) play() {
	c.hub.playing.Add(1)
	defer c.hub.playing.Add(-1)
	c.idleness.watch(c)
	defer c.idleness.stop()
	for {
		line, err := c.readLine()
		aside, isAside := errors.AsType[Aside](err)
		if !isAside || aside.Alive {
			c.idleness.stir()
		}
		switch {
		case aside.Described:
			// Even if the traits are the same, it may now want news that it has missed.
			c.post(link.Described{Conn: c.id, Client: c.traits()})
		case isAside:
		case errors.Is(err, ErrLineTooLong):
			c.screen.typed.Store(true)
			c.send(item{op: opPrint, text: lineTooLong()})
		case err != nil:
			return
		default:
			c.obey(text.Clean(line))
		}
	}
}

func (c *client) obey(line string) {
	c.screen.typed.Store(true)
	if c.paging.Load() {
		// Waiting settles whether the next line is the pager's too.
		key := pagerKey(line)
		if c.show(item{op: key}) != nil || key != opPagerDismiss {
			return
		}
	}
	if was := c.described; c.traits() != was {
		c.post(link.Described{Conn: c.id, Client: c.described})
	}
	c.hub.config.PostLine(link.Line{Conn: c.id, Text: line})
}

// traits is the client as the engine is about to be told of it.
func (c *client) traits() link.Client {
	terminal := c.terminal()
	width, _ := terminal.Size()
	c.described = link.Client{Width: width, News: terminal.News, ScreenReader: terminal.ScreenReader}
	return c.described
}

func (c *client) readLine() (string, error) {
	if err := c.lines.Wait(c.ctx); err != nil {
		return "", err
	}
	line, err := c.conn.ReadLine()
	if c.queue.isClosed() {
		return "", errClosing
	}
	return line, err
}

func lineTooLong() text.Text {
	return text.F("That line was too long, so it was ignored. The limit is %d bytes.", MaxLine)
}

func (c *client) post(message link.Message) {
	c.posted = true
	c.hub.config.Post(message)
}

// request posts a step of the login and waits for the engine's answer.
func (c *client) request(message link.Message) (link.Answer, error) {
	c.post(message)
	select {
	case answer := <-c.answers:
		return answer, nil
	case <-c.ctx.Done():
		return link.Answer{}, errClosing
	}
}

// leave starts to close the connection, and tells the engine without waiting
// for the client to read its last output.
func (c *client) leave() {
	c.send(item{op: opClose})
	if c.posted {
		c.post(link.Gone{Conn: c.id})
	}
}

// awaitEnd follows an opClose, and returns when conn is closed and the writer has left.
func (c *client) awaitEnd() {
	<-c.ctx.Done()
	c.closeConn()
	c.writer.Wait()
	if errors.Is(context.Cause(c.ctx), errOverflow) {
		c.hub.config.Dropped.Count(DropSlowClient)
		c.log(zerolog.WarnLevel).Msg("dropped a client that stopped reading")
	}
}

func (c *client) closeConn() {
	defer c.hub.survive(nil)
	_ = c.conn.Close()
}

func (c *client) log(level zerolog.Level) *zerolog.Event {
	return c.hub.config.Log.WithLevel(level).Uint64("conn", uint64(c.id)).Stringer("address", c.addr)
}
