package admin

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func stat(c *command.Call) error {
	if c.Args == "" || strings.EqualFold(c.Args, "room") {
		statRoom(c.Actor)
		return nil
	}
	if !c.Skip("item", "object") {
		return onAnyone(statCharacter)(c)
	}
	item, err := c.Nearby(c.Args)
	if err == nil {
		statItem(c.Actor, item)
	}
	return err
}

// listLine adds a labelled list to a sheet, unless it is empty.
func listLine[S ~string](sheet *world.Sheet, label string, words []S) {
	if len(words) > 0 {
		sheet.Addf("%s: %s.", label, text.List(words, "and"))
	}
}

func itemLabels(items []*world.Item) (labels []text.Text) {
	for _, item := range items {
		labels = append(labels, text.F("%s (%s)", item.Name, item.Proto.ID))
	}
	return labels
}

func statRoom(viewer *world.Character) {
	room, sheet := viewer.Room, &world.Sheet{}
	sheet.Addf("<title>%s</>, in %s. Terrain: %s.", roomLabel(room), room.Area.Def.Name, room.Def.Terrain)
	listLine(sheet, "Flags", def.NamesOf(room.Flags))
	var exits, present []text.Text
	for _, exit := range room.Exits {
		if exit != nil && exit.To != nil {
			exits = append(exits, text.F("%s to %s (%s)", exit.Direction(), exit.To.Def.ID, exit.State))
		}
	}
	for _, ch := range room.Characters {
		if viewer.Detects(ch) {
			present = append(present, ch.Name)
		}
	}
	listLine(sheet, "Exits", exits)
	listLine(sheet, "Characters", present)
	listLine(sheet, "Items", itemLabels(room.Items))
	viewer.Page(sheet.Text())
}

func statItem(viewer *world.Character, item *world.Item) {
	sheet := &world.Sheet{}
	sheet.Addf("<title>%s (%s)</>: %s, level %d, id %d.", item.Name.Capital(), item.Proto.ID, item.Proto.Kind, item.Level, item.ID)
	sheet.Addf("Weight %s, cost %d, condition %d, uses %d.", item.Weight(), item.Cost(), item.Condition, item.Uses)
	listLine(sheet, "Keywords", item.Keywords)
	listLine(sheet, "Flags", def.NamesOf(item.Flags))
	listLine(sheet, "Contents", itemLabels(item.Contents))
	viewer.Page(sheet.Text())
}

func statCharacter(c *command.Call, ch *world.Character) error {
	sheet := &world.Sheet{}
	if ch.IsPlayer() {
		sheet.Addf("<title>%s</>: %s, level %s %s %s.", ch.Name, ch.Rank(), ch.Levels(), ch.Race.Name, ch.Title(class.FullName))
		if notes := notesOn(ch); notes != "" {
			sheet.Addf("Notes: %s.", notes)
		}
	} else {
		sheet.Addf("<title>%s (%s)</>: mob, level %d.", ch.Name.Capital(), ch.Proto.ID, ch.Level)
		listLine(sheet, "Flags", def.NamesOf(ch.Proto.Flags))
	}
	sheet.Addf("In %s, %s.", roomLabel(roomOf(ch)), ch.Position)
	sheet.Addf("Hit points %d/%d, mana %d/%d, moves %d/%d.",
		ch.Left(world.HP), ch.Max(world.HP), ch.Left(world.Mana), ch.Max(world.Mana), ch.Left(world.Moves), ch.Max(world.Moves))
	sheet.Addf("Gold %d, experience %d, practices %d, alignment %d.", ch.Gold(), ch.Experience, ch.Practices, ch.Alignment)
	var attributes, affects []text.Text
	for attribute := range def.AttributeCount {
		attributes = append(attributes, text.F("%s %d", attribute, ch.Stat(attribute)))
	}
	for _, affect := range ch.Affects() {
		affects = append(affects, text.Plain(affect.Name))
	}
	listLine(sheet, "Attributes", attributes)
	listLine(sheet, "Affects", affects)
	listLine(sheet, "Wearing", itemLabels(ch.Equipment()))
	listLine(sheet, "Carrying", itemLabels(ch.Pack()))
	if ch.Master != nil {
		sheet.Addf("Serves %s.", ch.Master.Name)
	}
	if ch.Opponent != nil {
		sheet.Addf("Fighting %s.", c.Actor.NameOf(ch.Opponent))
	}
	c.Actor.Page(sheet.Text())
	return nil
}
