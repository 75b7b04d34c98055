package features_test

import (
	"encoding/json"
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
	scale = flag.Int("monkey.scale", 1, "multiplies the length of each run")
)

func shipped(t testing.TB) *def.Game { return gametest.Load(t, load.Options{Game: load.Shipped()}) }

func stock(t testing.TB, name string) *def.Game {
	return gametest.Load(t, load.Options{
		Game: load.Shipped(), StartRoom: "classic:3001",
		Areas: []load.AreaPath{{Path: testenv.Corpus(t, name, "area")}},
	})
}

func TestMonkeysBreakNothing(t *testing.T) {
	run := func(t *testing.T, defs *def.Game, steps int) {
		for seed := *first; seed < *first+*seeds; seed++ {
			t.Run(fmt.Sprint("seed", seed), func(t *testing.T) { rampage(t, defs, seed, steps**scale) })
		}
	}
	t.Run("shipped", func(t *testing.T) {
		t.Parallel()
		run(t, shipped(t), 20_000)
	})
	for _, name := range []string{"rom24", "merc22", "envy"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run(t, stock(t, name), 6_000)
		})
	}
}

func TestSameSeedAndMessagesGiveTheSameGame(t *testing.T) {
	const steps = 4_000
	once, again, other := rampage(t, shipped(t), 7, steps), rampage(t, shipped(t), 7, steps), rampage(t, shipped(t), 8, steps)
	if once != again || once == other {
		t.Errorf("the output of seeds 7, 7 and 8 hashes to %x, %x and %x", once, again, other)
	}
}

// garbled matches the marks of a bad format, an unfilled template, a raw tag or a verb that does not agree.
var garbled = regexp.MustCompile(`%!|\$[NpPtT]|\[e?s\]|\{e?s\}|^You (is|has|was|does) |[Yy]ou's|^Yourself |<(command|good|bad|dim|bold|title)>`)

// rampage plays a game at random, checking it as it goes, and returns a hash of all that was said.
func rampage(t *testing.T, defs *def.Game, seed uint64, steps int) uint64 {
	const stepsPerCheck = 100
	m := newMonkeys(t, defs, seed)
	defer func() {
		if t.Failed() {
			t.Logf("the last steps:\n%s", strings.Join(m.log[max(0, len(m.log)-10):], "\n"))
		}
	}()
	said := fnv.New64a()
	ownWords := !strings.HasPrefix(string(defs.StartRoom), "classic:") // the classic worlds have slips of their own
	for step := range steps {
		m.step()
		for _, heard := range m.game.Drain() {
			said.Write([]byte(heard.Name + heard.Line))
			if ownWords && garbled.MatchString(heard.Line) {
				t.Fatalf("%s was told %q", heard.Name, heard.Line)
			}
		}
		if step%stepsPerCheck == 0 {
			gametest.CheckWorld(t, m.game.World())
			checkDisk(t, m.game)
		}
	}
	return said.Sum64()
}

var savedID = regexp.MustCompile(`"id":\d+,"prototype":"[^"]*"`)

// checkDisk fails the test if a crash now would leave one item with two owners.
func checkDisk(t *testing.T, g *gametest.Game) {
	owners := map[string]string{}
	for _, member := range troop {
		data, err := json.Marshal(g.Saved(member.name))
		if err != nil {
			t.Fatal(err)
		}
		for _, item := range savedID.FindAllString(string(data), -1) {
			if owners[item] != "" {
				t.Fatalf("%s is saved with both %s and %s", item, owners[item], member.name)
			}
			owners[item] = member.name
		}
	}
}
