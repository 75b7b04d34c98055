package world

import (
	"cmp"
	"slices"

	"fivefold/internal/def"
)

// privateMark starts the ids of a private area and its rooms. No loaded id can have it.
const privateMark = "~"

// privacy is what only a private area has.
type privacy struct {
	outside def.Ref
	freed   bool
}

// NewPrivateArea copies an area's rooms, bare and lit: without their doors, gates,
// hazards, mobs, items and scripts, or any exit that leaves the area. The copy is
// not among [World].Areas, so no id leads to it and no reload touches it. Each
// room's Def is its own, and may be changed. Whoever recalls from it, is saved in
// it or is there when it is freed comes to the room outside, or else to the start.
func (w *World) NewPrivateArea(plan *def.Area, outside def.Ref) *Area {
	area := &Area{
		Def:     &def.Area{ID: privateMark + plan.ID, Name: plan.Name, Recall: outside, Settings: w.Settings},
		private: &privacy{outside: outside},
	}
	copies := make(map[def.Ref]*Room, len(plan.Rooms))
	for _, original := range plan.Rooms {
		room := &Room{Area: area, world: w, Flags: original.Flags&(def.Indoors|def.Safe) | def.Lit}
		room.Def = &def.Room{
			ID: privateMark + original.ID, Name: original.Name, Description: original.Description, Details: original.Details,
			Terrain: original.Terrain, Flags: room.Flags, Exits: map[def.Direction]*def.Exit{},
		}
		if terrain := original.Terrain; terrain == def.DeepWater || terrain == def.Underwater || terrain == def.Air {
			room.Def.Terrain = def.Field
		}
		copies[original.ID], area.Rooms, area.Def.Rooms = room, append(area.Rooms, room), append(area.Def.Rooms, room.Def)
	}
	for i, room := range area.Rooms {
		for direction, original := range plan.Rooms[i].Exits {
			if to := copies[original.To]; to != nil {
				exit := &def.Exit{To: to.Def.ID, Description: original.Description}
				room.Def.Exits[direction], room.Exits[direction] = exit, &Exit{Def: exit, From: room, To: to, State: def.Open}
			}
		}
	}
	return area
}

// Private reports whether the area was made by [World.NewPrivateArea].
func (a *Area) Private() bool { return a.private != nil }

// Public is the room itself or, if it is private, the room outside: where what is in it is saved as being.
func (r *Room) Public() *Room {
	if r.Area.private == nil {
		return r
	}
	return cmp.Or(r.world.rooms[r.Area.private.outside], r.world.Start)
}

// Free ends a private area. Players, their followers and corpses, and whatever
// was dropped or put in something there, go to the room outside.
func (a *Area) Free() {
	a.private.freed = true
	for _, room := range a.Rooms {
		for _, it := range slices.Clone(room.Items) {
			for it.Owner == nil && !it.Littered() && len(it.Contents) > 0 {
				it.Contents[0].Litter(room)
			}
		}
		for _, mob := range room.Occupants() {
			if !mob.Principal().IsPlayer() {
				mob.HandOver(nil)
			}
		}
		room.evacuate(room.Public())
	}
}

// forget takes one off a prototype's count, and keeps no entry for one that may have been made for the occasion.
func forget[Proto comparable](counts map[Proto]int, proto Proto) {
	if counts[proto]--; counts[proto] == 0 {
		delete(counts, proto)
	}
}
