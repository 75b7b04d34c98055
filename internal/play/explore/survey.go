package explore

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxListed bounds the names on one line of scan, and the lines of where.
const maxListed = 20

func scan(c *command.Call) error {
	ch := c.Actor
	only, chosen := command.Direction(c.Args)
	if c.Args != "" && !chosen {
		return command.ErrUsage
	}
	if ch.Has(def.Blind) {
		return world.Refusal("You cannot see a thing.")
	}
	sheet := &world.Sheet{Viewer: ch}
	for direction := range def.DirectionCount {
		if !chosen || direction == only {
			scanLine(sheet, direction)
		}
	}
	ch.Send(cmp.Or(sheet.Text(), "You see nobody nearby."))
	return nil
}

func scanLine(sheet *world.Sheet, direction def.Direction) {
	ch := sheet.Viewer
	room := ch.Room
	for distance := 1; distance <= ch.World().Settings.Travel.ScanRooms; distance++ {
		exit := room.Exits[direction]
		if exit == nil || exit.To == nil || exit.Shut() || exit.To == ch.Room || exit.To == room {
			return
		}
		room = exit.To
		if !ch.SeesIn(room) && !ch.Has(def.Infravision) {
			continue
		}
		if names := namesIn(ch, room); len(names) > 0 {
			sheet.Addf("%s %s: %s", text.Count(distance, "room"), direction, text.List(names, "and"))
		}
	}
}

// namesIn lists whom the viewer can make out in a room, with like ones counted together.
func namesIn(viewer *world.Character, room *world.Room) []text.Text {
	var names []text.Text
	counts, unlisted := map[text.Text]int{}, 0
	for _, other := range room.Characters {
		switch {
		case !viewer.Detects(other):
		case counts[other.Name] > 0:
			counts[other.Name]++
		case len(names) < maxListed:
			names, counts[other.Name] = append(names, other.Name), 1
		default:
			unlisted++
		}
	}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] = text.F("%s (x%d)", name, counts[name])
		}
	}
	if unlisted > 0 {
		names = append(names, text.F("%d more", unlisted))
	}
	return names
}

func where(c *command.Call) error {
	ch := c.Actor
	area := ch.Room.Area
	found := slices.DeleteFunc(c.World().Players(), func(other *world.Character) bool { return other.Room.Area != area })
	if c.Args != "" {
		selector := command.Select(c.Args)
		selector.All = true
		found = command.Pick(selector, append(found, area.Mobs.Snapshot()...), func(other *world.Character) []string { return other.Keywords })
	}
	found = slices.DeleteFunc(found, func(other *world.Character) bool { return !ch.Detects(other) })
	sheet := &world.Sheet{Viewer: ch}
	sheet.Addf("You are in %s.", area.Def.Name)
	for _, other := range found[:min(len(found), maxListed)] {
		sheet.Addf("  %s %s", other.Name.Capital().Pad(28), other.Room.Def.Name)
	}
	switch {
	case len(found) == 0:
		sheet.Addf("You know of nobody like that here.")
	case len(found) > maxListed:
		sheet.Addf("  and %d more", len(found)-maxListed)
	}
	ch.Send(sheet.Text())
	return nil
}
