package world

import (
	"cmp"
	"slices"

	"fivefold/internal/def"
)

// Reload is what changed when the areas were read again. Mobs and items that
// exist keep the prototypes that they were made from.
type Reload struct {
	Before *def.Game
	// Rooms are those that are new or changed, and Gone counts those removed.
	Rooms []*Room
	Gone  int
	// Mobs and Items are the prototypes that are new, changed or gone.
	Mobs, Items map[def.Ref]bool
}

func changed[T any](before, after map[def.Ref]*T) map[def.Ref]bool {
	refs := map[def.Ref]bool{}
	for _, side := range [...]map[def.Ref]*T{before, after} {
		for ref := range side {
			if before[ref] != after[ref] {
				refs[ref] = true
			}
		}
	}
	return refs
}

// reload takes up definitions that have inherited from the present ones.
func (w *World) reload(defs *def.Game) *Reload {
	r := &Reload{Before: w.Defs, Mobs: changed(w.Defs.Mobs, defs.Mobs), Items: changed(w.Defs.Items, defs.Items)}
	var formerRooms []*Room
	for _, area := range w.Areas {
		formerRooms = append(formerRooms, area.Rooms...)
	}
	r.Rooms = w.layOut(defs)
	for _, room := range formerRooms {
		if successor := w.rooms[room.Def.ID]; successor != room {
			r.Gone++
			room.evacuate(cmp.Or(successor, w.Start))
		}
	}
	w.Events.Reloaded.Emit(r)
	return r
}

// layOut makes the areas and rooms match the definitions, and lists the rooms that are new or changed.
func (w *World) layOut(defs *def.Game) (fresh []*Room) {
	formerRooms, formerAreas := w.rooms, map[string]*Area{}
	for _, area := range w.Areas {
		formerAreas[area.Def.ID], area.Rooms = area, nil
	}
	w.Defs, w.Areas, w.rooms = defs, nil, make(map[def.Ref]*Room, len(defs.Rooms))
	for _, areaDef := range defs.Areas {
		area := cmp.Or(formerAreas[areaDef.ID], &Area{})
		area.Def = areaDef
		w.Areas = append(w.Areas, area)
		for _, roomDef := range areaDef.Rooms {
			room := formerRooms[roomDef.ID]
			if room == nil || room.Area != area {
				room = &Room{Area: area, world: w}
			}
			if room.Def != roomDef {
				fresh = append(fresh, room)
				room.redefine(roomDef)
			}
			room.Flags = roomDef.Flags
			area.Rooms, w.rooms[roomDef.ID] = append(area.Rooms, room), room
		}
	}
	w.linkRooms()
	return fresh
}

// redefine gives a room a definition. An exit that is as it was keeps its state.
func (r *Room) redefine(roomDef *def.Room) {
	old := r.Exits
	r.Def, r.Exits = roomDef, [def.DirectionCount]*Exit{}
	for direction, exitDef := range roomDef.Exits {
		exit := &Exit{Def: exitDef, From: r, State: def.Open}
		if i := slices.IndexFunc(old[:], func(e *Exit) bool { return e != nil && e.Def == exitDef }); i >= 0 {
			exit = old[i]
		} else if exitDef.Door != nil {
			exit.State = exitDef.Door.State
		}
		r.Exits[direction] = exit
	}
}

// linkRooms leads each exit to its room, and makes the start room lit and safe.
func (w *World) linkRooms() {
	for _, area := range w.Areas {
		for _, room := range area.Rooms {
			for _, exit := range room.Exits {
				if exit != nil {
					exit.To = w.rooms[exit.Def.To]
				}
			}
		}
	}
	w.Start = w.rooms[w.Defs.StartRoom]
	w.Start.Flags |= def.Lit | def.Safe
}

// evacuate empties a room that is no more. What is a player's goes to safety.
func (r *Room) evacuate(safety *Room) {
	for _, it := range slices.Clone(r.Items) {
		switch {
		case it.Owner != nil:
			it.DropIn(safety)
		case it.Littered():
			it.Litter(safety)
		default:
			it.Destroy()
		}
	}
	for _, ch := range r.Occupants() {
		switch {
		case ch.Room != r:
		case ch.Principal().IsPlayer():
			ch.Send("The place where you stood is no more, and you find yourself elsewhere.\n")
			ch.MoveTo(safety)
			ch.Changed()
		default:
			ch.Remove()
		}
	}
}
