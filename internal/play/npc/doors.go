package npc

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// post is where a gatekeeper goes back to.
type post struct{ room *world.Room }

// keepGates takes a mob one step on its round: to the nearest gate that is
// wrong for the hour, and home when there is none.
func keepGates(mob *world.Character) bool {
	home := world.Part[post](mob)
	if home.room == nil {
		home.room = mob.Room
	}
	wanted := def.Open
	if mob.World().Night() {
		wanted = def.Closed
	}
	wrongGate := func(exit *world.Exit) bool {
		return exit != nil && exit.Def.Door != nil && slices.Contains(exit.Def.Door.Keywords, "gate") &&
			exit.State != wanted && exit.State != def.Locked
	}
	if i := slices.IndexFunc(mob.Room.Exits[:], wrongGate); i >= 0 {
		gate := world.Shutter{Exit: mob.Room.Exits[i]}
		gate.SetState(wanted)
		if wanted == def.Open {
			gate.Show(mob, "$n opens $t, and declares the day begun.", "opens")
		} else {
			gate.Show(mob, "$n closes $t for the night.", "closes")
		}
		return true
	}
	passable := func(exit *world.Exit) bool {
		return exit.State != def.Locked && !exit.Concealed() && exit.To.Area == home.room.Area && !exit.To.Flags.Has(def.NoMob)
	}
	way := mob.Room.WayTo(func(room *world.Room) bool { return slices.ContainsFunc(room.Exits[:], wrongGate) }, passable)
	if way == nil {
		way = mob.Room.WayTo(func(room *world.Room) bool { return room == home.room }, passable)
	}
	if way == nil {
		return false
	}
	was := way.State
	mob.Position = def.Standing
	way.SetState(def.Open)
	err := mob.Step(way, false)
	way.SetState(was)
	return err == nil
}

func mendDoor(mob *world.Character) bool {
	for _, exit := range mob.Room.Exits {
		if exit != nil && exit.Def.Door != nil && !exit.Shut() && exit.Def.Door.State != def.Open {
			door := world.Shutter{Exit: exit}
			door.SetState(def.Closed)
			door.Show(mob, "$n sees to the hinges of $t, and swings it shut.", "closes")
			mob.World().Events.Mended.Emit(door)
			return true
		}
	}
	return false
}
