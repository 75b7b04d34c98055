package class_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fivefold/internal/content/class"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

const fiveClasses = `skills:
- {name: Common, summary: s, kind: passive}
- {name: holy fire, aliases: flamestrike, summary: s, kind: passive}
- {name: smite, summary: s, kind: passive}
- {name: oath, summary: s, kind: passive}
races: {name: Human, subraces: Man, skills: {Flamestrike: 2}}
classes:
- &mage {name: Mage, who: MAG, prime: intelligence, guild: Town:Tower, adept: 95, combat_number: 400, hp_min: 6, hp_max: 8, mana_factor: 10, skills: {common: 3, holy fire: 14}}
- {<<: *mage, name: Cleric, who: cle, prime: wisdom, guild: town:temple, hp_min: 7, hp_max: 10, mana_factor: 9, skills: {common: 5, Holy_Fire: 5}}
- {<<: *mage, name: Thief, who: thi, skills: {common: 7}}
- {name: Warrior, who: war, prime: strength, guild: town:yard, adept: 85, combat_number: 425, hp_min: 11, hp_max: 15, mana_factor: 2, skills: {common: 10}}
- {<<: *mage, name: Martial Artist, who: mar, skills: {common: 6}}
- {name: Paladin, who: pal, parents: [WAR, cleric], skills: {oath: 60, smite: 55}}
- {name: Knight, who: kni, parents: [war, war], hp_max: 20, adept: 90}
- {name: Sorceror, who: sor, parents: [mag, mag]}
- {name: Warlock, who: wlk, parents: [mag, cle]}
- {name: Illusionist, who: ill, parents: [mag, thi]}
- {name: Ranger, who: ran, parents: [mag, war]}
- {name: Psionicist, who: psi, parents: [mag, mar]}
- {name: Bishop, who: bis, parents: [cle, cle]}
- {name: Bard, who: bar, parents: [cle, thi]}
- {name: Monk, who: mnk, parents: [cle, mar]}
- {name: Assassin, who: ass, parents: [thi, thi]}
- {name: Crusader, who: cru, parents: [thi, war]}
- {name: Ninja, who: nnj, parents: [thi, mar]}
- {name: Samurai, who: sam, parents: [war, mar]}
- {name: Mystic, who: mys, parents: [mar, mar]}
`

// town is a world that has everything in its own space.
type town struct{}

func (town) Lacks(_ string, ref def.Ref) bool {
	return ref != "" && !strings.HasPrefix(string(ref), "town:")
}

func (town) Explain(_ string, ref def.Ref, _ string) string { return "there is no " + string(ref) }

func build(texts ...string) (*def.Game, []string) {
	var problems problem.List
	var files []*class.File
	for i, written := range texts {
		files = append(files, class.Parse(source.File{Name: string(rune('a' + i)), Text: written}, &problems))
	}
	set := class.Build(files, class.Options{Folder: "classes", MaxECL: 3, World: town{}}, &problems)
	var lines []string
	for _, p := range problems {
		lines = append(lines, p.String())
	}
	return &def.Game{Classes: set.Classes, Races: set.Races}, lines
}

func TestInheritedLevels(t *testing.T) {
	game, problems := build(fiveClasses)
	if problems != nil {
		t.Fatal(problems)
	}
	for skill, levels := range map[string]map[int]string{
		"common":    {3: "sor wlk ill ran psi", 5: "bis bar pal mnk", 7: "ass cru", 6: "nnj sam mys", 10: "kni"},
		"holy fire": {5: "wlk bis bar pal mnk", 14: "sor ill ran psi", 0: "thi war mar ass cru nnj kni sam mys"},
	} {
		for want, whos := range levels {
			for who := range strings.FieldsSeq(whos) {
				if got := game.Class(who).Skills[skill]; got != want {
					t.Errorf("%s gets %s at %d, want %d", who, skill, got, want)
				}
			}
		}
	}
	if got := game.Races[0].Skills["holy fire"]; got != 2 {
		t.Errorf("the race gets its power at %d", got)
	}
}

func TestDerivedClasses(t *testing.T) {
	game, _ := build(fiveClasses)
	for _, want := range []*def.Class{
		{Name: "Paladin", Who: "pal", Parents: []string{"Warrior", "Cleric"}, Primes: []def.Stat{def.Strength, def.Wisdom},
			Guilds: []def.Ref{"town:yard", "town:temple"}, Adept: 95, CombatNumber: 413, HPMin: 9, HPMax: 13, ManaFactor: 6,
			Skills: map[string]int{"common": 5, "holy fire": 5, "smite": 55, "oath": 60}, Own: []string{"smite", "oath"}},
		{Name: "Knight", Who: "kni", Parents: []string{"Warrior", "Warrior"}, Primes: []def.Stat{def.Strength},
			Guilds: []def.Ref{"town:yard"}, Adept: 90, CombatNumber: 425, HPMin: 11, HPMax: 20, ManaFactor: 2,
			Skills: map[string]int{"common": 10}},
	} {
		if diff := cmp.Diff(want, game.Class(want.Who), cmpopts.IgnoreTypes(def.Pos{})); diff != "" {
			t.Error(diff)
		}
	}
}

func TestOverriddenLevelIsNotOwn(t *testing.T) {
	game, _ := build(strings.Replace(fiveClasses, "[mar, mar]", "[mar, mar], skills: {common: 40}", 1))
	if c := game.Class("mys"); c.Skills["common"] != 40 || c.Own != nil || game.Class("mar").Skills["common"] != 6 {
		t.Errorf("got %+v", c)
	}
}

const numbers = "adept: 1, combat_number: 1, hp_min: 1, hp_max: 1, mana_factor: 1"

func TestFaults(t *testing.T) {
	const angel = "classes: {name: Angel, special: true, " + numbers
	for written, want := range map[string]string{
		angel + ", who: mag}":                                                           `"mag" already names the class Mage at a:8`,
		angel + ", who: an1}":                                                           `who must be three letters, not "an1"`,
		angel + ", who: ang, prime: mana}":                                              "mana is no attribute; a prime is strength, intelligence, wisdom, dexterity or constitution",
		angel + ", who: ang, skills: {smiet: 1}}":                                       `there is no skill "smiet"; did you mean "smite"?`,
		angel + ", who: ang, skills: {flamestrike: 1, holy fire: 2}}":                   `the skill "holy fire" is listed twice, under different names`,
		angel + ", who: ang, parents: [mag, mag]}":                                      "a special class has no parents; remove `parents` or `special`",
		"classes: {name: A, who: ang, special: true, adept: 1, hp_min: 1, hp_max: 1}":   `the class "A" has no parents, so it must state combat_number and mana_factor`,
		"classes: {<<: {" + numbers + "}, name: A, who: ang, special: true, hp_min: 2}": "A's hp_min of 2 is above its hp_max of 1",
		"classes: {<<: {" + numbers + "}, name: A, who: ang, special: true, hp_max: 0}": "hp_max: 0 is out of range; it must be from 1 to 1000",
		"classes: {name: A, who: aaa, parents: [mage, thieb]}":                          `there is no class "thieb"; did you mean "Thief"?`,
		"classes: {name: A, who: aaa, parents: [mage, pal]}":                            "Paladin is not a base class, so it cannot be a parent",
		"classes: {name: A, who: aaa, parents: mage}":                                   "parents must be two base classes; name one twice for a specialist",
		"classes: {name: A, who: aaa, parents: [cle, war]}":                             "Cleric and Warrior already make Paladin, at a:13",
		"races: {name: man}":                                                            `"man" already names the race Human at a:6`,
		"races: {name: Drow, adjustment: 4}":                                            "Drow's adjustment of 4 is above the limit of 3; lower it, or raise xp.MaxECL in configs/base.level",
		"skills: {name: Smite, summary: s, kind: passive}":                              `"smite" already names the skill at a:4`,
		"skills: {name: vow, aliases: oath, summary: s, kind: passive}":                 `"oath" already names the skill at a:5`,
	} {
		_, got := build(fiveClasses, written)
		if diff := cmp.Diff([]string{"b:1: error: " + want}, got); diff != "" {
			t.Errorf("%s:\n%s", written, diff)
		}
	}
}

func TestWhatIsMissing(t *testing.T) {
	for _, c := range []struct{ texts, want []string }{
		{[]string{strings.Replace(fiveClasses, "- {name: Bard, who: bar, parents: [cle, thi]}\n", "", 1)},
			[]string{"a:10: error: Cleric and Thief have no combination; add a class with `parents: [Cleric, Thief]`"}},
		{nil, []string{
			"classes: error: there is no base class, so nobody could make a character; add one under `classes:`",
			"classes: error: there is no race, so nobody could make a character; add one under `races:`"}},
		// What a broken file may define is not called missing.
		{[]string{"classes: {name: A, who: aaa, parents: [x, y], skills: {z: 1}}", "skills: 'open"},
			[]string{"b:1: error: the quote that opens here is never closed"}},
	} {
		_, got := build(c.texts...)
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestEquipmentOutsideTheWorldIsDropped(t *testing.T) {
	game, got := build(fiveClasses, "classes:\n  name: Angel\n  who: ang\n  special: true\n  weapon: sky:sword\n  kit: [sky:harp, town:bread]\n  <<: {"+numbers+"}")
	want := []string{"b:5: warning: left out of weapon, as there is no sky:sword", "b:6: warning: left out of kit, as there is no sky:harp"}
	angel := game.Class("angel")
	if diff := cmp.Diff(want, got) + cmp.Diff([]def.Ref{"town:bread"}, angel.Kit); diff != "" || angel.Weapon != "" {
		t.Errorf("weapon %q\n%s", angel.Weapon, diff)
	}
}
