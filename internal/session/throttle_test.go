package session

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func stranger(i int) string { return fmt.Sprintf("198.51.100.%d", i) }

// try logs in on a new connection and hangs up, expecting some words.
func (r *rig) try(addr, name, password, want string) {
	r.t.Helper()
	p := r.greeted(addr).types("connect " + name + " " + password)
	if got := p.read(); !strings.Contains(got, want) {
		r.t.Fatalf("%s from %s: got %q, want %q", name, addr, got, want)
	}
	p.leaves()
}

const (
	sawWrong     = "Wrong password"
	sawThrottled = "too many wrong passwords"
	sawRoom      = "The Square"
)

func countSeeing(peers []*peer, words string) (n int) {
	for _, p := range peers {
		if strings.Contains(p.read(), words) {
			n++
		}
	}
	return n
}

func TestThreeWrongPasswordsEndAConnection(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		r.register("Alda", password)
		p := r.greeted(home).types("connect Alda "+mistaken, "Alda", mistaken).sees(sawWrong, sawWrong, "Password: ")
		p.types(mistaken, password).isDismissed("too many tries")
	})
}

func TestOneStrangerCannotShutTheOwnerOut(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		r.register("Alda", password)
		r.register("Bram", password)
		for range pairGuesses {
			r.try(stranger(1), "Alda", mistaken, sawWrong)
		}
		r.try(stranger(1), "Alda", password, "Try again in 30 seconds")
		r.try(stranger(1), "Bram", password, sawRoom)
		for i := range 2 * nameGuesses {
			r.pass(pairGuessInterval)
			r.try(stranger(1), "Alda", mistaken, sawWrong)
			r.try(stranger(1), "Alda", mistaken, sawThrottled)
			r.try(stranger(2+i), "Alda", password, sawRoom)
		}
	})
}

func TestManyStrangersCannotBarTheOwnersAddress(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		r.player("Alda").leaves()
		for i := range nameGuesses {
			r.try(stranger(i), "Alda", mistaken, sawWrong)
		}
		r.try(stranger(200), "Alda", password, sawThrottled)
		r.try(home, "Alda", password, sawRoom)
		r.pass(nameGuessInterval)
		r.try(stranger(200), "Alda", password, sawRoom)
	})
}

func TestGuessesAtManyNames(t *testing.T) {
	for maxPerAddress, want := range map[int]string{16: sawThrottled, 0: sawWrong} {
		withHub(t, maxPerAddress, func(r *rig) {
			for i := range addressGuesses {
				r.register(nameOf(i), password)
				r.try(home, nameOf(i), mistaken, sawWrong)
			}
			r.try(home, nameOf(0), mistaken, want)
			r.try(stranger(1), nameOf(0), password, sawRoom)
		})
	}
}

func TestParallelLogins(t *testing.T) {
	for _, tc := range []struct {
		maxPerAddress  int
		password, sees string
		want           int
	}{
		{100, mistaken, sawWrong, pairGuesses},
		{0, mistaken, sawWrong, nameGuesses},
		{100, password, sawRoom, 100},
		{0, password, sawRoom, 100},
	} {
		withHub(t, tc.maxPerAddress, func(r *rig) {
			r.hub.hasher.slots = make(chan struct{}, maxHashers)
			r.register("Alda", password)
			for range 100 {
				r.dial(home, "connect Alda "+tc.password)
			}
			if got := countSeeing(r.peers, tc.sees); got != tc.want {
				t.Errorf("%+v: got %d", tc, got)
			}
		})
	}
}

func TestNewCharactersPerAddress(t *testing.T) {
	creation := func(i int) string { return "create " + nameOf(i) + " " + password + " elf mage" }
	withHub(t, 16, func(r *rig) {
		for round := range minCreations / 16 {
			var wave []*peer
			for i := range 16 {
				wave = append(wave, r.dial(home, creation(16*round+i)))
			}
			if got := countSeeing(wave, sawRoom); got != 16 {
				t.Fatalf("%d of 16 got in", got)
			}
			for _, p := range wave {
				p.leaves()
			}
		}
		p := r.greeted(home).types(creation(100)).sees("Too many new characters", "60 seconds", "Name: ")
		p.types("Alda").sees("Too many new characters", "Name: ")
		r.greeted(stranger(1)).types(creation(101)).isIn()

		r.pass(creationInterval)
		p.types("Alda", password, password, "elf", "mage", "he")
		r.register("Alda", password)
		p.types("yes").sees("just taken", "Name: ")
		p.types(creation(100)).isIn()
	})
	withHub(t, 0, func(r *rig) {
		for i := range minCreations + 1 {
			r.greeted(home).types(creation(i)).isIn()
		}
	})
}

func TestFullTablesStayBoundedAndRememberGuessers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		throttle := newThrottle(16)
		guesser := NetworkOf(netip.MustParseAddr(home))
		for range pairGuesses {
			throttle.chargeGuess("Alda", guesser)
		}
		for i := range maxTracked + 10 {
			from := NetworkOf(netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}))
			throttle.chargeGuess(nameOf(i), from)
			throttle.trust(nameOf(i), from)
		}
		for _, size := range []int{len(throttle.byName.fullAt), len(throttle.byPair.fullAt), len(throttle.byAddress.fullAt), len(throttle.homes)} {
			if size != maxTracked {
				t.Errorf("a table has %d entries, want %d", size, maxTracked)
			}
		}
		if throttle.chargeGuess("Alda", guesser) == 0 {
			t.Error("the guesser was forgotten")
		}
		time.Sleep(time.Hour)
		throttle.chargeGuess("Bram", guesser)
		if size := len(throttle.byName.fullAt); size != 1 {
			t.Errorf("%d names are tracked an hour later, want 1", size)
		}
	})
}
