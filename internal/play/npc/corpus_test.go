package npc_test

import (
	"slices"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
	"fivefold/internal/world"
)

// midgaard is a stock world with one player in it.
type midgaard struct {
	*gametest.Game
	t    *testing.T
	alda *world.Character
}

// visit takes the player to a mob that fits, and returns it.
func (m midgaard) visit(fits func(*world.Character) bool) *world.Character {
	m.t.Helper()
	mobs := m.World().Start.Area.Mobs.Snapshot()
	i := slices.IndexFunc(mobs, fits)
	if i < 0 {
		m.t.Fatal("Midgaard has no such mob")
	}
	m.alda.MoveTo(mobs[i].Room)
	return mobs[i]
}

func flagged(flag def.MobFlags) func(*world.Character) bool {
	return func(mob *world.Character) bool { return mob.Is(flag) }
}

// raises fails unless a line makes a number go up.
func (m midgaard) raises(line string, number func() int) {
	m.t.Helper()
	before := number()
	if heard := m.Do("Alda", line); number() <= before {
		m.t.Errorf("%q did nothing:\n%s", line, heard)
	}
}

func TestMidgaard(t *testing.T) {
	for _, set := range []string{"merc22", "rom24"} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			game := gametest.New(t, gametest.Load(t, load.Options{
				Game: testenv.Town(t), Areas: []load.AreaPath{{Path: testenv.Corpus(t, set, "area")}}, StartRoom: "classic:3001",
			}))
			alda := game.Create("Alda", "human", "warrior")
			m := midgaard{game, t, alda}
			game.AsStaff("Alda", "advance alda 20")
			alda.AddGold(10_000)

			m.visit(flagged(def.Teacher))
			m.raises("practice bash", func() int { return alda.Learned("bash") })
			m.visit(flagged(def.Trainer))
			m.raises("train str", func() int { return alda.Base(def.Strength) })
			if set == "rom24" {
				m.visit(flagged(def.Healer))
				alda.Set(world.HP, 1)
				m.raises("heal serious", func() int { return alda.Left(world.HP) })
			}

			alda.Refill()
			guard := m.visit(func(mob *world.Character) bool {
				return mob.Proto.ID == "classic:3060" && game.World().MayHarm(alda, mob) == nil
			})
			villain := game.World().NewMob(game.Defs.Mobs["classic:3062"], game.Defs.Settings)
			villain.Alignment = -1000
			villain.SizeTo(20)
			villain.Refill()
			villain.MoveTo(alda.Room)
			villain.Provoke(alda)
			game.World().Dice("npc").Script(slices.Repeat([]int{1}, 10)...)
			if game.Pass(game.World().Rounds(1)); guard.Opponent != villain {
				t.Error("the cityguard looks on")
			}

			alda.MoveTo(game.World().Room("classic:3031"))
			m.raises("buy kitten", func() int { return len(alda.Followers()) })
			game.Pass(game.World().Hours(2))
			gametest.CheckWorld(t, game.World())
		})
	}
}
