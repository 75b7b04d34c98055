package world_test

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

func TestStaggerDealsOutManyByRoomAndFewAtOnce(t *testing.T) {
	g := gametest.New(t, gametest.Load(t, load.Options{Game: load.Shipped()}))
	w := g.World()
	var mobs []*world.Character
	for _, area := range w.Areas {
		mobs = append(mobs, area.Mobs.Snapshot()...)
	}
	for count, wantPulses := range map[int]world.Pulses{256: 1, 600: w.Rounds(1)} {
		turns, pulses, pulseOf := map[*world.Character]int{}, map[world.Pulses]bool{}, map[*world.Room]world.Pulses{}
		w.Stagger(mobs[:count], func(some []*world.Character) {
			pulses[w.Now()] = true
			for _, mob := range some {
				if earlier, found := pulseOf[mob.Room]; found && earlier != w.Now() {
					t.Errorf("%s was split between two pulses", mob.Room.Def.ID)
				}
				turns[mob], pulseOf[mob.Room] = turns[mob]+1, w.Now()
			}
		})
		g.Pass(w.Rounds(1) - 1)
		for _, mob := range mobs[:count] {
			if turns[mob] != 1 {
				t.Fatalf("of %d, %s had %d turns in a round", count, mob.Name, turns[mob])
			}
		}
		if len(pulses) != int(wantPulses) {
			t.Errorf("%d took %d pulses, want %d", count, len(pulses), wantPulses)
		}
	}
}
