package load_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/testenv"
)

func TestCheckFiles(t *testing.T) {
	opts := smallGame(t, files{"areas/broken.yaml": "["}) // the game's areas are not being checked
	onDisk(t, files{
		"w/a.yaml":     "name: A\nrooms: {id: a, name: A, exits: {up: town:square}}\nitems: {id: i, name: I, magic: mend}",
		"w/a.level":    "#xp.MaxECL 4\n",
		"bad.yaml":     "name: B\nrecall: nowhere",
		"fighter.yaml": fighter,
		"elf.yaml":     "races: {name: Elf, skills: {mned: 1}}",
		"pages.yaml":   "helps:\n- {topic: a, text: A}\n- {topic: a, text: A}",
		"rules.level":  "#xp.MaxECL 4\n#xp.MaxGain many\n",
		"none/x.txt":   "x",
	})
	for _, c := range []struct {
		paths, rows string
		want        []string
	}{
		{"w w/a.yaml", "a.yaml", []string{"w/a.level:1: error: xp.MaxECL", `w/a.yaml:2: warning: the room "town:square" is not in the files given`}},
		{"w/a.level", "", []string{"w/a.level:1: error: xp.MaxECL"}},
		{"bad.yaml", "bad.yaml", []string{`bad.yaml:2: error: there is no room "nowhere"`}},
		{"fighter.yaml", "", nil},
		{"elf.yaml", "", []string{`elf.yaml:1: error: there is no skill "mned"; did you mean "mend"?`}},
		{"pages.yaml", "pages.yaml", []string{"pages.yaml:3: error: the help topic"}},
		{"rules.level", "", []string{"rules.level:2: error: "}},
		{"none gone.are", "", []string{"gone.are: error: there is no such file", "none: error: there is nothing to load"}},
	} {
		t.Run(c.paths, func(t *testing.T) {
			report := load.Check(opts, strings.Fields(c.paths))
			wantProblems(t, report.Problems, c.want...)
			wantRows(t, report, c.rows)
		})
	}
}

func TestCheckWholeGame(t *testing.T) {
	opts := smallGame(t, files{"configs/hard.level": "#xp.MaxGain many\n", "areas/z.yaml": "name: Z\nrecall: far:x"})
	report := load.Check(opts, nil)
	wantProblems(t, report.Problems, "areas/z.yaml:2: error: there is no room", "configs/hard.level:1: error: ")
	wantRows(t, report, "town.yaml z.yaml")

	onDisk(t, nil)
	if err := os.CopyFS("mine", opts.Game); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename("mine/areas", "mine/Areas"); err != nil {
		t.Fatal(err)
	}
	report = load.Check(smallGame(t, nil), []string{"mine"})
	wantProblems(t, report.Problems, "mine/Areas/z.yaml:2: error: there is no room", "mine/configs/hard.level:1: error: ")
}

// stockRows reads the expected rows of one stock world, by file name.
func stockRows(t *testing.T, set string) map[string]string {
	t.Helper()
	table, err := os.ReadFile(testenv.Corpus(t, "counts.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string]string{}
	for line := range strings.Lines(string(table)) {
		if cells := strings.Fields(line); cells[0] == set && cells[2] != "template" {
			rows[filepath.Base(cells[1])] = strings.Join(cells[2:], " ")
		}
	}
	return rows
}

func TestStockWorlds(t *testing.T) {
	for _, set := range []string{"merc22", "rom24", "envy"} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			opts, dir, want := smallGame(t, nil), testenv.Corpus(t, set, "area"), stockRows(t, set)
			check := func(path string, rows int) {
				report := load.Check(opts, []string{path})
				if report.Problems.HasErrors() || len(report.Areas) != rows {
					t.Errorf("%s: %d rows, want %d; problems: %v", path, len(report.Areas), rows, report.Problems)
				}
				for _, r := range report.Areas {
					got := fmt.Sprintf("%s %d %d %d %d %d %d %d", r.Dialect, r.Rooms, r.Mobs, r.Objects, r.Exits, r.Resets, r.Shops, r.Helps)
					if got != want[r.File] {
						t.Errorf("%s: %s is %q, want %q", path, r.File, got, want[r.File])
					}
				}
			}
			for name := range want {
				check(filepath.Join(dir, name), 1)
			}
			delete(want, "proto.are") // no list names it
			check(dir, len(want))

			opts.Areas, opts.StartRoom = []load.AreaPath{{Path: dir}}, "classic:3001"
			game, _ := mustLoad(t, opts)
			for _, a := range game.Areas {
				if a.Settings != game.Settings {
					t.Errorf("%s lacks the game's settings", a.ID)
				}
			}
		})
	}
}
