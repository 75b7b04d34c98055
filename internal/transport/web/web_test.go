package web

import (
	"bufio"
	"io"
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"fivefold/internal/session"
	"fivefold/internal/transport/proxy"
)

func origin(t *testing.T, address string) (o Origin) {
	t.Helper()
	check(t, o.UnmarshalText([]byte(address)))
	return o
}

func loopback(t *testing.T) proxy.Trusted {
	t.Helper()
	var network proxy.Network
	check(t, network.UnmarshalText([]byte("127.0.0.1")))
	return proxy.Trusted{network}
}

func TestThePage(t *testing.T) {
	r := newRig(t, Config{})
	index := r.get("/", nil)
	if !strings.Contains(index.body, "<title>Fivefold</title>") || index.header.Get("Content-Type") != "text/html; charset=utf-8" {
		t.Errorf("the page is %+.200v", index)
	}
	if again := r.get("/", http.Header{"If-None-Match": {index.header.Get("ETag")}}); again.status != http.StatusNotModified {
		t.Errorf("a current copy got status %d", again.status)
	}
	for path, want := range map[string]int{"/script/main.js": 200, "/script/": 404, "/page.go": 404, "/%2e%2e/page.go": 404, "/socket": 426} {
		got := r.get(path, nil)
		if got.status != want {
			t.Errorf("%s: status %d, want %d", path, got.status, want)
		}
		if csp := got.header.Get("Content-Security-Policy"); !strings.HasPrefix(csp, "default-src 'none'") || strings.Contains(csp, "unsafe") {
			t.Errorf("%s: the policy is %q", path, csp)
		}
	}
}

func TestEveryFileHasATypeAndNamesNoOtherSite(t *testing.T) {
	files, err := loadPage()
	check(t, err)
	for path, f := range files {
		if f.mediaType == "" {
			t.Errorf("%s has no media type", path)
		}
		for _, address := range regexp.MustCompile(`\w+://[^\s"]+`).FindAllString(string(f.content), -1) {
			if address != "http://www.w3.org/2000/svg" {
				t.Errorf("%s names %s", path, address)
			}
		}
	}
}

func TestOnlyOurOwnPagesMayPlay(t *testing.T) {
	r := newRig(t, Config{Origins: []Origin{origin(t, "HTTPS://Mud.Example.org:443/")}})
	for page, allowed := range map[string]bool{
		"": true, r.url(""): true, "https://mud.example.org": true,
		"http://mud.example.org": false, "https://mud.example.org:8443": false, "https://mud.example.org.other.example": false,
		"http://127.0.0.1:1": false, "null": false,
	} {
		if socket, status := r.dial(http.Header{"Origin": {page}}); (socket != nil) != allowed || !allowed && status != http.StatusForbidden {
			t.Errorf("from %q: status %d", page, status)
		}
	}
}

func TestAStrangersNameForThisMachineIsRefused(t *testing.T) {
	r := newRig(t, Config{})
	rebound := http.Header{"Host": {"other.example:4080"}, "Origin": {"http://other.example:4080"}, "X-Forwarded-For": {"198.51.100.7"}}
	if _, status := r.dial(rebound); status != http.StatusForbidden {
		t.Errorf("the socket's status is %d", status)
	}
	if got := r.get("/", rebound); got.status != http.StatusForbidden || !strings.Contains(got.body, "--web-origin") {
		t.Errorf("the page is %+.200v", got)
	}
}

func TestTheNamesThatTheServerAnswersTo(t *testing.T) {
	cfg := Config{Origins: []Origin{origin(t, "https://mud.example.org")}}
	for _, c := range []struct {
		host, client string
		want         bool
	}{
		{"localhost:4080", "127.0.0.1", true}, {"[::1]:4080", "::1", true}, {"192.168.1.5", "192.168.1.9", true},
		{"attic.local:4080", "192.168.1.9", true}, {"MUD.example.org:4080", "10.0.0.2", true}, {"other.example", "198.51.100.7", true},
		{"other.example", "::1", false}, {"other.example", "192.168.1.9", false}, {"other.example", "100.64.0.3", false},
		{"other.example", "fe80::1", false}, {"localhost.other.example", "127.0.0.1", false}, {"127.0.0.1.other.example", "127.0.0.1", false},
	} {
		if got := cfg.answersTo(c.host, netip.MustParseAddr(c.client)); got != c.want {
			t.Errorf("%s from %s: got %v", c.host, c.client, got)
		}
	}
}

func TestWhatIsNotAnOrigin(t *testing.T) {
	for _, address := range []string{"", "*", "mud.example.org", "https://*.example.org", "ftp://a.example", "https://a.example/play", "https://me@a.example", "https://", "https://a.example?"} {
		if err := new(Origin).UnmarshalText([]byte(address)); err == nil {
			t.Errorf("%q was taken", address)
		}
	}
}

func TestOnlyAProxyNamesItsClient(t *testing.T) {
	for want, proxies := range map[string]proxy.Trusted{"127.0.0.1": nil, "198.51.100.7": loopback(t)} {
		_, c := newRig(t, Config{Proxies: proxies}).play(http.Header{"X-Forwarded-For": {"198.51.100.7"}})
		if c.Addr().String() != want {
			t.Errorf("the address is %s, want %s", c.Addr(), want)
		}
	}
}

func TestConnectionsAreCappedBeforeTheUpgrade(t *testing.T) {
	drops := make(chan session.Drop, 1)
	r := newRig(t, Config{MaxPerAddress: 1, Dropped: func(cause session.Drop) { drops <- cause }})
	r.play(nil) // a player is the session's to count
	status := func() int {
		conn := r.socket()
		_, err := io.WriteString(conn, "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n")
		check(t, err)
		response, err := http.ReadResponse(bufio.NewReader(conn), &http.Request{Method: http.MethodHead})
		check(t, err)
		check(t, response.Body.Close())
		return response.StatusCode
	}
	for i := range perPlayer {
		if got := status(); got != http.StatusOK {
			t.Fatalf("connection %d: status %d", i, got)
		}
	}
	if got := status(); got != http.StatusServiceUnavailable || <-drops != session.DropAddressLimit {
		t.Errorf("one too many: status %d", got)
	}
}

func TestTheLobbysPlaces(t *testing.T) {
	l := newLobby(nil, &Config{MaxPerAddress: 1, Proxies: loopback(t)})
	l.size = 3 * perPlayer
	fill := func(address string) (leaves []func(), refused session.Drop) {
		for {
			leave, refused := l.enter(netip.MustParseAddr(address))
			if leave == nil {
				return leaves, refused
			}
			leaves = append(leaves, leave)
		}
	}
	household, _ := fill("2001:db8::1")
	if more, refused := fill("2001:db8::2"); len(household) != perPlayer || len(more) != 0 || refused != session.DropAddressLimit {
		t.Errorf("one /64 took %d places and %d more, then %q", len(household), len(more), refused)
	}
	proxied, refused := fill("127.0.0.1")
	if len(proxied) != 2*perPlayer || refused != session.DropFull {
		t.Errorf("a proxy took %d places, then %q", len(proxied), refused)
	}
	for _, leave := range append(household, proxied...) {
		leave()
		leave()
	}
	if l.total != 0 || len(l.byNetwork) != 0 {
		t.Errorf("left behind: %d, %v", l.total, l.byNetwork)
	}
}

func TestClosingTheListenerSparesOnlyPlayers(t *testing.T) {
	r := newRig(t, Config{})
	socket, c := r.play(nil)
	silent, _ := r.dial(nil)
	r.stop()
	if _, _, err := silent.Read(r.ctx); err == nil || r.ctx.Err() != nil {
		t.Errorf("the silent socket gave %v", err)
	}
	r.send(socket, `{"line":"look"}`)
	r.wantLine(c, "look")
}
