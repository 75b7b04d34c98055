package area

import (
	"slices"

	"fivefold/internal/def"
)

func (l linker) linkExits() {
	for _, room := range l.area.Rooms {
		if l.world.Rooms[room.ID] != room {
			continue // its id is at fault
		}
		for direction := range def.DirectionCount {
			exit := room.Exits[direction]
			if exit != nil && !exit.OneWay && l.world.Rooms[exit.To] != nil {
				l.linkBack(room, direction, exit)
			}
		}
	}
}

// linkBack sees to it that the far room leads back, through the same door.
func (l linker) linkBack(room *def.Room, direction def.Direction, exit *def.Exit) {
	far, reverse := l.world.Rooms[exit.To], direction.Reverse()
	back := far.Exits[reverse]
	switch {
	case back == nil:
		back = &def.Exit{Pos: exit.Pos, To: room.ID}
		if far.Exits == nil {
			far.Exits = map[def.Direction]*def.Exit{}
		}
		far.Exits[reverse] = back
	case back.To == "" && !back.OneWay:
		back.To = room.ID
	case back.To == "":
		l.problems.Errorf(exit.Pos, "there is no way back, as %s from %q is only to be looked at (%s); add `one_way: true` to this exit",
			reverse, far.ID, back.Pos)
		return
	case back.To != room.ID:
		if l.world.Rooms[back.To] != nil { // or else that exit is the one at fault
			l.problems.Errorf(exit.Pos, "there is no way back, as %s from %q leads to %q (%s); if that is meant, add `one_way: true` to this exit",
				reverse, far.ID, back.To, back.Pos)
		}
		return
	}
	l.shareDoor(exit, back)
}

func (l linker) shareDoor(exit, back *def.Exit) {
	switch {
	case back.Door == nil:
		back.Door = copyDoor(exit.Door)
	case exit.Door == nil:
		exit.Door = copyDoor(back.Door)
	case exit.Door.State > back.Door.State: // so that only one side reports it
		l.problems.Warnf(exit.Pos, "this door is %s, but %s on its other side (%s); write the door on one side only, or make them agree",
			exit.Door.State, back.Door.State, back.Pos)
	}
}

func copyDoor(door *def.Door) *def.Door {
	if door == nil {
		return nil
	}
	other := *door
	other.Keywords = slices.Clone(door.Keywords)
	return &other
}
