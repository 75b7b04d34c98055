package tinker_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
	"fivefold/internal/world"
)

const workshop = `name: Testing
start: hall
rooms:
  - {id: hall, name: Hall, exits: {north: yard}}
  - {id: yard, name: Yard}
mobs:
  - {id: rat, name: a rat, level: 1, hp: 500, damage: 1, recruit_chance: 100}
  - {id: clerk, name: a clerk, level: 1, questioner: {question: Well?, believed: Good., exposed: Bad., truth: {message: Here., item: rag, room: hall}}}
items:
  - {id: loaf, name: a loaf, kind: food}
  - {id: rum, name: a flask, drink: rum}
  - {id: pistol, name: a pistol, gun: small}
  - {id: rifle, name: a rifle, gun: small}
  - {id: balls, name: a pouch, ammo: small}
  - {id: rod, name: a rod, attachment: {kinds: gun, check: attach-special}}
  - {id: lens, name: a lens, attachment: {fits: [pistol, rag]}}
  - {id: barrel, name: a barrel}
  - {id: acid, name: acid}
  - {id: rag, name: a rag, condition: 30}
  - {id: wax, name: wax}
  - {id: tin, name: a tin, kind: container}
  - {id: file, name: a file}
recipes:
  - {giver: acid, receiver: rifle, kind: destruction}
  - {giver: rag, receiver: rag, kind: combine}
  - {giver: wax, receiver: rag, kind: treat-armour, results: [rag, tin]}
  - {giver: acid, receiver: rag, kind: explosive, results: wax}
  - {giver: tin, receiver: acid, kind: easy, results: [file, barrel]}
  - {giver: barrel, receiver: pistol, kind: electronic, results: rifle}
  - {giver: file, receiver: tin, kind: use-item, results: lens}
  - {giver: file, receiver: rifle, kind: use-item-hard, results: pistol}
`

func loadWorkshop(t testing.TB) *def.Game {
	return gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/x.yaml": workshop})})
}

func hears(t *testing.T, g *gametest.Game, line, want string) {
	t.Helper()
	if said := g.Do("Alda", line); !strings.Contains(said, want) {
		t.Errorf("%s: got %q, want %q in it", line, said, want)
	}
}

func staff(g *gametest.Game, lines ...string) {
	for _, line := range lines {
		g.AsStaff("Alda", line)
	}
	g.Drain()
}

func TestScoreShowsWhatFeedsTheChecks(t *testing.T) {
	g := gametest.New(t, loadWorkshop(t))
	alda := g.Create("Alda", "human", "warrior")
	hears(t, g, "score", "Energy 100% (no fatigue)  Morale 50  Drink: sober")
	staff(g, "load item rum", "drink rum", "set Alda moves 60")
	hears(t, g, "score", "Energy 60% (some fatigue)  Morale 50  Drink: slightly drunk")
	staff(g, "drink rum", "drink rum", "set Alda moves 20", "load item loaf", "eat loaf")
	hears(t, g, "score", "Energy 20% (heavy fatigue)  Morale 53  Drink: drunk")
	staff(g, "advance Alda 2")
	hears(t, g, "score", "Morale 63")

	staff(g, "set Alda slave_master 1", "north", "load mob rat", "kill rat")
	g.Await("Alda")
	g.World().Dice("combat").Script(1)
	staff(g, "flee")
	hears(t, g, "score", "Morale 58")
	staff(g, "north")
	g.World().Defeat(alda.Room.Characters[0], alda)
	hears(t, g, "score", "Morale 60")
	staff(g, "slay Alda")
	g.Restart()
	g.Connect("Alda")
	hears(t, g, "score", "Morale 40  Drink: drunk")

	g.Pass(g.World().Hours(24))
	hears(t, g, "score", "Morale 50")
	g.Pass(g.World().Hours(3)) // the rat starves: 2 an hour, less the drift of 1
	hears(t, g, "score", "Morale 47")
}

// stock counts a character's things by prototype.
func stock(ch *world.Character) map[def.Ref]int {
	counts := map[def.Ref]int{}
	for it := range world.Within(ch.Items) {
		counts[it.Proto.ID]++
	}
	return counts
}

// afterMerge is what a recipe's success should leave of a stock, going by the data alone.
func afterMerge(before map[def.Ref]int, recipe *def.Recipe, giverSpent bool) map[def.Ref]int {
	after := maps.Clone(before)
	if recipe.Kind != def.Combine {
		after[recipe.Receiver]--
	}
	if kept := recipe.Kind == def.UseItem || recipe.Kind == def.UseItemHard || recipe.Kind == def.Combine && !giverSpent; !kept {
		after[recipe.Giver]--
	}
	for _, result := range recipe.Results {
		after[result]++
	}
	maps.DeleteFunc(after, func(_ def.Ref, n int) bool { return n == 0 })
	return after
}

func TestNoTinkeringMakesOrLosesAnythingByAccident(t *testing.T) {
	defs := loadWorkshop(t)
	recipes := defs.Areas[slices.IndexFunc(defs.Areas, func(a *def.Area) bool { return a.ID == "x" })].Recipes
	things := strings.Fields("pistol rifle rod lens barrel acid rag wax tin file")
	thing := rapid.SampledFrom(append([]string{"2.rag", "2.pistol", "all"}, things...))
	other := rapid.SampledFrom([]string{"attach rod pistol", "attach rod rifle", "attach lens pistol", "attach lens rag",
		"detach rod", "detach lens", "detach all", "hold pistol", "hold rifle", "remove all", "put wax tin", "put pistol tin", "get all tin"})
	rapid.Check(t, func(rt *rapid.T) {
		g := gametest.New(t, defs)
		g.World().Dice("check").Script(rapid.SliceOfN(rapid.IntRange(0, 99), 40, 40).Draw(rt, "rolls")...)
		alda := g.Create("Alda", "human", "warrior")
		alda.SetBase(def.MaxMoves, 10_000)
		alda.Refill()
		for _, skill := range []string{"mechanics", "explosives", "clockwork lore"} {
			alda.Learn(skill, 100)
		}
		for _, id := range slices.Concat(things, things) {
			g.World().NewItem(defs.Items[def.NewRef("x", id)], 0).GiveTo(alda)
		}
		for range 40 {
			recipe, line := rapid.SampledFrom(recipes).Draw(rt, "recipe"), other.Draw(rt, "other")
			switch rapid.IntRange(0, 3).Draw(rt, "sort") {
			case 0:
				line = strings.ReplaceAll("merge "+string(recipe.Giver)+" into "+string(recipe.Receiver), "x:", "")
			case 1:
				line = rapid.SampledFrom([]string{"attach ", "detach ", "odds merge "}).Draw(rt, "verb") + thing.Draw(rt, "a") + " " + thing.Draw(rt, "b")
			}
			want := stock(alda)
			said := g.Do("Alda", line)
			if strings.Contains(said, "You work ") {
				want = afterMerge(want, recipe, strings.Contains(said, "Nothing is left"))
			}
			gametest.CheckWorld(t, g.World())
			if got := stock(alda); !maps.Equal(got, want) {
				rt.Fatalf("%q said %q, and left %v, want %v", line, said, got, want)
			}
		}
		want := stock(alda)
		for ref, n := range want {
			if inWorld := g.World().ItemCount(defs.Items[ref]); inWorld != n {
				rt.Fatalf("the world has %d of %s, and its one player %d", inWorld, ref, n)
			}
		}
		g.Restart()
		if got := stock(g.Connect("Alda")); !maps.Equal(got, want) {
			rt.Fatalf("a restart left %v, want %v", got, want)
		}
	})
}

func TestOldPrototypesMayNameWhatIsGone(t *testing.T) {
	g := gametest.New(t, loadWorkshop(t))
	g.Create("Alda", "human", "warrior")
	staff(g, "north", "load mob clerk", "load item lens", "load item pistol", "load item pistol", "load item balls", "attach lens pistol", "hold pistol")
	defs := g.World().Defs
	for _, ref := range []def.Ref{"x:lens", "x:balls"} {
		defs.Items[ref] = new(*defs.Items[ref])
	}
	delete(defs.Items, "x:rag")
	staff(g, "load item lens", "remove pistol")
	hears(t, g, "attach lens to 1.pistol", "has one of those already")
	hears(t, g, "recipes lens", "attach it to a pistol")
	hears(t, g, "confess", "Here.")
	staff(g, "hold pistol")
	delete(defs.Items, "x:balls")
	hears(t, g, "prime", "no ammunition")
	hears(t, g, "inventory", "a pouch")
}

func TestMidgaardsLocks(t *testing.T) {
	g := gametest.New(t, gametest.Load(t, load.Options{
		Game:      gametest.Files(t, map[string]string{"areas/x.yaml": "name: Tools\nitems: {id: picks, name: picks, tool: picks}\n"}),
		StartRoom: "classic:3001", Areas: []load.AreaPath{{Path: testenv.Corpus(t, "rom24", "area")}},
	}))
	g.Create("Alda", "human", "thief")
	staff(g, "load item x:picks", "set Alda mechanics 50", "set Alda lockpicking 40", "goto classic:3124")
	hears(t, g, "odds pick grate", "the lock's difficulty (-3)")
	hears(t, g, "odds smash grate", "the lock's strength (-21)")
	g.World().Dice("check").Script(99, 0)
	hears(t, g, "pick grate", "it holds")
	hears(t, g, "south", "The door is locked.")
	hears(t, g, "pick south", "You pick the lock, and open the grate.")

	staff(g, "goto classic:3160")
	hears(t, g, "pick north", "cannot be picked")
}
