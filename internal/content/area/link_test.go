package area_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/area"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

const store = `rooms: {id: cellar, name: Cellar}
mobs: {id: rat, name: a rat, level: 1}
items:
- {id: bag, name: a bag, container: 5}
- {id: box, name: a box, container: 5}
- {id: hat, name: a hat, wear: head, level: 4}
`

// link joins town.yaml to the store above and to a classic room.
func link(written string, opts area.Options) (*area.World, problem.List) {
	var problems problem.List
	classic := area.Classic(&def.Area{ID: "old", Rooms: []*def.Room{{ID: "classic:3001"}}})
	files := []*area.File{parse("town.yaml", written, &problems), parse("store.yaml", store, &problems), classic}
	return area.Link(files, opts, &problems), problems
}

func TestWaysBack(t *testing.T) {
	w, problems := link(`rooms:
- id: a
  name: A
  exits:
    north: {to: b, description: Far., door: {name: gate, state: locked}}
    east: b
    south: {to: b, one_way: true}
    west: b
    up: classic:3001
- id: b
  name: B
  exits:
    west: {to: a, door: hatch}
    east: {description: Back.}
`, area.Options{})
	wantProblems(t, problems)
	gate := &def.Door{Name: "gate", Keywords: []string{"gate"}, Lock: def.Lock{State: def.Locked}}
	hatch := &def.Door{Name: "hatch", Keywords: []string{"hatch"}}
	a, b := w.Rooms["town:a"], w.Rooms["town:b"]
	want := map[def.Direction]*def.Exit{
		def.South: {To: a.ID, Door: gate},
		def.West:  {To: a.ID, Door: hatch},
		def.East:  {To: a.ID, Description: "Back."},
	}
	if diff := cmp.Diff(want, b.Exits, ignorePos) + cmp.Diff(hatch, a.Exits[def.East].Door); diff != "" {
		t.Error(diff)
	}
	if a.Exits[def.North].Door == b.Exits[def.South].Door {
		t.Error("both sides hold one Door value")
	}
	if back := w.Rooms["classic:3001"].Exits[def.Down]; back == nil || back.To != a.ID {
		t.Errorf("from the classic room: %+v", back)
	}
}

func TestSpawnDefaults(t *testing.T) {
	w, problems := link("rooms: {id: a, name: A, mobs: [store:rat, store:rat], items: [store:hat, {item: store:hat, level: 9, count: 2}]}", area.Options{})
	wantProblems(t, problems)
	room := w.Rooms["town:a"]
	diff := cmp.Diff([]*def.MobSpawn{{Mob: "store:rat", Count: 1}, {Mob: "store:rat", Count: 1}}, room.Mobs, ignorePos) +
		cmp.Diff([]*def.ItemSpawn{{Item: "store:hat", Count: 1, Level: 4}, {Item: "store:hat", Count: 2, Level: 9}}, room.Items, ignorePos)
	if diff != "" {
		t.Error(diff)
	}
}

func TestLinkFaults(t *testing.T) {
	for written, want := range map[string]string{
		"exits: {up: hlal}":                        `there is no room "hlal"; did you mean "hall"?`,
		"exits: {up: cellar}":                      `there is no room "cellar"; did you mean "store:cellar"?`,
		"exits: {up: stoer:cellar}":                `there is no room "stoer:cellar"; did you mean "store:cellar"?`,
		"exits: {up: moon:base}":                   `there is no room "moon:base"; no area or vnum space called "moon" is loaded`,
		"mobs: store:hat":                          `there is no mob "store:hat"; that is the id of an item`,
		"pets: store:rta":                          `there is no mob "store:rta"; did you mean "store:rat"?`,
		"exits: {up: {door: {key: none}}}":         `there is no item "none"`,
		"mobs: {mob: store:rat, wears: store:bag}": `"store:bag" cannot be worn`,
		"mobs: {mob: store:rat, wears: {item: store:hat, slot: feet}}":                                     `"store:hat" does not fit the slot feet`,
		"mobs: {mob: store:rat, sells: store:bag}":                                                         `"store:rat" sells nothing, as it has no shop`,
		"items: {item: store:hat, contains: store:bag}":                                                    `"store:hat" cannot contain anything`,
		"items: {item: store:bag, contains: {item: store:box, contains: store:bag}}":                       `"store:bag" cannot contain itself`,
		"items: {item: store:bag, count: 99, contains: {item: store:box, count: 99, contains: store:hat}}": "with its contents this makes more than 10000 items",
	} {
		_, problems := link("rooms:\n- id: hall\n  name: Hall\n  "+written, area.Options{})
		wantProblems(t, problems, "town.yaml:5: error: "+want)
	}
}

func TestExitsThatDisagree(t *testing.T) {
	_, problems := link(`rooms:
- {id: a, name: A, exits: {north: c, up: {to: c, door: locked}}}
- {id: b, name: B, exits: {north: c, west: c}}
- {id: c, name: C, exits: {down: {to: a, door: open}, east: {description: A drop., one_way: true}}}
`, area.Options{})
	wantProblems(t, problems,
		"town.yaml:3: warning: this door is locked, but open on its other side (town.yaml:5)",
		"town.yaml:4: error: there is no way back, as south from \"town:c\" leads to \"town:a\" (town.yaml:3); if that is meant, add `one_way: true`",
		`town.yaml:4: error: there is no way back, as east from "town:c" is only to be looked at`)
}

func TestDuplicates(t *testing.T) {
	_, problems := link("rooms:\n- {id: a, name: A}\n- {id: A, name: A}\nitems: {id: a, name: A}", area.Options{})
	wantProblems(t, problems, `town.yaml:4: error: the room "town:a" is already defined at town.yaml:3`)
	_, problems = link("id: store\nrooms: {id: cellar, name: A}", area.Options{})
	wantProblems(t, problems, `store.yaml:1: error: the area "store" is already defined in town.yaml`)
}

func TestWhatCannotBeSeen(t *testing.T) {
	const written = "rooms: {id: a, name: A, exits: {north: far:b, east: classic:1, south: store:zzz}}"
	_, problems := link(written, area.Options{Partial: true, Unread: []string{"classic"}})
	wantProblems(t, problems, `town.yaml:2: warning: the room "far:b" is not in the files given`, `town.yaml:2: error: there is no room "store:zzz"`)

	problems = nil
	area.Link([]*area.File{parse("town.yaml", "start: far:b", &problems), parse("far.yaml", "rooms: [", &problems)}, area.Options{}, &problems)
	wantProblems(t, problems, "far.yaml:2: error: ")
}

func FuzzParseAndLink(f *testing.F) {
	f.Add("name: T\n" + store)
	f.Add("name: T\nrooms:\n- {id: a, name: A, exits: {up: {to: a, door: locked}}, mobs: {mob: m, wears: {item: i, slot: head}}}\n" +
		"mobs: {id: m, name: M, level: 1, shop: {sells: {item: i, contains: i}}}\nitems: {id: i, name: I, drink: ale, wear: feet}")
	f.Fuzz(func(t *testing.T, written string) {
		var problems problem.List
		w := area.Link([]*area.File{area.Parse(source.File{Name: "t.yaml", Text: written}, &problems)}, area.Options{}, &problems)
		if problems.HasErrors() {
			return
		}
		for _, room := range w.Rooms {
			for direction, exit := range room.Exits {
				if exit.To != "" && !exit.OneWay && w.Rooms[exit.To].Exits[direction.Reverse()].To != room.ID {
					t.Errorf("no way back from %s", exit.To)
				}
			}
		}
	})
}
