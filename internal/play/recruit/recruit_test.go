package recruit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/command"
	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/engine"
	"fivefold/internal/gametest"
	"fivefold/internal/play/recruit"
	"fivefold/internal/world"
)

const moor = `name: Testing
start: hall
rooms:
  - {id: hall, name: Hall, exits: {north: yard}}
  - {id: yard, name: Yard}
items:
  - {id: collar, name: a collar, armour: 1, wear: neck}
  - {id: bag, name: a bag, kind: container}
  - {id: bone, name: a bone}
mobs:
  - {id: wolf, name: a wolf, level: 1, recruit_chance: 100}
  - {id: rat, name: a rat, level: 1, recruit_chance: 100}
  - {id: crow, name: a crow, level: 1, recruit_chance: 50}
  - {id: toad, name: a toad, level: 1, recruit_chance: 0}
`

func loadArea(t testing.TB, area string) *def.Game {
	return gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/x.yaml": area})})
}

// captor makes a player who knows the skill, and stands where fights are allowed.
func captor(g *gametest.Game, name string) *world.Character {
	ch := g.Create(name, "human", "warrior")
	ch.Learn("slave_master", 1)
	ch.MoveTo(g.World().Room("x:yard"))
	return ch
}

// defeat raises a defeat as a script would, with no blow struck.
func defeat(victor *world.Character, proto *def.Mob) {
	w := victor.World()
	mob := w.NewMob(proto, w.Settings)
	mob.MoveTo(victor.Room)
	w.Defeat(mob, victor)
}

func TestChanceIsHowOftenACaptureSucceeds(t *testing.T) {
	const tries = 1000
	g := gametest.New(t, loadArea(t, moor))
	alda := captor(g, "Alda")
	for kind, want := range map[def.Ref][2]int{"x:toad": {0, 0}, "x:crow": {440, 560}, "x:wolf": {tries, tries}} {
		captured := 0
		for range tries {
			defeat(alda, g.Defs.Mobs[kind])
			if roster := recruit.Of(alda); len(roster) > 0 {
				captured++
				roster[0].Leave()
			}
		}
		if captured < want[0] || captured > want[1] {
			t.Errorf("%s: %d of %d captured, want %d to %d", kind, captured, tries, want[0], want[1])
		}
	}
}

type sparesRats struct{}

func (sparesRats) Allows(_, enemy *world.Character) error {
	if enemy.Proto.ID == "x:rat" {
		return world.Refusal("Rats serve nobody.")
	}
	return nil
}

// homesickness has a recruit leave after three hours, and notes what it is told.
type homesickness struct{ log *[]string }

func (h homesickness) SetUp(r *recruit.Recruit) { r.Properties["homesickness.left"] = 3 }

func (h homesickness) Remove(*recruit.Recruit) { *h.log = append(*h.log, "removed") }

func (h homesickness) Tick(r *recruit.Recruit) {
	r.Properties["homesickness.left"]--
	*h.log = append(*h.log, fmt.Sprint(r.Properties["homesickness.left"]))
	if r.Properties["homesickness.left"] == 0 {
		r.Leave()
	}
}

func TestAnotherPackageExtendsIt(t *testing.T) {
	var log []string
	g := gametest.New(t, loadArea(t, moor), engine.Feature(func(w *world.World, _ *command.Table) {
		registry := recruit.RegistryOf(w)
		registry.AddCondition(sparesRats{})
		registry.AddBehaviour(homesickness{&log})
		registry.Joined.On(func(r *recruit.Recruit) { log = append(log, string(r.Name)+" joined") })
		registry.Left.On(func(r *recruit.Recruit) { log = append(log, string(r.Name)+" left") })
	}))
	alda := captor(g, "Alda")
	g.AsStaff("Alda", "load mob rat")
	if said := g.Do("Alda", "consider rat"); !strings.Contains(said, "Rats serve nobody.") {
		t.Errorf("consider does not give the condition's reason: %q", said)
	}
	defeat(alda, g.Defs.Mobs["x:rat"])
	defeat(alda, g.Defs.Mobs["x:wolf"])
	g.Pass(g.World().Hours(1))
	g.Restart()
	alda = g.Connect("Alda")
	g.Pass(g.World().Hours(3))
	if want := []string{"a wolf joined", "2", "1", "0", "removed", "a wolf left"}; !slices.Equal(log, want) || len(recruit.Of(alda)) > 0 {
		t.Errorf("got %q and %d recruits, want %q and none", log, len(recruit.Of(alda)), want)
	}
}

func TestAKindIsKnownByItsID(t *testing.T) {
	g := gametest.New(t, loadArea(t, moor))
	alda := captor(g, "Alda")
	defeat(alda, new(*g.Defs.Mobs["x:wolf"]))
	defeat(alda, g.Defs.Mobs["x:wolf"])
	if n := len(recruit.Of(alda)); n != 1 {
		t.Errorf("two editions of one prototype gave %d recruits, want 1", n)
	}
}

func TestEverythingExistsOnce(t *testing.T) {
	for name, mishap := range map[string]func(*gametest.Game){
		"crash":   func(g *gametest.Game) { g.Pass(world.Second); g.Boot() },
		"restart": (*gametest.Game).Restart,
		"quit":    func(g *gametest.Game) { g.Do("Alda", "quit") },
		"quit on a slow disk": func(g *gametest.Game) {
			g.DiskSlow = true
			g.Do("Alda", "quit")
			g.Connect("Alda")
			g.DiskSlow = false
			g.Sync()
		},
		"a short link loss": func(g *gametest.Game) { g.Drop("Alda"); g.Pass(world.Second) },
		"a long link loss":  func(g *gametest.Game) { g.Drop("Alda"); g.Pass(g.World().Hours(5)) },
		"death":             func(g *gametest.Game) { g.AsStaff("Alda", "slay Alda") },
		"death and a crash": func(g *gametest.Game) { g.AsStaff("Alda", "slay Alda"); g.Pass(world.Second); g.Boot() },
	} {
		t.Run(name, func(t *testing.T) {
			g := gametest.New(t, loadArea(t, moor))
			alda := captor(g, "Alda")
			g.AsStaff("Alda", "advance Alda 20") // so that death leaves a corpse
			defeat(alda, g.Defs.Mobs["x:wolf"])
			defeat(alda, g.Defs.Mobs["x:rat"])
			for _, line := range []string{"load item collar", "load item bag", "load item bone", "put bone bag", "save",
				"field wolf", "arm wolf collar", "arm rat bag", "give 7 gold wolf"} {
				g.AsStaff("Alda", line)
			}
			before := holdings(alda)
			mishap(g)
			after := holdings(g.Connect("Alda"))
			if len(before) != 5 || !slices.Equal(after, before) {
				t.Errorf("got %q, want the five of %q", after, before)
			}
			w := g.World()
			gametest.CheckWorld(t, w)
			for ref, proto := range g.Defs.Items {
				if area, _ := ref.Split(); area == "x" && w.ItemCount(proto) != 1 {
					t.Errorf("the world has %d of %s", w.ItemCount(proto), ref)
				}
			}
			if mobs := w.Start.Area.Mobs.Snapshot(); len(mobs) != 1 || !mobs[0].Beside(w.Player("Alda")) {
				t.Errorf("%d mobs are about, want only the wolf, beside its owner", len(mobs))
			}
		})
	}
}

func holdings(owner *world.Character) (all []string) {
	for _, r := range recruit.Of(owner) {
		all = append(all, fmt.Sprint(r.Name, " ", r.InParty, " ", r.Gold()))
		for it := range world.Within(r.Items) {
			all = append(all, fmt.Sprint(it.Name, " ", it.ID, " ", it.Worn))
		}
	}
	return all
}

// BenchmarkTick is one game hour for 200 players with 50 recruits each, none of them hungry.
func BenchmarkTick(b *testing.B) {
	const players, kinds = 200, 50
	var area strings.Builder
	area.WriteString(moor)
	for kind := range kinds {
		fmt.Fprintf(&area, "  - {id: m%d, name: a beast, level: 1, recruit_chance: 100}\n", kind)
	}
	g := gametest.New(b, gametest.Load(b, load.Options{Game: gametest.Files(b, map[string]string{
		"areas/x.yaml": area.String(), "configs/normal.level": "#recruits.HungerHours 100000\n",
	})}))
	var all []*recruit.Recruit
	for i := range players {
		owner := captor(g, fmt.Sprintf("Pl%c%c", 'a'+i/26, 'a'+i%26))
		for kind := range kinds {
			defeat(owner, g.Defs.Mobs[def.Ref(fmt.Sprint("x:m", kind))])
		}
		all = append(all, recruit.Of(owner)...)
		g.Pass(1)
		g.Drain()
	}
	w := g.World()
	for b.Loop() {
		w.Events.Hour.Emit(w)
	}
	if len(all) != players*kinds || slices.ContainsFunc(all, (*recruit.Recruit).Removed) {
		b.Fatalf("there are not %d recruits", players*kinds)
	}
}
