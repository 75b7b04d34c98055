// Package chart is maps: those drawn in characters, and the news that a client draws its own from.
package chart

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Looking", command.Command{Name: "map", Summary: "See a map of the rooms around you.", Position: def.Resting, PlayersOnly: true, Run: showMap})
	installNews(w)
}

// The most that 'map' shows, and the most rooms that it tells a listener of.
var fullReach = reach{across: 7, along: 4}

const maxRecited = 15

func showMap(c *command.Call) error {
	ch := c.Actor
	switch {
	case c.Args != "":
		return world.Refuse("Type <command>map</> alone, or <command>automap</> for a map beside every room.")
	case ch.Has(def.Blind):
		return world.Refusal("You cannot see a thing.")
	case !ch.SeesIn(ch.Room):
		return world.Refusal("It is too dark to see. You need a light.")
	}
	title := text.F("<title>%s, in %s</>", ch.Room.Def.Name, ch.Room.Area.Def.Name)
	if ch.ScreenReader() {
		ch.Send(title + "\n" + recite(nearby(ch, fullReach)))
		return nil
	}
	r := fullReach
	for r.across > 1 && r.columns() > ch.ScreenWidth() {
		r.across--
	}
	rooms := nearby(ch, r)
	ch.Sendf("%s\n%s\n%s", title, text.Join(flushLeft(draw(rooms, r)), "\n"), legend(rooms))
	return nil
}

// recite says where the nearest rooms lie.
func recite(rooms []link.NearbyRoom) text.Text {
	var lines []text.Text
	for _, room := range rooms[1:] {
		if room.Name == "" || len(lines) == maxRecited {
			continue
		}
		var bearings []text.Text
		for _, leg := range [...]struct {
			rooms     int
			direction def.Direction
		}{{room.Y, def.North}, {-room.Y, def.South}, {room.X, def.East}, {-room.X, def.West}} {
			if leg.rooms > 0 {
				bearings = append(bearings, text.F("%d %s", leg.rooms, leg.direction))
			}
		}
		lines = append(lines, text.F("%s: %s.", text.Join(bearings, " "), strings.Join(append([]string{room.Name}, room.Details...), ", ")))
	}
	if len(lines) == 0 {
		return "You can make out no other room on this floor."
	}
	return text.Join(lines, "\n")
}

// The map beside a room, and the least and most columns for the words beside that.
var smallReach = reach{across: 2, along: 1}

const narrowestWords, widestWords = 30, 78

// Beside sets a small map of the viewer's surroundings to the left of some words, or under them on a narrow screen.
func Beside(viewer *world.Character, words text.Text) []text.Text {
	picture, margin := draw(nearby(viewer, smallReach), smallReach), smallReach.columns()+2
	width := min(viewer.ScreenWidth()-margin-1, widestWords)
	switch {
	case words == "":
		return picture
	case width < narrowestWords:
		return append([]text.Text{words}, picture...)
	}
	for i, line := range words.Wrap(width).Lines() {
		if i == len(picture) {
			picture = append(picture, "")
		}
		picture[i] = picture[i].Pad(margin) + line
	}
	return picture
}
