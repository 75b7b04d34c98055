package telnet

import (
	"errors"
	"io"
	"net"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"
	"go.uber.org/goleak"

	"fivefold/internal/session"
	"fivefold/internal/text"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// patience turns a hang into a failure.
const patience = 20 * time.Second

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func listen(t testing.TB, handle func(session.Conn), cfg Config) net.Listener {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	served := make(chan error)
	go func() { served <- Serve(l, cfg, handle) }()
	t.Cleanup(func() {
		_ = l.Close()
		must(t, <-served)
	})
	return l
}

func dial(t testing.TB, l net.Listener) net.Conn {
	far, err := net.Dial("tcp", l.Addr().String())
	must(t, err)
	t.Cleanup(func() { _ = far.Close() })
	must(t, far.SetDeadline(time.Now().Add(patience)))
	return far
}

func send(t testing.TB, far net.Conn, s string) {
	t.Helper()
	_, err := io.WriteString(far, s)
	must(t, err)
}

func expect(t testing.TB, far net.Conn, want string) {
	t.Helper()
	got := make([]byte, len(want))
	if n, err := io.ReadFull(far, got); string(got[:n]) != want {
		t.Fatalf("got %.200q (%v), want %.200q", got[:n], err, want)
	}
}

func expectEnd(t *testing.T, far net.Conn) {
	t.Helper()
	if rest, err := io.ReadAll(far); len(rest) > 0 || err != nil {
		t.Fatalf("got %q (%v), want a clean end", rest, err)
	}
}

// parrot answers each line with itself, and each error with its text.
func parrot(c session.Conn) {
	for {
		typed, err := c.ReadLine()
		switch {
		case errors.As(err, new(session.Aside)):
			continue
		case typed == "panic":
			panic("asked to")
		case typed == "addr":
			typed = c.Addr().String()
		case err != nil:
			typed = err.Error()
		}
		if c.Write(session.Frame{Body: session.Body{text.Plain(typed + "\n")}}) != nil || err != nil && !errors.Is(err, session.ErrLineTooLong) {
			return
		}
	}
}

func TestLinesSentOnConnecting(t *testing.T) {
	far := dial(t, listen(t, parrot, Config{}))
	send(t, far, "one\r\naddr\n"+strings.Repeat("x", 100_000)+"\r\ntwo\r\x00")
	must(t, far.(*net.TCPConn).CloseWrite())
	expect(t, far, offers+"one\r\n127.0.0.1\r\nline too long\r\ntwo\r\nEOF\r\n")
	expectEnd(t, far)
}

func TestEndlessSubnegotiation(t *testing.T) {
	far := dial(t, listen(t, parrot, Config{}))
	send(t, far, sb+gmcp+strings.Repeat("x", 1<<20))
	expect(t, far, offers+ErrSubnegotiationTooLong.Error()+"\r\n")
	expectEnd(t, far)
}

type logLines chan string

func (l logLines) Write(p []byte) (int, error) {
	l <- string(p)
	return len(p), nil
}

func TestPanicEndsOneConnection(t *testing.T) {
	log := make(logLines, 1)
	l := listen(t, parrot, Config{Log: zerolog.New(log)})
	bystander, far := dial(t, l), dial(t, l)
	send(t, far, "panic\n")
	expect(t, far, offers)
	expectEnd(t, far)
	if entry := <-log; !strings.Contains(entry, "asked to") || !strings.Contains(entry, "telnet.parrot") {
		t.Errorf("logged %s", entry)
	}
	send(t, bystander, "hi\n")
	expect(t, bystander, offers+"hi\r\n")
}

func TestClosingTheListenerSparesConnections(t *testing.T) {
	l := listen(t, parrot, Config{})
	far := dial(t, l)
	expect(t, far, offers)
	must(t, l.Close())
	send(t, far, "hi\n")
	expect(t, far, "hi\r\n")
}

func TestLastFrameSurvivesUnreadInput(t *testing.T) {
	const lines = 200_000 // enough that some is still unsent at Close
	typed := make(chan struct{})
	far := dial(t, listen(t, func(c session.Conn) {
		<-typed
		_ = c.Write(session.Frame{Body: session.Body{text.Text(strings.Repeat("Goodbye.\n", lines))}})
		_ = c.Close()
	}, Config{}))
	send(t, far, "never read\n")
	close(typed)
	expect(t, far, offers+strings.Repeat("Goodbye.\r\n", lines))
	expectEnd(t, far)
}

func TestCloseReleasesReaderAndWriter(t *testing.T) {
	conns, finished := make(chan session.Conn), make(chan struct{})
	defer close(finished)
	far := dial(t, listen(t, func(c session.Conn) { conns <- c; <-finished }, Config{}))
	c, released := <-conns, make(chan error)
	go func() { _, err := c.ReadLine(); released <- err }()
	expect(t, far, offers)
	go func() { released <- c.Write(session.Frame{Body: session.Body{text.Text(strings.Repeat("\n", 8<<20))}}) }()
	expect(t, far, "\r\n")
	c.Terminal()
	must(t, c.Close())
	must(t, c.Close())
	if first, second := <-released, <-released; first == nil || second == nil {
		t.Errorf("got %v and %v, want two errors", first, second)
	}
}

// pipeListener gives one end of a pipe, which has no buffer, and is then closed.
type pipeListener struct {
	net.Listener
	conn net.Conn
}

func (l *pipeListener) Accept() (conn net.Conn, err error) {
	if conn, l.conn = l.conn, nil; conn == nil {
		return nil, net.ErrClosed
	}
	return conn, nil
}

func piped(t *testing.T, handle func(session.Conn)) net.Conn {
	near, far := net.Pipe()
	must(t, Serve(&pipeListener{conn: near}, Config{}, handle))
	t.Cleanup(func() { _ = far.Close() })
	return far
}

func TestNegotiationFloodWaitsForItsReplies(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		far := piped(t, parrot)
		expect(t, far, offers)
		must(t, far.SetDeadline(time.Now().Add(patience)))
		if n, _ := io.WriteString(far, strings.Repeat(do+mark, 100_000)); n > 1024 {
			t.Errorf("took %d bytes from a client that reads nothing", n)
		}
	})
}

func TestOneWriteForEachFrame(t *testing.T) {
	far := piped(t, func(c session.Conn) {
		_ = c.Write(session.Frame{Body: session.Body{"a\nb\n"}, Prompt: "? ", Input: session.InputSecret})
	})
	got := make([]byte, 100)
	n, _ := far.Read(got)
	if want := offers + will + echo + "a\r\nb\r\n? " + ga; string(got[:n]) != want {
		t.Errorf("the first write was %q, want %q", got[:n], want)
	}
}

// BenchmarkIdle reports the memory of a connection that has run one command, the client's socket included.
func BenchmarkIdle(b *testing.B) {
	const conns = 400
	inUse := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc + m.StackInuse)
	}
	l := listen(b, parrot, Config{})
	for b.Loop() {
		before := inUse()
		open := make([]net.Conn, conns)
		for i := range open {
			open[i] = dial(b, l)
			send(b, open[i], "look\n")
			expect(b, open[i], offers+"look\r\n")
		}
		b.ReportMetric((inUse()-before)/conns, "B/conn")
		for _, far := range open {
			must(b, far.(*net.TCPConn).CloseWrite())
			_, _ = io.ReadAll(far)
			must(b, far.Close())
		}
	}
}
