package post_test

import (
	"slices"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/record"
)

func newGame(t *testing.T) *gametest.Game {
	files := gametest.Files(t, map[string]string{"areas/x.yaml": "name: Testing\nstart: hall\nrooms:\n  - {id: hall, name: Hall}\n"})
	g := gametest.New(t, gametest.Load(t, load.Options{Game: files}))
	g.Create("Alda", "human", "warrior")
	return g
}

// converse types each line as Alda, and wants the answer to the last to hold something.
func converse(t *testing.T, g *gametest.Game, want string, lines ...string) {
	t.Helper()
	var got string
	for _, line := range lines {
		got = g.Do("Alda", line)
	}
	if !strings.Contains(got, want) {
		t.Errorf("after %.80q: got %q, want %q in it", lines, got, want)
	}
}

func TestTheHourlyLimitLiftsByTheWallClock(t *testing.T) {
	g := newGame(t)
	for range g.World().Settings.Community.NotesPerHour {
		converse(t, g, "is on the general board", "note write general Hello", "text", ".")
		g.Elapse(record.Minute)
	}
	converse(t, g, "Try again in 55 minutes", "note write general Hello")
	g.Elapse(55 * record.Minute)
	converse(t, g, "is on the general board", "note write general Hello", "text", ".")
	converse(t, g, "Try again in 1 minute", "note write general Hello")
}

func TestALetterIsBounded(t *testing.T) {
	g := newGame(t)
	converse(t, g, "at most 80 bytes", "mail alda "+strings.Repeat("x", 81))
	converse(t, g, "left out", "mail alda Long", strings.Repeat("x", 3000))
	converse(t, g, "left out", slices.Repeat([]string{"x"}, 61)...)
	converse(t, g, "is sent", ".")
	if lines := strings.Count(g.Do("Alda", "mail read"), "\n"); lines != 60 {
		t.Errorf("the letter has %d lines", lines)
	}
}

func TestNotesOutlastAReboot(t *testing.T) {
	g := newGame(t)
	g.DiskFull = true
	converse(t, g, "could not be written", "note write general Hello", "text", ".")
	g.Step(link.Built{Game: g.Defs, Reboot: true})
	converse(t, g, "Hello", "note 1")
	g.DiskFull = false
	g.Restart()
	g.Connect("Alda")
	converse(t, g, "Hello", "note 1")
}

func TestADamagedNoteIsKeptUntilStaffRemoveIt(t *testing.T) {
	g := newGame(t)
	converse(t, g, "number 1", "note write general First", "text", ".")
	converse(t, g, "number 2", "note write general Second", "text", ".")
	for i, entry := range g.SavedShared() {
		if entry.Key != "note/1" {
			g.SavedShared()[i] = record.Shared{Key: entry.Key, Damaged: true}
		}
	}
	g.Boot()
	alda := g.Connect("Alda")
	converse(t, g, "has 1 note", "board general")
	converse(t, g, "number 3", "note write general Third", "text", ".")
	converse(t, g, "no note of that number", "note remove 2")
	alda.Player.Rank = def.Builder
	converse(t, g, "taken down", "note remove 2")
	if slices.ContainsFunc(g.SavedShared(), func(entry record.Shared) bool { return entry.Damaged }) {
		t.Errorf("the disk still holds damage: %+v", g.SavedShared())
	}
}
