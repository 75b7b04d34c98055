// Package web serves the browser client: its page, and the WebSocket that the page plays over.
package web

import (
	"context"
	stdlog "log"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"fivefold/internal/session"
	"fivefold/internal/transport/proxy"
	"fivefold/internal/transport/stream"
)

const (
	// requestTimeout is for a request to arrive, and again for a socket's first message.
	requestTimeout  = 10 * time.Second
	responseTimeout = 30 * time.Second
	idleTimeout     = 15 * time.Second
	maxHeaderBytes  = 16 << 10
	// refusalLogGap keeps a storm of refused requests out of the log.
	refusalLogGap = 10 * time.Second
)

// Config is what [Serve] needs.
type Config struct {
	// Origins are where the page may be, besides the address that was dialled.
	Origins []Origin
	// Proxies may name their clients in X-Forwarded-For.
	Proxies proxy.Trusted
	// MaxPerAddress is the session's limit on players, which sets the limit on
	// connections that are not yet playing. 0 lifts it.
	MaxPerAddress int
	// Commands decides what a click on a command in the text does.
	Commands Commands
	// Stopping, if set, reports whether the server is on its way down. A page
	// that is hung up on then will try to come back.
	Stopping func() bool
	Dropped  session.DropCounter
	Log      zerolog.Logger
}

type server struct {
	Config
	play       func(session.Conn)
	listening  context.Context
	refusalLog rate.Sometimes
}

// Serve serves the page on l, calls play for each WebSocket, and hangs up when
// that returns. Once l is closed, Serve closes the connections that are not
// playing and returns nil, leaving the others running.
func Serve(l net.Listener, cfg Config, play func(session.Conn)) error {
	files, err := loadPage()
	if err != nil {
		return err
	}
	listening, stop := context.WithCancel(context.Background())
	defer stop()
	s := &server{Config: cfg, play: play, listening: listening, refusalLog: rate.Sometimes{Interval: refusalLogGap}}

	routes := http.NewServeMux()
	routes.Handle("GET /", files)
	routes.HandleFunc("GET /socket", s.upgrade)
	front := &http.Server{
		Handler: s.guard(routes), ConnContext: withVisitor, ErrorLog: stdlog.New(httpLog{cfg.Log}, "", 0),
		ReadTimeout: requestTimeout, WriteTimeout: responseTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
	}
	lobby := newLobby(l.Addr(), &s.Config)
	defer func() { _ = lobby.Close() }()
	defer func() { _ = front.Close() }()   // closing the lobby cannot fail
	go func() { _ = front.Serve(lobby) }() // it ends only with the lobby
	return stream.Accept(l, lobby.receive, cfg.Log)
}

// guard sets the headers that every response has, and turns away a request to a name that is not ours.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		protect(w.Header())
		if !s.answersTo(r.Host, s.clientOf(r)) {
			s.refuse(w, r, "This server does not know itself by that name. Use its IP address, or start it with --web-origin and the page's address.")
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *server) refuse(w http.ResponseWriter, r *http.Request, why string) {
	s.refusalLog.Do(func() {
		s.Log.Warn().Stringer("address", s.clientOf(r)).Str("host", clip(r.Host)).Str("origin", clip(r.Header.Get("Origin"))).
			Msg("refusing a browser; if the page's address is yours, add it with --web-origin")
	})
	http.Error(w, why, http.StatusForbidden)
}

func (s *server) upgrade(w http.ResponseWriter, r *http.Request) {
	if !s.allowsOrigin(r.Header.Get("Origin"), r.Host) {
		s.refuse(w, r, "A page at that address may not play here. The server's --web-origin lists those that may.")
		return
	}
	// The origin has been checked above.
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered
	}
	visitor := visitorOf(r)
	defer visitor.Recover()
	c := newConn(socket, visitor, s.clientOf(r), &s.Config)
	defer c.awaitClose()

	waiting, cancel := context.WithTimeout(s.listening, requestTimeout)
	defer cancel()
	if c.greet(waiting) == nil {
		visitor.leaveLobby()
		s.play(c)
	}
}

// clip keeps a header's value short enough to log.
func clip(value string) string {
	const longest = 200
	return value[:min(len(value), longest)]
}

// httpLog takes what net/http would write to standard error.
type httpLog struct{ log zerolog.Logger }

func (h httpLog) Write(line []byte) (int, error) {
	h.log.Warn().Str("error", strings.TrimSpace(string(line))).Msg("the web server")
	return len(line), nil
}
