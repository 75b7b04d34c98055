package world_test

import (
	"strings"
	"testing"
)

func TestPlayersAreFoundByTheStartOfTheirNames(t *testing.T) {
	g := newTown(t)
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
