package class_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/rules/class"
)

func shipped(t *testing.T) *def.Game { return gametest.Load(t, load.Options{Game: load.Shipped()}) }

// career is a character who has taken these classes, by who name.
func career(t *testing.T, game *def.Game, whos string, level, sublevel int) *class.Career {
	t.Helper()
	var classes []*def.Class
	for who := range strings.FieldsSeq(whos) {
		classes = append(classes, game.Class(who))
	}
	c, err := class.NewCareer(game, classes...)
	if err != nil {
		t.Fatal(err)
	}
	c.Level, c.Sublevel = level, sublevel
	return &c
}

func TestTheGrid(t *testing.T) {
	game := shipped(t)
	for pair, want := range map[string]string{
		"mag mag": "Sorceror sor", "mag cle": "Warlock wlk", "mag thi": "Illusionist ill", "mag war": "Ranger ran", "mag mar": "Psionicist psi",
		"cle cle": "Bishop bis", "cle thi": "Bard bar", "cle war": "Paladin pal", "cle mar": "Monk mnk",
		"thi thi": "Assassin ass", "thi war": "Crusader cru", "thi mar": "Ninja nnj",
		"war war": "Knight kni", "war mar": "Samurai sam", "mar mar": "Mystic mys",
	} {
		for _, order := range []string{pair, pair[4:] + " " + pair[:3]} {
			if c := career(t, game, order, 51, 0).Class(); c.Name+" "+c.Who != want || len(c.Own) < 3 {
				t.Errorf("%s make %s with %d skills of its own, want %s with at least 3", order, c.Name, len(c.Own), want)
			}
		}
	}
	if len(game.Classes) != 22 || len(game.BaseClasses()) != 5 || !game.Class("bld").Special || !game.Class("ang").Special {
		t.Errorf("there are %d classes, and %d base", len(game.Classes), len(game.BaseClasses()))
	}
}

func TestMatchRace(t *testing.T) {
	game := &def.Game{Races: []*def.Race{
		{Name: "Elf", Subraces: []string{"Wood Elf"}}, {Name: "Elfling", Adjustment: 2}, {Name: "Tiefling", Adjustment: 1},
		{Name: "Troll", Adjustment: 3}, {Name: "Tinker"},
	}}
	for typed, want := range map[string]string{
		"tief": "Tiefling", "TIEFLING": "Tiefling", "elf": "Elf", "el": "Elfling", "wood": "Elf", "t": "Troll", "ti": "Tiefling",
		"": "", "elves": "",
	} {
		got := ""
		if race := game.MatchRace(typed); race != nil {
			got = race.Name
		}
		if got != want {
			t.Errorf("%q matches %q, want %q", typed, got, want)
		}
	}
}

func TestWarriorToPaladin(t *testing.T) {
	game := shipped(t)
	c, err := career(t, game, "war", 55, 0).Multiclass(game, 0, game.Class("cle"))
	if err != nil {
		t.Fatal(err)
	}
	for sublevel := 1; sublevel <= 55; sublevel++ {
		want := class.Step{Class: game.Class("cle"), Half: true}
		if sublevel == 55 {
			want = class.Step{Class: game.Class("pal"), Completed: true}
		}
		if c.Levels() != fmt.Sprint("55/", sublevel) || c.Title(class.FullName) != "Warrior/Cleric" || c.Cost(&game.Settings.Advance) != 1500*sublevel {
			t.Fatalf("before advance %d: %s %s", sublevel, c.Title(class.FullName), c.Levels())
		}
		if step := c.Advance(); step != want {
			t.Fatalf("advance %d: got %+v", sublevel, step)
		}
	}
	if c.Levels() != "56" || c.Title(class.FullName) != "Paladin" {
		t.Errorf("ended as %s %s", c.Title(class.FullName), c.Levels())
	}
}

func TestCostAndAdept(t *testing.T) {
	game := shipped(t)
	for _, c := range []struct {
		whos                         string
		level, sublevel, cost, adept int
	}{
		{"war", 1, 0, 1000, 85}, {"war", 55, 0, 55_000, 85},
		{"war war", 55, 1, 1250, 85}, {"war war", 56, 0, 70_000, 100},
		{"war cle", 55, 10, 15_000, 95}, {"war cle", 56, 0, 84_000, 95},
		{"war war thi", 100, 2, 3500, 100}, {"war thi mar", 101, 0, 202_000, 85},
		{"war war thi mag", 201, 0, 452_250, 100}, {"war thi mar mag", 200, 7, 17_500, 95},
	} {
		got, s := career(t, game, c.whos, c.level, c.sublevel), &game.Settings.Advance
		if got.Cost(s) != c.cost || got.Adept(s) != c.adept {
			t.Errorf("%+v: got cost %d and adept %d", c, got.Cost(s), got.Adept(s))
		}
	}
}

func TestGains(t *testing.T) {
	game := shipped(t)
	for _, c := range []struct {
		who             string
		half            bool
		attribute, roll int
		want            class.Gains
	}{
		{"cle", false, 15, 8, class.Gains{HP: 9, Mana: 15, Moves: 5, Practices: 3}},
		{"cle", true, 15, 8, class.Gains{HP: 5, Mana: 8, Moves: 3, Practices: 2}},
		{"war", false, 18, 15, class.Gains{HP: 18, Mana: 4, Moves: 6, Practices: 4}},
		{"war", true, 18, 15, class.Gains{HP: 9, Mana: 2, Moves: 3, Practices: 2}},
		{"mag", true, 3, 1, class.Gains{HP: 1, Mana: 2, Moves: 1}},
	} {
		step := class.Step{Class: game.Class(c.who), Half: c.half}
		if got := step.Gains(game.Settings, func(def.Stat) int { return c.attribute }, c.roll); got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestSkillsGoByLevelOrSublevel(t *testing.T) {
	game := shipped(t)
	for _, c := range []struct {
		whos            string
		level, sublevel int
		skill           string
		open, held      bool
	}{
		{"war cle", 55, 1, "execute", true, true}, {"war cle", 55, 33, "heal", false, true}, {"war cle", 55, 34, "heal", true, true},
		{"war cle", 55, 55, "lay on hands", false, false}, {"war cle", 56, 0, "lay on hands", true, true},
		{"war cle", 55, 55, "regeneration", false, true}, {"war cle", 58, 0, "regeneration", true, true},
		{"war war", 56, 0, "heal", false, false}, {"war cle thi", 101, 0, "garrotte", true, true},
		{"war cle thi", 250, 0, "low blow", false, false},
	} {
		if access, held := career(t, game, c.whos, c.level, c.sublevel).Access(c.skill); held != c.held || held && access.Open() != c.open {
			t.Errorf("%+v: got %+v, %t", c, access, held)
		}
	}
}

func TestRefusals(t *testing.T) {
	game := shipped(t)
	for _, c := range []struct {
		whos                        string
		level, sublevel, adjustment int
		next, want                  string
	}{
		{"war", 49, 0, 0, "cle", "first multiclass opens at level 50"}, {"war", 50, 0, 3, "cle", ""},
		{"war cle", 99, 0, 0, "thi", "second multiclass opens at level 100"}, {"war cle", 100, 0, 0, "thi", ""},
		{"war cle thi", 199, 0, 0, "mag", "third multiclass opens at level 200"}, {"war cle thi", 200, 0, 0, "mag", ""},
		{"war cle thi mag", 240, 0, 0, "mar", "all three"},
		{"war", 250, 0, 0, "cle", "top level"}, {"war", 249, 0, 1, "cle", "top level"}, {"war", 249, 0, 0, "cle", ""},
		{"war cle", 120, 120, 0, "thi", "under way"},
		{"war war", 100, 0, 0, "war", "only once"}, {"war cle", 100, 0, 0, "cle", "only once"},
		{"war", 50, 0, 0, "pal", "not a base class"}, {"war", 50, 0, 0, "ang", "not a base class"}, {"ang", 50, 0, 0, "war", "stands alone"},
	} {
		_, err := career(t, game, c.whos, c.level, c.sublevel).Multiclass(game, c.adjustment, game.Class(c.next))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestSpellCost(t *testing.T) {
	s := &shipped(t).Settings.Magic
	for beyond, want := range map[int]int{-1: 50, 0: 50, 1: 33, 3: 20, 10: 8, 200: 8} {
		if got := class.SpellCost(s, 8, beyond); got != want {
			t.Errorf("%d levels on: got %d, want %d", beyond, got, want)
		}
	}
}

// Whatever is taken up and whenever, a career reaches the top, pays one advance
// for each level and sublevel, and loses nothing on the way.
func TestAnyCareer(t *testing.T) {
	game := shipped(t)
	s := &game.Settings.Advance
	rapid.Check(t, func(t *rapid.T) {
		anyClass, adjustment := rapid.SampledFrom(game.BaseClasses()), rapid.IntRange(0, 3).Draw(t, "adjustment")
		c := class.Career{Classes: []*def.Class{anyClass.Draw(t, "first")}, Level: 1}
		tries := rapid.SliceOfN(rapid.IntRange(40, 250), 0, 8).Draw(t, "levels")
		advances, want := 0, s.TopLevel-adjustment-1
		for ; c.Level+adjustment < s.TopLevel; advances++ {
			before := c
			if c.Sublevel == 0 && slices.Contains(tries, c.Level) {
				if started, err := c.Multiclass(game, adjustment, anyClass.Draw(t, "next")); err == nil {
					c, want = started, want+c.Level-1
				}
			}
			step := c.Advance()
			if c.Level < before.Level || c.Sublevel > c.Level || c.Factor(s) < before.Factor(s) || c.Adept(s) < before.Adept(s) {
				t.Fatalf("%s went to %s", before.Levels(), c.Levels())
			}
			if step.Completed || len(c.Classes) != len(before.Classes) {
				keepsSkills(t, &before, &c)
			}
		}
		if advances != want || c.Sublevel != 0 || len(c.Classes) > 4 {
			t.Fatalf("%d advances, want %d; ended at %s", advances, want, c.Levels())
		}
	})
}

func keepsSkills(t *rapid.T, before, after *class.Career) {
	for _, skill := range before.Skills() {
		was, _ := before.Access(skill)
		if is, held := after.Access(skill); !held || was.Open() && !is.Open() {
			t.Fatalf("%s is lost at %s", skill, after.Levels())
		}
	}
}
