package ssh

import (
	"errors"
	"io"
	"math"
	"net"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"
	gossh "golang.org/x/crypto/ssh"

	"fivefold/internal/link"
	"fivefold/internal/session"
	"fivefold/internal/text"
)

func TestTypeAheadObeysEachPrompt(t *testing.T) {
	p := newServer(t, Config{}, nil).connect().pty("xterm", 100, 30)
	c := p.start()
	if got, want := c.Terminal(), (session.Terminal{Width: 100, Height: 30, Colour: true}); got != want || !c.Addr().IsLoopback() {
		t.Errorf("got %+v from %v", got, c.Addr())
	}
	p.send("bob\rhunter2\r\x1b[Alook\r\x04")
	must(t, c.Write(session.Frame{Body: session.Body{text.Markup("<red>Hi</>\n")}, Prompt: "Name: ", Input: session.InputPrivate}))
	expectLine(t, c, "bob")
	must(t, c.Write(session.Frame{Prompt: "Password: ", Input: session.InputSecret}))
	expectLine(t, c, "hunter2")
	must(t, c.Write(session.Frame{Prompt: "> "}))
	expectLine(t, c, "look")
	if _, err := c.ReadLine(); !errors.Is(err, io.EOF) {
		t.Errorf("Ctrl-D gave %v", err)
	}
	must(t, c.Write(session.Frame{Body: session.Body{"Bye\n"}}))
	must(t, c.Close())
	p.expect("\x1b[0;31mHi\x1b[0m\r\nName: bob\r\nPassword: \r\n> look\r\n\r\nBye\r\n")
	must(t, p.Wait())
	p.expectHangUp()
}

func TestWithoutAPty(t *testing.T) {
	p := newServer(t, Config{}, nil).connect()
	c := p.start()
	p.send("one\n" + strings.Repeat("x", 100_000) + "\ntwo\r\n")
	must(t, p.keys.Close())
	must(t, c.Write(session.Frame{Body: session.Body{text.Markup("<red>Hi</>\n")}, Prompt: "> ", Colour: link.ColourOn}))
	expectLine(t, c, "one")
	if _, err := c.ReadLine(); !errors.Is(err, session.ErrLineTooLong) {
		t.Errorf("a long line gave %v", err)
	}
	expectLine(t, c, "two")
	if _, err := c.ReadLine(); !errors.Is(err, io.EOF) {
		t.Errorf("the end of input gave %v", err)
	}
	must(t, c.Write(session.Frame{Body: session.Body{"Bye\n"}}))
	p.expect("Hi\n> \nBye\n")
}

func TestResizes(t *testing.T) {
	p := newServer(t, Config{}, nil).connect().pty("dumb", 0, 0)
	c := p.start()
	if got := c.Terminal(); got != (session.Terminal{}) {
		t.Errorf("got %+v", got)
	}
	for i := range 2 * maxSetupRequests {
		must(t, p.WindowChange(i, i))
	}
	if !p.granted("window-change", gossh.Marshal(windowChange{Columns: math.MaxUint32, Rows: 40})) || p.granted("window-change", []byte{1}) {
		t.Error("want a good resize granted and a malformed one refused")
	}
	if width, height := c.Terminal().Size(); width != 1000 || height != 40 {
		t.Errorf("the size is %dx%d", width, height)
	}
	p.send("look\r")
	expectLine(t, c, "look")
}

func TestRefusals(t *testing.T) {
	s := newServer(t, Config{}, nil)
	p := s.connect()
	for request, payload := range map[string]string{
		"pty-req":                    "\xff\xff\xff\xffxterm",
		"exec":                       "\x00\x00\x00\x04look",
		"subsystem":                  "\x00\x00\x00\x04sftp",
		"env":                        "\x00\x00\x00\x01A\x00\x00\x00\x01b",
		"x11-req":                    "",
		"auth-agent-req@openssh.com": "",
	} {
		if p.granted(request, []byte(payload)) {
			t.Errorf("%s was granted", request)
		}
	}
	if _, err := p.client.Dial("tcp", s.addr); err == nil {
		t.Error("local forwarding was granted")
	}
	if _, err := p.client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("remote forwarding was granted")
	}
	if _, err := p.client.NewSession(); err == nil {
		t.Error("a second session was granted")
	}
	c := p.start()
	if p.granted("shell", nil) || p.granted("pty-req", gossh.Marshal(ptyRequest{})) {
		t.Error("a second shell or a late pty was granted")
	}
	p.send("look\n")
	expectLine(t, c, "look")
}

func TestExcessEndsTheConnection(t *testing.T) {
	s := newServer(t, Config{}, nil)
	p := s.connect()
	for range 2 * maxSetupRequests {
		_, _ = p.SendRequest("env", false, nil)
	}
	p.expectHangUp()

	p = s.connect()
	for range maxRefusedChannels + 1 {
		_, _ = p.client.NewSession()
	}
	p.expectHangUp()

	client, err := s.handshake(s.dial())
	must(t, err)
	channel, _, err := client.OpenChannel("session", nil)
	must(t, err)
	_, _ = io.WriteString(channel.Stderr(), "x")
	(&player{server: s, client: client}).expectHangUp()
}

func TestClientClosesItsChannel(t *testing.T) {
	p := newServer(t, Config{}, nil).connect()
	c := p.start()
	must(t, p.Close())
	if _, err := c.ReadLine(); err == nil {
		t.Error("ReadLine gave no error")
	}
	p.expectHangUp()
}

// deaf is a client's socket that can stop reading, until the test ends.
type deaf struct {
	net.Conn
	t       *testing.T
	stopped atomic.Bool
}

func (d *deaf) Read(p []byte) (int, error) {
	n, err := d.Conn.Read(p)
	if d.stopped.Load() {
		<-d.t.Context().Done()
	}
	return n, err
}

func TestCloseReleasesReaderAndWriter(t *testing.T) {
	for name, answers := range map[string]bool{"full window": true, "silent client": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newServer(t, Config{}, nil)
			socket := &deaf{Conn: s.dial(), t: t}
			p := s.connectOver(socket).pty("xterm", 80, 24)
			c, released := p.start(), make(chan error)
			go func() { _, err := c.ReadLine(); released <- err }()
			go func() { released <- c.Write(session.Frame{Body: session.Body{text.Text(strings.Repeat("\n", 2<<20))}}) }()
			p.expect("\r\n")
			if !p.granted("window-change", gossh.Marshal(windowChange{Columns: 50})) || c.Terminal().Width != 50 {
				t.Error("a stalled write held up a resize")
			}
			socket.stopped.Store(!answers)
			must(t, c.Close())
			must(t, c.Close())
			if first, second := <-released, <-released; first == nil || second == nil {
				t.Errorf("got %v and %v, want two errors", first, second)
			}
		})
	}
}

type logLines chan string

func (l logLines) Write(p []byte) (int, error) {
	l <- string(p)
	return len(p), nil
}

func TestPanicEndsOneConnection(t *testing.T) {
	log := make(logLines, 2)
	s := newServer(t, Config{Log: zerolog.New(log)}, func(session.Conn) { panic("on purpose") })
	for range 2 {
		p := s.connect()
		must(t, p.Shell())
		p.expectHangUp()
		if entry := <-log; !strings.Contains(entry, "on purpose") || !strings.Contains(entry, t.Name()) {
			t.Errorf("logged %s", entry)
		}
	}
}

func TestClosingTheListenerSparesOnlyShells(t *testing.T) {
	s := newServer(t, Config{}, nil)
	handshaking, waiting, playing := s.dial(), s.connect(), s.connect()
	c := playing.start()
	s.stop()
	_, err := io.ReadAll(handshaking)
	must(t, err)
	waiting.expectHangUp()
	must(t, c.Write(session.Frame{Body: session.Body{"Bye\n"}}))
	must(t, c.Close())
	playing.expect("Bye\n")
	must(t, playing.Wait())
	playing.expectHangUp()
}

// pipeListener gives the connections sent to it, until the channel is closed.
type pipeListener struct {
	net.Listener
	conns chan net.Conn
}

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, ok := <-l.conns; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func TestSilentClientHoldsAPlaceUntilTheTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := pipeListener{conns: make(chan net.Conn)}
		defer close(l.conns)
		go func() { _ = Serve(l, Config{HostKey: newKey(t), MaxPerAddress: 1}, nil) }()
		greeted := func(want string) net.Conn {
			near, far := net.Pipe()
			l.conns <- near
			got := make([]byte, 100)
			if n, _ := far.Read(got); !strings.HasPrefix(string(got[:n]), want) {
				t.Errorf("greeted with %q, want %q", got[:n], want)
			}
			return far
		}
		start, silent := time.Now(), greeted("SSH-2.0-")
		greeted("Too many connections")
		_, _ = io.ReadAll(silent)
		if waited := time.Since(start); waited != handshakeTimeout {
			t.Errorf("hung up after %v", waited)
		}
		synctest.Wait()
		greeted("SSH-2.0-")
	})
}

func TestPlaces(t *testing.T) {
	p := newPlaces(1)
	var taken []netip.Addr
	for _, tt := range []struct {
		addr string
		want bool
	}{
		{"192.0.2.1", true}, {"192.0.2.1", false}, {"192.0.2.2", true},
		{"2001:db8::1", true}, {"2001:db8::ffff:2%eth0", false}, {"2001:db8:0:1::1", true},
	} {
		addr := netip.MustParseAddr(tt.addr)
		if got := p.take(addr); got != tt.want {
			t.Errorf("take(%s) = %v", addr, got)
		} else if got {
			taken = append(taken, addr)
		}
	}
	for _, addr := range taken {
		p.release(addr)
	}
	if len(p.taken) > 0 {
		t.Errorf("still counting %v", p.taken)
	}
}
