package simulate

import (
	"fmt"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
)

func TestChooseBuilds(t *testing.T) {
	game := gametest.Load(t, load.Options{Game: load.Shipped()})
	for typed, want := range map[string]string{
		"pal,war,WARRIOR":     "Warrior (pure); Paladin (two-class); ",
		"warrior+cleric":      "Paladin from Warrior (two-class); ",
		"knight,thi+thi":      "Knight (specialist); Assassin (specialist); ",
		"paladin+mage":        "Paladin+Mage (many-class); ",
		"gunner":              `there is no class "gunner"`,
		"war+":                `there is no class ""`,
		"angel":               "Angel is a class for staff",
		"paladin+cleric":      "You already hold Cleric",
		"mag+cle+thi+war+mar": "all three multiclasses",
	} {
		builds, err := chooseBuilds(game, strings.Split(typed, ","), 250)
		got := ""
		for _, b := range builds {
			got += fmt.Sprintf("%s (%s); ", b.name(game), b.kind())
		}
		if got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %q and %v, want %q", typed, got, err, want)
		}
	}
	for to, want := range map[int]int{50: 5, 51: 20} {
		if builds, _ := chooseBuilds(game, nil, to); len(builds) != want {
			t.Errorf("a run to level %d has %d builds, want %d", to, len(builds), want)
		}
	}
}
