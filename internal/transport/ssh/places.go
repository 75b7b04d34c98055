package ssh

import (
	"net/netip"
	"sync"

	"fivefold/internal/session"
)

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
	key := session.NetworkOf(addr)
	if p.limit > 0 && p.taken[key] >= p.limit {
		return false
	}
	p.taken[key]++
	return true
}

func (p *places) release(addr netip.Addr) {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := session.NetworkOf(addr)
	if p.taken[key]--; p.taken[key] == 0 {
		delete(p.taken, key)
	}
}
