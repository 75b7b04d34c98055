package story_test

import (
	"fmt"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

func TestABountyIsSharedByDamage(t *testing.T) {
	t.Parallel()
	g := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{
		"areas/town.yaml": town,
		"areas/fen.yaml":  "name: Fen\nrooms: [{id: gate, name: Gate}]\nmobs: [{id: rat, name: a rat, level: 1, hp: 1d1+99, gold: 0, recruit_chance: 100}]",
		"areas/fen.level": rats + plan + "90 90 1 1 1 100 1001",
	})}))
	w, gate := g.World(), g.World().Room("fen:gate")
	players := map[string]*world.Character{}
	for _, name := range []string{"Alda", "Bram", "Cleo", "Dara", "Egon", "Fern"} {
		players[name] = g.Create(name, "human", "warrior")
		players[name].AddGold(-players[name].Gold())
		players[name].MoveTo(gate)
	}
	// Bram only stands by in Alda's group, and Cleo is in it but elsewhere.
	for _, name := range []string{"Bram", "Cleo"} {
		players[name].Follow(players["Alda"])
		players[name].Grouped = true
	}
	players["Cleo"].MoveTo(w.Start)
	g.AsStaff("Alda", "invasion start")
	rat := brought(gate.Area)[0]
	pet := w.NewMob(w.Defs.Mobs["fen:rat"], w.Settings)
	pet.MoveTo(gate)
	pet.Serve(players["Dara"])
	strike := func(attacker *world.Character, amount int) {
		w.Strike(world.Blow{Attacker: attacker, Victim: rat, Amount: amount, Noun: "blow"})
	}
	strike(players["Alda"], 40)
	strike(pet, 30)
	strike(players["Egon"], 20)
	w.Defeat(players["Egon"], rat)
	players["Fern"].AddGold(def.MaxGold - 60)
	players["Fern"].Learn("slave_master", 100)
	strike(players["Fern"], 5000) // only the last 10 count
	g.Pass(1)

	for name, want := range map[string]int{"Alda": 200, "Bram": 200, "Cleo": 0, "Dara": 301, "Egon": 200, "Fern": def.MaxGold} {
		if got := players[name].Gold(); got != want {
			t.Errorf("%s has %d gold, want %d", name, got, want)
		}
	}
	if heard := fmt.Sprint(g.Drain()); !strings.Contains(heard, "You capture a rat!") || !strings.Contains(heard, "saved by Dara, Alda, Bram and 2 more") {
		t.Errorf("want a capture to end it, got %s", heard)
	}
	players["Fern"].AddGold(-def.MaxGold)
	if g.Do("Fern", "events"); players["Fern"].Gold() != 40 {
		t.Errorf("Fern has %d gold, want the 40 that her purse had no room for", players["Fern"].Gold())
	}
}

func TestADeletedPlayerLeavesNoShare(t *testing.T) {
	g, area := visit(t, rats+plan+"90 90 2 2 1 50 100", "")
	w := g.World()
	g.AsStaff("Alda", "invasion start")
	w.Defeat(brought(area)[0], g.Create("Bram", "human", "warrior"))
	w.Events.Deleting.Emit(w.Player("Bram"))
	w.Keeper.Disconnect(w.Player("Bram"))
	g.AsStaff("Alda", "invasion end")
	if kept := w.Commons.Keys("story/owed/"); len(kept) > 0 {
		t.Errorf("gold is still kept under %q", kept)
	}
}

func TestAnInvaderThatIsPurgedOrCarriedOffComesBack(t *testing.T) {
	g, area := visit(t, rats+plan+"90 90 2 2 1 50 100", "")
	g.AsStaff("Alda", "invasion start")
	invaders := brought(area)
	invaders[0].Remove()
	invaders[1].MoveTo(g.World().Start)
	if g.Pass(day); len(brought(area)) != 2 || invaders[1].Room.Area != area {
		t.Errorf("%d invaders are in the area, want both", len(brought(area)))
	}
}
