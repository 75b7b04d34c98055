package melee_test

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/rules/melee"
)

func settings(t *testing.T) *def.Settings {
	game, report := load.Game(load.Options{Game: load.Shipped()})
	if game == nil {
		t.Fatal(report.Problems)
	}
	return game.Settings
}

func TestHitChanceGoesByTheDifferenceOfLevels(t *testing.T) {
	s := settings(t)
	for _, c := range []struct{ combatNumber, above, hitroll, armourTimes, dexterity, want int }{
		{400, 0, 0, 1, 0, 65},
		{420, 0, 0, 1, 0, 70},
		{400, 0, 4, 1, 0, 70},
		{400, 2, 0, 1, 0, 70},
		{400, -2, 0, 1, 0, 60},
		{400, 0, 0, 1, 40, 55},
		{400, 0, 0, 0, 0, 80},
		{400, 0, 0, 2, 0, 50},
		{400, 0, 0, 3, 0, 35},
		{400, 0, 0, 50, 0, 35},
		{400, 0, 0, -50, 0, 95},
		{400, 13, 0, 1, 0, 95},
		{400, -25, 0, 1, 0, 5},
	} {
		for _, level := range []int{30, 220} {
			attack := melee.Attack(s, c.combatNumber, level+c.above, c.hitroll)
			defence := melee.Defence(s, level, c.armourTimes*s.UsualArmour.At(level), c.dexterity)
			if got := melee.HitChance(s, attack, defence); got != c.want {
				t.Errorf("%+v at level %d: got %d", c, level, got)
			}
		}
	}
}

func TestRatings(t *testing.T) {
	s := settings(t)
	if attack, defence := melee.Attack(s, 420, 10, 3), melee.Defence(s, 10, s.UsualArmour.At(10), 0); attack != 535 || defence != 500 {
		t.Errorf("attack %d and defence %d, want 535 and 500", attack, defence)
	}
}

func TestExposure(t *testing.T) {
	s := settings(t)
	for _, c := range []struct {
		traits def.Traits
		want   int
	}{
		{def.Traits{Resists: def.Cold}, 100},
		{def.Traits{Resists: def.Fire}, 67},
		{def.Traits{Resists: def.Magic}, 67},
		{def.Traits{Vulnerable: def.Fire}, 150},
		{def.Traits{Resists: def.Magic, Vulnerable: def.Fire}, 100},
		{def.Traits{Immune: def.Fire, Vulnerable: def.Fire}, 0},
	} {
		if got := melee.ExposureTo(&c.traits, def.Fire|def.Magic).Percent(s); got != c.want {
			t.Errorf("%+v takes %d%% of magical fire, want %d%%", c.traits, got, c.want)
		}
	}
}

func TestScale(t *testing.T) {
	for _, c := range [][3]int{{10, 50, 5}, {5, 50, 3}, {1, 1, 1}, {10, 0, 0}, {0, 150, 0}, {-4, 100, 0}, {7, 150, 11}} {
		if got := melee.Scale(c[0], c[1]); got != c[2] {
			t.Errorf("%d%% of %d is %d, want %d", c[1], c[0], got, c[2])
		}
	}
}

func TestSaveChance(t *testing.T) {
	s := settings(t)
	for _, c := range []struct {
		above, saves int
		exposure     melee.Exposure
		want         int
	}{
		{0, 0, melee.Normal, 35}, {5, 2, melee.Normal, 54}, {0, 0, melee.Resistant, 60}, {0, 0, melee.Vulnerable, 10},
		{-50, 0, melee.Normal, 5}, {50, 0, melee.Normal, 95}, {-50, 0, melee.Immune, 100},
	} {
		if got := melee.SaveChance(s, c.above, c.saves, c.exposure); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestPositionAt(t *testing.T) {
	s := settings(t)
	for hp, want := range map[int]def.Position{
		1: def.Standing, 0: def.Stunned, -2: def.Stunned, -3: def.Incapacitated, -5: def.Incapacitated,
		-6: def.Dying, -10: def.Dying, -11: def.Dead, -500: def.Dead,
	} {
		if got := melee.PositionAt(s, hp); got != want {
			t.Errorf("at %d hit points: %s, want %s", hp, got, want)
		}
	}
}
