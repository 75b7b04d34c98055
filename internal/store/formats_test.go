package store

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/record"
)

var writeFormat = flag.Bool("write-format", false, "add a database of the current format to testdata")

// The area that the databases in testdata were played in, and Alda's hash there.
const (
	fixtureArea = `name: Testing
start: hall
rooms:
  - {id: hall, name: Hall, exits: {north: yard}, mobs: miller}
  - {id: yard, name: Yard}
mobs:
  - {id: miller, name: the miller, level: 5, flags: sentinel}
  - {id: wolf, name: a wolf, level: 1, gold: 0, recruit_chance: 100}
items:
  - {id: collar, name: a collar, armour: 1, wear: neck}
  - {id: cap, name: a cap, armour: 1, wear: head}
  - {id: bag, name: a bag, kind: container}
  - {id: bone, name: a bone}
quests:
  - {id: wolves, name: Wolves at the Door, from: miller, offer: $n points north., steps: {defeat: wolf, count: 2}}
`
	fixtureHash = "$argon2id$v=19$m=8,t=1,p=1$c2FsdHNhbHQ$a2V5a2V5a2V5a2V5a2V5aw"
)

func fixturePath(format int) string {
	return filepath.Join("testdata", fmt.Sprintf("format-%d.db", format))
}

func fixtureGame(t *testing.T) *gametest.Game {
	files := gametest.Files(t, map[string]string{"areas/x.yaml": fixtureArea})
	return gametest.New(t, gametest.Load(t, load.Options{Game: files}))
}

// writeFixture plays the game and saves the result. It cannot replace a file.
func writeFixture(t *testing.T) {
	g := fixtureGame(t)
	w, alda := g.World(), g.Create("Alda", "human", "warrior")
	alda.Player.PasswordHash = fixtureHash
	alda.Learn("slave_master", 1)
	for _, item := range []string{"bag", "bone", "cap", "collar"} {
		g.AsStaff("Alda", "load item x:"+item)
	}
	g.Do("Alda", "talk miller")
	g.Do("Alda", "north")
	wolf := w.NewMob(g.Defs.Mobs["x:wolf"], w.Settings)
	wolf.MoveTo(alda.Room)
	w.Defeat(wolf, alda)
	for _, line := range []string{"put bone bag", "wear cap", "arm wolf collar", "name wolf fang", "drop 3 gold", "save"} {
		g.Do("Alda", line)
	}
	s := open(t, t.TempDir())
	_, err := s.NextEpoch()
	must(t, err)
	must(t, s.Commit([]record.Player{*g.Saved("Alda")}))
	_, err = s.BackUp(fixturePath(formatVersion))
	must(t, err)
}

func TestEveryFormatStillPlays(t *testing.T) {
	if *writeFormat {
		writeFixture(t)
	}
	for format := 1; format <= formatVersion; format++ {
		if format > 1 && migrations[:][format-2] == nil {
			t.Fatalf("no migration leads to format %d", format)
		}
		data, err := os.ReadFile(fixturePath(format))
		if err != nil {
			t.Fatalf("format %d needs a database; run this test with -write-format: %v", format, err)
		}
		dir := t.TempDir()
		path := filepath.Join(dir, FileName)
		must(t, os.WriteFile(path, data, fileMode))
		report, err := Verify(path)
		must(t, err)
		if report.Format != uint64(format) || report.Players != 1 || report.Items != 4 || report.Faults() != nil {
			t.Errorf("format %d: got %+v", format, report)
		}
		alda, err := open(t, dir).Load("Alda")
		must(t, err)
		if alda.PasswordHash != fixtureHash {
			t.Errorf("format %d: the hash is %q", format, alda.PasswordHash)
		}
		wantToPlay(t, alda)
	}
}

func wantToPlay(t *testing.T, alda *record.Player) {
	game := fixtureGame(t).Engine
	game.Step(link.Enter{Conn: 1, Name: "Alda", PasswordHash: fixtureHash})
	game.Step(link.Loaded{Name: "Alda", Player: alda})
	for line, wants := range map[string][]string{
		"look":          {"Yard"},
		"gold":          {"17 gold"},
		"equipment":     {"a cap"},
		"look in bag":   {"a bone"},
		"recruits fang": {"Fang the wolf", "a collar, about the neck"},
		"journal":       {"Wolves at the Door", "(1 of 2)"},
	} {
		var heard strings.Builder
		for _, output := range game.Step(link.Line{Conn: 1, Text: line}).Output {
			heard.WriteString(output.Text.Unstyled())
		}
		for _, want := range wants {
			if !strings.Contains(heard.String(), want) {
				t.Errorf("%s: want %q in %q", line, want, heard.String())
			}
		}
	}
}
