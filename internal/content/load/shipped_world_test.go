package load_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
)

// TestTheShippedWorldIsAWholeGame holds the world to what is promised of it.
func TestTheShippedWorldIsAWholeGame(t *testing.T) {
	game, report := load.Game(load.Options{Game: load.Shipped()})
	if game == nil {
		t.Fatal(report.Problems)
	}
	c := takeCensus(game)
	t.Run("size", func(t *testing.T) {
		for _, count := range []struct {
			of         string
			got, least int
		}{
			{"areas", c.areas, 20}, {"rooms", len(game.Rooms), 1000}, {"quests", c.quests, 30}, {"capturable creatures", c.capturable, 40},
		} {
			t.Logf("%d %s", count.got, count.of)
			if count.got < count.least {
				t.Errorf("want at least %d", count.least)
			}
		}
	})
	t.Run("every room can be reached", func(t *testing.T) {
		reached := reachable(game)
		for ref := range game.Rooms {
			if !reached[ref] {
				t.Errorf("nothing leads to %s", ref)
			}
		}
	})
	t.Run("no description is repeated", func(t *testing.T) {
		first := map[string]def.Ref{}
		for ref, room := range game.Rooms {
			words := strings.Join(strings.Fields(strings.ToLower(room.Description.Unstyled())), " ")
			if other, seen := first[words]; seen || words == "" {
				t.Errorf("%s has no description of its own (see %q)", ref, other)
			}
			first[words] = ref
		}
	})
	t.Run("every level has foes and gear", func(t *testing.T) {
		for level := 1; level <= game.Settings.Advance.TopLevel; level++ {
			if foes := near(c.foes, level, 3); foes < 5 {
				t.Errorf("%d kinds of mob to fight within three levels of %d, want 5", foes, level)
			}
			if gear := near(c.gear, level, game.Settings.Gear.LevelGap); gear < 3 {
				t.Errorf("%d kinds of gear to be had near level %d, want 3", gear, level)
			}
		}
	})
}

// census counts only what a reset puts in the world.
type census struct {
	areas, quests, capturable int
	foes, gear                map[def.Ref]int // their levels
}

func takeCensus(game *def.Game) census {
	c := census{foes: map[def.Ref]int{}, gear: map[def.Ref]int{}}
	for _, area := range game.Areas {
		c.quests += len(area.Quests)
		if len(area.Rooms) > 0 {
			c.areas++
		}
	}
	for _, room := range game.Rooms {
		c.addGear(game, room.Items)
		for _, spawn := range room.Mobs {
			mob := game.Mobs[spawn.Mob]
			switch {
			case mob.Shop != nil:
				c.addGear(game, slices.Concat(mob.Shop.Sells, spawn.Sells))
			case !room.Flags.Has(def.Safe) && !mob.Flags.Has(def.Protected|def.Trainer|def.Teacher|def.Healer|def.Pet):
				c.foes[mob.ID] = mob.Level
				c.addGear(game, slices.Concat(mob.Wears, mob.Carries, spawn.Wears, spawn.Carries))
			}
		}
	}
	for ref := range c.foes {
		if game.Mobs[ref].RecruitChance > 0 {
			c.capturable++
		}
	}
	return c
}

func (c census) addGear(game *def.Game, spawns []*def.ItemSpawn) {
	for _, spawn := range spawns {
		if item := game.Items[spawn.Item]; item.Wear != 0 {
			c.gear[item.ID] = max(item.Level, spawn.Level)
		}
		c.addGear(game, spawn.Contains)
	}
}

func near(levels map[def.Ref]int, level, within int) (count int) {
	for _, other := range levels {
		if level-within <= other && other <= level+within {
			count++
		}
	}
	return count
}

var scriptedMove = regexp.MustCompile(`move\(\w+, room\("(\w+:[\w-]+)"\)\)`)

// reachable follows exits and portals from the start, and from wherever an item's script takes its user.
func reachable(game *def.Game) map[def.Ref]bool {
	reached, next := map[def.Ref]bool{}, []def.Ref{game.StartRoom}
	for _, item := range game.Items {
		if item.Script != nil {
			for _, move := range scriptedMove.FindAllStringSubmatch(item.Script.Source, -1) {
				next = append(next, def.Ref(move[1]))
			}
		}
	}
	for ; len(next) > 0; next = next[1:] {
		room := game.Rooms[next[0]]
		if room == nil || reached[room.ID] {
			continue
		}
		reached[room.ID] = true
		for _, exit := range room.Exits {
			next = append(next, exit.To)
		}
		for _, spawn := range room.Items {
			if portal := game.Items[spawn.Item].Portal; portal != nil {
				next = append(next, portal.To)
			}
		}
	}
	return reached
}
