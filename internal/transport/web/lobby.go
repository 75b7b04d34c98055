package web

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"fivefold/internal/session"
	"fivefold/internal/transport/stream"
)

const (
	// lobbySize bounds the connections that are not playing, from all addresses together.
	lobbySize = 4096
	// perPlayer allows for the six connections that a browser loads a page over, and its socket.
	perPlayer = 8
)

const tooBusy = "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: text/plain\r\nRetry-After: 15\r\n\r\n" +
	"There are too many connections just now. Try again in a moment.\n"

// lobby counts the connections that have yet to play, and is the listener that
// hands them to net/http. Those that play are the session's to count.
type lobby struct {
	addr     net.Addr
	cfg      *Config
	size     int
	arrivals chan net.Conn
	open     context.Context
	shut     context.CancelFunc

	mu        sync.Mutex
	total     int
	byNetwork map[netip.Prefix]int
}

func newLobby(addr net.Addr, cfg *Config) *lobby {
	l := &lobby{addr: addr, cfg: cfg, size: lobbySize, arrivals: make(chan net.Conn), byNetwork: map[netip.Prefix]int{}}
	l.open, l.shut = context.WithCancel(context.Background())
	return l
}

// receive returns when the connection has been closed.
func (l *lobby) receive(socket *stream.Socket) {
	leave, refused := l.enter(socket.Addr())
	if leave == nil {
		l.cfg.Dropped.Count(refused)
		_, _ = io.WriteString(socket, tooBusy)
		return
	}
	defer leave()
	closed := make(chan struct{})
	select {
	case l.arrivals <- &visitor{Socket: socket, leaveLobby: leave, release: sync.OnceFunc(func() { close(closed) })}:
		<-closed
	case <-l.open.Done():
	}
}

// enter takes a place, or says why there is none. leave may be called again.
func (l *lobby) enter(addr netip.Addr) (leave func(), refused session.Drop) {
	network := session.NetworkOf(addr)
	limit := perPlayer * min(l.cfg.MaxPerAddress, l.size)
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.total >= l.size:
		return nil, session.DropFull
	case limit > 0 && l.byNetwork[network] >= limit && !l.cfg.Proxies.Has(addr):
		return nil, session.DropAddressLimit
	}
	l.total++
	l.byNetwork[network]++
	return sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.total--
		if l.byNetwork[network]--; l.byNetwork[network] == 0 {
			delete(l.byNetwork, network)
		}
	}), ""
}

func (l *lobby) Accept() (net.Conn, error) {
	select {
	case conn := <-l.arrivals:
		return conn, nil
	case <-l.open.Done():
		return nil, net.ErrClosed
	}
}

func (l *lobby) Close() error {
	l.shut()
	return nil
}

func (l *lobby) Addr() net.Addr { return l.addr }

// visitor is a socket in the hands of net/http.
type visitor struct {
	*stream.Socket
	leaveLobby, release func()
}

func (v *visitor) Close() error {
	v.HangUp()
	v.release()
	return nil
}

type visitorKey struct{}

func withVisitor(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, visitorKey{}, conn)
}

func visitorOf(r *http.Request) *visitor { return r.Context().Value(visitorKey{}).(*visitor) }
