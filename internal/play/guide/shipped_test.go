package guide_test

import (
	"slices"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/play/recruit"
	"fivefold/internal/play/travel"
	"fivefold/internal/world"
)

func shipped(t testing.TB, start def.Ref) *gametest.Game {
	opts := load.Options{Game: load.Shipped(), StartRoom: start}
	return gametest.New(t, gametest.Load(t, opts))
}

// course is what the guide asks for, up to the walk to the guild. A "kill" is repeated until it has had its effect.
var course = []string{
	"west", "look sign", "west", "get cap", "wear cap", "west", "consider figure", "kill figure",
	"east", "south", "practice slave master", "odds smash box", "unlock box", "open box", "get all box",
	"south", "kill goat", "field goat", "north", "talk sergeant", "map", "config", "areas",
}

// Newcomers of every race and class all take the course at once, and so compete for everything in it.
func TestEveryoneCanFinishTogether(t *testing.T) {
	g := shipped(t, "")
	defs := g.World().Defs
	classes := slices.DeleteFunc(slices.Clone(defs.Classes), func(c *def.Class) bool { return len(c.Parents) > 0 || c.Special })
	var pupils []*world.Character
	for i, race := range defs.Races {
		for j, class := range classes {
			pupils = append(pupils, g.Create("Pupil"+string(rune('a'+i))+string(rune('a'+j)), race.Name, class.Name))
		}
	}
	for _, line := range course {
		switch line {
		case "kill figure":
			fightUntil(t, g, pupils, "figure", func(ch *world.Character) bool { return ch.Level >= 2 })
		case "kill goat":
			fightUntil(t, g, pupils, "goat", func(ch *world.Character) bool { return len(recruit.Of(ch)) > 0 })
		default:
			for _, ch := range pupils {
				g.Do(string(ch.Name), line)
			}
		}
	}
	for _, ch := range pupils {
		said := g.Do(string(ch.Name), "guide")
		_, way, _ := strings.Cut(said, "type '")
		way, _, _ = strings.Cut(way, "'")
		if !strings.HasPrefix(way, "run ") {
			t.Fatalf("the %s %s is not sent to the guild:\n%s", ch.Race.Name, ch.Class().Name, said)
		}
		g.Do(string(ch.Name), way)
		g.Pass(10 * world.Second)
		if said := g.Do(string(ch.Name), "guide"); !strings.Contains(said, "nothing more to teach") {
			t.Errorf("the %s %s has not finished:\n%s", ch.Race.Name, ch.Class().Name, said)
		}
	}
}

// fightUntil has each pupil fight when well, with no skill or spell, rest when not, and walk back if killed.
func fightUntil(t *testing.T, g *gametest.Game, pupils []*world.Character, foe string, done func(*world.Character) bool) {
	room := pupils[0].Room
	for deadline := g.World().Now() + 20*60*world.Second; ; g.Pass(g.World().Rounds(1)) {
		busy := slices.DeleteFunc(slices.Clone(pupils), func(ch *world.Character) bool { return done(ch) && !ch.InFight() })
		if len(busy) == 0 {
			break
		}
		for _, ch := range busy {
			switch name := string(ch.Name); {
			case g.World().Now() > deadline:
				t.Fatalf("the %s %s has not beaten the %s, and is in %s", ch.Race.Name, ch.Class().Name, foe, ch.Room.Def.ID)
			case ch.Room != room:
				g.Type(name, "stand")
				g.Type(name, travel.Route(ch, room)[0].String())
			case ch.InFight():
			case 3*ch.Left(world.HP) < 2*ch.Max(world.HP):
				g.Type(name, "rest")
			default:
				g.Type(name, "stand")
				g.Type(name, "kill "+foe)
			}
		}
		g.Drain()
	}
}

func TestTheLessonsNameWhatExists(t *testing.T) {
	g := shipped(t, "")
	w := g.World()
	at := slices.IndexFunc(w.Defs.Areas, func(a *def.Area) bool { return a.Guide != nil })
	for _, l := range w.Defs.Areas[at].Guide.Lessons {
		for _, form := range slices.Concat(l.Type, l.Uses) {
			if verb, _, _ := strings.Cut(form, " "); g.Engine.Commands().Named(verb) == nil {
				t.Errorf("%s: there is no command %q", l.ID, verb)
			}
		}
		for class := range l.Classes {
			if !slices.ContainsFunc(w.Defs.Classes, func(c *def.Class) bool { return c.Name == class }) {
				t.Errorf("%s: there is no class %q", l.ID, class)
			}
		}
	}
}

func TestAnotherStartRoomHasNoGuide(t *testing.T) {
	g := shipped(t, "turnpike:market")
	g.Create("Alda", "human", "warrior")
	if said := g.Do("Alda", "xyzzy") + g.Do("Alda", "guide"); strings.Contains(said, "Tuppence") || !strings.Contains(said, "no guide") {
		t.Error(said)
	}
}

func TestGiftsRunOut(t *testing.T) {
	g := shipped(t, "")
	g.Create("Alda", "human", "warrior")
	for range 3 {
		g.Do("Alda", "guide next")
	}
	given := 0
	for range 60 {
		g.Do("Alda", "drop cap")
		given += strings.Count(g.Do("Alda", "guide"), "gives you a forage cap")
	}
	if given != 39 {
		t.Errorf("the first cap was replaced %d times, want 39", given)
	}
}

func BenchmarkCommand(b *testing.B) {
	for _, state := range []string{"on", "off"} {
		for _, line := range []string{"gold", "exits"} {
			b.Run(state+"/"+line, func(b *testing.B) {
				g := shipped(b, "")
				message := link.Line{Conn: g.Create("Alda", "human", "warrior").Player.Conn, Text: line}
				g.Do("Alda", "guide "+state)
				b.ReportAllocs()
				for b.Loop() {
					g.Engine.Step(message)
				}
			})
		}
	}
}

func TestTheGuideLeavesAloneOneWhoOutgrewItWhileAway(t *testing.T) {
	g := shipped(t, "")
	g.Create("Alda", "human", "warrior").Level = 30
	g.Do("Alda", "quit")
	g.Drain()
	g.Connect("Alda")
	for _, heard := range g.Drain() {
		if strings.Contains(heard.Line, "Tuppence") {
			t.Errorf("at level 30, Alda heard %q", heard.Line)
		}
	}
}
