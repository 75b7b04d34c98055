package chart

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

func TestEveryShippedRoomHasANumberAndAPointOfItsOwn(t *testing.T) {
	defs, report := load.Game(load.Options{Game: load.Shipped()})
	if defs == nil {
		t.Fatal(report.Problems)
	}
	w, numbers := world.New(defs, world.Options{}), map[int]def.Ref{}
	for _, area := range w.Areas {
		points := map[point]def.Ref{}
		for _, room := range area.Rooms {
			n, at := number(w, room), coordinates(w, room)
			if numbers[n] != "" || points[at] != "" {
				t.Errorf("%s shares its number with %q or its point with %q", room.Def.ID, numbers[n], points[at])
			}
			numbers[n], points[at] = room.Def.ID, room.Def.ID
		}
	}
}

func TestRoomsWithOneNaturalNumberAreParted(t *testing.T) {
	displaced := displacedRooms([]*def.Area{{Rooms: []*def.Room{{ID: "classic:7"}, {ID: "classic:8"}, {ID: "classic:07"}}}})
	if len(displaced) != 1 || displaced["classic:07"] != 9 {
		t.Errorf("displaced = %v, want only classic:07, at 9", displaced)
	}
}
