package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"fivefold/internal/session"
)

const (
	// maxMessage holds the longest line, even with every byte of it escaped.
	maxMessage = 8 * session.MaxLine
	// heartbeat is the longest silence. It keeps a proxy from closing a quiet
	// socket, and lets the page tell one from a dead one.
	heartbeat = 25 * time.Second
	// closeGrace is how long a client has to answer a close.
	closeGrace = time.Second
)

// conn is a WebSocket as a session.Conn.
type conn struct {
	socket   *websocket.Conn
	carrier  io.Closer // what the socket runs on
	addr     netip.Addr
	cfg      *Config
	terminal atomic.Pointer[session.Terminal]
	beat     *time.Timer

	closing sync.Once
	closed  chan struct{} // once the closing handshake is over
}

func newConn(socket *websocket.Conn, carrier io.Closer, addr netip.Addr, cfg *Config) *conn {
	socket.SetReadLimit(maxMessage)
	c := &conn{socket: socket, carrier: carrier, addr: addr, cfg: cfg, closed: make(chan struct{})}
	c.beat = time.AfterFunc(heartbeat, func() { _ = c.send(update{}) }) // a failure is left for the reader to find
	c.beat.Reset(heartbeat)                                             // orders the assignment before the timer's own use of it
	return c
}

// greet reads the first message, so that the screen is known before anything is shown on it.
func (c *conn) greet(ctx context.Context) error {
	first, err := c.receive(ctx)
	if err == nil && first.Screen == nil {
		return c.reject(errors.New("the first message must describe the screen"))
	}
	return err
}

// ReadLine implements session.Conn.
func (c *conn) ReadLine() (string, error) {
	for {
		next, err := c.receive(context.Background())
		if err != nil {
			return "", err
		}
		if next.Line != nil {
			return cleanLine(*next.Line)
		}
	}
}

func (c *conn) receive(ctx context.Context) (request, error) {
	kind, data, err := c.socket.Read(ctx)
	if err != nil {
		return request{}, err
	}
	if kind != websocket.MessageText {
		return request{}, c.reject(errors.New("a message must be text"))
	}
	next, err := parseRequest(data)
	if err != nil {
		return request{}, c.reject(err)
	}
	if next.Screen != nil {
		c.terminal.Store(next.Screen.terminal())
	}
	return next, nil
}

// Write implements session.Conn.
func (c *conn) Write(f session.Frame) error { return c.send(c.cfg.Commands.updateOf(f)) }

func (c *conn) send(u update) error {
	data, err := json.Marshal(u)
	if err != nil {
		return err
	}
	if err := c.socket.Write(context.Background(), websocket.MessageText, data); err != nil {
		return err
	}
	c.beat.Reset(heartbeat)
	return nil
}

// Terminal implements session.Conn.
func (c *conn) Terminal() session.Terminal { return *c.terminal.Load() }

// Addr implements session.Conn.
func (c *conn) Addr() netip.Addr { return c.addr }

// Close implements session.Conn. Its code tells the page whether to come back.
func (c *conn) Close() error {
	code := websocket.StatusNormalClosure
	if c.cfg.Stopping != nil && c.cfg.Stopping() {
		code = websocket.StatusServiceRestart
	}
	c.closeWith(code, "")
	return nil
}

func (c *conn) reject(fault error) error {
	c.closeWith(websocket.StatusPolicyViolation, fault.Error())
	return fault
}

// closeWith leaves the handshake to a goroutine, since it waits for the client.
func (c *conn) closeWith(code websocket.StatusCode, reason string) {
	c.closing.Do(func() {
		go func() {
			defer close(c.closed)
			grace := time.AfterFunc(closeGrace, func() { _ = c.carrier.Close() })
			defer grace.Stop()
			_ = c.socket.Close(code, reason) // it is closed, whatever the error
		}()
	})
}

func (c *conn) awaitClose() {
	_ = c.Close()
	<-c.closed
	c.beat.Stop()
}
