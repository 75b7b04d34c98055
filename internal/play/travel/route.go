package travel

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// maxSearched bounds the rooms that one search looks at.
const maxSearched = 5000

// Route is a shortest way to a room, as run would take it. It is empty if there is none.
func Route(ch *world.Character, to *world.Room) []def.Direction {
	route, _ := findRoute(ch, ch.Room, map[*world.Room]bool{to: true})
	return route
}

// findRoute is a shortest way to the nearest goal. It takes a clear way if there is one, and else one that ends at an obstacle.
func findRoute(ch *world.Character, from *world.Room, goals map[*world.Room]bool) ([]def.Direction, *world.Room) {
	if route, goal := search(from, goals, func(exit *world.Exit) bool { return findable(ch, exit) && easy(ch, exit) }); goal != nil {
		return route, goal
	}
	return search(from, goals, func(exit *world.Exit) bool { return findable(ch, exit) })
}

// findable leaves out what a run must not solve, which is secret doors and mazes, and where it would drown the runner.
func findable(ch *world.Character, exit *world.Exit) bool {
	return !exit.Concealed() && exit.From.Def.Shuffle == 0 &&
		(exit.To.Def.Terrain != def.Underwater || ch.Has(def.Gills)) &&
		(!exit.To.Flags.Has(def.StaffOnly) || ch.Rank() > def.Player)
}

// easy guesses whether a step will be allowed. The step itself has the last word.
func easy(ch *world.Character, exit *world.Exit) bool {
	to := exit.To.Def
	switch {
	case exit.State == def.Locked, exit.Shut() && !ch.Wants(world.AutoDoor):
		return false
	case to.Terrain == def.Air, to.Terrain == def.DeepWater:
		return ch.Has(def.Flying)
	}
	return ch.ECL() >= to.MinLevel && (to.MaxLevel == 0 || ch.ECL() <= to.MaxLevel)
}

func search(from *world.Room, goals map[*world.Room]bool, passable func(*world.Exit) bool) (route []def.Direction, goal *world.Room) {
	type arrival struct {
		by    *world.Exit
		steps int
	}
	reached := map[*world.Room]arrival{from: {}}
	for queue := []*world.Room{from}; len(queue) > 0; queue = queue[1:] {
		room := queue[0]
		if goals[room] {
			for at := room; at != from; at = reached[at].by.From {
				route = append(route, reached[at].by.Direction())
			}
			slices.Reverse(route)
			return route, room
		}
		if reached[room].steps == maxSteps || len(reached) >= maxSearched {
			continue
		}
		for _, exit := range room.Exits {
			if exit == nil || exit.To == nil || !passable(exit) {
				continue
			}
			if _, seen := reached[exit.To]; !seen {
				reached[exit.To] = arrival{exit, reached[room].steps + 1}
				queue = append(queue, exit.To)
			}
		}
	}
	return nil, nil
}
