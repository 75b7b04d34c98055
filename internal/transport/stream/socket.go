package stream

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/time/rate"
)

const (
	// Input beyond this many bytes a second is slowed. The session limits lines;
	// this limits what never becomes one, such as negotiation or an endless line.
	inputRate, inputBurst = 512 << 10, 4 << 20
	// lingerTime is how long a client has to take its last output and hang up.
	lingerTime = 500 * time.Millisecond
)

// Socket is an accepted connection whose input rate is bounded, and whose Close
// neither blocks nor loses what was written.
type Socket struct {
	net.Conn
	buffers *sync.Pool // of *[]byte, shared by all the sockets of a listener
	log     *zerolog.Logger
	input   *rate.Limiter

	closing sync.Mutex // keeps a deadline from replacing the one that Close sets
	closed  atomic.Bool
}

func newSocket(conn net.Conn, buffers *sync.Pool, log *zerolog.Logger) *Socket {
	return &Socket{Conn: conn, buffers: buffers, log: log, input: rate.NewLimiter(inputRate, inputBurst)}
}

func (s *Socket) run(serve func(*Socket)) {
	defer s.linger()
	defer s.Recover()
	if conn, ok := s.Conn.(Introduced); ok && !conn.Introduce() {
		return
	}
	serve(s)
}

// Recover, when deferred, logs a panic with its stack and closes the socket.
func (s *Socket) Recover() {
	if cause := recover(); cause != nil {
		s.log.Error().Stringer("addr", s.Addr()).Str("panic", fmt.Sprint(cause)).
			Bytes("stack", debug.Stack()).Msg("a connection panicked")
		s.HangUp()
	}
}

// Addr is where the client connects from, or the zero address if that is not IP.
func (s *Socket) Addr() netip.Addr {
	remote, _ := netip.ParseAddrPort(s.RemoteAddr().String())
	return remote.Addr().Unmap()
}

// Read reads from the client, no faster than the input rate allows.
func (s *Socket) Read(p []byte) (int, error) {
	if s.closed.Load() {
		return 0, net.ErrClosed
	}
	n, err := s.Conn.Read(p)
	now := time.Now()
	time.Sleep(s.input.ReserveN(now, min(n, inputBurst)).DelayFrom(now))
	return n, err
}

// SetDeadline sets the read and write deadlines of a socket that is still open.
func (s *Socket) SetDeadline(t time.Time) error {
	s.closing.Lock()
	defer s.closing.Unlock()
	if s.closed.Load() {
		return net.ErrClosed
	}
	return s.Conn.SetDeadline(t)
}

// Close is [Socket.HangUp] for those who hold a net.Conn.
func (s *Socket) Close() error {
	s.HangUp()
	return nil
}

// HangUp ends the output after what has been written, and makes a waiting Read
// or Write return. It may be called again and from any goroutine.
func (s *Socket) HangUp() {
	s.closing.Lock()
	defer s.closing.Unlock()
	if s.closed.Swap(true) {
		return
	}
	half, ok := s.Conn.(interface{ CloseWrite() error })
	if !ok || s.Conn.SetDeadline(time.Now()) != nil || half.CloseWrite() != nil {
		_ = s.Conn.Close()
	}
}

// linger discards input until the client hangs up too. Closing a socket that
// has unread input resets it, which throws away output still on its way.
func (s *Socket) linger() {
	s.HangUp()
	if s.SetReadDeadline(time.Now().Add(lingerTime)) == nil {
		_, _ = io.CopyN(io.Discard, s.Conn, inputBurst)
	}
	_ = s.Conn.Close()
}
