// Package telnet serves the game over telnet (RFC 854 and 855).
//
// The protocol is a pure state machine: parser finds the commands in the input,
// agreement tracks each option by the Q method (RFC 1143), and each supported
// option is a small file with an entry in handlers.
package telnet

import (
	"net"

	"github.com/rs/zerolog"

	"fivefold/internal/session"
	"fivefold/internal/transport/stream"
)

// Serve calls handle for each connection to l, on that connection's only
// goroutine, and hangs up when it returns. Serve returns nil once l is closed,
// and leaves open connections running.
func Serve(l net.Listener, handle func(session.Conn), log zerolog.Logger) error {
	return stream.Accept(l, func(socket *stream.Socket) {
		handle(stream.NewConn(socket, socket, newProtocol()))
	}, log)
}
