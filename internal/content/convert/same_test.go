package convert

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fivefold/internal/content/area"
	"fivefold/internal/content/load"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
)

// converted converts a path into a new folder.
func converted(t testing.TB, path string) (dir string, result *Result) {
	t.Helper()
	result, problems := Path(load.Options{Game: testenv.Town(t)}, path)
	if result == nil {
		t.Fatal(problems)
		return "", nil
	}
	dir = t.TempDir()
	if err := Write(dir, result.Files); err != nil {
		t.Fatal(err)
	}
	return dir, result
}

// loaded is the shipped game with more areas, less the shipped areas and helps.
func loaded(t testing.TB, path string) *def.Game {
	t.Helper()
	game := gametest.Load(t, load.Options{Game: testenv.Town(t), Areas: []load.AreaPath{{Path: path}}})
	game.Areas = slices.DeleteFunc(game.Areas, func(a *def.Area) bool { return !filepath.IsAbs(a.Pos.File) })
	game.Helps = slices.DeleteFunc(game.Helps, func(h *def.Help) bool { return !filepath.IsAbs(h.Pos.File) })
	return game
}

var vnumComment = regexp.MustCompile(`# vnum (\d+)$`)

// restoreVnums undoes the renaming, going only by the comments in the files.
func restoreVnums(t testing.TB, areas []*def.Area) {
	t.Helper()
	lines, vnums := map[string][]string{}, map[oldRef]def.Ref{}
	restore := func(kind string, id def.Ref, pos def.Pos) {
		if lines[pos.File] == nil {
			data, err := os.ReadFile(pos.File)
			if err != nil {
				t.Fatal(err)
			}
			lines[pos.File] = strings.Split(string(data), "\n")
		}
		comment := vnumComment.FindStringSubmatch(lines[pos.File][pos.Line-1])
		if comment == nil {
			t.Fatalf("%s: no vnum", pos)
		}
		vnums[oldRef{kind, id}] = def.NewRef("classic", comment[1])
	}
	for _, a := range areas {
		for _, room := range a.Rooms {
			restore("room", room.ID, room.Pos)
		}
		for _, mob := range a.Mobs {
			restore("mob", mob.ID, mob.Pos)
		}
		for _, item := range a.Items {
			restore("item", item.ID, item.Pos)
		}
	}
	yamlfile.Walk(areas, func(r *def.Room, _ yamlfile.Site) { r.ID = vnums[oldRef{"room", r.ID}] })
	yamlfile.Walk(areas, func(m *def.Mob, _ yamlfile.Site) { m.ID = vnums[oldRef{"mob", m.ID}] })
	yamlfile.Walk(areas, func(i *def.Item, _ yamlfile.Site) { i.ID = vnums[oldRef{"item", i.ID}] })
	yamlfile.Walk(areas, func(ref *def.Ref, site yamlfile.Site) {
		if *ref != "" && site.Key != "id" {
			*ref = vnums[oldRef{area.RefersTo(site.Key), *ref}]
		}
	})
}

var quotedRef = regexp.MustCompile(`"[\w-]+:[\w-]+"`)

// settle removes the differences that the game cannot see. This is the whole list.
func settle(areas []*def.Area) {
	levels := map[def.Ref]int{}
	yamlfile.Walk(areas, func(a *def.Area, _ yamlfile.Site) { a.ID, a.Helps = "", nil })
	yamlfile.Walk(areas, func(exit *def.Exit, _ yamlfile.Site) { exit.OneWay = false }) // only the loader reads it
	yamlfile.Walk(areas, func(mob *def.Mob, _ yamlfile.Site) {
		mob.Flags &^= def.Wanders // likewise
		if mob.Position == nil {
			mob.Position = new(def.Standing)
		}
	})
	yamlfile.Walk(areas, func(item *def.Item, _ yamlfile.Site) {
		item.Flags &^= def.Portable // likewise
		if levels[item.ID] = item.Level; item.Kind == def.KindFountain {
			item.Drink.Capacity, item.Drink.Amount = 0, nil // it never runs dry
		}
	})
	yamlfile.Walk(areas, func(spawn *def.ItemSpawn, _ yamlfile.Site) {
		if spawn.Force = false; spawn.Level == 0 {
			spawn.Level = levels[spawn.Item]
		}
	})
	yamlfile.Walk(areas, func(attack *def.Attack, _ yamlfile.Site) {
		if attack.Harm.Has(def.Bash | def.Pierce | def.Slash) {
			attack.Harm |= def.Weapons // as combat does
		}
	})
	yamlfile.Walk(areas, func(script *def.Script, _ yamlfile.Site) { // its references are tested on their own
		*script = def.Script{Source: quotedRef.ReplaceAllString(script.Source, "REF")}
	})
	yamlfile.Walk(areas, func(words *[]string, site yamlfile.Site) {
		if site.Key == "keywords" { // they are matched word by word
			*words = slices.Compact(slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(strings.Join(*words, " "), ",", " "))))
		}
	})
}

func diff[T any](want, got T) string {
	if reflect.DeepEqual(want, got) {
		return ""
	}
	return cmp.Diff(want, got, cmpopts.IgnoreTypes(def.Pos{}), cmpopts.EquateEmpty())
}

// forget drops positions and empty maps, so that most comparisons need not be slow.
func forget(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && v.Type() != reflect.TypeFor[*def.Settings]() {
			forget(v.Elem())
		}
	case reflect.Slice, reflect.Map:
		if v.Len() == 0 && v.CanSet() {
			v.SetZero()
		}
		for _, entry := range v.Seq2() {
			forget(entry)
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[def.Pos]() {
			v.SetZero()
		}
		for i := range v.NumField() {
			forget(v.Field(i))
		}
	}
}

// wantSameWorld converts a path, and compares loading the result with loading the original.
func wantSameWorld(t *testing.T, path string) *Result {
	t.Helper()
	path, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	dir, result := converted(t, path)
	want, got := loaded(t, path), loaded(t, dir)
	if d := diff(want.Helps, got.Helps); d != "" {
		t.Errorf("helps, -original +converted:\n%s", d)
	}
	if len(got.Areas) > len(want.Areas) { // a file of helps alone has become one
		known := map[string]bool{}
		for _, a := range want.Areas {
			known[string(a.Name)] = true
		}
		got.Areas = slices.DeleteFunc(got.Areas, func(a *def.Area) bool { return !known[string(a.Name)] && len(a.Helps) > 0 })
	}
	if len(got.Areas) != len(want.Areas) || len(want.Areas) == 0 {
		t.Fatalf("got %d areas, want %d", len(got.Areas), len(want.Areas))
	}
	restoreVnums(t, got.Areas)
	for _, areas := range [][]*def.Area{want.Areas, got.Areas} {
		settle(areas)
		forget(reflect.ValueOf(areas))
	}
	for i, a := range want.Areas {
		if d := diff(a, got.Areas[i]); d != "" {
			t.Fatalf("%s, -original +converted:\n%s", a.Name, d)
		}
	}
	return result
}

func TestSamplesLoadAsTheSameWorld(t *testing.T) {
	paths, err := filepath.Glob("../diku/testdata/*.are")
	if err != nil || len(paths) == 0 {
		t.Fatal("no samples", err)
	}
	for _, path := range append(paths, "../circle/testdata/tba", "../circle/testdata/circle3", "testdata/quirks.are") {
		t.Run(filepath.Base(path), func(t *testing.T) { wantSameWorld(t, path) })
	}
}

func TestStockWorldsLoadAsTheSameWorld(t *testing.T) {
	for path, rooms := range map[string]int{"merc22/area": 2909, "rom24/area": 3126, "envy/area": 4137, "tbamud/world": 329} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			result := wantSameWorld(t, testenv.Corpus(t, path))
			if result.Rooms != rooms || result.StartVnum != usualStart {
				t.Errorf("got %d rooms, starting at %s", result.Rooms, result.StartVnum)
			}
		})
	}
}
