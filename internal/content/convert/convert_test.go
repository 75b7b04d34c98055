package convert

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fivefold/internal/content/area"
	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
	"fivefold/internal/text"
)

func TestTheOutputReadsWell(t *testing.T) {
	_, result := converted(t, "testdata/quirks.are")
	want, err := os.ReadFile("testdata/quirks.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if d := diff(string(want), string(result.Files[0].Data)); d != "" {
		t.Errorf("-want +got:\n%s", d)
	}
}

func TestIDs(t *testing.T) {
	taken := namespace{}
	for _, c := range [][2]string{
		{"The Baker's Shop", "bakers-shop"}, {"a baker's shop", "bakers-shop-2"}, {"Bakers Shop 2", "bakers-shop-2-2"},
		{"In the Hall of the Old King", "hall-of-old-king"}, {"Far End Road to Nowhere", "far-end-road"},
		{"Čaj café", "čaj-café"}, {"???", "room"}, {strings.Repeat("x", 70), "room-2"},
	} {
		if got := taken.claim(slug(c[0], "room")); got != c[1] {
			t.Errorf("%q: got %q, want %q", c[0], got, c[1])
		}
	}
}

func TestScriptsFollowTheRenaming(t *testing.T) {
	script := &def.Script{Source: "def on_tick(me):\n    load_mob(\"c:1\", room(\"c:1\"))\n    return me.id in (\"c:2\", \"c:1\")\n"}
	a := &def.Area{ID: "c/a", Name: "A", Rooms: []*def.Room{{ID: "c:1", Name: "Den"}},
		Mobs: []*def.Mob{{ID: "c:1", Name: "a cub"}, {ID: "c:2", Name: "a bear", Script: script}}}
	var problems problem.List
	rename([]*def.Area{a}, nil).mendScripts([]*def.Area{a}, &problems)
	const want = `    script: |
      def on_tick(me):
          load_mob("a:cub", room("a:den"))
          return me.id in ("a:bear", "c:1")
`
	if got := string(encoder{layouts: layouts{}, home: "a"}.file(a)); !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
	}
	if len(problems) != 1 || !strings.Contains(problems[0].Message, `["a:den" "a:cub"]`) {
		t.Errorf("want one warning that names both, got %v", problems)
	}
}

// The shipped areas use the fields that no classic area has.
func TestNativeDefinitionsAreWrittenWhole(t *testing.T) {
	game := gametest.Load(t, load.Options{Game: testenv.Town(t)})
	var problems problem.List
	var files []*area.File
	for _, a := range game.Areas {
		data := encoder{layouts: layouts{}, home: a.ID}.file(a)
		files = append(files, area.Parse(source.File{Name: a.ID + ".yaml", Text: string(data)}, &problems))
	}
	if area.Link(files, area.Options{}, &problems); problems.HasErrors() {
		t.Fatal(problems)
	}
	for i, a := range game.Areas {
		a.Settings = nil
		forget(reflect.ValueOf([]*def.Area{a, files[i].Area}))
		if d := diff(a, files[i].Area); d != "" {
			t.Errorf("%s, -want +got:\n%s", a.ID, d)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{"plain", " lead\n\n  more \nend", "\n\nx", "a: b #c", "null", "<red>x</> <<y", "- [a], {b}?", "x\uffff\ny", "'q' \"q\" \\", "1e3", "a:"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, markup string) {
		written := text.Markup(strings.TrimRight(string(text.Plain(markup)), "\n"))
		if strings.TrimSpace(written.Unstyled()) == "" {
			return
		}
		a := &def.Area{Name: "A", Rooms: []*def.Room{{ID: "a:r", Name: "R", Description: written,
			Exits: map[def.Direction]*def.Exit{def.Up: {To: "a:r", Description: written}}}}}
		data := encoder{layouts: layouts{}, home: "a"}.file(a)
		var problems problem.List
		got := area.Parse(source.File{Name: "a.yaml", Text: string(data)}, &problems)
		if problems.HasErrors() {
			t.Fatalf("%v in:\n%s", problems, data)
		}
		if room := got.Area.Rooms[0]; room.Description != written || room.Exits[def.Up].Description != written {
			t.Errorf("want %q from:\n%s", written, data)
		}
	})
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	if err := Write(dir, []File{{"a.yaml", nil}, {"missing/b.yaml", nil}}); err == nil {
		t.Error("no error")
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestCircleCounts(t *testing.T) {
	got := map[string]string{}
	report := load.Check(load.Options{Game: testenv.Town(t)}, []string{testenv.Corpus(t, "tbamud", "world")})
	for _, r := range report.Areas {
		got[r.File] = fmt.Sprint(r.Dialect, " ", r.Rooms, r.Mobs, r.Objects, r.Exits, r.Resets, r.Shops, r.Helps)
	}
	counts, err := os.ReadFile(testenv.Corpus(t, "counts.tsv"))
	if err != nil || report.Problems.HasErrors() {
		t.Fatal(err, report.Problems)
	}
	want := map[string]string{}
	for line := range strings.Lines(string(counts)) {
		if fields := strings.Fields(line); fields[0] == "tbamud" {
			want[filepath.Base(fields[1])] = strings.Join(fields[2:], " ")
		}
	}
	if d := diff(want, got); d != "" {
		t.Errorf("-want +got:\n%s", d)
	}
}

func TestAConvertedCircleWorldCanBePlayed(t *testing.T) {
	dir, result := converted(t, testenv.Corpus(t, "tbamud", "world"))
	g := gametest.New(t, gametest.Load(t, load.Options{Game: testenv.Town(t), Areas: []load.AreaPath{{Path: dir}}, StartRoom: result.Start}))
	alda := g.Create("Alda", "human", "warrior")
	gold := alda.Gold()
	for _, step := range [][2]string{
		{"look", "Temple Of Midgaard"}, {"south", "Temple Square"}, {"south", "Market Square"}, {"west", "Main Street"},
		{"north", "Bakery"}, {"list", "bread"}, {"buy bread", "bread"}, {"inventory", "bread"},
	} {
		if heard := g.Do("Alda", step[0]); !strings.Contains(heard, step[1]) {
			t.Fatalf("%s: want %q in:\n%s", step[0], step[1], heard)
		}
	}
	if alda.Gold() >= gold {
		t.Errorf("the bread was free: %d gold, then %d", gold, alda.Gold())
	}
}
