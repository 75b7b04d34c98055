package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"regexp"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"fivefold/internal/store"
)

// patience only keeps a broken test from hanging.
const patience = time.Minute

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// start runs a server, and returns its ports as it prints them.
func start(t *testing.T, cfg Config) (telnetPort, sshPort string, stop func() error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	guide, out := io.Pipe()
	cfg.Out = out
	ended := make(chan error, 1)
	go func() {
		err := Run(ctx, cfg)
		out.CloseWithError(err)
		ended <- err
	}()
	printed := make([]byte, 1024)
	n, err := guide.Read(printed)
	check(t, err)
	ports := regexp.MustCompile(`telnet 127\.0\.0\.1 (\d+)\s+ssh -p (\d+) 127\.0\.0\.1`).FindSubmatch(printed[:n])
	if ports == nil {
		t.Fatalf("the guide gives no ports: %s", printed[:n])
	}
	return string(ports[1]), string(ports[2]), func() error { cancel(); return <-ended }
}

func dial(t *testing.T, port string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", net.JoinHostPort("127.0.0.1", port))
	check(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	check(t, conn.SetDeadline(time.Now().Add(patience)))
	return conn
}

func openShell(t *testing.T, port string) io.ReadWriter {
	t.Helper()
	conn, _, requests, err := gossh.NewClientConn(dial(t, port), "", &gossh.ClientConfig{HostKeyCallback: gossh.InsecureIgnoreHostKey()})
	check(t, err)
	go gossh.DiscardRequests(requests)
	shell, requests, err := conn.OpenChannel("session", nil)
	check(t, err)
	go gossh.DiscardRequests(requests)
	_, err = shell.SendRequest("shell", true, nil)
	check(t, err)
	return shell
}

// play makes a character, and returns once the game has obeyed it.
func play(t *testing.T, conn io.ReadWriter, name string) io.Reader {
	t.Helper()
	_, err := fmt.Fprintf(conn, "create %s correcthorse human warrior\r\ndrop 5 gold\r\ngold\r\n", name)
	check(t, err)
	screen := bufio.NewReader(conn)
	for line := ""; !strings.Contains(line, "You have 15 gold."); {
		line, err = screen.ReadString('\n')
		check(t, err)
	}
	return screen
}

// That nothing is left running is checked by TestMain.
func TestRunSavesEveryoneAndLetsGoOfEverything(t *testing.T) {
	log := &sink{}
	cfg := testConfig(t, log)
	telnetPort, sshPort, stop := start(t, cfg)
	dial(t, telnetPort) // never answers the first prompt
	dial(t, sshPort)    // never shakes hands
	screens := map[string]io.Reader{"Alda": play(t, dial(t, telnetPort), "Alda"), "Brin": play(t, openShell(t, sshPort), "Brin")}
	check(t, stop())

	db, err := store.OpenExisting(cfg.DataDir)
	check(t, err)
	defer func() { check(t, db.Close()) }()
	for name, screen := range screens {
		last, err := io.ReadAll(screen)
		check(t, err)
		wantCount(t, string(last), "shutting down", 1)
		wantCount(t, string(last), saved, 1)
		if player, err := db.Load(name); err != nil || player == nil || player.Gold != 15 {
			t.Errorf("want %s saved with 15 gold, got %+v, %v", name, player, err)
		}
	}
	wantCount(t, log.String(), "everyone is saved", 1)
}

func TestAStalledLogHoldsUpNeitherALoginNorTheStop(t *testing.T) {
	log := &sink{stalled: make(chan struct{})}
	defer close(log.stalled)
	telnetPort, _, stop := start(t, testConfig(t, log))
	play(t, dial(t, telnetPort), "Alda")
	check(t, stop())
}

func TestAListenerThatFailsStopsTheServerAndSaysWhy(t *testing.T) {
	ctx, fail := context.WithCancelCause(t.Context())
	serve(fail, func() error { return nil })
	check(t, ctx.Err())
	serve(fail, func() error { return errors.New("the socket is gone") })
	if cause, failed := errors.AsType[listenerError](context.Cause(ctx)); !failed || !strings.Contains(cause.Error(), "the socket is gone") {
		t.Errorf("got %v", context.Cause(ctx))
	}
}

func TestAListenerOnEveryAddressIsDialledAsLocalhost(t *testing.T) {
	for ip, want := range map[string]string{"0.0.0.0": "localhost", "::": "localhost", "::1": "::1", "127.0.0.2": "127.0.0.2"} {
		if host, port := dialable(addressOnly{address: &net.TCPAddr{IP: net.ParseIP(ip), Port: 4000}}); host != want || port != 4000 {
			t.Errorf("%s: got %s %d, want %s 4000", ip, host, port, want)
		}
	}
}

type addressOnly struct {
	net.Listener
	address net.Addr
}

func (l addressOnly) Addr() net.Addr { return l.address }
