package load_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
)

func TestGame(t *testing.T) {
	game, report := mustLoad(t, smallGame(t, files{
		"areas/Wood.YML": `name: Wood
rooms: {id: edge, name: Edge, exits: {south: town:square, down: classic:1}, mobs: elf}
mobs: {id: elf, name: an elf, level: 1, skills: Cure Light, behaviours: Spec_Janitor}
helps: {topic: wood, text: Trees.}`,
		"areas/WOOD.Level":  "#xp.MaxGain 7\n",
		"areas/old.ARE":     classicRoom("1"),
		"areas/old.level":   "#xp.MaxGain 8\n",
		"areas/.hidden.yml": "[",
		"areas/#town.yaml":  "[",
		"areas/town.yaml~":  "[",
	}))
	wantProblems(t, report.Problems)
	wantRows(t, report, "old.ARE town.yaml Wood.YML")
	if want := (load.AreaRow{File: "Wood.YML", Dialect: "native", Rooms: 1, Mobs: 1, Exits: 2, Resets: 1, Helps: 1}); report.Areas[2] != want {
		t.Errorf("got %+v, want %+v", report.Areas[2], want)
	}
	old, town, wood := game.Areas[0], game.Areas[1], game.Areas[2]
	if town.Settings != game.Settings || game.Settings.XP.MaxGain != 100 || wood.Settings.XP.MaxGain != 7 || old.Settings.XP.MaxGain != 8 {
		t.Error("the areas have the wrong settings")
	}
	if game.StartRoom != "town:square" || game.Rooms["classic:1"].Exits[def.Up].To != "wood:edge" {
		t.Error("the rooms are not linked")
	}
	if elf := game.Mobs["wood:elf"]; !slices.Equal(elf.Skills, []string{"mend"}) || !slices.Equal(elf.Behaviours, []string{"janitor"}) {
		t.Errorf("the elf has %q and %q", elf.Skills, elf.Behaviours)
	}
	if len(game.Helps) != 2 || game.Helps[1].Topic != "wood" || len(game.Socials) != 1 || game.Class("cha").Skills["mend"] != 1 {
		t.Error("helps, socials or classes are missing")
	}
}

func TestEveryProblemInOneRun(t *testing.T) {
	opts := smallGame(t, files{
		"helps/more.yaml":    "helps: {topic: Start, text: Again.}",
		"classes/z.yaml":     "races: {name: Elf, colour: green}",
		"areas/a.yaml":       "name: A\nmobs:\n- {id: m, name: M, level: 1, behaviours: janitro}\nitems: {id: i, name: I, magic: [mend, mned]}\nrecall: b:x\nmin_level: x",
		"areas/b.yaml":       "rooms: [",
		"areas/town.level":   "#xp.MaxECL 5\n",
		"areas/twon.level":   "#xp.MaxGain 5\n",
		"areas/classic.yaml": "name: C",
		"areas/c.are":        classicRoom("1"),
	})
	opts.GameName = "mine"
	game, report := load.Game(opts)
	if game != nil {
		t.Error("half a world was returned")
	}
	wantProblems(t, report.Problems,
		`mine/areas/a.yaml:3: error: there is no behaviour "janitro"; did you mean "janitor"?`,
		`mine/areas/a.yaml:4: error: there is no spell "mned"; did you mean "mend"?`,
		"mine/areas/a.yaml:6: error: min_level",
		"mine/areas/b.yaml:1: error: ",
		`mine/areas/classic.yaml:1: error: "classic" is also the vnum space of mine/areas/c.are`,
		"mine/areas/town.level:1: error: xp.MaxECL",
		`mine/areas/twon.level: warning: this file has no effect, as no area of the same name is loaded; did you mean "town.level"?`,
		"mine/classes/z.yaml:1: error: a race has no field",
		`mine/helps/start.yaml:1: error: the help topic "start" is already defined at mine/helps/more.yaml:1`)
	for range 5 {
		if _, again := load.Game(opts); !cmp.Equal(report, again) {
			t.Fatal(cmp.Diff(report, again))
		}
	}
}

func TestMissingParts(t *testing.T) {
	_, report := load.Game(smallGame(t, files{"configs/base.level": "", "areas/town.yaml": "", "classes/fighter.yaml": ""}))
	wantProblems(t, report.Problems, "areas: error: the game has no such folder", "classes: error: there is no base class",
		"configs/base.level: error: the game lacks this file")

	onDisk(t, nil)
	game, report := load.Game(load.Options{Game: os.DirFS("gone"), GameName: "gone"})
	wantProblems(t, report.Problems, "gone: error: cannot read the folder: ")
	if game != nil {
		t.Error("a game was returned")
	}
}

func TestStartRoom(t *testing.T) {
	second := files{"areas/z.yaml": "name: Z\nstart: a\nrooms: {id: a, name: A}", "areas/old.are": classicRoom("3001")}
	for _, c := range []struct {
		changes files
		chosen  def.Ref
		want    string
	}{
		{second, "", "areas/z.yaml:2: error: areas/town.yaml already states a start"},
		{second, "3001", `--start-room: error: there is no room "3001"; did you mean "classic:3001"?`},
		{nil, "town:sqare", `--start-room: error: there is no room "town:sqare"; did you mean "town:square"?`},
		{nil, "sqare", `--start-room: error: there is no room "sqare"; did you mean "town:square"?`},
		{files{"areas/town.yaml": strings.Replace(townArea, "start:", "recall:", 1)}, "", "areas: error: no area says where new characters begin"},
	} {
		opts := smallGame(t, c.changes)
		opts.StartRoom = c.chosen
		_, report := load.Game(opts)
		wantProblems(t, report.Problems, c.want)
	}
	opts := smallGame(t, second)
	opts.StartRoom = "Classic:3001"
	if game, _ := mustLoad(t, opts); game.StartRoom != "classic:3001" {
		t.Errorf("the start is %q", game.StartRoom)
	}
}

func TestOperatorsAreas(t *testing.T) {
	opts := smallGame(t, nil)
	onDisk(t, files{
		"old/AREA.LST": "Z.are\nSub\\A.ARE\n$\n", "old/z.are": classicRoom("1"), "old/sub/a.are": classicRoom("2"),
		"old/unlisted.are": "junk", "old/extra.yaml": "name: Extra\nrecall: old:3",
		"more.are": classicRoom("3"), "Other.are": classicRoom("1"),
	})
	opts.Areas = []load.AreaPath{{Space: "Old", Path: "old/"}, {Path: "other.are"}, {Space: "old", Path: "more.are"}}
	game, report := mustLoad(t, opts)
	wantProblems(t, report.Problems)
	wantRows(t, report, "town.yaml z.are a.are extra.yaml Other.are more.are")
	for _, ref := range []def.Ref{"old:1", "old:2", "old:3", "classic:1"} {
		if game.Rooms[ref] == nil {
			t.Errorf("%s is missing", ref)
		}
	}
}

func TestFaultyPaths(t *testing.T) {
	opts := smallGame(t, nil)
	onDisk(t, files{
		"listed/area.lst": "hall.are\nhlal.are\n../out.are\nhall.are\nno/x.are\n", "listed/hall.are": classicRoom("1"),
		"out.are": classicRoom("2"), "empty/notes.txt": "x", "x.level": "",
	})
	opts.Areas = []load.AreaPath{{Path: "listed"}, {Path: "empty"}, {Path: "uot.are"}, {Space: "a b", Path: "out.are"}, {Path: "x.level"}}
	_, report := load.Game(opts)
	wantProblems(t, report.Problems,
		"empty: error: there is nothing to load",
		`listed/area.lst:2: error: "hlal.are" is listed, but there is no such file; did you mean "hall.are"?`,
		`listed/area.lst:3: error: "../out.are" lies outside the list's folder`,
		`listed/area.lst:4: warning: "hall.are" is listed twice`,
		`listed/area.lst:5: error: "no/x.are" is listed, but there is no folder "no"`,
		`out.are: error: the name of its vnum space: "a b" is not an id`,
		`uot.are: error: there is no such file or folder; did you mean "out.are"?`,
		"x.level: error: this is a level file")
}

func TestWhatHasNoEffectIsReportedOnce(t *testing.T) {
	mob := func(vnum string) string {
		return "#" + vnum + "\nimp~\nan imp~\nAn imp.\n~\n~\n1 0 0 S\n1 0 0 0d0+0 0d0+0\n0 0\n0 0 0\n>rand_prog 5~\nif clan $n red\nendif\n~\n|\n"
	}
	game, report := mustLoad(t, smallGame(t, files{
		"areas/old.are": "#AREA Old~\n#MOBILES\n" + mob("1") + mob("2") + mob("3") +
			"#0\n#SPECIALS\nM 1 spec_janitor\nM 2 spec_thief\nM 3 spec_fido\nS\n#$\n",
		"areas/old.level": "#town.StartCash 5\n#town.StartRep 5\n",
	}))
	wantProblems(t, report.Problems,
		`areas/old.are:14: warning: read, but without effect: the check "clan" of mob programs, which is taken as false (here and in 2 other places)`,
		"areas/old.are:18: warning: behaviours of mobs that this game lacks are left out (here and in 1 other place): fido and thief",
		"areas/old.level:1: warning: read, but without effect: the scenario's town")
	if kept, lost := game.Mobs["classic:1"].Behaviours, game.Mobs["classic:2"].Behaviours; len(kept) != 1 || len(lost) != 0 {
		t.Errorf("behaviours are %q and %q", kept, lost)
	}
}

func TestLevels(t *testing.T) {
	opts := smallGame(t, files{"configs/quest.level": "%MapFile = \"town\"\n"})
	onDisk(t, files{"one.level": "#xp.MinGain 2\n#xp.Cutoff 3\n", "two.level": "#xp.Cutoff 4\n"})
	opts.Difficulty, opts.Levels = "HARD", []string{"one.level", "two.level"}
	stack, problems := load.Levels(opts)
	wantProblems(t, problems)
	if xp := stack.Settings().XP; xp.MaxGain != 50 || xp.MinGain != 2 || xp.Cutoff != 4 {
		t.Errorf("got %+v", xp)
	}
	for _, name := range []string{"brutal", "base", "quest"} {
		opts.Difficulty, opts.Levels = name, []string{"missing.level"}
		_, problems = load.Levels(opts)
		wantProblems(t, problems, fmt.Sprintf("configs: error: there is no difficulty %q; choose hard or normal", name),
			"missing.level: error: there is no such file")
	}
}

// corridors makes areas of 100 rooms each, in which every exit's id ends in suffix.
func corridors(rooms int, suffix string) files {
	world := files{}
	for a := range rooms / 100 {
		var b strings.Builder
		b.WriteString("name: Corridor\nmobs: {id: rat, name: a rat, level: 1}\nitems: {id: rag, name: a rag}\nrooms:\n")
		for r := range 100 {
			fmt.Fprintf(&b, "- id: r%d\n  name: A Corridor\n  description: %s\n  exits: {north: r%d%s, up: a%d:r%[1]d%[4]s}\n  mobs: rat\n  items: rag\n",
				r, strings.Repeat("It goes on. ", 20), (r+1)%100, suffix, (a+1)%(rooms/100))
		}
		world[fmt.Sprintf("a%d.yaml", a)] = b.String()
	}
	return world
}

func BenchmarkGame(b *testing.B) {
	for _, rooms := range []int{10_000, 100_000} {
		for _, c := range []struct{ name, suffix string }{{"sound", ""}, {"dangling", "x"}} {
			b.Run(fmt.Sprintf("%s/%d", c.name, rooms), func(b *testing.B) {
				opts := smallGame(b, nil)
				opts.Areas = []load.AreaPath{{Path: b.TempDir()}}
				for name, text := range corridors(rooms, c.suffix) {
					if err := os.WriteFile(filepath.Join(opts.Areas[0].Path, name), []byte(text), 0o644); err != nil {
						b.Fatal(err)
					}
				}
				for b.Loop() {
					if game, report := load.Game(opts); (game != nil) != (c.suffix == "") {
						b.Fatal(len(report.Problems), "problems")
					}
				}
			})
		}
	}
}
