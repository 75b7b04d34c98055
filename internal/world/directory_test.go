package world_test

import (
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
)

func TestPlayersAreFoundByTheStartOfTheirNames(t *testing.T) {
	g := gametest.New(t, gametest.Load(t, load.Options{Game: testenv.Town(t)}))
	w := g.World()
	for _, name := range []string{"Alden", "Brin", "Alda", "Albert", "Amy"} {
		g.Create(name, "human", "warrior")
	}
	w.RenamePlayer(w.Player("Brin"), "Aldous")
	g.Type("Albert", "quit")
	for prefix, want := range map[string]string{"aL": "Alda Alden Aldous", "alda": "Alda", "b": "", "z": "", "": "Alda Alden Aldous Amy"} {
		var names []string
		for _, ch := range w.PlayersStarting(prefix) {
			names = append(names, string(ch.Name))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%q: got %q, want %q", prefix, got, want)
		}
	}
}
