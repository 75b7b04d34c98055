package story_test

import (
	"fmt"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
)

func TestWhatCannotBePlayedIsReportedByLine(t *testing.T) {
	const arrivals = "\n#popn[0].Change 1"
	for level, want := range map[string]string{
		"\n#expertise[1].Mob ratt" + arrivals:           `2: error: there is no mob "ratt"; did you mean "rat"?`,
		"#expertise[1].Mob priest" + arrivals:           `1: error: "fen:priest" could never be defeated`,
		"#expertise[1].Mob ghost" + arrivals:            `1: error: "fen:ghost" vanishes by day`,
		arrivals:                                        "2: error: popn has no monster",
		"#emergency_control[0].Random 1":                "1: error: emergency_control[0] has no monster",
		rats + plan + "1 2 1 1 3 50 1":                  "3: error: emergency_control[0] names expertise[3]",
		rats + plan + "3 2 1 1 1 50 1":                  "3: error: emergency_control[0] could never come",
		rats + plan + "3 9 1 1 1 50 1\n#story.Months 8": "3: error: emergency_control[0] might never come",
		rats + "#emergency.Min.Max 5 4" + arrivals:      "3: error: emergency.Max is 4",
		rats + "#story.QuietSeconds 1" + arrivals:       "3: error: story.QuietSeconds holds for the whole game",
		rats + "#invaders[2].Name bats" + arrivals:      "3: warning: invaders[2] has no effect",
		rats + "#expertise[1].RschReqd 5" + arrivals:    "3: warning: read, but without effect: the scenario's expertise",
		rats: "2: warning: only the staff could bring",
	} {
		_, report := load.Game(files(t, level, ""))
		if got := fmt.Sprint(report.Problems); strings.Count(got, "areas/fen.level:") != 1 || !strings.Contains(got, "areas/fen.level:"+want) {
			t.Errorf("%q gave %s, want %s", level, got, want)
		}
	}
}

func TestAnAreaWithNoRoomForMonstersIsAnError(t *testing.T) {
	_, report := load.Game(load.Options{Game: gametest.Files(t, map[string]string{
		"areas/town.yaml": town,
		"areas/fen.yaml":  "name: Fen\nrooms: [{id: gate, name: Gate, flags: [safe]}]\nmobs: [{id: rat, name: a rat, level: 1}]",
		"areas/fen.level": rats + "#popn[0].Change 1",
	})})
	if got := fmt.Sprint(report.Problems); !strings.Contains(got, "areas/fen.level:2: error: no monster could appear") {
		t.Errorf("got %s", got)
	}
}
