package dice_test

import (
	"slices"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
)

func rolls(s *dice.Stream) []int {
	all := make([]int, 20)
	for i := range all {
		all[i] = s.Between(1, 1000)
	}
	return all
}

func TestAStreamDependsOnItsSeedAndName(t *testing.T) {
	first := rolls(dice.NewStream(1, "combat"))
	if !slices.Equal(first, rolls(dice.NewStream(1, "combat"))) {
		t.Error("one seed and name gave two runs")
	}
	if slices.Equal(first, rolls(dice.NewStream(2, "combat"))) || slices.Equal(first, rolls(dice.NewStream(1, "magic"))) {
		t.Error("another seed or name gave the same run")
	}
}

func TestScriptedRollsComeFirstAndAreHeldToTheRange(t *testing.T) {
	s := dice.NewStream(1, "test")
	s.Script(0, 9, 3, 40, 41)
	if got := []int{s.Between(1, 6), s.Between(5, 5), s.Between(1, 6), s.Between(1, 6)}; !slices.Equal(got, []int{1, 5, 6, 3}) {
		t.Errorf("got %v", got)
	}
	if !s.Percent(40) || s.Percent(40) {
		t.Error("a chance of 40 must take a roll of 40, and not 41")
	}
	if !slices.Equal(rolls(s), rolls(dice.NewStream(1, "test"))) {
		t.Error("the script disturbed the stream")
	}
}

func TestRollsFillTheirRangeAroundTheMean(t *testing.T) {
	const throws = 20_000
	s := dice.NewStream(1, "test")
	for _, c := range []struct {
		dice            def.Dice
		low, high, mean int
	}{
		{def.Dice{Count: 2, Sides: 6, Bonus: 3}, 5, 15, 10},
		{def.Dice{Bonus: 7}, 7, 7, 7},
		{def.Dice{Count: 3, Bonus: -1}, -1, -1, -1},
		{def.DiceAround(2), 1, 3, 2},
		{def.DiceAround(20), 11, 29, 20},
	} {
		all, sum := make([]int, throws), 0
		for i := range all {
			all[i] = s.Roll(c.dice)
			sum += all[i]
		}
		if off := sum - c.mean*throws; slices.Min(all) != c.low || slices.Max(all) != c.high || max(off, -off) > throws/10 {
			t.Errorf("%s gave %d to %d, with a mean of %.2f", c.dice, slices.Min(all), slices.Max(all), float64(sum)/throws)
		}
	}
}

func TestShuffleAndPickAreFair(t *testing.T) {
	s := dice.NewStream(1, "test")
	orders, picks := map[string]int{}, map[byte]int{}
	for range 6000 {
		list := []byte("abc")
		picks[dice.Pick(s, list)]++
		dice.Shuffle(s, list)
		orders[string(list)]++
	}
	for _, order := range []string{"abc", "acb", "bac", "bca", "cab", "cba"} {
		if orders[order] < 900 || picks[order[0]] < 1850 {
			t.Fatalf("orders %v, picks %v", orders, picks)
		}
	}
}
