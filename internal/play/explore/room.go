package explore

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/chart"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func showRoom(ch *world.Character) {
	if ch.Linked() && ch.Awake() {
		ch.Send(Describe(ch, ch.Room))
	}
}

func showRoomInPassing(ch *world.Character) {
	if ch.Linked() && ch.Awake() {
		ch.Send(describe(ch, ch.Room, ch.Wants(world.BriefRooms)))
	}
}

// Describe is a room as a viewer sees it.
func Describe(viewer *world.Character, room *world.Room) text.Text {
	return describe(viewer, room, false)
}

func describe(viewer *world.Character, room *world.Room, brief bool) text.Text {
	const usualLines = 12
	sheet := &world.Sheet{Viewer: viewer, Lines: make([]text.Text, 0, usualLines)}
	switch {
	case viewer.Has(def.Blind):
		return "You cannot see a thing."
	case !viewer.SeesIn(room):
		sheet.Addf("It is too dark to see. You need a light.")
	default:
		sheet.Addf("<title>%s</>", room.Def.Name)
		description := room.Def.Description
		if brief {
			description = ""
		}
		if viewer.Wants(world.AutoMap) && room == viewer.Room && !viewer.ScreenReader() {
			sheet.Lines = append(sheet.Lines, chart.Beside(viewer, description)...)
		} else if description != "" {
			sheet.Lines = append(sheet.Lines, description)
		}
		sheet.Addf("<exits>[Exits: %s]</>", exitNames(room, viewer.ScreenReader()))
		sheet.Lines = append(sheet.Lines, viewer.Listing(command.OnFloor(room), (*world.Item).Line)...)
		if room == viewer.Room {
			viewer.World().Events.Surveyed.Emit(sheet)
		}
	}
	addOccupants(sheet, room)
	return sheet.Text()
}

// exitNames puts a shut door in brackets. Mappers read past those, but so do screen readers, which get a word.
func exitNames(room *world.Room, spoken bool) string {
	names := make([]string, 0, def.DirectionCount)
	for direction, exit := range room.Exits {
		switch name := def.Direction(direction).String(); {
		case exit == nil || exit.To == nil || exit.Concealed():
		case exit.Shut() && spoken:
			names = append(names, name+" (closed)")
		case exit.Shut():
			names = append(names, "("+name+")")
		default:
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, " ")
}

func addOccupants(sheet *world.Sheet, room *world.Room) {
	viewer, crowded := sheet.Viewer, room.Crowded()
	for _, other := range room.Characters {
		inCrowd := crowded && other.Principal().IsPlayer() && !viewer.SameParty(other)
		if other != viewer && !inCrowd && viewer.Sees(other) {
			sheet.Lines = append(sheet.Lines, marks(viewer, other)+presence(viewer, other))
		}
	}
	if crowded && viewer.SeesIn(room) {
		sheet.Addf("A crowd of %d players is here.", room.PlayerCount())
	}
}

func marks(viewer, ch *world.Character) (all text.Text) {
	for _, mark := range [...]struct {
		shown bool
		text  text.Text
	}{
		{ch.IsPlayer() && !ch.Linked(), "(link-dead) "},
		{ch.IsPlayer() && ch.Player.Away, "(away) "},
		{ch.Has(def.Invisible), "(invisible) "},
		{ch.Has(def.Hidden), "(hiding) "},
		{ch.Has(def.Charmed) && ch.Master != nil, "(charmed) "},
		{ch.Has(def.PassDoor), "(translucent) "},
		{ch.Has(def.Outlined), "(outlined) "},
		{ch.Has(def.Sanctuary), "(shining) "},
		{ch.Has(def.Burning), "(blazing) "},
		{ch.Evil() && viewer.Has(def.DetectEvil), "(evil) "},
		{ch.Good() && viewer.Has(def.DetectGood), "(good) "},
	} {
		if mark.shown {
			all += mark.text
		}
	}
	return all
}

func presence(viewer, ch *world.Character) text.Text {
	act := world.Act{Actor: ch, Target: ch.Opponent, Item: ch.Seat, Text: text.Text(ch.Position.String())}
	switch {
	case ch.Opponent != nil:
		return act.Tell(viewer, "$n is here, fighting $N.")
	case ch.Seat != nil:
		return act.Tell(viewer, "$n is $t on $p.")
	case ch.Position < def.Sleeping:
		return act.Tell(viewer, "$n lies here, $t.")
	case ch.Proto != nil && ch.Master == nil && ch.Proto.Line != "" && ch.Position == ch.UsualPosition():
		return ch.Proto.Line
	case ch.Position != def.Standing:
		return act.Tell(viewer, "$n is $t here.")
	case ch.Master != nil:
		act.Target = ch.Master
		return act.Tell(viewer, "$n is here, attending $N.")
	}
	return ch.Name.Capital() + " is here."
}

func exits(c *command.Call) error {
	ch := c.Actor
	if ch.Has(def.Blind) {
		return world.Refusal("You cannot see a thing.")
	}
	var lines []text.Text
	for direction, exit := range ch.Room.Exits {
		if exit == nil || exit.To == nil || exit.Concealed() {
			continue
		}
		beyond := exit.To.Def.Name
		if exit.Shut() {
			beyond = text.F("%s is closed", world.Shutter{Exit: exit}.Name()).Capital()
		} else if !ch.SeesIn(exit.To) {
			beyond = "Too dark to tell"
		}
		format := "%-5s - %s"
		if ch.ScreenReader() {
			format = "%s: %s"
		}
		lines = append(lines, text.F(format, def.Direction(direction), beyond).Capital())
	}
	if len(lines) == 0 {
		return world.Refusal("You see no way out.")
	}
	ch.Send(text.Join(lines, "\n"))
	return nil
}
