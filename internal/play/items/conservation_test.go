package items_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

const storeroom = `
name: Testing
start: hall
rooms:
  - id: hall
    name: Hall
    items: [bag, bag, sword, maul, shield, ring, {item: chest, contains: [hoard, ring, bag]}]
items:
  - {id: bag, name: a bag, kind: container, wear: waist}
  - {id: chest, name: a chest, container: {lid: open}}
  - {id: sword, name: a sword, weapon: sword}
  - {id: maul, name: a maul, weapon: {class: mace, flags: two_handed}}
  - {id: shield, name: a shield, wear: shield, flags: no_remove}
  - {id: ring, name: a gold ring, wear: finger}
  - {id: hoard, name: a hoard, gold: 50}
`

// takeStock is all the gold in a room, and the ids of everything else.
func takeStock(room *world.Room) (gold int, ids []uint64) {
	items := slices.Clone(room.Items)
	for _, ch := range room.Characters {
		gold, items = gold+ch.Gold(), append(items, ch.Items...)
	}
	for item := range world.Within(items) {
		if item.Proto.Kind == def.KindMoney {
			gold += item.Uses
		} else {
			ids = append(ids, item.ID)
		}
	}
	slices.Sort(ids)
	return gold, ids
}

func TestNoHandlingMakesOrLosesAnything(t *testing.T) {
	defs := gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/x.yaml": storeroom})})
	verb := rapid.SampledFrom(strings.Fields("get get put put drop give give wear wield remove open close split look compare"))
	what := rapid.SampledFrom([]string{"all", "all", "all.bag", "bag", "2.bag", "chest", "sword", "maul", "shield", "gold", "7 gold", "-1 gold", "7", "'"})
	where := rapid.SampledFrom([]string{"", "", "bag", "in 2.bag", "chest", "Alda", "to Bram", "all"})
	player := rapid.SampledFrom([]string{"Alda", "Bram"})
	rapid.Check(t, func(rt *rapid.T) {
		g := gametest.New(t, defs)
		room := g.Create("Alda", "human", "warrior").Room
		g.Create("Bram", "human", "warrior")
		g.Do("Bram", "follow Alda")
		g.Do("Alda", "group Bram")
		wantGold, wantIDs := takeStock(room)
		for range 60 {
			line := verb.Draw(rt, "verb") + " " + what.Draw(rt, "what") + " " + where.Draw(rt, "where")
			if g.Do(player.Draw(rt, "player"), line) == "" {
				rt.Fatalf("%q got no answer", line)
			}
			gametest.CheckWorld(t, g.World())
			if gold, ids := takeStock(room); gold != wantGold || !slices.Equal(ids, wantIDs) {
				rt.Fatalf("after %q there is %d gold and %v, want %d and %v", line, gold, ids, wantGold, wantIDs)
			}
		}
	})
}
