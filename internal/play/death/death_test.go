package death_test

import (
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/play/combat"
	"fivefold/internal/world"
)

const crypt = `
name: Crypt
start: gate
recall: pit
rooms:
  - {id: gate, name: The Gate, exits: {north: pit}}
  - {id: pit, name: The Pit, mobs: ogre}
mobs:
  - {id: ogre, name: an ogre, level: 50, wears: torch}
items:
  - {id: gem, name: a gem, kind: gem}
  - {id: torch, name: a torch, weapon: {class: mace, flags: flaming}}
`

func inTheCrypt(t *testing.T) (*gametest.Game, *world.Character) {
	g := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/x.yaml": crypt})}))
	ch := g.Create("Alda", "human", "mage")
	g.AsStaff("Alda", "set self level 11")
	g.Do("Alda", "north")
	return g, ch
}

// hoard counts the gems and gold in a room.
func hoard(room *world.Room) (gems, gold int) {
	for item := range world.Within(room.Items) {
		if item.IsCoins() {
			gold += item.Uses
		} else if item.Proto.Kind == def.KindGem {
			gems++
		}
	}
	return gems, gold
}

func TestManyDeathsLoseNothing(t *testing.T) {
	const deaths, kept = 13, 10
	g, _ := inTheCrypt(t)
	for range deaths {
		for _, line := range []string{"load item gem", "set self gold 2000000000", "slay self"} {
			g.AsStaff("Alda", line)
		}
	}
	g.Restart()
	room := g.Connect("Alda").Room
	if gems, gold := hoard(room); len(room.Items) != kept || gems != deaths || gold != deaths*def.MaxGold {
		t.Errorf("%d corpses hold %d gems and %d gold", len(room.Items), gems, gold)
	}
}

func TestTheFeeComesFromEveryPileInACorpse(t *testing.T) {
	g, ch := inTheCrypt(t)
	for range 11 {
		g.AsStaff("Alda", "set self gold 30")
		g.AsStaff("Alda", "slay self")
	}
	ch.Room.Items[0].DecayIn(1) // the oldest, which has taken in the one before it
	g.Pass(1)
	if got := g.Do("Alda", "morgue buy"); !strings.Contains(got, "You pay 55 gold") {
		t.Errorf("got %q", got)
	}
	if _, gold := hoard(ch.Room); gold != 11*30-55 {
		t.Errorf("%d gold is left", gold)
	}
}

func TestDyingInTheRecallRoomEndsTheFight(t *testing.T) {
	g, ch := inTheCrypt(t)
	g.World().Dice("combat").Script(1, 100, 100)
	combat.Swing(ch.Room.Characters[0], ch, combat.Stroke{})
	if len(ch.Room.Items) != 1 || ch.Left(world.HP) != 1 || ch.InFight() {
		t.Errorf("%d corpses, %d hit points, in a fight: %t", len(ch.Room.Items), ch.Left(world.HP), ch.InFight())
	}
}

func TestLeaveToLootDoesNotPassWithAName(t *testing.T) {
	g, alda := inTheCrypt(t)
	corpse := g.World().NewCorpse(alda)
	corpse.Owner = alda
	mayLoot := func(ch *world.Character) bool {
		return g.World().Hooks.MayTake.Run(world.Taking{Who: ch, Item: corpse}) == nil
	}
	first := g.Create("Bram", "human", "thief")
	g.Do("Alda", "allow bram")
	if !mayLoot(first) {
		t.Error("the Bram who was allowed may not loot")
	}
	g.Create("Cade", "human", "thief")
	g.AsStaff("Cade", "rename Bram Dunn")
	g.Elapse(1)
	if second := g.Create("Bram", "human", "thief"); mayLoot(second) {
		t.Error("a new Bram may loot")
	}
}
