package stream

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"

	"fivefold/internal/session"
)

const (
	readSize = 512
	// maxPooled keeps the buffer of a rare, huge frame from staying in memory.
	maxPooled = 64 << 10
)

// Codec turns a client's bytes into lines, and frames into bytes. It does no
// I/O, and is called by one goroutine at a time.
type Codec interface {
	// Decode takes n bytes of in, stopping early only at an error or at the end
	// of a line, when ok is true. The next call starts with what it left. Any
	// error but session.ErrLineTooLong or a session.Aside ends the input.
	Decode(in []byte) (n int, line string, ok bool, err error)
	// Pending reports whether Flush has anything to send.
	Pending() bool
	// Flush appends what is owed to the client, such as replies and echo.
	Flush(dst []byte) []byte
	// Encode appends what is owed to the client, then the frame.
	Encode(dst []byte, f session.Frame) []byte
	// Terminal is what the client has said of itself so far.
	Terminal() session.Terminal
}

// Conn is a session.Conn made of a byte stream and a codec. It starts no
// goroutine: input is decoded within ReadLine, and no further than one line.
type Conn struct {
	socket *Socket
	stream io.ReadWriteCloser
	closed atomic.Bool

	writing sync.Mutex // keeps output in the order that the codec made it
	mu      sync.Mutex // guards codec; taken after writing, and never held during I/O
	codec   Codec

	// These belong to the goroutine that reads.
	buf     [readSize]byte
	unread  []byte
	readErr error
}

// NewConn joins a codec to a stream, which is the socket or is carried by it.
func NewConn(socket *Socket, stream io.ReadWriteCloser, codec Codec) *Conn {
	return &Conn{socket: socket, stream: stream, codec: codec}
}

// ReadLine implements session.Conn.
func (c *Conn) ReadLine() (string, error) {
	for !c.closed.Load() {
		line, ok, owed, err := c.decode()
		if owed {
			// Waiting for the client to take its replies keeps them from piling up.
			// A failure is left for Read to find, after the lines already sent.
			_ = c.send(c.codec.Flush)
		}
		if err != nil && endsInput(err) {
			c.unread, c.readErr = nil, err
		}
		if ok || err != nil {
			return line, err
		}
		if c.readErr != nil {
			return "", c.readErr
		}
		var n int
		n, c.readErr = c.stream.Read(c.buf[:])
		c.unread = c.buf[:n]
	}
	return "", net.ErrClosed
}

func endsInput(err error) bool {
	_, aside := errors.AsType[session.Aside](err)
	return !aside && !errors.Is(err, session.ErrLineTooLong)
}

func (c *Conn) decode() (line string, ok, owed bool, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	n, line, ok, err := c.codec.Decode(c.unread)
	c.unread = c.unread[n:]
	return line, ok, c.codec.Pending(), err
}

// Write implements session.Conn, with one write to the stream.
func (c *Conn) Write(f session.Frame) error {
	return c.send(func(dst []byte) []byte { return c.codec.Encode(dst, f) })
}

func (c *Conn) send(encode func(dst []byte) []byte) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.closed.Load() {
		return net.ErrClosed
	}
	buf := c.socket.buffers.Get().(*[]byte)
	c.WithCodec(func() { *buf = encode((*buf)[:0]) })
	var err error
	if len(*buf) > 0 {
		_, err = c.stream.Write(*buf)
	}
	if cap(*buf) <= maxPooled {
		c.socket.buffers.Put(buf)
	}
	return err
}

// WithCodec calls use while nothing else is using the codec. It never waits for the client.
func (c *Conn) WithCodec(use func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	use()
}

// Terminal implements session.Conn.
func (c *Conn) Terminal() session.Terminal {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.codec.Terminal()
}

// Addr implements session.Conn.
func (c *Conn) Addr() netip.Addr { return c.socket.Addr() }

// Close implements session.Conn.
func (c *Conn) Close() error {
	if c.closed.Swap(true) {
		return nil
	}
	return c.stream.Close()
}
