package features_test

import (
	"slices"
	"testing"

	"fivefold/internal/command"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

func TestTheBooksBalanceThroughAnInvasion(t *testing.T) {
	t.Parallel()
	var b *books
	tally := map[string]int{}
	g := gametest.New(t, shipped(t), func(w *world.World, _ *command.Table) { b = openBooks(t, w, tally) })
	w, alda := g.World(), g.Create("Alda", "human", "warrior")
	marsh := w.Areas[slices.IndexFunc(w.Areas, func(a *world.Area) bool { return a.Def.ID == "marsh" })].Rooms[0]
	alda.MoveTo(marsh)
	g.AsStaff("Alda", "invasion start 1 3")
	invaders := slices.DeleteFunc(marsh.Area.Mobs.Snapshot(), func(mob *world.Character) bool { return mob.Origin != nil })
	w.Defeat(invaders[0], alda)
	// Gold that an invader has had from a player is left behind.
	alda.AddGold(-5)
	invaders[1].AddGold(5)
	g.AsStaff("Alda", "invasion end")
	b.balance()
	b.countRooms(marsh.Area.Rooms)
	b.findAll()
	if tally["a bounty"] != 1 || tally["a monster leaving"] != 2 {
		t.Errorf("want one bounty paid and two purses gone, got %v", tally)
	}
}
