package proxy

import (
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"
	"go.uber.org/goleak"

	"fivefold/internal/session"
	"fivefold/internal/transport/stream"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	v1          = "PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000\r\n"
	v2Signature = "\r\n\r\n\x00\r\nQUIT\n"
	v2Addresses = "\xc0\x00\x02\x07\xc0\x00\x02\x01\x13\x88\x0f\xa0"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// echo starts a server that answers each client with its address and all of its input.
func echo(t *testing.T, proxy string) (l net.Listener, drops *atomic.Int32) {
	t.Helper()
	var network Network
	check(t, network.UnmarshalText([]byte(proxy)))
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	drops = new(atomic.Int32)
	l = Listen(l, Config{Proxies: []Network{network}, Dropped: func(session.Drop) { drops.Add(1) }})
	t.Cleanup(func() { _ = l.Close() })
	go func() {
		_ = stream.Accept(l, func(s *stream.Socket) {
			input, _ := io.ReadAll(s)
			_, _ = fmt.Fprintf(s, "%s %s", s.Addr(), input)
		}, zerolog.Nop())
	}()
	return l, drops
}

func dial(t *testing.T, l net.Listener) *net.TCPConn {
	t.Helper()
	conn, err := net.DialTCP("tcp", nil, l.Addr().(*net.TCPAddr))
	check(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func ask(t *testing.T, conn *net.TCPConn, input string) string {
	t.Helper()
	_, err := io.WriteString(conn, input)
	check(t, err)
	check(t, conn.CloseWrite())
	answer, err := io.ReadAll(conn)
	check(t, err)
	return string(answer)
}

func TestAProxyGivesTheAddressAndNoInputIsLost(t *testing.T) {
	l, _ := echo(t, "127.0.0.0/8")
	input := v1 + strings.Repeat("look\r\n", bufferSize) // a second header is only input
	for header, want := range map[string]string{
		v1: "192.0.2.7",
		"PROXY TCP6 2001:db8::7 2001:db8::1 5000 4000\r\n": "2001:db8::7",
		"PROXY UNKNOWN\r\n":                            "127.0.0.1",
		v2Signature + "\x21\x11\x00\x0c" + v2Addresses: "192.0.2.7",
		v2Signature + "\x21\x11\x02\x0f" + v2Addresses + "\x04\x02\x00" + strings.Repeat("\x00", 512): "192.0.2.7", // padded
		v2Signature + "\x20\x11\x00\x0c" + v2Addresses:                                                "127.0.0.1", // LOCAL
	} {
		if got := ask(t, dial(t, l), header+input); got != want+" "+input {
			t.Errorf("%q: want %s and the input, got %q", header, want, got)
		}
	}
}

func TestAProxyWithoutAValidHeaderIsRefused(t *testing.T) {
	l, drops := echo(t, "127.0.0.1")
	for _, input := range []string{
		"", "look\r\n", v1[:20], "PROXY TCP4 nowhere 192.0.2.1 5000 4000\r\n", "PROXY " + strings.Repeat("x", 200),
		v2Signature + "\x21\x11\x00\x0c\xc0", v2Signature + "\x21\x11\xff\xff" + v2Addresses,
	} {
		if got, dropped := ask(t, dial(t, l), input), drops.Swap(0); got != "" || dropped != 1 {
			t.Errorf("%q: got %q and %d drops, want nothing and 1", input, got, dropped)
		}
	}
}

func TestAHeaderFromAnyoneElseIsInput(t *testing.T) {
	l, _ := echo(t, "192.0.2.0/24")
	if got := ask(t, dial(t, l), v1); got != "127.0.0.1 "+v1 {
		t.Errorf("got %q", got)
	}
}

func TestALateHeaderHoldsUpNobody(t *testing.T) {
	l, _ := echo(t, "127.0.0.1")
	late := dial(t, l)
	for _, conn := range []*net.TCPConn{dial(t, l), late} {
		if got := ask(t, conn, v1+"hello"); got != "192.0.2.7 hello" {
			t.Errorf("got %q", got)
		}
	}
}

// piped is a connection from a proxy, on the test's clock.
func piped(t *testing.T) (c *conn, far net.Conn) {
	near, far := net.Pipe()
	t.Cleanup(func() { _ = far.Close() })
	return &conn{Conn: near, listener: Listen(nil, Config{}).(*listener)}, far
}

func TestTheWaitForAHeaderEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := piped(t)
		if start := time.Now(); c.Introduce() || time.Since(start) != headerTimeout {
			t.Errorf("want a refusal at the timeout; waited %v", time.Since(start))
		}
		c, _ = piped(t)
		time.AfterFunc(time.Second, c.listener.stop)
		if start := time.Now(); c.Introduce() || time.Since(start) != time.Second {
			t.Errorf("want a refusal when the listener closes; waited %v", time.Since(start))
		}
	})
}

func TestAnIntroducedConnectionOutlastsTheTimeoutAndTheListener(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, far := piped(t)
		go func() {
			_, _ = io.WriteString(far, v1)
			time.Sleep(2 * headerTimeout)
			_, _ = io.WriteString(far, "x")
		}()
		if !c.Introduce() {
			t.Fatal("refused")
		}
		c.listener.stop()
		_, err := c.Read(make([]byte, 1))
		check(t, err)
	})
}

func TestNetworks(t *testing.T) {
	for text, want := range map[string]string{
		"10.0.0.5": "10.0.0.5/32", "::ffff:10.0.0.5": "10.0.0.5/32", "::1": "::1/128", "fd00::/64": "fd00::/64",
		"": "", "localhost": "", "10.0.0.0/33": "", "10.0.0.5:80": "", "::ffff:10.0.0.0/104": "",
	} {
		var n Network
		if err := n.UnmarshalText([]byte(text)); (err != nil) != (want == "") || err == nil && n.prefix.String() != want {
			t.Errorf("%q: got %v, %v, want %q", text, n.prefix, err, want)
		}
	}
}
