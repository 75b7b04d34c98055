package server

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"fivefold/internal/transport/proxy"
)

// eventually polls read until the pattern matches, and returns the submatches.
func eventually(t *testing.T, pattern string, read func() string) []string {
	t.Helper()
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		got := read()
		if match := wanted.FindStringSubmatch(got); match != nil {
			return match
		}
		if time.Now().After(deadline) {
			t.Fatalf("nothing matches %s in:\n%s", pattern, got)
		}
	}
}

func dialAs(t *testing.T, port, client string) net.Conn {
	t.Helper()
	conn := dial(t, port)
	_, err := io.WriteString(conn, "PROXY TCP4 "+client+" 192.0.2.1 5000 4000\r\n")
	check(t, err)
	return conn
}

func TestAMonitoredServerBehindAProxy(t *testing.T) {
	log := &sink{}
	cfg := testConfig(t, log)
	cfg.Monitor, cfg.MaxPerAddress, cfg.Proxies = "127.0.0.1:0", 1, make([]proxy.Network, 1)
	check(t, cfg.Proxies[0].UnmarshalText([]byte("127.0.0.1")))
	telnetPort, sshPort, stop := start(t, cfg)
	defer func() { check(t, stop()) }()
	address := eventually(t, `"monitor":"([^"]+)".*"ready"`, log.String)[1]
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	page := func(path string) func() string {
		return func() string {
			response, err := client.Get("http://" + address + path)
			check(t, err)
			defer func() { _ = response.Body.Close() }()
			body, err := io.ReadAll(response.Body)
			check(t, err)
			return string(body)
		}
	}

	// The limit of one connection is each client's, not the proxy's.
	play(t, dialAs(t, telnetPort, "192.0.2.7"), "Alda")
	play(t, dialAs(t, telnetPort, "192.0.2.8"), "Brin")
	refusal, err := io.ReadAll(dialAs(t, telnetPort, "192.0.2.7"))
	check(t, err)
	wantCount(t, string(refusal), "Too many connections", 1)
	eventually(t, `"address":"192\.0\.2\.7".*refusing connections`, log.String)
	for _, try := range [][2]string{{"192.0.2.9", "SSH-2.0"}, {"192.0.2.10", "SSH-2.0"}, {"192.0.2.9", "Too many"}} {
		if line, err := bufio.NewReader(dialAs(t, sshPort, try[0])).ReadString('\n'); !strings.HasPrefix(line, try[1]) {
			t.Errorf("SSH from %s: got %q, %v, want %s", try[0], line, err, try[1])
		}
	}
	_, err = io.WriteString(dial(t, telnetPort), "no header\r\n")
	check(t, err)

	for _, line := range []string{
		`players 2`, `connections 2`, `command_seconds_count 4`, `pulse_seconds_count [1-9]\d*`, `save_seconds_count [1-9]\d*`,
		`dropped_connections_total\{cause="address_limit"\} 2`, `dropped_connections_total\{cause="proxy_header"\} 1`,
	} {
		eventually(t, `\nfivefold_`+line+`\n`, page("/metrics"))
	}
	eventually(t, `^ok\n$`, page("/healthz"))
	eventually(t, `loop\)\.run`, page("/debug/pprof/goroutine?debug=1"))
}
