package npc_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

// TestEveryRepertoire leaves a mob of each behaviour with a wretched player,
// until it has used every skill that it fights or blesses with.
func TestEveryRepertoire(t *testing.T) {
	const mostRounds = 400
	defs := gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{
		"areas/pit.yaml":       "{name: Pit, start: rim, rooms: [{id: rim, name: Rim}, {id: pit, name: Pit}], mobs: {id: foe, name: a foe, level: 50, hp: 100000}}",
		"configs/normal.level": "#npc.SkillChance 100\n#npc.HabitChance 100\n#clock.StartHour 0\n#clock.HourSeconds 600\n",
	})})
	for _, behaviour := range defs.Behaviours {
		for kind, repertoire := range map[string]map[string]int{"fights": behaviour.Fights, "blesses": behaviour.Blesses} {
			if len(repertoire) == 0 {
				continue
			}
			t.Run(fmt.Sprint(behaviour.Name, " ", kind), func(t *testing.T) {
				t.Parallel()
				game, proto, unused := gametest.New(t, defs), *defs.Mobs["pit:foe"], maps.Clone(repertoire)
				w := game.World()
				proto.Behaviours = []string{behaviour.Name}
				mob, alda := w.NewMob(&proto, defs.Settings), game.Create("Alda", "human", "warrior")
				alda.SetBase(def.MaxHP, 100_000)
				for _, ch := range []*world.Character{mob, alda} {
					ch.MoveTo(w.Room("pit:pit"))
				}
				w.Events.Used.On(func(use world.SkillUse) { delete(unused, use.Skill) })
				if kind == "fights" {
					mob.Provoke(alda)
				}
				for round := 0; round < mostRounds && len(unused) > 0; round++ {
					mob.Refill()
					mob.Set(world.HP, mob.Max(world.HP)/2)
					alda.Set(world.HP, alda.Max(world.HP)/4)
					alda.Set(world.Moves, 1)
					for _, affect := range append(alda.Affects(), mob.Affects()...) {
						affect.End()
					}
					alda.AddAffect(&world.Affect{Name: "sleep", Traits: def.Traits{Status: def.Blind | def.Poisoned}}, w.Hours(1))
					game.Pass(w.Rounds(1))
				}
				if len(unused) > 0 {
					t.Errorf("it never used %q", slices.Sorted(maps.Keys(unused)))
				}
			})
		}
	}
}
