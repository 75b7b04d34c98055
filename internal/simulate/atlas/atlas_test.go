package atlas_test

import (
	"fmt"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/simulate/atlas"
	"fivefold/internal/world"
)

func TestRoutes(t *testing.T) {
	road := "name: Road\nstart: r0\nrooms:\n  - {id: r30, name: The End}\n"
	for i := range 30 {
		road += fmt.Sprintf("  - {id: r%d, name: Mile %[1]d, exits: {north: r%d}}\n", i, i+1)
	}
	w := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/road.yaml": road})})).World()
	a, end := atlas.New(w), w.Room("road:r30")
	open := func(*world.Exit) bool { return true }
	cut := func(exit *world.Exit) bool { return exit.To != w.Room("road:r27") }
	for _, c := range []struct {
		name     string
		recall   *world.Room
		passable func(*world.Exit) bool
		to       *world.Room
		want     string
	}{
		{"near", w.Start, open, w.Room("road:r28"), "2 steps: road:r30 south south"},
		{"here", w.Start, open, end, "0 steps: road:r30"},
		{"by recall", w.Start, open, w.Room("road:r1"), "13 steps: road:r0 north"},
		{"no recall", nil, open, w.Room("road:r1"), "29 steps: road:r30" + strings.Repeat(" south", 29)},
		{"cut off", nil, cut, w.Room("road:r26"), ""},
		{"cut off but for recall", w.Start, cut, w.Room("road:r26"), "38 steps: road:r0" + strings.Repeat(" north", 26)},
	} {
		got := ""
		for room, steps := range a.Search(end, c.recall, c.passable) {
			if room == c.to {
				route := a.RouteTo(room)
				got = fmt.Sprintf("%d steps: %s", steps, route.Start.Def.ID)
				for _, exit := range route.Exits {
					got += " " + exit.Direction().String()
				}
				break
			}
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
