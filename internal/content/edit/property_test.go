package edit_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"

	"fivefold/internal/content/edit"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/testenv"
)

// layouts are one room, written in many ways.
var layouts = []string{
	"name: A\nrooms:\n  - id: a\n    name: N\n    description: old\n    mobs: rat\n\n  # next\n  - id: b\n    name: B\n",
	"name: A\nrooms:\n- description: | # why\n    old\n\n    older\n  id: a\n  name: N\n  mobs:\n  - rat\n  -\n    mob: cat\n",
	"name: A\nrooms:\n    id: a # why\n    name: 'it''s\n      N'\n       # deep\n    exits:\n        north: b\n    mobs:\n        mob: rat\n",
	"name: A\nrooms: {id: a, name: \"N \\\" é\", description: , exits: {north: {to: b, door: locked}}, flags}\n",
	"---\n{name: A, rooms: [ # all\n  {\n    id: a, # why\n    name: N\n      M,\n    mobs: [rat,\n      cat, ]\n  },\n]}\n...\n",
	"name: A\nrooms: &unused\n  -   &too\n      id: !!str a\n      name:\n        N\n      description: &d\n      flags: ~\n      exits: {}",
}

func typed() *rapid.Generator[string] {
	awkward := rapid.SampledFrom([]string{
		" ", " ", "\n", "\t", ": ", ":", " #", "#", `"`, "'", `\`, "- ", "? ", "*a", "&a", "!", "|", ">", "[", "]", "{", "}", ",",
		"%", "@", "---", "...", "<<", "~", "no", "null", "010", "1e3", "é", "☕", "\u00a0", "\u0085", "\u2028", "\ufffd", "\r", "word", long,
	})
	return rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.OneOf(awkward, awkward, awkward, rapid.StringN(0, 3, -1)), 0, 8).Draw(t, "parts"), "")
	})
}

func firstRoom(t *rapid.T, file string) (area, room map[string]any) {
	if err := yaml.Unmarshal([]byte(file), &area); err != nil {
		t.Fatalf("%v in\n%s", err, file)
	}
	rooms := area["rooms"]
	if list, isList := rooms.([]any); isList {
		rooms = list[0]
	}
	room, _ = rooms.(map[string]any)
	return area, room
}

func TestAnyTextComesBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := typed().Draw(t, "text")
		for _, file := range layouts {
			got, err := edit.Apply(file, []link.Change{
				set("rooms a description", text(words)), set("rooms a pets", link.Value{Items: []link.Value{text(words)}}),
			})
			if err != nil {
				t.Fatalf("%v in\n%s", err, file)
			}
			want, room := firstRoom(t, file)
			room["description"], room["pets"] = words, []any{words}
			if area, _ := firstRoom(t, got); !cmp.Equal(area, want) {
				t.Fatalf("%s in\n%s", cmp.Diff(want, area), got)
			}
		}
	})
}

func TestAnyRunOfChangesLeavesASoundFile(t *testing.T) {
	changes := []link.Change{
		set("credits", text(long)), del("credits"), set("rooms a name", text(long)), set("rooms a name", text("N")),
		set("rooms a description", text("one\n two\n")), del("rooms a description"),
		set("rooms a exits north", text("b")), set("rooms a exits up description", text(long)),
		set("rooms a exits north door key", text("k")), del("rooms a exits north door"), del("rooms a exits north"), del("rooms a exits"),
		add("rooms a mobs", text("rat")), add("rooms a mobs", fields("mob", "cat", "count", "2")),
		drop("rooms a mobs", "rat"), drop("rooms a mobs", "cat"), add("rooms a flags", text("lit")), drop("rooms a flags", "lit"),
		add("rooms a details", fields("keywords", "sign", "text", long)), set("rooms a script source", text("a = 1\nb = 2")),
		add("rooms", fields("id", "b", "name", "B")), del("rooms b"), add("items", fields("id", "i", "name", "I")), del("items i"),
	}
	rapid.Check(t, func(t *rapid.T) {
		run := rapid.SliceOfN(rapid.SampledFrom(changes), 1, 12).Draw(t, "changes")
		for _, file := range layouts {
			got, err := edit.Apply(file, run)
			if err != nil {
				t.Fatalf("%v in\n%s", err, file)
			}
			var problems problem.List
			yamlfile.Decode(source.File{Name: "a.yaml", Text: got}, new(def.Area), &problems)
			if len(problems) > 0 {
				t.Fatalf("%v in\n%s", problems, got)
			}
		}
	})
}

func TestRenamingShippedThingsChangesOnlyTheirLines(t *testing.T) {
	town := testenv.Town(t)
	names, err := fs.Glob(town, "areas/*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatalf("no shipped areas: %v", err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data, err := town.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			type thing struct{ ID, Name yaml.Node }
			var area struct{ Rooms, Mobs, Items []thing }
			if err := yaml.Unmarshal(data, &area); err != nil {
				t.Fatal(err)
			}
			var changes []link.Change
			want := strings.Split(string(data), "\n")
			for list, things := range map[string][]thing{"rooms": area.Rooms, "mobs": area.Mobs, "items": area.Items} {
				for _, thing := range things {
					changes = append(changes, set(list+" "+thing.ID.Value+" name", text("Renamed")))
					line, old := &want[thing.Name.Line-1], thing.Name.Value
					at := len(string([]rune(*line)[:thing.Name.Column-1]))
					if quote := (*line)[at : at+1]; thing.Name.Style != 0 {
						old = quote + old + quote
					}
					*line = (*line)[:at] + strings.Replace((*line)[at:], old, "Renamed", 1)
				}
			}
			got, err := edit.Apply(string(data), changes)
			if lines := strings.Split(got, "\n"); err != nil || len(changes) == 0 || !slices.Equal(lines, want) {
				t.Errorf("%d changes gave error %v and\n%s", len(changes), err, cmp.Diff(want, lines))
			}
		})
	}
}

// FuzzApply edits files of any layout. It may refuse, but what it writes must be YAML.
func FuzzApply(f *testing.F) {
	for i, file := range layouts {
		f.Add(file, uint8(i), "rooms a mobs", "rat")
		f.Add(file, uint8(i), "rooms a description", long)
	}
	f.Fuzz(func(t *testing.T, file string, op uint8, path, words string) {
		got, err := edit.Apply(file, []link.Change{change(link.Op(op%4), path, text(words))})
		if err != nil {
			return
		}
		if _, err := edit.Apply(got, nil); err != nil {
			t.Errorf("%v in\n%s", err, got)
		}
	})
}
