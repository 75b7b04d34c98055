// Package ssh serves the game over SSH: one shell for each connection, and no
// commands, subsystems or forwarding. Anyone may connect, since the game has
// its own login, which a player's key can stand in for.
package ssh

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	glider "github.com/gliderlabs/ssh"
	"github.com/rs/zerolog"
	gossh "golang.org/x/crypto/ssh"

	"fivefold/internal/session"
	"fivefold/internal/transport/stream"
)

const (
	// handshakeTimeout runs from connecting until the shell starts. It allows
	// for a person being asked whether to trust the host key.
	handshakeTimeout = time.Minute
	// maxRefusedChannels is how many channels may be refused before the connection is ended.
	maxRefusedChannels = 16
)

// Config is what [Serve] needs.
type Config struct {
	// HostKey identifies the server; see [LoadHostKey].
	HostKey gossh.Signer
	// MaxPerAddress bounds the connections from one IPv4 address or IPv6 /64,
	// with or without a shell. 0 lifts the bound.
	MaxPerAddress int
	// Keys, if set, lists the fingerprints of a player's keys. A client that
	// proves one is handed on as a session.Keyed.
	Keys    func(from netip.Addr, name string) []string
	Dropped session.DropCounter
	Log     zerolog.Logger
}

// Serve calls handle for each shell that is started on l, and hangs up when it
// returns. Once l is closed, Serve closes the connections that have no shell
// yet and returns nil, leaving the others running.
func Serve(l net.Listener, cfg Config, handle func(session.Conn)) error {
	if cfg.HostKey == nil {
		return errors.New("the SSH server has no host key")
	}
	listening, stop := context.WithCancel(context.Background())
	defer stop()
	places := newPlaces(cfg.MaxPerAddress)
	return stream.Accept(l, func(socket *stream.Socket) {
		addr := socket.Addr()
		if !places.take(addr) {
			cfg.Dropped.Count(session.DropAddressLimit)
			cfg.Log.Debug().Stringer("addr", addr).Msg("too many SSH connections from one address")
			// RFC 4253 allows lines of text before the version.
			_, _ = io.WriteString(socket, "Too many connections from your address. Close one and try again.\r\n")
			return
		}
		defer places.release(addr)
		c := &connection{socket: socket, cfg: &cfg, handle: handle}
		c.serve(listening)
	}, cfg.Log)
}

// connection is one client, from the handshake on.
type connection struct {
	socket *stream.Socket
	cfg    *Config
	handle func(session.Conn)

	// admit spares the connection from the handshake timeout and the closing of
	// the listener. It returns false if it comes too late.
	admit      func() bool
	hasSession atomic.Bool
	refused    atomic.Int32
}

func (c *connection) serve(listening context.Context) {
	waiting, cancel := context.WithTimeout(listening, handshakeTimeout)
	defer cancel()
	c.admit = context.AfterFunc(waiting, c.socket.HangUp)

	server := glider.Server{
		Version:     "Fivefold",
		HostSigners: []glider.Signer{c.cfg.HostKey},
		// The library's own handlers cannot tell a proved key from one that is only offered.
		ServerConfigCallback: func(glider.Context) *gossh.ServerConfig { return c.authentication() },
		// The library's own session handler panics on a malformed pty-req, keeps
		// every env request, and stalls on resizes.
		ChannelHandlers: map[string]glider.ChannelHandler{"default": c.openChannel},
		ConnectionFailedCallback: func(_ net.Conn, err error) {
			c.cfg.Log.Debug().Stringer("addr", c.socket.Addr()).Err(err).Msg("SSH handshake failed")
		},
	}
	server.HandleConn(c.socket)
}

func (c *connection) openChannel(_ *glider.Server, client *gossh.ServerConn, offer gossh.NewChannel, _ glider.Context) {
	defer c.socket.Recover()
	if offer.ChannelType() != "session" || c.hasSession.Swap(true) {
		if c.refused.Add(1) > maxRefusedChannels {
			c.socket.HangUp()
		}
		_ = offer.Reject(gossh.Prohibited, "this server offers one shell for each connection, and nothing else")
		return
	}
	channel, requests, err := offer.Accept()
	if err != nil {
		c.socket.HangUp()
		return
	}
	// Requests left unread would stall the library, and keep it from ending.
	defer gossh.DiscardRequests(requests)
	defer c.socket.HangUp()
	s := &shell{Channel: channel, connection: c, client: client, ended: make(chan struct{})}
	s.serve(requests)
}
