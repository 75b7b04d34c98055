package convert

import (
	"reflect"

	"fivefold/internal/content/area"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// restate says the same world as a native file would: with the marks that
// switch off the loader's rules, and without what linking puts back.
func restate(areas []*def.Area, problems *problem.List) {
	rooms, items := map[def.Ref]*def.Room{}, map[def.Ref]*def.Item{}
	homes := map[def.Ref]*def.Area{} // of rooms
	for _, a := range areas {
		orderLevels(&a.MinLevel, &a.MaxLevel, a.Pos, problems)
		for _, room := range a.Rooms {
			rooms[room.ID], homes[room.ID] = room, a
			orderLevels(&room.MinLevel, &room.MaxLevel, room.Pos, problems)
		}
		for _, mob := range a.Mobs {
			restateMob(mob)
		}
		for _, item := range a.Items {
			items[item.ID] = item
			restateItem(item)
		}
	}
	yamlfile.Walk(areas, func(d *def.Detail, _ yamlfile.Site) { area.Fill(d) })
	yamlfile.Walk(areas, restateAttack)
	yamlfile.Walk(areas, restateDoor)
	yamlfile.Walk(areas, func(spawn *def.ItemSpawn, _ yamlfile.Site) { restateSpawn(spawn, items[spawn.Item]) })
	for _, a := range areas {
		for _, room := range a.Rooms {
			for direction := range def.DirectionCount {
				if exit := room.Exits[direction]; exit != nil && exit.OneWay {
					pairExit(room, direction, rooms[exit.To], homes[exit.To] == a)
				}
			}
		}
	}
	// An empty map or list would be written out.
	yamlfile.Walk(areas, func(room *def.Room, _ yamlfile.Site) {
		if len(room.Exits) == 0 {
			room.Exits = nil
		}
	})
	yamlfile.Walk(areas, func(words *[]string, _ yamlfile.Site) {
		if len(*words) == 0 {
			*words = nil
		}
	})
}

func orderLevels(least, most *int, pos def.Pos, problems *problem.List) {
	if *most != 0 && *least > *most {
		problems.Warnf(pos, "not carried over: a highest level of %d, which is below the lowest, %d", *most, *least)
		*most = 0
	}
}

func restateMob(mob *def.Mob) {
	filled := *mob
	area.Fill(&filled)
	if filled.Flags != mob.Flags {
		mob.Flags |= def.Wanders
	}
	mob.Keywords = filled.Keywords
}

func restateItem(item *def.Item) {
	filled := def.Item{Name: item.Name, Keywords: item.Keywords, Kind: item.Kind, Flags: item.Flags}
	area.Fill(&filled)
	if filled.Flags != item.Flags {
		item.Flags |= def.Portable
	}
	item.Keywords = filled.Keywords
	if item.Kind == def.KindFountain { // it never runs dry, so any measure will do
		item.Drink.Capacity, item.Drink.Amount = filled.Drink.Capacity, filled.Drink.Amount
	}
}

// restateAttack leaves out what combat adds to every physical blow.
func restateAttack(attack *def.Attack, _ yamlfile.Site) {
	if attack.Harm.Has(def.Bash | def.Pierce | def.Slash) {
		attack.Harm &^= def.Weapons
	}
}

// restateDoor renames a door whose name the loader would read as "door: no" or "door: locked".
func restateDoor(door *def.Door, _ yamlfile.Site) {
	filled := def.Exit{Door: &def.Door{Name: door.Name, Keywords: door.Keywords}}
	if area.Fill(&filled); filled.Door == nil {
		door.Name = "door"
		return
	}
	door.Name, door.Keywords = filled.Door.Name, filled.Door.Keywords
}

func restateSpawn(spawn *def.ItemSpawn, item *def.Item) {
	if spawn.Level == item.Level {
		spawn.Level = 0
	}
	if spawn.Slot != def.NotWorn && !item.Wear.Has(spawn.Slot.Takes()) {
		spawn.Force = true
	}
	forceWithin(spawn.Contains, spawn.Item)
}

func forceWithin(contents []*def.ItemSpawn, container def.Ref) {
	for _, spawn := range contents {
		spawn.Force = spawn.Force || spawn.Item == container
		forceWithin(spawn.Contains, container)
	}
}

// pairExit makes an exit two-way if the far room agrees with it. Within one
// area, it also drops what the other side says already; between areas both
// sides stay, so that each file is whole.
func pairExit(room *def.Room, direction def.Direction, far *def.Room, sameArea bool) {
	exit := room.Exits[direction]
	if far == nil {
		exit.OneWay = false // it is only looked at, and no two-way exit leads here
		return
	}
	back := far.Exits[direction.Reverse()]
	if back == nil || back.To != room.ID || (exit.Door == nil) != (back.Door == nil) ||
		exit.Door != nil && exit.Door.State != back.Door.State {
		return
	}
	exit.OneWay, back.OneWay = false, false
	switch {
	case !sameArea || !reflect.DeepEqual(exit.Door, back.Door):
	case back.Description == "":
		delete(far.Exits, direction.Reverse())
	case exit.Description == "":
		delete(room.Exits, direction)
	default:
		back.Door = nil
	}
}
