package magic_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
	"fivefold/internal/world"
)

func TestStockMagic(t *testing.T) {
	for _, set := range []string{"merc22", "rom24", "envy"} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			opts := stageOptions(t)
			opts.Areas = []load.AreaPath{{Path: testenv.Corpus(t, set, "area")}}
			defs, report := load.Game(opts)
			for _, p := range report.Problems {
				if defs == nil || strings.Contains(p.Message, "that this game lacks") {
					t.Error(p)
				}
			}
			if defs == nil {
				return
			}
			// The stage needs only the stock world's items.
			alone, tried := *defs, 0
			alone.Areas = slices.DeleteFunc(slices.Clone(defs.Areas), func(area *def.Area) bool { return area.ID != "stage" })
			alone.Rooms, alone.Helps = map[def.Ref]*def.Room{}, nil
			for _, room := range alone.Areas[0].Rooms {
				alone.Rooms[room.ID] = room
			}
			for _, ref := range slices.Sorted(maps.Keys(defs.Items)) {
				if proto := defs.Items[ref]; proto.Spells != nil && len(proto.Spells.Names) > 0 {
					tried++
					t.Run(string(ref), func(t *testing.T) { useStockItem(t, &alone, proto) })
				}
			}
			if tried < 50 {
				t.Errorf("only %d items hold spells", tried)
			}
		})
	}
}

// useStockItem uses an item on what its first spell is for. It must be used up, and be seen to do something.
func useStockItem(t *testing.T, defs *def.Game, proto *def.Item) {
	spell := defs.Skills[slices.IndexFunc(defs.Skills, func(s *def.Skill) bool { return s.Name == proto.Spells.Names[0] })]
	p := &performance{stage: newStage(t, defs, spell), effect: spell.Effects[0]}
	p.user.Learn(spell.Name, 0)
	p.foe.SizeTo(1)
	swallowed := proto.Kind == def.KindPotion || proto.Kind == def.KindPill
	if swallowed {
		p.friend = p.user
		if spell.Target == def.TargetEnemy || spell.Target == def.TargetOther {
			p.foe = p.user
		}
	}
	p.cast()
	p.prepare()
	it := p.World().NewItem(proto, 0)
	it.Keywords, it.Flags, it.Uses = []string{"relic"}, 0, 1
	it.GiveTo(p.user)
	if proto.Kind == def.KindWand || proto.Kind == def.KindStaff {
		it.Wear(def.SlotHold)
	}
	line := map[def.ItemKind]string{def.KindPotion: "quaff relic", def.KindPill: "eat relic", def.KindScroll: "recite relic " + p.args,
		def.KindWand: "zap " + p.args, def.KindStaff: "brandish " + p.args}[proto.Kind]
	p.Do("Alda", "")
	heard := p.Do("Alda", line)
	_, outcome, _ := strings.Cut(heard, "\n")
	t.Log(proto.Spells.Names, heard)
	p.expect(it.Destroyed() || it.Uses == 0, "it cannot be used")
	p.expect(outcome != "" && !debris.MatchString(outcome), "what came of it is not told")
	undrinkable := swallowed && (spell.Target == def.TargetDistant || spell.Target == def.TargetItem)
	p.expect(undrinkable || !strings.Contains(outcome, "Nothing comes"), "nothing comes of it")
	p.expect(p.user.LagLeft() == world.Pulses(defs.Settings.Magic.ItemLag) || len(p.blows) > 0, "it takes no time")
	gametest.CheckWorld(t, p.World())
}
