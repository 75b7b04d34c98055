package explore

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func look(c *command.Call) error {
	switch {
	case c.Args == "":
		showRoom(c.Actor)
		return nil
	case c.Actor.Has(def.Blind):
		return world.Refusal("You cannot see a thing.")
	case c.Skip("in", "inside", "into"):
		item, err := c.Nearby(c.Args)
		if err != nil {
			return err
		}
		c.Actor.Send(cmp.Or(inside(c.Actor, item), text.F("%s holds nothing.", item.Name).Capital()))
		return nil
	}
	c.Skip("at")
	return lookAt(c, false)
}

func examine(c *command.Call) error {
	if c.Actor.Has(def.Blind) {
		return world.Refusal("You cannot see a thing.")
	}
	return lookAt(c, true)
}

// sight is one thing that can be looked at.
type sight struct {
	keywords []string
	show     func(*world.Sheet)
}

func lookAt(c *command.Call, closely bool) error {
	ch := c.Actor
	sheet := &world.Sheet{Viewer: ch, Closely: closely}
	direction, isDirection := command.Direction(c.Args)
	surely := isDirection && (len(c.Args) == 1 || strings.EqualFold(c.Args, direction.String()))
	other, err := c.Someone(c.Args)
	found := command.Pick(command.Select(c.Args), sights(c), func(s sight) []string { return s.keywords })
	switch exit := c.Exit(c.Args); {
	case err == nil && !surely:
		describeCharacter(sheet, other)
	case len(found) > 0 && !surely:
		found[0].show(sheet)
		if exit != nil && !isDirection && sheet.Item == nil && !exit.Concealed() {
			describeDoor(sheet, exit)
		}
	case !ch.SeesIn(ch.Room):
		return world.Refusal("It is too dark to see. You need a light.")
	case exit != nil:
		describeExit(sheet, exit)
	case isDirection:
		return world.Refusal("You see nothing of note that way.")
	default:
		return command.NotHere
	}
	ch.Send(sheet.Text())
	if sheet.Item != nil || sheet.Exit != nil {
		sheet.Lines = nil
		if c.World().Events.Examined.Emit(sheet); len(sheet.Lines) > 0 {
			ch.Send(sheet.Text())
		}
	}
	return nil
}

// sights lists the things, then the details, that the actor can look at.
func sights(c *command.Call) []sight {
	ch := c.Actor
	var things, details []sight
	addDetails := func(all []def.Detail) {
		for _, detail := range all {
			details = append(details, sight{detail.Keywords, func(s *world.Sheet) { s.Lines = append(s.Lines, detail.Text) }})
		}
	}
	if ch.SeesIn(ch.Room) {
		addDetails(ch.Room.Def.Details)
	}
	for _, item := range slices.Concat(ch.Pack(), ch.Equipment(), c.Floor()) {
		if ch.SeesItem(item) {
			things = append(things, sight{item.Keywords, func(s *world.Sheet) { describeItem(s, item, c.Args) }})
			addDetails(item.Proto.Details)
		}
	}
	return append(things, details...)
}

func describeCharacter(sheet *world.Sheet, other *world.Character) {
	act := world.Act{Actor: sheet.Viewer, Target: other}
	if other != sheet.Viewer && other.Awake() && other.Sees(sheet.Viewer) {
		act.ShowTo(other, "$n looks at $N.")
	}
	switch {
	case other.IsPlayer():
		sheet.Addf("%s, %s %s.", other.Name, other.Race.Name, other.Class().Name)
	case other.Proto.Description != "":
		sheet.Lines = append(sheet.Lines, other.Proto.Description)
	}
	sheet.Addf("%s is %s.", other.Name.Capital(), other.Condition())
	if attire := sheet.Viewer.Attire(other); len(attire) > 0 {
		sheet.Addf("%s is using:", other.Name.Capital())
		sheet.Lines = append(sheet.Lines, attire...)
	}
}

func describeItem(sheet *world.Sheet, item *world.Item, typed string) {
	sheet.Item = item
	description := item.Proto.Description
	// Classic items keep their descriptions among their details.
	selector := command.Select(typed)
	if i := slices.IndexFunc(item.Proto.Details, func(d def.Detail) bool { return selector.Matches(d.Keywords) }); i >= 0 {
		description = cmp.Or(description, item.Proto.Details[i].Text)
	}
	sheet.Lines = append(sheet.Lines, cmp.Or(description, text.F("You see nothing special about %s.", item.Name)))
	if !sheet.Closely {
		return
	}
	if item.Proto.Kind != def.KindCorpse {
		sheet.Lines = append(sheet.Lines, item.Particulars())
	}
	if contents := inside(sheet.Viewer, item); contents != "" {
		sheet.Lines = append(sheet.Lines, contents)
	}
}

// inside is what a container or vessel holds; empty for anything else.
func inside(viewer *world.Character, item *world.Item) text.Text {
	name := item.Name.Capital()
	switch {
	case item.Proto.Kind == def.KindFountain:
		return text.F("%s runs with %s.", name, item.Liquid.Name)
	case item.Proto.Drink != nil && item.Uses == 0:
		return text.F("%s is empty.", name)
	case item.Proto.Drink != nil:
		return text.F("%s holds %s of %s.", name, text.Count(item.Uses, "draught"), item.Liquid.Name)
	case item.Proto.Container == nil:
		return ""
	case item.Lock != def.Open:
		return text.F("%s is closed.", name)
	}
	return text.F("%s holds:\n%s", name, viewer.Contents(item.Contents))
}

func describeExit(sheet *world.Sheet, exit *world.Exit) {
	switch {
	case exit.Def.Description != "":
		sheet.Lines = append(sheet.Lines, exit.Def.Description)
	case exit.Shut():
	case exit.To == nil:
		sheet.Addf("You see nothing of note that way.")
	case sheet.Viewer.SeesIn(exit.To):
		sheet.Addf("That way: %s.", exit.To.Def.Name)
	default:
		sheet.Addf("It is dark that way.")
	}
	describeDoor(sheet, exit)
}

func describeDoor(sheet *world.Sheet, exit *world.Exit) {
	if exit.Def.Door != nil {
		sheet.Exit = exit
		sheet.Addf("%s is %s.", world.Shutter{Exit: exit}.Name().Capital(), exit.State)
	}
}
