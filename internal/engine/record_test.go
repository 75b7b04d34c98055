package engine_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func give(ch *world.Character, ref def.Ref, level int) *world.Item {
	item := ch.World().NewItem(ch.World().Defs.Items[ref], level)
	item.GiveTo(ch)
	return item
}

// veteran has something in every part of its record.
func veteran(g *gametest.Game) *world.Character {
	ch := g.Create("Alda", "tiefling", "warrior")
	for _, line := range []string{"advance self 50", "set self gold 5000", "load item sword", "goto pit", "slay self", "restore self", "set self gold 900"} {
		g.AsStaff("Alda", line)
	}
	for _, line := range []string{"stand", "multiclass cleric", "yes", "buy hound", "wimpy 9", "pvp on", "north", "sit"} {
		g.Do("Alda", line)
	}
	ch.Sex, ch.Alignment, ch.Experience = def.Female, -400, 77
	ch.Player.Rank = def.Builder
	ch.Learn("kick", 63)
	ch.SetBase(def.Wisdom, 17)
	traits := def.Traits{Bonuses: map[def.Stat]int{def.MaxHP: 11, def.Hitroll: -2}, Status: def.Flying, Resists: def.Fire, Immune: def.Acid, Vulnerable: def.Cold}
	ch.AddAffect(&world.Affect{Name: "gash", Level: 9, Traits: traits, PerRound: -2, Harm: def.Slash}, 123)

	give(ch, "x:amulet", 0).Wear(def.SlotThroat)
	sword, box, flask := give(ch, "x:sword", 33), give(ch, "x:box", 0), give(ch, "x:flask", 0)
	sword.Rename(text.F("<red>%s</>", "a <sharp> sword"))
	sword.Enchanted, sword.Flags = traits, def.Glowing|def.NoDrop
	sword.Wither(40)
	sword.Wear(def.SlotWield)
	flask.Uses, flask.Liquid = 0, def.Liquid{Name: "brine", Salty: true}
	flask.DecayIn(456)
	flask.PutIn(box)
	box.Lock = def.Closed
	give(ch.Followers()[0], "x:wand", 0).Uses = 2
	ch.Refill() // past the base maximum, by the amulet and the affect
	ch.Add(world.Mana, -3)
	return ch
}

// portrait is what a player can see of their own character, less the lines that tell of arriving.
func portrait(g *gametest.Game) (seen []string) {
	g.Drain()
	for _, line := range []string{"score", "equipment", "inventory", "look sword", "look box", "skills", "wimpy", "pvp", "morgue", "group", "look hound"} {
		seen = append(seen, g.Do("Alda", line))
	}
	return seen
}

func TestEverythingSurvivesASaveAndRestore(t *testing.T) {
	g := gametest.New(t, testDefs(t))
	ch := veteran(g)
	seen, before, traits := portrait(g), ch.PlayerRecord(), ch.Traits()
	if before.Sublevel != 1 || before.Sections["pets"].Data == nil || before.Sections["corpses"].Data == nil {
		t.Fatalf("the veteran lacks a multiclass, a pet or a corpse: %+v", before)
	}
	g.Restart()
	ch = g.Connect("Alda")
	if diff := cmp.Diff(before, ch.PlayerRecord(), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("the record changed (-before +after):\n%s", diff)
	}
	if diff := cmp.Diff(seen, portrait(g)); diff != "" {
		t.Errorf("what the player sees changed (-before +after):\n%s", diff)
	}
	if diff := cmp.Diff(traits, ch.Traits()); diff != "" {
		t.Errorf("the traits changed (-before +after):\n%s", diff)
	}
	gametest.CheckWorld(t, g.World())
}

func TestWhatNoFeatureClaimsIsKeptAsItIs(t *testing.T) {
	defs := testDefs(t)
	_, saved := newRig(defs).create("Alda")
	foreign := record.Sections{
		"falconry": {Version: 1, Data: json.RawMessage(`{"hawks":2}`)},
		"combat":   {Version: 99, Data: json.RawMessage(`{"wimpy":5}`)},
		"corpses":  {Version: 1, Data: json.RawMessage(`"not an estate"`)},
	}
	saved.Sections, saved.Skills["hawking"] = foreign, 40
	saved.Items = []record.Item{{ID: 5, Prototype: "x:sword", Sections: foreign}}

	r := newRig(defs)
	conn, ready := r.enter(saved)
	wantIn(t, toldTo(ready, conn), "no longer has the skill hawking")
	got := r.step(link.Line{Conn: conn, Text: "save"}).Commit[0]
	for name, want := range foreign {
		if !cmp.Equal(got.Sections[name], want) || !cmp.Equal(got.Items[0].Sections[name], want) {
			t.Errorf("section %s became %s on the player and %s on the item", name, got.Sections[name].Data, got.Items[0].Sections[name].Data)
		}
	}
	if got.Skills["hawking"] != 40 {
		t.Errorf("skills = %v", got.Skills)
	}
}

func TestItemIDsAreUniqueAcrossBoots(t *testing.T) {
	g := gametest.New(t, testDefs(t))
	g.Create("Alda", "human", "warrior")
	const boots = 3
	for range boots {
		g.AsStaff("Alda", "load item sword")
		g.Restart()
		g.Connect("Alda")
	}
	ids := map[uint64]bool{}
	for _, item := range g.Saved("Alda").Items {
		ids[item.ID] = true
	}
	if len(ids) != boots {
		t.Errorf("ids = %v, want %d", ids, boots)
	}
}

func TestVitalsAndPositionTrailByUnderAMinute(t *testing.T) {
	g := gametest.New(t, testDefs(t))
	g.Create("Alda", "human", "warrior")
	g.Pass(1)
	g.Do("Alda", "north")
	g.Pass(59 * world.Second)
	if room := g.Saved("Alda").Room; room != "x:pit" {
		t.Errorf("saved in %s", room)
	}
}
