package ssh

import (
	"net/netip"
	"sync"
)

// ipv6Network is the length of prefix that one subscriber is usually given.
const ipv6Network = 64

// places counts the connections from each address.
type places struct {
	limit int // 0 is no limit

	mu    sync.Mutex
	taken map[netip.Prefix]int
}

func newPlaces(limit int) *places {
	return &places{limit: limit, taken: map[netip.Prefix]int{}}
}

// take claims a place, if the address has one left.
func (p *places) take(addr netip.Addr) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := network(addr)
	if p.limit > 0 && p.taken[key] >= p.limit {
		return false
	}
	p.taken[key]++
	return true
}

func (p *places) release(addr netip.Addr) {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := network(addr)
	if p.taken[key]--; p.taken[key] == 0 {
		delete(p.taken, key)
	}
}

func network(addr netip.Addr) netip.Prefix {
	return netip.PrefixFrom(addr, min(addr.BitLen(), ipv6Network)).Masked()
}
