// Package stream is what the transports over TCP share: accepting sockets,
// hanging up without losing output, and joining a [Codec] to a byte stream to
// make a session.Conn.
package stream

import (
	"errors"
	"fmt"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/rs/zerolog"
)

// The wait after a failed accept doubles between these bounds.
const minBackOff, maxBackOff = 5 * time.Millisecond, time.Second

// Introduced is a connection that has something to read before it can be
// served, and whose address is not known until then.
type Introduced interface {
	// Introduce runs on the connection's own goroutine, and reports whether to serve it.
	Introduce() bool
}

// Accept calls serve for each connection, on a goroutine of its own, and closes
// the socket when serve returns. A panic ends only that connection. Accept
// returns nil once l is closed, and leaves open connections running.
func Accept(l net.Listener, serve func(*Socket), log zerolog.Logger) error {
	buffers := &sync.Pool{New: func() any { return new([]byte) }}
	var backOff time.Duration
	for {
		conn, err := l.Accept()
		switch {
		case err == nil:
			backOff = 0
			go newSocket(conn, buffers, &log).run(serve)
		case errors.Is(err, net.ErrClosed):
			return nil
		case mayPass(err):
			backOff = min(max(2*backOff, minBackOff), maxBackOff)
			log.Warn().Err(err).Stringer("retry_in", backOff).Msg("cannot accept a connection")
			time.Sleep(backOff)
		default:
			return fmt.Errorf("accepting connections on %s: %w", l.Addr(), err)
		}
	}
}

// mayPass tells a shortage, or a fault in one connection, from a broken listener.
func mayPass(err error) bool {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno != syscall.EBADF && errno != syscall.EINVAL && errno != syscall.ENOTSOCK
	}
	var passing interface{ Temporary() bool }
	return errors.As(err, &passing) && passing.Temporary()
}
