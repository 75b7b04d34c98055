package admin

import (
	"maps"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxListed bounds each list that where and find show.
const maxListed = 100

func installSurvey(t *command.Table) {
	t.Add("Staff",
		command.Command{Name: "users", Summary: "List who is playing, and from what address.", Rank: def.Admin, Run: users},
		command.Command{Name: "find", Usage: "NAME", Summary: "List the kinds of mob and item with a name, and where each one is.", Rank: def.Builder, NeedsArgs: true, Run: find},
		command.Command{Name: "stat", Usage: "[room] | SOMEONE | item ITEM", Summary: "Show the numbers behind this room, a character or an item.", Rank: def.Builder, Run: stat},
	)
	where := t.Named("where")
	forPlayers := where.Run
	where.Run = func(c *command.Call) error {
		if c.Actor.Rank() == def.Player {
			return forPlayers(c)
		}
		return whereInWorld(c)
	}
}

func roomLabel(room *world.Room) text.Text { return text.F("%s (%s)", room.Def.Name, room.Def.ID) }

// section adds a titled table to a sheet, unless it has no rows.
func section(sheet *world.Sheet, title string, rows [][]text.Text) {
	if len(rows) == 0 {
		return
	}
	sheet.Addf("<title>%s</>", title)
	sheet.Lines = append(sheet.Lines, text.Table(rows[:min(len(rows), maxListed)]))
	if len(rows) > maxListed {
		sheet.Addf("and %d more; give more of the name.", len(rows)-maxListed)
	}
}

func users(c *command.Call) error {
	rows := [][]text.Text{{"Name", "Rank", "Address", "Room", "Notes"}}
	for _, ch := range c.World().Players() {
		rows = append(rows, []text.Text{ch.Name, text.Plain(ch.Rank().String()), text.Plain(ch.Player.Address), text.Plain(string(ch.Room.Def.ID)), notesOn(ch)})
	}
	c.Actor.Page(text.F("%s\n%s.", text.Table(rows), text.Count(len(rows)-1, "player")))
	return nil
}

func notesOn(ch *world.Character) text.Text {
	var notes []text.Text
	note := func(applies bool, word text.Text) {
		if applies {
			notes = append(notes, word)
		}
	}
	note(ch.Room == nil, "offline")
	note(ch.Room != nil && !ch.Linked(), "link-dead")
	note(ch.Player.Unseen, "invis")
	note(sanctionsOn(ch).Muted, "muted")
	note(sanctionsOn(ch).Frozen, "frozen")
	return text.Join(notes, ", ")
}

// located lists the characters that the actor can detect: those with the name typed, or else the players.
func located(c *command.Call) (rows [][]text.Text) {
	found := c.World().Players()
	if c.Args != "" {
		for _, area := range c.World().Areas {
			found = append(found, area.Mobs.Snapshot()...)
		}
		selector := command.Select(c.Args)
		found = slices.DeleteFunc(found, func(ch *world.Character) bool { return !selector.Matches(ch.Keywords) })
	}
	for _, ch := range found {
		if c.Actor.Detects(ch) {
			rows = append(rows, []text.Text{ch.Name, roomLabel(ch.Room)})
		}
	}
	return rows
}

func whereInWorld(c *command.Call) error {
	rows := located(c)
	if len(rows) == 0 {
		return world.Refusal("There is nobody like that in the world.")
	}
	sheet := &world.Sheet{}
	section(sheet, "In the world", rows)
	c.Actor.Page(sheet.Text())
	return nil
}

func find(c *command.Call) error {
	w, selector, sheet := c.World(), command.Select(c.Args), &world.Sheet{}
	var kinds [][]text.Text
	for _, ref := range slices.Sorted(maps.Keys(w.Defs.Mobs)) {
		if mob := w.Defs.Mobs[ref]; selector.Matches(mob.Keywords) {
			kinds = append(kinds, []text.Text{"mob", text.Plain(string(ref)), mob.Name})
		}
	}
	for _, ref := range slices.Sorted(maps.Keys(w.Defs.Items)) {
		if item := w.Defs.Items[ref]; selector.Matches(item.Keywords) {
			kinds = append(kinds, []text.Text{"item", text.Plain(string(ref)), item.Name})
		}
	}
	section(sheet, "Kinds", kinds)
	section(sheet, "Characters", located(c))
	section(sheet, "Items", locatedItems(c.Actor, selector))
	if len(sheet.Lines) == 0 {
		return world.Refusal("Nothing goes by that name.")
	}
	c.Actor.Page(sheet.Text())
	return nil
}

func locatedItems(viewer *world.Character, selector command.Selector) (rows [][]text.Text) {
	search := func(items []*world.Item, room *world.Room, holder text.Text) {
		for item := range world.Within(items) {
			if !selector.Matches(item.Keywords) {
				continue
			}
			within := holder
			if item.Container != nil {
				within = text.F("in %s, %s", item.Container.Name, holder)
			}
			rows = append(rows, []text.Text{item.Name, within, roomLabel(room)})
		}
	}
	for _, area := range viewer.World().Areas {
		for _, room := range area.Rooms {
			search(room.Items, room, "on the ground")
			for _, ch := range room.Characters {
				if len(ch.Items) > 0 && mayActOn(viewer, ch) == nil {
					search(ch.Items, room, "with "+ch.Name)
				}
			}
		}
	}
	return rows
}
