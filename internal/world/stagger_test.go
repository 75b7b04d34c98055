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
			if count > 256 && len(some) > 100 {
				t.Errorf("%d took their turns in one step", len(some))
			}
			for _, mob := range some {
				if earlier, found := pulseOf[mob.Room]; found && earlier != w.Now() {
					t.Errorf("%s was split between two pulses", mob.Room.Def.ID)
				}
				turns[mob], pulseOf[mob.Room] = turns[mob]+1, w.Now()
			}
		})
		for w.Unfinished() {
			w.Proceed()
		}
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

func TestASweepOfManyIsDoneInPiecesAndBeforeTheNextPulse(t *testing.T) {
	w := newTown(t).World()
	began, visits := w.Now(), 0
	visit := func(int) {
		if visits++; w.Now() != began {
			t.Fatal("a visit came in a later pulse")
		}
	}
	for _, step := range []struct {
		name       string
		do         func()
		visits     int
		unfinished bool
	}{
		{"a few", func() { world.Sweep(w, make([]int, 256), visit) }, 256, false},
		{"many", func() { world.Sweep(w, make([]int, 1000), visit) }, 0, true},
		{"a piece", w.Proceed, 256, true},
		{"the next pulse", func() { w.Pulse(func(run func()) { run() }) }, 744, false},
	} {
		visits = 0
		if step.do(); visits != step.visits || w.Unfinished() != step.unfinished {
			t.Errorf("%s: %d visits, unfinished %t; want %d, %t", step.name, visits, w.Unfinished(), step.visits, step.unfinished)
		}
	}
}
