package area_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fivefold/internal/content/area"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

var ignorePos = cmpopts.IgnoreTypes(def.Pos{})

// parse reads an area whose own lines start at 2.
func parse(name, written string, problems *problem.List) *area.File {
	return area.Parse(source.File{Name: name, Text: "name: Test\n" + written}, problems)
}

func parseSound(t *testing.T, written string) *area.File {
	t.Helper()
	var problems problem.List
	f := parse("areas/Town.YAML", written, &problems)
	if problems != nil {
		t.Fatalf("%q: %v", written, problems)
	}
	return f
}

// wantProblems compares each problem with the start of its text.
func wantProblems(t *testing.T, problems problem.List, want ...string) {
	t.Helper()
	var got []string
	for i, p := range problems {
		if got = append(got, p.String()); i < len(want) && strings.HasPrefix(got[i], want[i]) {
			got[i] = want[i]
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMobDefaults(t *testing.T) {
	mobs := parseSound(t, `mobs:
- {id: Rat, name: a dock rat, level: 1}
- {id: cook, name: "<red>Ann</> of the Baker's Half-Moon", level: 2, attack: flaming bite, shop: {}, position: sitting}
- {id: monk, name: a monk, keywords: Old Monk, line: He waits., level: 3, flags: healer, attack: {noun: claws, harm: cold}}
`).Area.Mobs
	want := &def.Mob{ID: "town:rat", Name: "a dock rat", Keywords: []string{"dock", "rat"}, Line: "A dock rat is here.",
		Level: 1, Position: new(def.Standing), Attack: def.Attack{Noun: "blow", Harm: def.Bash}}
	if diff := cmp.Diff(want, mobs[0], ignorePos); diff != "" {
		t.Error(diff)
	}
	cook, monk := mobs[1], mobs[2]
	if strings.Join(cook.Keywords, " ") != "ann baker half-moon half moon" || cook.Attack.Harm != def.Fire ||
		cook.Flags != def.Sentinel || *cook.Position != def.Sitting {
		t.Errorf("cook: %+v", cook)
	}
	if strings.Join(monk.Keywords, "|") != "old|monk" || monk.Line != "He waits." || monk.Attack.Harm != def.Cold || monk.Flags != def.Healer|def.Sentinel {
		t.Errorf("monk: %+v", monk)
	}
}

func TestItemDefaults(t *testing.T) {
	water := def.Liquid{Name: "water"}
	for written, want := range map[string]def.Item{
		"kind: key":                {Kind: def.KindKey},
		"kind: light":              {Kind: def.KindLight, Wear: def.WearLight, Light: &def.LightSource{Hours: 24}},
		"light: 0":                 {Kind: def.KindLight, Wear: def.WearLight, Light: &def.LightSource{}},
		"kind: food":               {Kind: def.KindFood, Food: &def.Food{Hours: 8}},
		"kind: container":          {Kind: def.KindContainer, Container: &def.Container{Capacity: 50}},
		"kind: furniture":          {Kind: def.KindFurniture, Furniture: &def.Furniture{Seats: 1}},
		"kind: fountain":           {Kind: def.KindFountain, Flags: def.Fixed, Drink: &def.Drink{Liquid: water, Capacity: 10, Amount: new(10)}},
		"drink: dark ale":          {Kind: def.KindDrink, Drink: &def.Drink{Liquid: def.Liquid{Name: "dark ale", Alcohol: 1}, Capacity: 10, Amount: new(10)}},
		"drink: {amount: 0}":       {Kind: def.KindDrink, Drink: &def.Drink{Liquid: water, Capacity: 10, Amount: new(0)}},
		"portal: Far:Hall":         {Kind: def.KindPortal, Flags: def.Fixed, Portal: &def.Portal{To: "far:hall"}},
		"gold: 5":                  {Kind: def.KindMoney, Gold: new(5)},
		"armour: 2":                {Kind: def.KindArmour, Wear: def.WearBody, Armour: new(2)},
		"armour: 2, wear: head":    {Kind: def.KindArmour, Wear: def.WearHead, Armour: new(2)},
		"armour: 2, kind: other":   {Armour: new(2)},
		"kind: clothing, wear: []": {Kind: def.KindClothing},
		"magic: heal, level: 7":    {Kind: def.KindPotion, Level: 7, Spells: &def.Spells{Names: []string{"heal"}, Level: 7}},
		"magic: heal, kind: staff": {Kind: def.KindStaff, Wear: def.WearHold, Spells: &def.Spells{Names: []string{"heal"}, Charges: 5}},
		"weapon: dagger": {Kind: def.KindWeapon, Wear: def.WearWield,
			Weapon: &def.Weapon{Class: def.Dagger, Attack: def.Attack{Noun: "stab", Harm: def.Pierce}}},
	} {
		want.ID, want.Name, want.Keywords, want.Line = "town:x", "a brass key", []string{"brass", "key"}, "A brass key lies here."
		got := parseSound(t, "items: {id: x, name: a brass key, "+written+"}").Area.Items[0]
		if diff := cmp.Diff(&want, got, ignorePos); diff != "" {
			t.Errorf("%s:\n%s", written, diff)
		}
	}
}

func TestDoorDefaults(t *testing.T) {
	plain := []string{"door"}
	for written, want := range map[string]*def.Door{
		"the Iron Gate": {Name: "Iron Gate", Keywords: []string{"iron", "gate"}},
		"{key: brass}":  {Name: "door", Keywords: plain, Lock: def.Lock{Key: "town:brass"}},
		"locked":        {Name: "door", Keywords: plain, Lock: def.Lock{State: def.Locked}},
		"true":          {Name: "door", Keywords: plain},
		"no":            nil,
	} {
		got := parseSound(t, "rooms: {id: a, name: A, exits: {up: {to: b, door: "+written+"}}}").Area.Rooms[0].Exits[def.Up].Door
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", written, diff)
		}
	}
}

func TestCounts(t *testing.T) {
	got := parseSound(t, `rooms: {id: a, name: A, exits: {up: b}, mobs: [m, m], items: {item: bag, contains: x}}
mobs: {id: m, name: M, level: 1, shop: {sells: x}}
helps: {topic: t, text: T}`).Counts
	if want := (area.Counts{Rooms: 1, Mobs: 1, Exits: 1, Resets: 5, Shops: 1, Helps: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFaultsInOneFile(t *testing.T) {
	for written, want := range map[string]string{
		"id: my town":                                              `error: "my town" is not an id`,
		"id: " + strings.Repeat("x", 65):                           `error: "xxxxxxxxxxxxxxxxxxxx"... is too long`,
		"start: 'a:b:c'":                                           `error: "b:c" is not an id`,
		"rooms: {id: 'far:a', name: A}":                            `error: the id "far:a" lies outside this area, which is "town"`,
		"min_level: 9\nmax_level: 3":                               "error: min_level 9 is above max_level 3",
		"rooms: {id: a, name: A, exits: {up: {}}}":                 "error: this exit leads nowhere",
		"rooms: {id: a, name: A, exits: {up: [b]}}":                "error: up takes a single value",
		"mobs: {id: m, name: M, level: 1, position: dead}":         "error: a mob cannot start dead",
		"mobs: {id: m, name: M, level: 1, position: siting}":       `error: position: "siting" is not known`,
		"items: {id: i, name: I, drink: {capacity: 2, amount: 3}}": "error: amount 3 is more than the capacity of 2",
		"items: {id: i, name: I, kind: portal}":                    "warning: this portal leads nowhere",
		"items: {id: i, name: I, kind: scroll}":                    "warning: this scroll holds no spell",
	} {
		var problems problem.List
		parse("town.yaml", written, &problems)
		wantProblems(t, problems, "town.yaml:2: "+want)
	}
	var problems problem.List
	parse("My Town.yaml", "rooms: {id: a, name: A}", &problems)
	wantProblems(t, problems, "My Town.yaml:1: error: \"my town\" is not an id, which is made of letters, digits, - and _; rename the file")
}
