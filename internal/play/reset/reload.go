package reset

import (
	"maps"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// renew replaces the mobs and items whose definitions a reload has changed, and
// stocks what is new. It leaves alone all that a player owns or dropped.
func renew(w *world.World, r *world.Reload) {
	current := map[*def.MobSpawn]bool{}
	for _, area := range w.Areas {
		for _, room := range area.Rooms {
			for _, spawn := range room.Def.Mobs {
				current[spawn] = true
			}
		}
	}
	for _, area := range w.Areas {
		for _, mob := range area.Mobs.Snapshot() {
			if mob.Master == nil && (r.Mobs[mob.Proto.ID] || mob.Origin != nil && (!current[mob.Origin] || outdated(r, mob.Origin))) {
				if current[mob.Origin] {
					world.Act{Actor: mob}.ShowOnlookers("$n flickers, and is made anew.")
				} else {
					world.Act{Actor: mob}.ShowOnlookers("$n flickers out.")
				}
				mob.Remove()
			}
		}
		maps.DeleteFunc(world.Part[state](area).alive, func(spawn *def.MobSpawn, _ []*world.Character) bool { return !current[spawn] })
	}
	for _, area := range w.Areas {
		for _, room := range area.Rooms {
			renewRoom(w, r, room)
		}
	}
}

func renewRoom(w *world.World, r *world.Reload, room *world.Room) {
	before := r.Before.Rooms[room.Def.ID]
	if before == nil {
		before = &def.Room{}
	}
	if !slices.Equal(before.Items, room.Def.Items) || mentions(r, room.Def.Items) {
		for _, it := range slices.Clone(room.Items) {
			placed := slices.ContainsFunc(before.Items, func(spawn *def.ItemSpawn) bool { return spawn.Item == it.Proto.ID })
			if placed && !it.Littered() {
				takeAway(it, before.Items)
			}
		}
		stockItems(w, room)
	}
	for _, spawn := range room.Def.Mobs {
		if !slices.Contains(before.Mobs, spawn) || r.Mobs[spawn.Mob] || outdated(r, spawn) {
			world.Part[state](room.Area).spawnMobs(w, room, spawn)
		}
	}
}

// takeAway destroys an item that a reset placed, but not what a player has put in it.
func takeAway(it *world.Item, placed []*def.ItemSpawn) {
	room := it.Room
	for _, inner := range slices.Collect(world.Within(it.Contents)) {
		if !spawns(placed, func(ref def.Ref) bool { return ref == inner.Proto.ID }) && inner.Outermost() == it {
			inner.Litter(room)
		}
	}
	it.Destroy()
}

// outdated reports whether a spawn's mob is given an item that has changed.
func outdated(r *world.Reload, spawn *def.MobSpawn) bool {
	if len(r.Items) == 0 {
		return false
	}
	proto := r.Before.Mobs[spawn.Mob]
	return mentions(r, spawn.Wears) || mentions(r, spawn.Carries) || proto != nil && (mentions(r, proto.Wears) || mentions(r, proto.Carries))
}

func mentions(r *world.Reload, list []*def.ItemSpawn) bool {
	return spawns(list, func(ref def.Ref) bool { return r.Items[ref] })
}

func spawns(list []*def.ItemSpawn, wanted func(def.Ref) bool) bool {
	return slices.ContainsFunc(list, func(spawn *def.ItemSpawn) bool { return wanted(spawn.Item) || spawns(spawn.Contains, wanted) })
}
