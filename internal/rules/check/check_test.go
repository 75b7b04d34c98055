package check

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/def"
)

func worked() Inputs {
	return Inputs{Mechanical: 60, Explosives: 50, Wisdom: 70, Dexterity: 80, Strength: 64, Leadership: 40, Experience: 4,
		Kit: 100, Energy: 100, Morale: 50, RivalWisdom: 50, RivalLeadership: 50}
}

func TestWorkedRows(t *testing.T) {
	trained, weary := worked(), worked()
	trained.Electronics = true
	weary.Energy, weary.Morale = 60, 95
	for name, row := range map[string]struct {
		in       Inputs
		modifier int
		want     []int
	}{
		"rested":           {worked(), 0, []int{57, 0, 57, 28, 84, 69, 84, 64, 49, 60, 11, 55, 57, 0, 42}},
		"with electronics": {trained, 0, []int{57, 57, 57, 57, 84, 84, 84, 64, 49, 60, 11, 55, 57, 57, 56}},
		"weary and merry":  {weary, -10, []int{45, 0, 45, 20, 69, 56, 69, 51, 38, 48, 5, 44, 45, 0, 0}},
	} {
		var got []int
		for which := def.Lockpick; which < def.CheckCount; which++ {
			got = append(got, Work(which, row.in, row.modifier).Chance)
		}
		if !slices.Equal(got, row.want) {
			t.Errorf("%s: got %v, want %v", name, got, row.want)
		}
	}
}

func TestSkew(t *testing.T) {
	for before, want := range map[int]int{24: 24, 25: 62, 50: 83} {
		if got, _ := skewed.apply(before, nil); got != want {
			t.Errorf("%d skews to %d, want %d", before, got, want)
		}
	}
}

func TestFatigueBands(t *testing.T) {
	for energy, want := range map[int]int{100: 0, 85: 0, 84: 10, 70: 10, 69: 25, 50: 25, 49: 50, 30: 50, 29: 75, 15: 75, 14: 90, 1: 90, 0: 100} {
		if got := Fatigue(energy); got != want {
			t.Errorf("energy %d: penalty %d, want %d", energy, got, want)
		}
	}
}

func TestMoraleCannotLiftAFlooredChance(t *testing.T) {
	in := Inputs{Strength: 29, Energy: 100, Morale: 100}
	if sum := Work(def.SmashDoor, in, 0); sum.Chance != 0 || !sum.Floored {
		t.Errorf("at 29: %+v", sum)
	}
	if got := Work(def.SmashDoor, in, 1).Chance; got != 35 {
		t.Errorf("at 30: %d, want 35", got)
	}
	in.Morale = 0
	if got := Work(def.SmashDoor, in, 1).Chance; got != 10 {
		t.Errorf("at 30 with no morale: %d, want 10", got)
	}
}

func TestNeeds(t *testing.T) {
	for name, c := range map[string]struct {
		take func(*Inputs)
		want []def.Check
	}{
		"mechanics":  {func(in *Inputs) { in.Mechanical = 0 }, []def.Check{1, 2, 13, 14}},
		"explosives": {func(in *Inputs) { in.Explosives = 0 }, []def.Check{3, 4, 9}},
		"both":       {func(in *Inputs) { in.Mechanical, in.Explosives = 0, 0 }, []def.Check{1, 2, 3, 4, 9, 13, 14, 15}},
		"a kit":      {func(in *Inputs) { in.Kit = 0 }, []def.Check{1, 2}},
	} {
		in := worked()
		c.take(&in)
		var hopeless []def.Check
		for which := range def.CheckCount {
			if Work(which, in, 200).Chance == 0 {
				hopeless = append(hopeless, which)
			}
		}
		if !slices.Equal(hopeless, c.want) {
			t.Errorf("without %s: %v are hopeless, want %v", name, hopeless, c.want)
		}
	}
}

func TestPercentIsHowOftenAChanceSucceeds(t *testing.T) {
	for chance := range Certain + 1 {
		successes := 0
		for roll := range 100 {
			if Result(chance, roll) >= 0 {
				successes++
			}
		}
		if successes != Percent(chance) {
			t.Errorf("chance %d succeeds %d times in 100, and is shown as %d", chance, successes, Percent(chance))
		}
	}
}

func TestInputsFromACharacter(t *testing.T) {
	for level, want := range map[int]int{1: 1, 2: 1, 3: 2, 11: 2, 12: 3, 27: 4, 242: 9, 243: 10, 1000: 10} {
		if got := Experience(level); got != want {
			t.Errorf("level %d: experience %d, want %d", level, got, want)
		}
	}
	if whole, half, down := Wounded(64, 20, 20), Wounded(64, 10, 20), Wounded(64, -5, 20); whole != 64 || half != 48 || down != 32 {
		t.Errorf("strength 64 is %d whole, %d at half and %d when down", whole, half, down)
	}
	for degree, want := range [][4]int{{60, 70, 4, 40}, {45, 52, 4, 48}, {39, 45, 3, 40}, {30, 35, 2, 40}} {
		in := worked().AfterDrink(degree)
		if got := [4]int{in.Mechanical, in.Wisdom, in.Experience, in.Leadership}; got != want || in.Strength != 64 {
			t.Errorf("drink %d: %v, want %v", degree, got, want)
		}
	}
}

func TestDetection(t *testing.T) {
	best := func(most int) int { return most }
	if glance, examined := Detection(worked(), nil), Detection(worked(), best); glance != 4 || examined != 6 {
		t.Errorf("sees level %d at a glance and %d at best, want 4 and 6", glance, examined)
	}
	if got := Detection(Inputs{Experience: 1}, best); got != 1 {
		t.Errorf("a fool sees level %d, want 1", got)
	}
}

func TestNothingGoodEverHurts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(name string, low, high int) int { return rapid.IntRange(low, high).Draw(t, name) }
		in := Inputs{
			Mechanical: draw("M", 0, 99), Explosives: draw("X", 0, 99), Leadership: draw("Ld", 0, 99),
			Wisdom: draw("W", 0, 99), Dexterity: draw("D", 0, 99), Strength: draw("S", 0, 99), Experience: draw("E", 1, 9),
			Lockpicking: draw("rank", 0, 1), Morale: draw("morale", 0, 99), Energy: draw("energy", 0, 100), Kit: draw("kit", 0, 99),
			RivalWisdom: draw("rival W", 0, 100), RivalLeadership: draw("rival Ld", 0, 100),
		}
		which, modifier := def.Check(draw("check", 0, int(def.CheckCount)-1)), draw("modifier", -100, 100)
		sum := Work(which, in, modifier)
		if sum.Chance < 0 || sum.Chance > Certain || sum.Steps[len(sum.Steps)-1].Total != sum.Chance {
			t.Fatalf("out of bounds, or the steps do not end at the chance: %+v", sum)
		}
		better := in
		inputs := []*int{&better.Mechanical, &better.Explosives, &better.Leadership, &better.Wisdom, &better.Dexterity,
			&better.Strength, &better.Experience, &better.Lockpicking, &better.Morale, &better.Kit}
		*inputs[draw("input", 0, len(inputs)-1)]++
		if got := Work(which, better, modifier+draw("more", 0, 5)).Chance; got < sum.Chance {
			t.Fatalf("a better input took the chance from %d to %d", sum.Chance, got)
		}
	})
}
