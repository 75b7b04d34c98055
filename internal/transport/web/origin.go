package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Origin is the address of a page, as a browser gives it: a scheme, a host and perhaps a port.
type Origin struct{ scheme, host string }

// UnmarshalText reads an address such as https://mud.example.org.
func (o *Origin) UnmarshalText(text []byte) error {
	u, err := url.Parse(strings.ToLower(string(text)))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		strings.Contains(u.Host, "*") || !strings.EqualFold(u.Scheme+"://"+u.Host, strings.TrimSuffix(string(text), "/")) {
		return fmt.Errorf("%q is not an origin, such as https://mud.example.org or http://mud.example.org:4080", text)
	}
	usualPort := ":80"
	if u.Scheme == "https" {
		usualPort = ":443"
	}
	o.scheme, o.host = u.Scheme, strings.TrimSuffix(u.Host, usualPort)
	return nil
}

func (s *server) clientOf(r *http.Request) netip.Addr {
	return s.Proxies.Client(visitorOf(r).Addr(), r.Header.Values("X-Forwarded-For"))
}

// allowsOrigin keeps other sites from playing through their visitors' browsers.
// Every browser names the page, so a request that names none is from a program.
func (c *Config) allowsOrigin(header, host string) bool {
	if header == "" {
		return true
	}
	var origin Origin
	if origin.UnmarshalText([]byte(header)) != nil {
		return false
	}
	return strings.EqualFold(origin.host, host) || slices.Contains(c.Origins, origin)
}

// answersTo defeats DNS rebinding, in which another site points its own name at
// a server that only its visitor can reach. So a client nearby must use a name
// that no stranger can own. A client on the internet may use any.
func (c *Config) answersTo(host string, client netip.Addr) bool {
	if !isNearby(client) {
		return true
	}
	name := hostname(host)
	if _, err := netip.ParseAddr(name); err == nil || !strings.Contains(name, ".") {
		return true
	}
	return slices.ContainsFunc([]string{".localhost", ".local", ".internal", ".home.arpa"}, func(reserved string) bool { return strings.HasSuffix(name, reserved) }) ||
		slices.ContainsFunc(c.Origins, func(o Origin) bool { return hostname(o.host) == name })
}

func isNearby(addr netip.Addr) bool {
	sharedSpace := netip.MustParsePrefix("100.64.0.0/10") // which private overlay networks use
	return !addr.IsGlobalUnicast() || addr.IsPrivate() || sharedSpace.Contains(addr)
}

func hostname(host string) string {
	return (&url.URL{Host: strings.ToLower(host)}).Hostname()
}
