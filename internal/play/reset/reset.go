// Package reset fills areas at start-up and restocks them as time goes by.
package reset

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

const minute = 60 * world.Second

// state is what an area remembers between resets.
type state struct {
	last world.Pulses
	// timer runs from when a player enters until a reset finds the area empty.
	timer *world.Timer
	alive map[*def.MobSpawn][]*world.Character
}

// Install adds the feature to a game.
func Install(w *world.World, _ *command.Table) {
	w.Events.Started.On(func(*world.World) {
		for _, area := range w.Areas {
			Area(w, area)
		}
	})
	w.Events.Reloaded.On(func(r *world.Reload) { renew(w, r) })
	w.Events.Entered.On(func(e world.Entry) {
		if e.Who.IsPlayer() {
			watch(w, e.Who.Room.Area)
		}
	})
	// A mob may be defeated far from home, in an area that is watched when its own is not.
	w.Events.Removing.On(func(ch *world.Character) {
		if home := world.Peek[home](ch); home != nil {
			watch(w, home.area)
		}
	})
}

type home struct{ area *world.Area }

// watch starts an area's clock. An area that nobody disturbs costs nothing.
func watch(w *world.World, area *world.Area) {
	s := world.Part[state](area)
	if s.timer.Running() {
		return
	}
	s.last = w.Now()
	s.timer = w.Every(minute, func() {
		after := area.Def.Settings.Reset.EmptyMinutes
		if area.Occupied() {
			after = area.Def.Settings.Reset.BusyMinutes
		}
		if w.Now()-s.last < world.Pulses(after)*minute {
			return
		}
		if !area.Occupied() {
			s.timer.Stop()
		}
		Area(w, area)
	})
}

// Area shuts an area's doors, and replaces its missing mobs and items.
func Area(w *world.World, area *world.Area) {
	s := world.Part[state](area)
	s.last = w.Now()
	for _, room := range area.Rooms {
		resetExits(w, room)
		stockItems(w, room)
		for _, spawn := range room.Def.Mobs {
			s.spawnMobs(w, room, spawn)
		}
		if area.Def.ResetMessage != "" && room.PlayerCount() > 0 {
			room.Send(area.Def.ResetMessage)
		}
	}
	w.Events.Reset.Emit(area)
}

func stockItems(w *world.World, room *world.Room) {
	for _, item := range w.SpawnMissing(room.Def.Items, room.Items) {
		item.DropIn(room)
	}
}

func resetExits(w *world.World, room *world.Room) {
	for _, exit := range room.Exits {
		if exit == nil || exit.Def.Door == nil {
			continue
		}
		exit.State = exit.Def.Door.State
		// A door on a border shuts on both sides, though the areas reset apart.
		if back := exit.OtherSide(); back != nil && back.From.Area != room.Area {
			back.State = back.Def.Door.State
		}
	}
	dice.Shuffle(w.Dice("reset"), room.Exits[:room.Def.Shuffle])
}

func (s *state) spawnMobs(w *world.World, room *world.Room, spawn *def.MobSpawn) {
	if s.alive == nil {
		s.alive = map[*def.MobSpawn][]*world.Character{}
	}
	proto := w.Defs.Mobs[spawn.Mob]
	// One that a player has adopted is no longer the area's.
	alive := slices.DeleteFunc(s.alive[spawn], func(ch *world.Character) bool { return ch.Removed() || ch.Owner != nil })
	for range spawn.Count {
		if full(w, room, spawn, len(alive)) {
			break
		}
		mob := w.NewMob(proto, room.Area.Def.Settings)
		mob.Origin, world.Part[home](mob).area = spawn, room.Area
		mob.Outfit(slices.Concat(proto.Wears, spawn.Wears), slices.Concat(proto.Carries, spawn.Carries))
		mob.MoveTo(room)
		alive = append(alive, mob)
		w.Events.Spawned.Emit(mob)
	}
	s.alive[spawn] = alive
}

func full(w *world.World, room *world.Room, spawn *def.MobSpawn, alive int) bool {
	proto := w.Defs.Mobs[spawn.Mob]
	if spawn.WorldLimit == 0 && spawn.RoomLimit == 0 {
		return alive >= spawn.Count
	}
	inRoom := 0
	for _, ch := range room.Characters {
		if ch.Proto == proto && ch.Owner == nil {
			inRoom++
		}
	}
	return spawn.WorldLimit > 0 && w.MobCount(proto) >= spawn.WorldLimit ||
		spawn.RoomLimit > 0 && max(inRoom, alive) >= spawn.RoomLimit
}
