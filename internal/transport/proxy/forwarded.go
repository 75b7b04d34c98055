package proxy

import (
	"net/netip"
	"slices"
	"strings"
)

// Trusted is the HTTP proxies whose word is taken for a client's address.
type Trusted []Network

// Has reports whether addr is one of the proxies.
func (t Trusted) Has(addr netip.Addr) bool {
	addr = addr.Unmap().WithZone("")
	return slices.ContainsFunc(t, func(n Network) bool { return n.prefix.Contains(addr) })
}

// Client is the address behind a request from peer, given its X-Forwarded-For
// headers. Each proxy appends the address that it saw, so the list is read from
// its end, and only as far as trusted proxies wrote it.
func (t Trusted) Client(peer netip.Addr, forwardedFor []string) netip.Addr {
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwardedFor, ","), ",")) {
		addr, ok := parseHop(strings.TrimSpace(hop))
		if !ok || !t.Has(peer) {
			break
		}
		peer = addr.Unmap().WithZone("")
	}
	return peer
}

// parseHop allows for the proxies that add a port.
func parseHop(hop string) (netip.Addr, bool) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), true
	}
	addr, err := netip.ParseAddr(hop)
	return addr, err == nil
}
