package explore

import (
	"cmp"
	"slices"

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
		item, err := c.NearbyFor(c.Args, func(it *world.Item) bool { return it.Proto.Container != nil || it.Proto.Drink != nil })
		if err != nil {
			return err
		}
		c.Actor.Send(cmp.Or(inside(c.Actor, item), text.F("%s is not a container.", item.Name).Capital()))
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
	ch, selector := c.Actor, command.Select(c.Args)
	sheet := &world.Sheet{Viewer: ch, Closely: closely}
	_, isDirection := command.Direction(c.Args)
	_, surely := command.SureDirection(c.Args)
	other, err := c.Someone(c.Args)
	thing, named := findSight(c, selector)
	switch exit := c.Exit(c.Args); {
	case selector.All:
		return world.Refusal("One thing at a time.")
	case err == nil && !surely && (!named || selector.MatchesWhole(other.Keywords)):
		describeCharacter(sheet, other)
	case !ch.SeesIn(ch.Room):
		return world.Refusal("It is too dark to see. You need a light.")
	case thing != nil && (!surely || named && exit == nil):
		thing.show(sheet)
		if exit != nil && !isDirection && sheet.Item == nil && !exit.Concealed() {
			describeDoor(sheet, exit)
		}
	case exit != nil:
		describeExit(sheet, exit)
	case surely:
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

// findSight prefers what is named by whole words, so that a signet does not hide a sign.
func findSight(c *command.Call, selector command.Selector) (found *sight, named bool) {
	all := sights(c, selector)
	if i := slices.IndexFunc(all, func(s sight) bool { return selector.MatchesWhole(s.keywords) }); i >= 0 && selector.Nth == 1 {
		return &all[i], true
	}
	if picked := command.Pick(selector, all, func(s sight) []string { return s.keywords }); len(picked) > 0 {
		return &picked[0], false
	}
	return nil, false
}

// sights lists the things, then the details, that the actor can look at.
func sights(c *command.Call, selector command.Selector) []sight {
	ch := c.Actor
	var things, details []sight
	addDetails := func(all []def.Detail) {
		for _, detail := range all {
			details = append(details, sight{detail.Keywords, func(s *world.Sheet) { s.Lines = append(s.Lines, detail.Text) }})
		}
	}
	addDetails(ch.Room.Def.Details)
	for _, item := range slices.Concat(ch.Pack(), ch.Equipment(), c.Floor()) {
		if !ch.SeesItem(item) {
			continue
		}
		things = append(things, sight{item.Keywords, func(s *world.Sheet) { describeItem(s, item, selector) }})
		if !selector.Matches(item.Keywords) {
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
		sheet.Addf("%s, %s %s.", other.FullName(), other.Race.Name, other.Class().Name)
		if description := other.Player.Description; description != "" && !sheet.Viewer.Ignores(other) {
			sheet.Lines = append(sheet.Lines, description)
		}
	case other.Proto.Description != "":
		sheet.Lines = append(sheet.Lines, other.Proto.Description)
	}
	sheet.Addf("%s is %s.", other.Name.Capital(), other.Condition())
	if attire := sheet.Viewer.Attire(other); len(attire) > 0 {
		sheet.Addf("%s is using:", other.Name.Capital())
		sheet.Lines = append(sheet.Lines, attire...)
	}
}

// ownDetail is the detail that describes an item, which is how classic items have
// a description: the one typed, or else one that shares a keyword with the item.
func ownDetail(item *world.Item, selector command.Selector) (shared text.Text) {
	for _, detail := range item.Proto.Details {
		if selector.Matches(detail.Keywords) {
			return detail.Text
		}
		if slices.ContainsFunc(detail.Keywords, func(word string) bool { return slices.Contains(item.Keywords, word) }) {
			shared = cmp.Or(shared, detail.Text)
		}
	}
	return shared
}

func describeItem(sheet *world.Sheet, item *world.Item, selector command.Selector) {
	sheet.Item = item
	description := cmp.Or(item.Proto.Description, ownDetail(item, selector))
	if !sheet.Closely {
		sheet.Lines = append(sheet.Lines, cmp.Or(description, text.F("You see nothing special about %s.", item.Name)))
		return
	}
	if item.Proto.Kind != def.KindCorpse {
		sheet.Lines = append(sheet.Lines, cmp.Or(description, item.Name.Capital()+"."), item.Particulars())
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
