package load_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

type files map[string]string

const (
	townArea = "name: Town\nstart: square\nrooms: {id: square, name: Square}\nitems: {id: club, name: a club, weapon: mace}\n"
	fighter  = `classes:
- {name: Fighter, who: fig, prime: strength, weapon: town:club, adept: 1, combat_number: 1, hp_min: 1, hp_max: 1, mana_factor: 1, skills: {armour: 1}}
- {name: Champion, who: cha, parents: [fig, fig]}
`
)

// classicRoom is a Merc file with one room.
func classicRoom(vnum string) string {
	return "#AREA {1 5} Ann  Old Place~\n#ROOMS\n#" + vnum + "\nHall~\nA hall.\n~\n0 0 0\nS\n#0\n#$\n"
}

// smallGame is a sound game with changes made to it; an empty text removes a
// file. It has the shipped base.level, which alone keeps up with the settings.
func smallGame(t testing.TB, changes files) load.Options {
	t.Helper()
	base, err := fs.ReadFile(load.Shipped(), "configs/base.level")
	if err != nil {
		t.Fatal(err)
	}
	game := fstest.MapFS{}
	for _, layer := range []files{{
		"configs/base.level":   string(base),
		"configs/normal.level": "#xp.MaxGain 100\n",
		"configs/hard.level":   "#xp.MaxGain 50\n",
		"areas/town.yaml":      townArea,
		"classes/fighter.yaml": fighter,
		"classes/rest.yaml":    "races: {name: Human}\nskills: {name: mend, aliases: [cure light, armor], summary: Heals., effects: {heal: {hp: 5}}}\nbehaviours: {name: janitor, habit: sweeps}\n",
		"helps/start.yaml":     "helps: {topic: start, text: Hello.}\nsocials: {name: nod, alone: a, at: b}\n",
	}, changes} {
		for name, text := range layer {
			if game[name] = (&fstest.MapFile{Data: []byte(text)}); text == "" {
				delete(game, name)
			}
		}
	}
	return load.Options{Game: game}
}

// onDisk moves the test to a new folder that holds the files.
func onDisk(t *testing.T, written files) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range written {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func mustLoad(t testing.TB, opts load.Options) (*def.Game, load.Report) {
	t.Helper()
	game, report := load.Game(opts)
	if game == nil {
		t.Fatal(report.Problems)
	}
	return game, report
}

// wantProblems compares each problem with the start of its text.
func wantProblems(t *testing.T, problems problem.List, want ...string) {
	t.Helper()
	var got []string
	for i, p := range problems {
		if got = append(got, filepath.ToSlash(p.String())); i < len(want) && strings.HasPrefix(got[i], want[i]) {
			got[i] = want[i]
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func wantRows(t *testing.T, report load.Report, want string) {
	t.Helper()
	var names []string
	for _, row := range report.Areas {
		names = append(names, row.File)
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("rows for %q, want %q", got, want)
	}
}
