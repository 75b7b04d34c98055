// Package lint warns of what loads without fault but is unlikely to be meant:
// rooms that nobody can reach, keys that nobody can find, and the like. Its
// work grows in step with the size of the world.
package lint

import (
	"fivefold/internal/content/area"
	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// Options say what lies around the areas.
type Options struct {
	// Game is the whole game, or nil if the areas are lone files, which others may lead into.
	Game *def.Game
	// Severed lists the classic rooms that lost an exit, as it led outside the files.
	Severed []def.Ref
}

// Check adds its warnings about a world that has no errors.
func Check(world *area.World, opts Options, problems *problem.List) {
	l := linter{graph: newGraph(world), game: opts.Game, problems: problems}
	l.checkRooms(opts.Severed)
	// A room that cannot be reached has had its warning, so what it holds counts as loaded.
	for ref := range world.Rooms {
		l.flood(node{room, ref})
	}
	l.checkDoors()
	l.checkKeys()
	l.checkShops()
	l.checkQuests()
}

type linter struct {
	*graph
	game     *def.Game
	problems *problem.List
}

// neverLoads reports whether a mob or item is defined, but nothing brings it into the game.
func (l linter) neverLoads(n node) bool { return l.has(n) && !l.reached[n] }

func (l linter) nowhere() string {
	if l.game == nil {
		return "loads nowhere in the files given"
	}
	return "loads nowhere"
}

func (l linter) checkShops() {
	stocked := map[def.Ref]bool{}
	for _, r := range l.Rooms {
		for _, spawn := range r.Mobs {
			stocked[spawn.Mob] = stocked[spawn.Mob] || len(spawn.Sells)+len(r.Pets) > 0
		}
	}
	for _, f := range l.Files {
		for _, m := range f.Area.Mobs {
			switch {
			case m.Shop == nil || len(m.Shop.Sells) > 0 || stocked[m.ID]:
			case f.Classic:
				l.problems.Warnf(m.Shop.Pos, "the shop of %q sells nothing; stock it with G resets after the keeper's M", m.ID)
			default:
				l.problems.Warnf(m.Shop.Pos, "the shop of %q sells nothing; list its stock under `sells`", m.ID)
			}
		}
	}
}

func (l linter) checkQuests() {
	for _, f := range l.Files {
		for _, q := range f.Area.Quests {
			needs := func(k kind, ref *def.Ref, pos def.Pos) {
				if l.neverLoads(node{k, *ref}) {
					l.problems.Warnf(f.Places.Of(ref, pos), "the quest %q needs the %s %q, which %s; add it to a room's `%[2]ss`", q.ID, k, *ref, l.nowhere())
				}
			}
			needs(mob, &q.Giver, q.Pos)
			for _, step := range q.Steps {
				needs(mob, &step.Talk, step.Pos)
				needs(mob, &step.Defeat, step.Pos)
				needs(item, &step.Fetch, step.Pos)
			}
		}
	}
}
