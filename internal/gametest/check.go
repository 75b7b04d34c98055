package gametest

import (
	"slices"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// CheckWorld fails the test unless everything in the rooms is in exactly one
// place and knows where that is, and every fight is between two in one room.
func CheckWorld(t testing.TB, w *world.World) {
	t.Helper()
	var rooms []*world.Room
	for _, area := range w.Areas {
		rooms = append(rooms, area.Rooms...)
	}
	CheckRooms(t, rooms)
}

// CheckRooms is [CheckWorld] for some rooms, each listed once.
func CheckRooms(t testing.TB, rooms []*world.Room) {
	t.Helper()
	seen := map[uint64]bool{}
	var checkItems func(items []*world.Item, room *world.Room, carrier *world.Character, container *world.Item)
	checkItems = func(items []*world.Item, room *world.Room, carrier *world.Character, container *world.Item) {
		for _, it := range items {
			worn := it.Worn == def.NotWorn || carrier != nil && carrier.Worn(it.Worn) == it
			if seen[it.ID] || it.Destroyed() || it.Room != room || it.Carrier != carrier || it.Container != container || !worn {
				t.Fatalf("%s (%d) is duplicated, destroyed or misplaced", it.Name, it.ID)
			}
			seen[it.ID] = true
			checkItems(it.Contents, nil, nil, it)
		}
	}
	for _, room := range rooms {
		checkItems(room.Items, room, nil, nil)
		for i, ch := range room.Characters {
			if ch.Room != room || ch.Removed() || slices.Index(room.Characters, ch) != i || ch.Gold() < 0 {
				t.Fatalf("%s is duplicated, removed or misplaced", ch.Name)
			}
			if ch.Opponent != nil && !ch.Beside(ch.Opponent) {
				t.Fatalf("%s is fighting %s, who is not there", ch.Name, ch.Opponent.Name)
			}
			checkItems(ch.Items, nil, ch, nil)
		}
	}
}
