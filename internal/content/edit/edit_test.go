package edit_test

import (
	"strings"
	"testing"

	"fivefold/internal/content/edit"
	"fivefold/internal/link"
)

func text(s string) link.Value { return link.Value{Text: s} }

func bare(s string) link.Value { return link.Value{Text: s, Bare: true} }

func fields(pairs ...string) link.Value {
	var v link.Value
	for i := 0; i < len(pairs); i += 2 {
		v.Fields = append(v.Fields, link.NamedValue{Name: pairs[i], Value: text(pairs[i+1])})
	}
	return v
}

func change(op link.Op, path string, v link.Value) link.Change {
	return link.Change{Op: op, Path: strings.Fields(path), Value: v}
}

func set(path string, v link.Value) link.Change { return change(link.Set, path, v) }
func add(path string, v link.Value) link.Change { return change(link.Append, path, v) }
func del(path string) link.Change               { return change(link.Delete, path, link.Value{}) }
func drop(path, name string) link.Change        { return change(link.Drop, path, text(name)) }

const (
	room  = "rooms:\n  - id: a\n"
	mob   = "mobs:\n  - id: m\n"
	three = "rooms:\n  - id: a\n\n  - id: b\n    name: B\n    # of b\n\n  - id: c\n"
	long  = "Flour has settled on the cobbles, the trough and the miller, who has stopped minding it."
)

func TestApply(t *testing.T) {
	newRoom := add("rooms", fields("id", "z", "name", "Z"))
	tests := []struct {
		name, before string
		change       link.Change
		after        string
	}{
		{"new file", "", set("name", text("Mill")), "name: Mill\n"},
		{"only comments", "# mine\n", set("name", text("Mill")), "# mine\nname: Mill\n"},
		{"no last line end", "name: A\ncredits: me", set("name", text("B")), "name: B\ncredits: me"},
		{"comment stays", "name:   'A'  # why\n", set("name", text("B")), "name:   B  # why\n"},
		{"same value", "name: 'A'\n", set("name", text("A")), "name: 'A'\n"},
		{"empty value", "name: # why\nid: x\n", set("name", text("B")), "name: B # why\nid: x\n"},
		{"folded key", "Min-Level: 1\n", set("min_level", bare("2")), "Min-Level: 2\n"},
		{"after non-ASCII", "{name: Café ☕, id: x}\n", set("id", text("y")), "{name: Café ☕, id: y}\n"},
		{"text like a number", "", set("name", text("010")), "name: \"010\"\n"},
		{"text like a truth", "", set("name", text("no")), "name: \"no\"\n"},
		{"false claim to be bare", "", set("name", bare("[a]")), "name: \"[a]\"\n"},
		{"field in its usual place", room + "    flags: lit\n", set("rooms A name", text("N")), room + "    name: N\n    flags: lit\n"},
		{"long text", room + "    description: x # why\n", set("rooms a description", text(long)),
			room + "    description: >- # why\n      Flour has settled on the cobbles, the trough and the miller, who has\n      stopped minding it.\n"},
		{"lines", room, set("rooms a description", text(" one\n\ntwo")), room + "    description: |2-\n       one\n\n      two\n"},
		{"block to word", "name: >- # why\n  a\n  # b\n\nid: x\n", set("name", text("c")), "name: c # why\n\nid: x\n"},
		{"deep comment below text", "name: a\n    # why\n", set("name", text("b\nc")), "name: \"b\\nc\"\n    # why\n"},
		{"after kept line ends", "name: |+\n  a\n\n", set("credits", text("c")), "name: |+\n  a\n\ncredits: c\n"},
		{"lines in flow", "rooms: [{id: a}]\n", set("rooms a name", text("b,\nc")), "rooms: [{id: a, name: \"b,\\nc\"}]\n"},
		{"pair without braces", "rooms: [id: a]\n", set("rooms a name", text("b")), "rooms: [{id: a, name: b}]\n"},
		{"fields on the way", room, set("rooms a exits north", text("b")), room + "    exits:\n      north: b\n"},
		{"short form written out", room + "    exits:\n      north: road # why\n", set("rooms a exits north door", text("gate")),
			room + "    exits:\n      north: {to: road, door: gate} # why\n"},
		{"short form kept", room + "    exits: {north: road}\n", set("rooms a exits north to", text("b")), room + "    exits: {north: b}\n"},
		{"door's state", room + "    exits: {up: {door: locked}}\n", set("rooms a exits up door name", text("hatch")),
			room + "    exits: {up: {door: {state: locked, name: hatch}}}\n"},
		{"plain door", room + "    exits: {up: {door: true}}\n", set("rooms a exits up door key", text("k")),
			room + "    exits: {up: {door: {key: k}}}\n"},
		{"beside a merge", "mobs:\n  - &m {id: m, level: 1}\n  - {<<: *m, id: n}\n", set("mobs n name", text("N")),
			"mobs:\n  - &m {id: m, level: 1}\n  - {<<: *m, id: n, name: N}\n"},

		{"first room", "name: A\n", newRoom, "name: A\n\nrooms:\n  - id: z\n    name: Z\n"},
		{"room in an empty list", "rooms: []\n", newRoom, "rooms:\n  - id: z\n    name: Z\n"},
		{"room with gaps", three + "\n# beasts\n" + mob, newRoom, three + "\n  - id: z\n    name: Z\n\n# beasts\n" + mob},
		{"room without gaps", "rooms:\n-   id: a\n", newRoom, "rooms:\n-   id: a\n-   id: z\n    name: Z\n"},
		{"lone flow room", "rooms: {id: a} # why\n", newRoom, "rooms:\n  - {id: a} # why\n  - id: z\n    name: Z\n"},
		{"lone block room", "rooms:\n  id: a\n  name: |\n    A\n", newRoom, "rooms:\n  - id: a\n    name: |\n      A\n  - id: z\n    name: Z\n"},
		{"lone scalar", room + "    mobs: rat # why\n", add("rooms a mobs", text("cat")), room + "    mobs: [rat, cat] # why\n"},
		{"lone spawn", room + "    mobs: {mob: rat}\n", add("rooms a mobs", text("cat")), room + "    mobs: [{mob: rat}, cat]\n"},
		{"new shop", mob, add("mobs m shop sells", text("loaf")), mob + "    shop: {sells: [loaf]}\n"},
		{"flow over lines", room + "    flags: [\n      lit # why\n    ]\n", add("rooms a flags", text("safe")),
			room + "    flags: [\n      lit, # why\n      safe\n    ]\n"},

		{"delete first", three, del("rooms a"), "rooms:\n  - id: b\n    name: B\n    # of b\n\n  - id: c\n"},
		{"delete middle", three, del("rooms b"), room + "\n  - id: c\n"},
		{"delete last", three, del("rooms c"), room + "\n  - id: b\n    name: B\n    # of b\n"},
		{"delete only", "name: A\n\n" + room + "\n" + mob, del("rooms a"), "name: A\n\n" + mob},
		{"delete beside the dash", "rooms:\n  - name: A\n    id: a\n", del("rooms a name"), room},
		{"delete last exit", room + "    exits:\n      up: b\n", del("rooms a exits up"), room},
		{"delete in flow", "rooms: {id: a, name: A, flags: lit}\n", del("rooms a name"), "rooms: {id: a, flags: lit}\n"},
		{"delete absent field", room + "    exits: {up: b}\n", del("rooms a exits up door"), room + "    exits: {up: b}\n"},
		{"delete absent id", room, del("rooms b"), room},
		{"drop first match", room + "    mobs: [{mob: rat}, cat, rat]\n", drop("rooms a mobs", "rat"), room + "    mobs: [cat, rat]\n"},
		{"drop a flag", room + "    flags: [lit, No-Mob]\n", drop("rooms a flags", "no_mob"), room + "    flags: [lit]\n"},
		{"drop lone", room + "    mobs: rat\n", drop("rooms a mobs", "rat"), room},
		{"drop absent", room + "    mobs: rat\n", drop("rooms a mobs", "cat"), room + "    mobs: rat\n"},
		{"drop a line of flow", room + "    flags: [\n      lit, # why\n      safe,\n    ]\n", drop("rooms a flags", "lit"),
			room + "    flags: [\n      safe,\n    ]\n"},
		{"drop before a leading comma", room + "    flags: [\n        lit\n      , safe\n    ]\n", drop("rooms a flags", "lit"),
			room + "    flags: [\n        safe\n    ]\n"},
		{"shop outlasts its wares", mob + "    shop:\n      sells: [loaf]\n", drop("mobs m shop sells", "loaf"), mob + "    shop: {}\n"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, err := edit.Apply(test.before, []link.Change{test.change})
			if err != nil || got != test.after {
				t.Errorf("got error %v and\n%s\nwant\n%s", err, got, test.after)
			}
		})
	}
}

func TestApplyRefuses(t *testing.T) {
	const shared = "mobs:\n  - &m {id: m, level: 1}\n  - {<<: *m, id: n, flags: &f [pet]}\n  - {id: o, flags: *f}\n"
	deep := text("x")
	for range 100 {
		deep = link.Value{Items: []link.Value{deep}}
	}
	tests := []struct {
		name, before string
		change       link.Change
		want         string
	}{
		{"missing id", room, set("rooms b name", text("B")), `the id "b"`},
		{"missing list", "", del("rooms b name"), `the id "b"`},
		{"through an anchor", shared, set("mobs m level", bare("2")), "line 2 shares its value with others through the anchor &m"},
		{"through an alias", shared, add("mobs o flags", text("wimpy")), "&f"},
		{"through a merge", shared, set("mobs n level", bare("2")), "merged in with <<"},
		{"holding an anchor", shared, del("mobs n"), "&f"},
		{"not a list", "name: A\n", add("name", text("B")), "not a list"},
		{"no fields", "name: A\n", set("name first", text("B")), `no field "first"`},
		{"no path", "", set("", text("B")), "a path has"},
		{"no such operation", "", change(9, "name", text("B")), "no operation"},
		{"not UTF-8", "", set("name", text("\xff")), "not UTF-8"},
		{"too deep", "", set("name", deep), "nested more than"},
		{"not YAML", "name: [\n", set("name", text("B")), "not YAML"},
		{"two documents", "name: A\n---\nname: B\n", set("name", text("B")), "one document"},
		{"other line ends", "name: A\r\n", set("name", text("B")), "line 1"},
		{"unsafe layout", "? name\n: A\n", set("credits", text("B")), "cannot be edited safely"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, err := edit.Apply(test.before, []link.Change{test.change})
			if err == nil || !strings.Contains(err.Error(), test.want) || got != "" {
				t.Errorf("got %q and error %v, want an error with %q", got, err, test.want)
			}
		})
	}
}
