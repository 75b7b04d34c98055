package xp_test

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/rules/xp"
)

func settings(t *testing.T) *def.Settings {
	return gametest.Load(t, load.Options{Game: load.Shipped()}).Settings
}

func TestTable(t *testing.T) {
	for _, c := range []struct{ level, challenge, want int }{
		// The published 3.5 values.
		{3, 4, 1350}, {4, 5, 1600}, {5, 4, 1000}, {6, 13, 21600}, {7, 1, 263}, {10, 5, 500}, {15, 9, 563}, {20, 20, 6000},
		// The edges: ratings 1 and 0, the cutoff, and the widest gap.
		{1, 1, 300}, {3, 1, 300}, {1, 0, 150}, {7, 0, 132}, {8, 1, 0}, {10, 3, 0}, {6, 200, 21600},
	} {
		if got := xp.Table(c.level, c.challenge, 7); got != c.want {
			t.Errorf("level %d, CR %d: got %d, want %d", c.level, c.challenge, got, c.want)
		}
	}
}

func TestForKill(t *testing.T) {
	s := settings(t)
	for _, c := range []struct{ level, challenge, adjustment, party, want int }{
		{1, 1, 0, 1, 12}, {1, 1, 1, 1, 6}, {2, 2, 0, 1, 24}, {2, 2, 1, 1, 16}, {10, 10, 0, 1, 120}, {10, 12, 2, 3, 66},
		{10, 4, 0, 1, 15}, {10, 3, 0, 1, 1}, {200, 207, 0, 1, 10000}, {249, 249, 1, 1, 0}, {250, 250, 0, 1, 0},
	} {
		if got := xp.ForKill(s, c.level, c.adjustment, c.challenge, c.party); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestAwardsOptOut(t *testing.T) {
	s := settings(t)
	for award, want := range map[xp.Award]int{
		{Base: 1000}:                      40,
		{Base: 10}:                        0,
		{Base: 10, Kill: true}:            1,
		{Base: 1000, Unscaled: true}:      1000,
		{Base: 1_000_000}:                 10000,
		{Base: 1_000_000, Uncapped: true}: 40000,
		{Base: 1 << 40, Unscaled: true, Uncapped: true}:     math.MaxInt32,
		{Base: 1000, Shares: 3, Unscaled: true, Kill: true}: 333,
	} {
		if got := xp.Gain(s, award, 10, 0); got != want {
			t.Errorf("%+v: got %d, want %d", award, got, want)
		}
	}
}

func TestHarderFoesNeverGiveLess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := rapid.IntRange(1, 250).Draw(t, "level")
		challenge := max(0, level+rapid.IntRange(-12, 12).Draw(t, "gap"))
		if easier, harder := xp.Table(level, challenge, 7), xp.Table(level, challenge+1, 7); harder < easier {
			t.Fatalf("%d falls to %d", easier, harder)
		}
	})
}

func TestKillsStayInBoundsAndFavourTheUnadjustedLoner(t *testing.T) {
	s := settings(t)
	rapid.Check(t, func(t *rapid.T) {
		level, challenge := rapid.IntRange(1, 246).Draw(t, "level"), rapid.IntRange(0, def.MaxLevel).Draw(t, "challenge")
		gain := xp.ForKill(s, level, rapid.IntRange(0, 3).Draw(t, "adjustment"), challenge, rapid.IntRange(1, 40).Draw(t, "party"))
		if best := xp.ForKill(s, level, 0, challenge, 1); gain < s.XP.MinGain || gain > best || best > s.XP.MaxGain {
			t.Fatalf("got %d, and at best %d", gain, best)
		}
	})
}

func TestGainRoundsOnce(t *testing.T) {
	s := settings(t)
	rapid.Check(t, func(t *rapid.T) {
		base, shares := rapid.IntRange(0, 1e9).Draw(t, "base"), rapid.IntRange(1, 40).Draw(t, "shares")
		level, adjustment := rapid.IntRange(1, 246).Draw(t, "level"), rapid.IntRange(0, 3).Draw(t, "adjustment")
		exact := big.NewRat(int64(base), int64(shares))
		exact.Mul(exact, big.NewRat(4, 100)).Mul(exact, big.NewRat(int64(level), int64(level+adjustment)))
		want := int(new(big.Int).Quo(exact.Num(), exact.Denom()).Int64())
		if got := xp.Gain(s, xp.Award{Base: base, Shares: shares, Uncapped: true}, level, adjustment); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}
