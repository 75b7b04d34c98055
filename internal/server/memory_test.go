package server

import "testing"

func TestPressureRisesQuicklyAndFallsSlowly(t *testing.T) {
	const live, fast, slow = 120 << 20, 20 << 20, 7 << 20
	var p pressure
	var allocated uint64
	for _, spell := range []struct {
		name      string
		seconds   int
		busy      bool
		perSecond uint64
		high      bool
	}{
		{"a rush of logins", 60, false, fast, false},
		{"cheap commands", 60, true, slow, false},
		{"one hard second", 1, true, fast, false},
		{"a second", 1, true, fast, true},
		{"a lull", looksToLower - 1, false, slow, true},
		{"more play", 1, true, fast, true},
		{"another lull", looksToLower - 1, false, slow, true},
		{"that lasts", 1, false, slow, false},
	} {
		for range spell.seconds {
			allocated += spell.perSecond
			if was := p.high; p.look(spell.busy, allocated, live) != (p.high != was) {
				t.Fatalf("%s: a change was misreported", spell.name)
			}
		}
		if p.high != spell.high {
			t.Errorf("after %s, high is %t", spell.name, p.high)
		}
	}
}
