package proxy

import (
	"net/netip"
	"testing"
)

func TestTheClientBehindHTTPProxies(t *testing.T) {
	trusted := Trusted{{netip.MustParsePrefix("10.0.0.0/24")}}
	for _, c := range []struct {
		why, peer string
		headers   []string
		want      string
	}{
		{"a stranger's header is ignored", "192.0.2.1", []string{"198.51.100.7"}, "192.0.2.1"},
		{"a proxy's is taken", "10.0.0.1", []string{"198.51.100.7"}, "198.51.100.7"},
		{"what the client wrote is not", "10.0.0.1", []string{"10.0.0.9, 203.0.113.5, 198.51.100.7"}, "198.51.100.7"},
		{"nor in a header of its own", "10.0.0.1", []string{"203.0.113.5", "198.51.100.7"}, "198.51.100.7"},
		{"two proxies", "10.0.0.1", []string{"198.51.100.7, 10.0.0.2"}, "198.51.100.7"},
		{"with a port", "10.0.0.1", []string{"[2001:db8::1]:5000"}, "2001:db8::1"},
		{"mapped", "10.0.0.1", []string{"::ffff:198.51.100.7"}, "198.51.100.7"},
		{"no header", "10.0.0.1", nil, "10.0.0.1"},
		{"nonsense ends the search", "10.0.0.1", []string{"203.0.113.5, unknown"}, "10.0.0.1"},
	} {
		if got := trusted.Client(netip.MustParseAddr(c.peer), c.headers); got.String() != c.want {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
}
