package workshop

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"fivefold/internal/content/load"
	"fivefold/internal/link"
	"fivefold/internal/testenv"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const mill = "# A mill.\nname: Mill\nrooms:\n  - id: yard\n    name: Yard\n"

// open serves the built-in game and one more area, from a folder.
func open(t *testing.T, saved string) (w *Workshop, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "mill.yaml")
	save(t, path, saved)
	opts := load.Options{Game: testenv.Town(t), Areas: []load.AreaPath{{Path: filepath.Dir(path)}}}
	game, report := load.Game(opts)
	if game == nil {
		t.Fatal(report.Problems)
	}
	return New(opts, game, report.Problems), path
}

func save(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func expectFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("files were left behind: %v", entries)
	}
}

func do(w *Workshop, build link.Build) (answer link.Built) {
	w.Do(build, func(built link.Built) { answer = built })
	return answer
}

func expectRefusal(t *testing.T, built link.Built, want string) {
	t.Helper()
	if built.Game != nil || !strings.Contains(strings.Join(built.Notes, "\n"), want) {
		t.Errorf("got %q, want a refusal with %q", built.Notes, want)
	}
}

func setYard(field, value string) link.Build {
	return link.Build{Who: "Alda", Area: "mill", Changes: []link.Change{{Path: []string{"rooms", "yard", field}, Value: link.Value{Text: value}}}}
}

func TestAChangeKeepsHowTheFileWasSavedAndCanBeUndone(t *testing.T) {
	windows := "\ufeff" + strings.ReplaceAll(mill, "\n", "\r\n")
	w, path := open(t, windows)
	before := w.running
	built := do(w, setYard("name", "Court"))
	if built.Game == nil || built.Game.Rooms["mill:yard"].Name != "Court" {
		t.Fatal(built.Notes)
	}
	if built.Game.Rooms["harbour:square"] != before.Rooms["harbour:square"] || built.Game.Settings != before.Settings {
		t.Error("what did not change was not inherited")
	}
	expectFile(t, path, strings.Replace(windows, "Yard", "Court", 1))
	expectRefusal(t, do(w, link.Build{Who: "Bram", Undo: true}), "no change to undo")
	do(w, link.Build{Who: "Alda", Undo: true})
	expectFile(t, path, windows)
}

func TestAFaultyChangeIsNeverWritten(t *testing.T) {
	w, path := open(t, mill)
	expectRefusal(t, do(w, setYard("terrain", "forrest")), `did you mean "forest"?`)
	expectFile(t, path, mill)
}

func TestNothingIsWrittenOverAChangeOnDisk(t *testing.T) {
	w, path := open(t, mill)
	do(w, setYard("name", "Court"))
	save(t, path, mill+"# Edited by hand.\n")
	expectRefusal(t, do(w, setYard("name", "Close")), "changed on disk")
	expectRefusal(t, do(w, link.Build{Who: "Alda", Undo: true}), "has been changed since")
	expectFile(t, path, mill+"# Edited by hand.\n")
}

func TestOnlyItsOwnFilesCanBeNamed(t *testing.T) {
	w, path := open(t, mill)
	expectRefusal(t, do(w, link.Build{Area: "harbour"}), "fivefold init DIR")
	expectRefusal(t, do(w, link.Build{Area: "../mill", NewArea: true}), "is not an id")
	expectRefusal(t, do(w, link.Build{Area: "mill", NewArea: true}), "already")
	expectFile(t, path, mill)
}

func TestWatchReloadsWhatIsSavedAndReportsWhatIsBroken(t *testing.T) {
	w, path := open(t, mill)
	watcher, err := w.Watch()
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	answers := make(chan link.Built, 10)
	go watcher.Run(ctx, func(built link.Built) { answers <- built })
	save(t, path, mill+"    terain: forest\n")
	expectRefusal(t, <-answers, "mill.yaml:6")
	save(t, path, strings.Replace(mill, "Yard", "Court", 1))
	if built := <-answers; built.Game == nil || built.Game.Rooms["mill:yard"].Name != "Court" {
		t.Errorf("not reloaded: %q", built.Notes)
	}
	stop()
	if err := watcher.Close(); err != nil {
		t.Error(err)
	}
}

func TestReloadingUntouchedFilesChangesNothing(t *testing.T) {
	for _, stock := range []string{"merc22", "rom24", "envy"} {
		t.Run(stock, func(t *testing.T) {
			opts := load.Options{Game: testenv.Town(t), Areas: []load.AreaPath{{Path: testenv.Corpus(t, stock, "area")}}}
			before, report := load.Game(opts)
			built := do(New(opts, before, report.Problems), link.Build{})
			if after := built.Game; after == nil || len(built.Notes) > 0 ||
				!maps.Equal(after.Rooms, before.Rooms) || !maps.Equal(after.Mobs, before.Mobs) || !maps.Equal(after.Items, before.Items) {
				t.Errorf("some definitions were replaced; notes: %q", built.Notes)
			}
		})
	}
}
