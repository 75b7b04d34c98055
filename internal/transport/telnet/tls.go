package telnet

import (
	"context"
	"crypto/tls"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"fivefold/internal/transport/stream"
)

const (
	handshakeTimeout = 10 * time.Second
	// closeWait is the longest that Close waits for a client to take the end of the TLS stream.
	closeWait = 50 * time.Millisecond
)

// secured is TLS over a socket. It shakes hands at its first use, by when the
// session has counted the connection against every limit.
type secured struct {
	conn      *tls.Conn
	socket    *stream.Socket
	handshake func() error
}

func secure(socket *stream.Socket, config *tls.Config, log *zerolog.Logger) *secured {
	conn := tls.Server(socket, config)
	return &secured{conn: conn, socket: socket, handshake: sync.OnceValue(func() error {
		ctx, cancel := context.WithTimeout(context.Background(), handshakeTimeout)
		defer cancel()
		err := conn.HandshakeContext(ctx)
		if err != nil {
			log.Debug().Stringer("addr", socket.Addr()).Err(err).Msg("TLS handshake failed")
		}
		return err
	})}
}

func (s *secured) Read(p []byte) (int, error) {
	if err := s.handshake(); err != nil {
		return 0, err
	}
	return s.conn.Read(p)
}

func (s *secured) Write(p []byte) (int, error) {
	if err := s.handshake(); err != nil {
		return 0, err
	}
	return s.conn.Write(p)
}

func (s *secured) Close() error {
	giveUp := time.AfterFunc(closeWait, s.socket.HangUp)
	defer giveUp.Stop()
	return s.conn.Close()
}
