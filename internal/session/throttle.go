package session

import (
	"net/netip"
	"sync"
	"time"
)

// Each limit is a burst, and the time in which one more try is earned. One
// address guesses at a name more slowly than the name recovers, so it cannot
// shut the owner out.
const (
	pairGuesses, pairGuessInterval       = 5, 30 * time.Second
	addressGuesses, addressGuessInterval = 30, 10 * time.Second
	nameGuesses, nameGuessInterval       = 20, 10 * time.Second

	minCreations, creationInterval = 64, time.Minute
	// creationsPerConnection raises the burst where an address may have many connections.
	creationsPerConnection = 4
)

// pair is a name as tried from one address.
type pair struct {
	name    string
	network netip.Prefix
}

// throttle limits wrong passwords and new characters across connections.
// A try is charged first and refunded later, so parallel tries cannot slip past.
type throttle struct {
	mu     sync.Mutex
	byName *allowance[string]

	// These are nil when limits by address are lifted.
	byPair    *allowance[pair]
	byAddress *allowance[netip.Prefix]
	creations *allowance[netip.Prefix]
	// homes is where each name last got in from. Guesses from elsewhere never bar that address.
	homes map[string]netip.Prefix
}

func newThrottle(maxPerAddress int) *throttle {
	t := &throttle{byName: newAllowance[string](nameGuesses, nameGuessInterval)}
	if maxPerAddress > 0 {
		creations := max(minCreations, creationsPerConnection*min(maxPerAddress, maxConnections))
		t.byPair = newAllowance[pair](pairGuesses, pairGuessInterval)
		t.byAddress = newAllowance[netip.Prefix](addressGuesses, addressGuessInterval)
		t.creations = newAllowance[netip.Prefix](creations, creationInterval)
		t.homes = map[string]netip.Prefix{}
	}
	return t
}

// chargeGuess pays for one try at a password, or says how long to wait for one.
func (t *throttle) chargeGuess(name string, from netip.Prefix) (wait time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	wait = max(t.byPair.wait(pair{name, from}), t.byAddress.wait(from), t.nameAllowance(name, from).wait(name))
	if wait == 0 {
		t.byPair.charge(pair{name, from})
		t.byAddress.charge(from)
		t.nameAllowance(name, from).charge(name)
	}
	return wait
}

// refundGuess undoes the charge for a password that was right.
func (t *throttle) refundGuess(name string, from netip.Prefix) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.byPair.refund(pair{name, from})
	t.byAddress.refund(from)
	t.nameAllowance(name, from).refund(name)
}

func (t *throttle) nameAllowance(name string, from netip.Prefix) *allowance[string] {
	if home, known := t.homes[name]; known && home == from {
		return nil
	}
	return t.byName
}

// trust notes where the owner of a name got in from.
func (t *throttle) trust(name string, from netip.Prefix) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.homes == nil {
		return
	}
	if _, known := t.homes[name]; !known && len(t.homes) >= maxTracked {
		for someone := range t.homes {
			delete(t.homes, someone)
			break
		}
	}
	t.homes[name] = from
}

// creationWait is how long it is until an address may make a character.
func (t *throttle) creationWait(from netip.Prefix) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.creations.wait(from)
}

// chargeCreation pays for one new character, or says how long to wait for one.
func (t *throttle) chargeCreation(from netip.Prefix) (wait time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if wait = t.creations.wait(from); wait == 0 {
		t.creations.charge(from)
	}
	return wait
}

func (t *throttle) refundCreation(from netip.Prefix) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.creations.refund(from)
}
