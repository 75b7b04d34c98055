package ssh

import (
	"crypto/ed25519"
	"errors"
	"io"
	"net"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"fivefold/internal/session"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// patience turns a hang into a failure.
const patience = 20 * time.Second

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newKey(t *testing.T) gossh.Signer {
	key, err := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	must(t, err)
	return key
}

// server listens on loopback. Unless it is given a handler, the test plays the session.
type server struct {
	t     *testing.T
	addr  string
	key   gossh.Signer
	conns chan session.Conn
	stop  func() // closes the listener and waits for Serve
}

func newServer(t *testing.T, cfg Config, handle func(session.Conn)) *server {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	cfg.HostKey = newKey(t)
	s := &server{t: t, addr: l.Addr().String(), key: cfg.HostKey, conns: make(chan session.Conn, 1)}
	if handle == nil {
		handle = func(c session.Conn) { s.conns <- c; <-t.Context().Done() }
	}
	served := make(chan error)
	go func() { served <- Serve(l, cfg, handle) }()
	s.stop = sync.OnceFunc(func() { must(t, l.Close()); must(t, <-served) })
	t.Cleanup(s.stop)
	return s
}

func (s *server) dial() net.Conn {
	conn, err := net.Dial("tcp", s.addr)
	must(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	must(s.t, conn.SetDeadline(time.Now().Add(patience)))
	return conn
}

// handshake offers no way of authenticating.
func (s *server) handshake(conn net.Conn) (*gossh.Client, error) {
	cfg := &gossh.ClientConfig{User: "anyone", HostKeyCallback: gossh.FixedHostKey(s.key.PublicKey())}
	c, channels, requests, err := gossh.NewClientConn(conn, s.addr, cfg)
	if err != nil {
		return nil, err
	}
	return gossh.NewClient(c, channels, requests), nil
}

// player is a client with a session channel open.
type player struct {
	*gossh.Session
	server *server
	client *gossh.Client
	keys   io.WriteCloser
	screen io.Reader
}

func (s *server) connect() *player { return s.connectOver(s.dial()) }

func (s *server) connectOver(conn net.Conn) *player {
	p := &player{server: s}
	var err error
	p.client, err = s.handshake(conn)
	must(s.t, err)
	p.Session, err = p.client.NewSession()
	must(s.t, err)
	p.keys, err = p.StdinPipe()
	must(s.t, err)
	p.screen, err = p.StdoutPipe()
	must(s.t, err)
	return p
}

func (p *player) pty(term string, width, height int) *player {
	must(p.server.t, p.RequestPty(term, height, width, nil))
	return p
}

func (p *player) start() session.Conn {
	must(p.server.t, p.Shell())
	return <-p.server.conns
}

func (p *player) send(keys string) {
	_, err := io.WriteString(p.keys, keys)
	must(p.server.t, err)
}

func (p *player) expect(want string) {
	p.server.t.Helper()
	got := make([]byte, len(want))
	if n, err := io.ReadFull(p.screen, got); string(got[:n]) != want {
		p.server.t.Fatalf("got %q (%v), want %q", got[:n], err, want)
	}
}

func (p *player) granted(request string, payload []byte) bool {
	ok, err := p.SendRequest(request, true, payload)
	must(p.server.t, err)
	return ok
}

func (p *player) expectHangUp() {
	p.server.t.Helper()
	if err := p.client.Wait(); !errors.Is(err, io.EOF) {
		p.server.t.Fatalf("the connection ended with %v", err)
	}
}

func expectLine(t *testing.T, c session.Conn, want string) {
	t.Helper()
	if got, err := c.ReadLine(); got != want || err != nil {
		t.Fatalf("read %q (%v), want %q", got, err, want)
	}
}
