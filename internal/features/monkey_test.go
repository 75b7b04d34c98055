package features_test

import (
	"flag"
	"fmt"
	"hash/fnv"
	"regexp"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
)

var (
	seeds = flag.Uint64("monkey.seeds", 1, "how many seeds the monkeys try")
	first = flag.Uint64("monkey.first", 1, "the first of those seeds")
	steps = flag.Int("monkey.steps", usualSteps, "how many steps each seed takes, shared among the four worlds")
)

const (
	shippedSteps, classicSteps = 20_000, 6_000
	usualSteps                 = shippedSteps + 3*classicSteps
)

// scaled lengthens a run in proportion to the flag, rounding up.
func scaled(usual int) int { return (usual**steps + usualSteps - 1) / usualSteps }

func shipped(t testing.TB) *def.Game { return gametest.Load(t, load.Options{Game: load.Shipped()}) }

func town(t testing.TB) *def.Game { return gametest.Load(t, load.Options{Game: testenv.Town(t)}) }

func stock(t testing.TB, name string) *def.Game {
	return gametest.Load(t, load.Options{
		Game: testenv.Town(t), StartRoom: "classic:3001",
		Areas: []load.AreaPath{{Path: testenv.Corpus(t, name, "area")}},
	})
}

func TestMonkeysBreakNothing(t *testing.T) {
	run := func(t *testing.T, load func() *def.Game, usual int) {
		for seed := *first; seed < *first+*seeds; seed++ {
			t.Run(fmt.Sprint("seed", seed), func(t *testing.T) { rampage(t, load, seed, scaled(usual)) })
		}
	}
	t.Run("shipped", func(t *testing.T) {
		t.Parallel()
		run(t, func() *def.Game { return shipped(t) }, shippedSteps)
	})
	for _, name := range []string{"rom24", "merc22", "envy"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testenv.Corpus(t, name, "area")
			run(t, func() *def.Game { return stock(t, name) }, classicSteps)
		})
	}
}

func TestSameSeedAndMessagesGiveTheSameGame(t *testing.T) {
	t.Parallel()
	play := func(seed uint64) uint64 {
		return rampage(t, func() *def.Game { return town(t) }, seed, scaled(4_000))
	}
	if once, again, other := play(7), play(7), play(8); once != again || once == other {
		t.Errorf("the output of seeds 7, 7 and 8 hashes to %x, %x and %x", once, again, other)
	}
}

// garbled matches the marks of a bad format, an unfilled template, a raw tag or a verb that does not agree.
var garbled = regexp.MustCompile(`%!|\$[NpPtT]|\[e?s\]|\{e?s\}|^You (is|has|was|does) |[Yy]ou's|^Yourself |<(command|good|bad|dim|bold|title)>`)

// fieldRow matches a row of a builder's sheet, which shows a template as it was written.
// A screen reader gets it with a comma for the gap.
var fieldRow = regexp.MustCompile(`^(  [a-z][a-z0-9_.]*  |[a-z][a-z0-9_.]*, )`)

// rampage plays a game at random, checking it as it goes, and returns a hash of all that was said.
func rampage(t *testing.T, load func() *def.Game, seed uint64, steps int) uint64 {
	m := newMonkeys(t, load, seed)
	defer m.explain()
	said := fnv.New64a()
	ownWords := !strings.HasPrefix(string(m.game.Defs.StartRoom), "classic:") // the classic worlds have slips of their own
	for step := range steps {
		m.step()
		for _, heard := range m.game.Drain() {
			said.Write([]byte(heard.Name + heard.Line))
			if ownWords && garbled.MatchString(heard.Line) && !fieldRow.MatchString(heard.Line) {
				t.Fatalf("%s was told %q", heard.Name, heard.Line)
			}
		}
		if step%stepsPerAudit == 0 {
			m.audit()
		}
		if step%stepsPerGoldCount == 0 {
			m.checkSavedGold()
		}
	}
	t.Logf("%d steps, whose output hashes to %x: %v", steps, said.Sum64(), m.tally)
	return said.Sum64()
}
