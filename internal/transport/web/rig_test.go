package web

import (
	"context"
	"io"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"fivefold/internal/session"
)

// patience only keeps a broken test from hanging.
const patience = time.Minute

const hello = `{"screen":{"width":100,"height":40}}`

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// rig is a server whose players are handed to the test.
type rig struct {
	t        *testing.T
	ctx      context.Context
	listener net.Listener
	client   *http.Client
	players  chan session.Conn
	stopped  chan struct{}
}

func newRig(t *testing.T, cfg Config) *rig {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	r := &rig{
		t: t, ctx: ctx, listener: l, players: make(chan session.Conn, 1), stopped: make(chan struct{}),
		client: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}},
	}
	go func() {
		defer close(r.stopped)
		err := Serve(l, cfg, func(c session.Conn) {
			r.players <- c
			<-ctx.Done()
		})
		if err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() {
		cancel()
		r.stop()
	})
	return r
}

func (r *rig) stop() {
	_ = r.listener.Close() // it may be closed already
	<-r.stopped
}

func (r *rig) url(path string) string { return "http://" + r.listener.Addr().String() + path }

// reply is a response that has been read.
type reply struct {
	status int
	header http.Header
	body   string
}

func (r *rig) get(path string, header http.Header) reply {
	r.t.Helper()
	request, err := http.NewRequestWithContext(r.ctx, http.MethodGet, r.url(path), nil)
	check(r.t, err)
	request.Header, request.Host = header, header.Get("Host")
	response, err := r.client.Do(request)
	check(r.t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	check(r.t, err)
	return reply{response.StatusCode, response.Header, string(body)}
}

// dial returns no socket if the status is not 101.
func (r *rig) dial(header http.Header) (socket *websocket.Conn, status int) {
	r.t.Helper()
	//nolint:bodyclose // the library does
	socket, response, err := websocket.Dial(r.ctx, r.url("/socket"), &websocket.DialOptions{HTTPClient: r.client, HTTPHeader: header, Host: header.Get("Host")})
	if response == nil {
		r.t.Fatal(err)
	}
	if err == nil {
		r.t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return socket, response.StatusCode
}

// play connects, and returns both ends.
func (r *rig) play(header http.Header) (*websocket.Conn, session.Conn) {
	r.t.Helper()
	socket, status := r.dial(header)
	if socket == nil {
		r.t.Fatalf("refused with status %d", status)
	}
	r.send(socket, hello)
	return socket, r.player()
}

func (r *rig) player() session.Conn {
	r.t.Helper()
	select {
	case c := <-r.players:
		return c
	case <-r.ctx.Done():
		r.t.Fatal("nobody came to play")
		return nil
	}
}

func (r *rig) send(socket *websocket.Conn, message string) {
	r.t.Helper()
	check(r.t, socket.Write(r.ctx, websocket.MessageText, []byte(message)))
}

func (r *rig) wantLine(c session.Conn, want string) {
	r.t.Helper()
	if got, err := c.ReadLine(); got != want || err != nil {
		r.t.Errorf("read %.40q, %v; want %.40q", got, err, want)
	}
}

func (r *rig) wantClose(socket *websocket.Conn, want websocket.StatusCode) {
	r.t.Helper()
	if _, _, err := socket.Read(r.ctx); websocket.CloseStatus(err) != want {
		r.t.Errorf("the socket gave %v, want a close with %v", err, want)
	}
}

func (r *rig) socket() net.Conn {
	r.t.Helper()
	conn, err := net.Dial("tcp", r.listener.Addr().String())
	check(r.t, err)
	r.t.Cleanup(func() { _ = conn.Close() })
	check(r.t, conn.SetDeadline(time.Now().Add(patience)))
	return conn
}
