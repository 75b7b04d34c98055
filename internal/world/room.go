package world

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// Area is a set of rooms that reset together.
type Area struct {
	Parts
	Def   *def.Area
	Rooms []*Room
	// Mobs are the mobs now in its rooms.
	Mobs    Set[*Character]
	players int
	private *privacy
}

// Occupied reports whether a player is in the area.
func (a *Area) Occupied() bool { return a.players > 0 }

// Room is a place. Its lists are changed only by moving characters and items.
type Room struct {
	Parts
	Def        *def.Room
	Area       *Area
	Flags      def.RoomFlags
	Exits      [def.DirectionCount]*Exit
	Characters []*Character
	Items      []*Item

	world     *World
	players   int
	lights    int // characters who bear one
	laneKnown int // see lane; 0 until asked for
}

// Exit is one side of a way out of a room.
type Exit struct {
	Parts
	Def   *def.Exit
	From  *Room
	To    *Room // nil if it can only be looked at
	State def.LockState
}

// Shut reports whether a door bars the exit.
func (e *Exit) Shut() bool { return e.State != def.Open }

// Concealed reports whether the exit is a secret door that is shut.
func (e *Exit) Concealed() bool { return e.Shut() && e.Def.Door.Flags.Has(def.Secret) }

// Direction is where the exit lies now; a maze moves it about.
func (e *Exit) Direction() def.Direction { return def.Direction(slices.Index(e.From.Exits[:], e)) }

// OtherSide is the same door as seen from beyond, or nil.
func (e *Exit) OtherSide() *Exit {
	if e.To == nil {
		return nil
	}
	if back := e.To.Exits[e.Direction().Reverse()]; back != nil && back.To == e.From && back.Def.Door != nil {
		return back
	}
	return nil
}

// SetState opens, closes or locks a door on both its sides.
func (e *Exit) SetState(state def.LockState) {
	for _, side := range [...]*Exit{e, e.OtherSide()} {
		if side != nil {
			side.State = state
			e.From.world.Events.DoorMoved.Emit(side)
		}
	}
}

// Exists reports whether the room is still part of the world.
func (r *Room) Exists() bool {
	if r.Area.private != nil {
		return !r.Area.private.freed
	}
	return r.world.rooms[r.Def.ID] == r
}

// Occupants lists who is here. The room may change while the list is walked.
func (r *Room) Occupants() []*Character { return slices.Clone(r.Characters) }

// PlayerCount is how many players are here.
func (r *Room) PlayerCount() int { return r.players }

// Crowded reports whether so many players are here that the room is summed up.
func (r *Room) Crowded() bool { return r.players > r.world.Settings.Travel.Crowd }

// Outdoors reports whether the sky can be seen.
func (r *Room) Outdoors() bool {
	terrain := r.Def.Terrain
	return !r.Flags.Has(def.Indoors) && terrain != def.Inside && terrain != def.Cave && terrain != def.Underwater
}

// Dark reports whether there is too little light to see by.
func (r *Room) Dark() bool {
	if r.lights > 0 || r.Flags.Has(def.Lit) {
		return false
	}
	lamplit := r.Def.Terrain == def.Inside || r.Def.Terrain == def.City
	if !r.Flags.Has(def.Dark) && (lamplit || !r.world.Night()) {
		return false
	}
	return !slices.ContainsFunc(r.Items, (*Item).Shines)
}

// Send shows a line to everyone here who is awake.
func (r *Room) Send(line text.Text) {
	r.world.Broadcast(r.Characters, line, (*Character).Awake)
}

// MoveTo puts a character in a room, without asking any hook, and ends its fight.
func (ch *Character) MoveTo(room *Room) {
	from := ch.Room
	ch.SlipTo(room)
	ch.world.Events.Entered.Emit(Entry{Who: ch, From: from})
}

// Withdraw takes a character out of its room, to be nowhere until it is moved again.
func (ch *Character) Withdraw() {
	if ch.Room == nil {
		return
	}
	ch.LeaveFight()
	ch.countIn(-1)
	ch.Room.Characters = without(ch.Room.Characters, ch)
	ch.Room, ch.Seat = nil, nil
}

func (ch *Character) countIn(change int) {
	room := ch.Room
	if ch.bearsLight {
		room.lights += change
	}
	switch {
	case ch.IsPlayer():
		room.players += change
		room.Area.players += change
	case change > 0:
		room.Area.Mobs.Add(ch)
	default:
		room.Area.Mobs.Remove(ch)
	}
}
