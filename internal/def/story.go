package def

import (
	"maps"
	"slices"
	"strings"
)

// StorySettings govern an area's arrivals and invasions.
type StorySettings struct {
	Ceiling      int `range:"0..1000" scope:"area"`
	Months       int `range:"0..12000" scope:"area"` // after which the calendar starts again; 0 is never
	DaysFactor   int `range:"1..100" scope:"area"`
	QuietSeconds int `range:"0..31536000"`
}

// InvaderRow is how an invasion by the expertise entry of the same index is announced.
type InvaderRow struct {
	Name string // in the plural: "gibbet crows"
	Cry  string
}

// Monsters lists, in order, the expertise entries that name a mob.
func (s *Scenario) Monsters() []int {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Expertise)), func(i int) bool { return s.Expertise[i].Mob == "" })
}

// Monster is the mob that an expertise entry names. A bare id or vnum is in the space of the area's rooms.
func (a *Area) Monster(entry int) Ref {
	ref := Ref(strings.ToLower(string(a.Settings.Expertise[entry].Mob)))
	if space, id := ref.Split(); space == "" && id != "" && len(a.Rooms) > 0 {
		space, _ = a.Rooms[0].ID.Split()
		return NewRef(space, id)
	}
	return ref
}

// Walkable reports whether a player on foot could stand in the room.
func (r *Room) Walkable() bool {
	return !r.Flags.Has(StaffOnly) && r.Terrain != Air && r.Terrain != DeepWater && r.Terrain != Underwater
}

// Invadable reports whether the room suits arrivals and invaders, if it can be reached.
func (r *Room) Invadable() bool {
	return r.Walkable() && len(r.Exits) > 0 && !r.Flags.Has(Safe|NoMob|Private|Solitary)
}
