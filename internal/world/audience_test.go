package world_test

import (
	"strings"
	"testing"

	"fivefold/internal/link"
)

func TestALineForManyIsRidOfDrawingForThoseWhoListen(t *testing.T) {
	g := newTown(t)
	for _, name := range []string{"Alda", "Brin", "Cade"} {
		g.Create(name, "human", "warrior")
		g.Do(name, "guide off")
	}
	g.Describe("Brin", link.Client{ScreenReader: true})
	for _, line := range []string{"say sale ===== today", "chat sale ===== today"} {
		g.Drain()
		g.Type("Alda", line)
		heard := map[string]string{}
		for _, h := range g.Drain() {
			heard[h.Name] += h.Line
		}
		if !strings.Contains(heard["Brin"], "sale, today") || !strings.Contains(heard["Cade"], "sale ===== today") {
			t.Errorf("%s: %q", line, heard)
		}
	}
}
