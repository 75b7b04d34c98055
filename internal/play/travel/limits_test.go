package travel_test

import (
	"fmt"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
)

func TestLandmarksAreBounded(t *testing.T) {
	area := "name: Street\nstart: r0\nrooms:\n  - {id: r100, name: End}\n"
	for i := range 100 {
		area += fmt.Sprintf("  - {id: r%d, name: Stall %d, flags: stable, exits: {east: r%d}}\n", i, i, i+1)
	}
	g := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/x.yaml": area})}))
	g.Create("Alda", "human", "warrior")
	g.Do("Alda", "99e")
	g.Pass(100)
	g.Drain()
	if list := g.Do("Alda", "landmarks"); strings.Count(list, "Stall") != 80 || strings.Contains(list, "Stall 19 ") || !strings.Contains(list, "Stall 20 ") {
		t.Errorf("want the last 80 stalls, got:\n%s", list)
	}
	for letter := 'a'; letter <= 'u'; letter++ {
		if got := g.Do("Alda", "landmarks add z"+string(letter)); strings.Contains(got, "which is the most") != (letter == 'u') {
			t.Errorf("name %d: %s", letter-'a'+1, got)
		}
	}
}
