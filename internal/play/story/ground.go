package story

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// ground is the rooms of an area in which its monsters may appear and roam.
type ground struct {
	rooms []*world.Room
	has   map[*world.Room]bool
}

// field is the rooms that can be walked to from the start. An area that cannot,
// being behind a lock or a portal, is walked from its own first room.
func (s *story) field() *ground {
	if s.ground != nil {
		return s.ground
	}
	if s.reach == nil {
		s.reach = walkFrom(s.world, s.world.Start)
	}
	reach, rooms := s.reach, s.area.Rooms
	if len(rooms) > 0 && !slices.ContainsFunc(rooms, func(r *world.Room) bool { return reach[r.Def.ID] }) {
		reach = walkFrom(s.world, rooms[0])
	}
	s.ground = &ground{has: map[*world.Room]bool{}}
	for _, room := range rooms {
		if reach[room.Def.ID] && room.Def.Invadable() && room != s.world.Start {
			s.ground.rooms, s.ground.has[room] = append(s.ground.rooms, room), true
		}
	}
	return s.ground
}

// walkFrom finds the rooms that need no key, secret, boat, spell or class.
func walkFrom(w *world.World, start *world.Room) map[def.Ref]bool {
	guilds := map[def.Ref]bool{}
	for _, class := range w.Defs.Classes {
		for _, guild := range class.Guilds {
			guilds[guild] = true
		}
	}
	reached := map[def.Ref]bool{start.Def.ID: true}
	for queue := []*world.Room{start}; len(queue) > 0; queue = queue[1:] {
		for _, exit := range queue[0].Exits {
			if exit == nil || exit.To == nil || barred(exit.Def.Door) {
				continue
			}
			if to := exit.To.Def; !reached[to.ID] && !guilds[to.ID] && to.Walkable() && !gated(exit.To) {
				reached[to.ID], queue = true, append(queue, exit.To)
			}
		}
	}
	return reached
}

func barred(door *def.Door) bool {
	return door != nil && (door.State == def.Locked || door.Flags.Has(def.Secret))
}

// gated reports whether a room turns away some of the levels that its area is for.
func gated(room *world.Room) bool {
	gate, area := room.Def, room.Area.Def
	return gate.MinLevel > max(area.MinLevel, 1) || gate.MaxLevel > 0 && (area.MaxLevel == 0 || gate.MaxLevel < area.MaxLevel)
}
