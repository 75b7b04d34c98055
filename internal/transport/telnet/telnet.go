// Package telnet serves the game over telnet (RFC 854 and 855), plain or within TLS.
//
// The protocol is a state machine with no I/O: parser finds the commands in the
// input, agreement tracks each option by the Q method (RFC 1143), and each
// supported option is a small file with an entry in handlers.
package telnet

import (
	"crypto/tls"
	"io"
	"net"

	"github.com/rs/zerolog"

	"fivefold/internal/session"
	"fivefold/internal/transport/stream"
)

// Config is what [Serve] needs. Each feature is off unless its field is set.
type Config struct {
	// Listing describes the server as it is now. Any goroutine may call it, and it must not block.
	Listing     func() []Variable
	Compression *Compression
	TLS         *tls.Config // see [LoadTLS]
	Log         zerolog.Logger
}

// Serve calls handle for each connection to l, on that connection's only
// goroutine, and hangs up when it returns. Serve returns nil once l is closed,
// and leaves open connections running.
func Serve(l net.Listener, cfg Config, handle func(session.Conn)) error {
	return stream.Accept(l, func(socket *stream.Socket) {
		var carrier io.ReadWriteCloser = socket
		if cfg.TLS != nil {
			carrier = secure(socket, cfg.TLS, &cfg.Log)
		}
		p := newProtocol(&cfg)
		conn := stream.NewConn(socket, carrier, p)
		defer conn.WithCodec(p.dropStream)
		defer func() { _ = conn.Close() }()
		handle(conn)
	}, cfg.Log)
}
