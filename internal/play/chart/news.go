package chart

import (
	"fmt"
	"reflect"

	"fivefold/internal/link"
	"fivefold/internal/world"
)

// newsReach bounds the map that a client is sent.
var newsReach = reach{across: 4, along: 4}

// told is what a character's client was last sent.
type told struct {
	room   *world.Room
	saw    bool
	info   link.RoomInfo
	around []link.NearbyRoom
}

func installNews(w *world.World) {
	w.Events.Entered.On(func(e world.Entry) { publishAfresh(e.Who) })
	w.Events.Resumed.On(publishAfresh)
	w.Events.Described.On(publishAfresh)
	w.Events.Prompting.On(func(ch *world.Character) {
		if !ch.TakesNews() || ch.Room == nil {
			return
		}
		if last := world.Part[told](ch); last.room != ch.Room || last.saw != ch.SeesIn(ch.Room) {
			publishChanges(ch)
		}
	})
	w.Events.DoorMoved.On(func(exit *world.Exit) {
		// Soon, since a mob may shut the door again behind it.
		if exit.From.PlayerCount() > 0 {
			w.Soon(func() { refresh(exit.From) })
		}
	})
	w.Events.Reset.On(refreshArea)
	w.Events.Reloaded.On(func(*world.Reload) {
		for _, ch := range w.Players() {
			publishChanges(ch)
		}
	})
}

func refreshArea(area *world.Area) {
	if area.Occupied() {
		for _, room := range area.Rooms {
			refresh(room)
		}
	}
}

func refresh(room *world.Room) {
	for _, ch := range room.Characters {
		publishChanges(ch)
	}
}

func publishAfresh(ch *world.Character) {
	if ch.TakesNews() {
		*world.Part[told](ch) = told{}
		publishChanges(ch)
	}
}

func publishChanges(ch *world.Character) {
	if !ch.TakesNews() || ch.Room == nil {
		return
	}
	now := told{
		room: ch.Room, saw: ch.SeesIn(ch.Room), around: []link.NearbyRoom{},
		info: link.RoomInfo{Number: unknown, Name: "Darkness", Exits: map[string]int{}, Details: []string{}},
	}
	if now.saw {
		now.info, now.around = roomInfo(ch.World(), ch.Room), nearby(ch, newsReach)
	}
	last := world.Part[told](ch)
	if !reflect.DeepEqual(now.info, last.info) {
		ch.Publish(now.info)
	}
	if !reflect.DeepEqual(now.around, last.around) {
		ch.Publish(link.NearbyMap{Rooms: now.around})
	}
	*last = now
}

func roomInfo(w *world.World, room *world.Room) link.RoomInfo {
	at := coordinates(w, room)
	info := link.RoomInfo{
		Number: number(w, room), Name: room.Def.Name.Unstyled(),
		Area: room.Area.Def.Name.Unstyled(), Environment: room.Def.Terrain.String(),
		Exits: map[string]int{}, Details: append([]string{}, Services(w, room)...),
		Coordinates: fmt.Sprintf("%d,%d,%d,%d", hashed(room.Area.Def.ID), at.x, at.y, at.z),
	}
	for direction, exit := range room.Exits {
		switch letter := letters[direction : direction+1]; {
		case !seen(exit):
		case direction < room.Def.Shuffle:
			info.Exits[letter] = unknown
		default:
			info.Exits[letter] = number(w, exit.To)
		}
	}
	return info
}
