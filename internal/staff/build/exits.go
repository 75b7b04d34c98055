package build

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// side is one direction from one room. Its exit may be written in that room,
// or follow from one that is written in the far room.
type side struct {
	area      *def.Area
	room      *def.Room
	direction def.Direction
}

func (j job) side(direction def.Direction) side {
	return side{j.Actor.Room.Area.Def, j.Actor.Room.Def, direction}
}

// nextSide reads a direction.
func (j job) nextSide() (side, error) {
	direction, found := command.Direction(j.Next())
	if !found {
		return side{}, world.Refuse("The directions are %s.", text.List(direction.Names(), "and"))
	}
	return j.side(direction), nil
}

func (s side) exit() *def.Exit { return s.room.Exits[s.direction] }

func (s side) path(steps ...string) []string {
	return below(rooms.path(s.room.ID, "exits", s.direction.String()), steps...)
}

func (s side) facing(j job, far *def.Room) side {
	return side{j.World().Room(far.ID).Area.Def, far, s.direction.Reverse()}
}

// back is the far side of the exit, if that leads here.
func (s side) back(j job) (back side, isTwoWay bool) {
	if s.exit() == nil || j.World().Defs.Rooms[s.exit().To] == nil {
		return side{}, false
	}
	back = s.facing(j, j.World().Defs.Rooms[s.exit().To])
	return back, back.exit() != nil && back.exit().To == s.room.ID
}

// isInOwnFile reports whether the exit comes from the file of its room's area.
func (s side) isInOwnFile() bool { return s.exit().Pos.File == s.area.Pos.File }

func (s side) mustBeFree() error {
	if way := s.exit(); way != nil && way.To != "" {
		return world.Refuse("The way %s from %s leads to %s already. Use 'unlink' first.", s.direction, s.room.ID, way.To)
	}
	return nil
}

// leadTo writes where the exit goes, keeping the description of one that was only to be looked at.
func (s side) leadTo(to string) link.Change {
	if s.exit() == nil {
		return change(link.Set, s.path(), scalar(to))
	}
	return change(link.Set, s.path("to"), scalar(to))
}

func dig(c *command.Call) error {
	j := begin(c, "dig")
	s, err := j.nextSide()
	switch {
	case err != nil:
		return err
	case j.Args == "":
		return command.ErrUsage
	}
	if err := s.mustBeFree(); err != nil {
		return err
	}
	id := rooms.freshID(j, j.Args)
	return j.submit(edit{area: s.area.ID, changes: []link.Change{definition(rooms.list, id, j.Args), s.leadTo(id)}, done: func() {
		j.Actor.Sendf("You dig %s, to the new room %s.", s.direction, def.NewRef(s.area.ID, id))
		j.goTo(def.NewRef(s.area.ID, id))
	}})
}

func linkRooms(c *command.Call) error {
	j := begin(c, "link")
	s, err := j.nextSide()
	if err != nil {
		return err
	}
	far, err := rooms.find(j, j.Next())
	isOneWay := j.takes("oneway") || j.takes("one_way")
	switch {
	case err != nil:
		return err
	case j.Args != "":
		return command.ErrUsage
	}
	if err := s.mustBeFree(); err != nil {
		return err
	}
	e := edit{area: s.area.ID, changes: []link.Change{s.leadTo(local(far.ID, s.area.ID))}}
	if isOneWay {
		e.changes = append(e.changes, change(link.Set, s.path("one_way"), link.Value{Text: "true", Bare: true}))
		e.done = j.say("The way %s now leads to %s, and not back.", s.direction, far.ID)
		return j.submit(e)
	}
	back := s.facing(j, far)
	if back.area != s.area && mayChange(j.Actor, back.area.ID) != nil {
		return world.Refuse("The way back would change the area %s, which is not granted to you. Add 'oneway', or ask an admin.", back.area.ID)
	}
	if way := back.exit(); way != nil && way.To != "" && way.To != s.room.ID {
		return world.Refuse("There can be no way back, as %s from %s leads to %s. Add 'oneway', or choose another direction.", back.direction, far.ID, way.To)
	}
	if s.exit() != nil {
		e.changes = append(e.changes, deletion(s.path("one_way")))
	}
	e.done = j.say("The way %s now leads to %s, and back.", s.direction, far.ID)
	return j.submit(e)
}

func unlink(c *command.Call) error {
	j := begin(c, "unlink")
	s, err := j.nextSide()
	switch {
	case err != nil:
		return err
	case s.exit() == nil:
		return world.Refuse("There is no exit %s.", s.direction)
	}
	e := edit{area: s.area.ID, changes: []link.Change{deletion(s.path())}, done: j.say("The way %s is gone.", s.direction)}
	back, isTwoWay := s.back(j)
	if !isTwoWay {
		return j.submit(e)
	}
	for _, id := range []string{s.area.ID, back.area.ID} {
		if err := mayChange(j.Actor, id); err != nil {
			return err
		}
	}
	e.done = j.say("The way %s is gone, and so is the way back.", s.direction)
	far := edit{area: back.area.ID, changes: []link.Change{deletion(back.path())}, done: e.done}
	switch {
	case back.area == s.area:
		e.changes = append(e.changes, far.changes...)
	case !s.isInOwnFile():
		e = far
	case back.isInOwnFile():
		// The far file goes first, so that nothing has changed if it is a classic one.
		far.done = func() {
			j.Actor.Send("Both areas' files write this exit, so it goes in two changes.")
			if err := j.submit(e); err != nil {
				j.Actor.Send(text.Text(err.Error()))
			}
		}
		return j.submit(far)
	}
	return j.submit(e)
}

func exit(c *command.Call) error {
	j := begin(c, "exit")
	if j.Args == "" {
		return showExits(j)
	}
	s, err := j.nextSide()
	if err != nil {
		return err
	}
	if first, rest := command.Word(j.Args); strings.EqualFold(first, "door") && slices.Contains(def.Closed.Names(), strings.ToLower(rest)) {
		j.Args = "door.state " + rest
	}
	const relink = "Use 'unlink' and 'link' to change where an exit leads."
	return subject{
		title: "exit " + s.direction.String() + " of " + string(s.room.ID), area: s.area.ID, path: s.path(),
		find: func(g *def.Game) reflect.Value {
			var way *def.Exit
			if room := g.Rooms[s.room.ID]; room != nil {
				way = cmp.Or(room.Exits[s.direction], &def.Exit{})
			}
			return reflect.ValueOf(way)
		},
		withheld: map[string]string{"to": relink, "one_way": relink},
		prepare:  func(f field, e *edit) error { return s.prepare(j, f, e) },
	}.handle(j)
}

func showExits(j job) error {
	var rows [][]text.Text
	for direction := range def.DirectionCount {
		s := j.side(direction)
		way := s.exit()
		if way == nil {
			continue
		}
		about := text.Plain(string(way.To))
		if _, isTwoWay := s.back(j); way.To == "" {
			about = "only to be looked at"
		} else if !isTwoWay {
			about += ", one way"
		}
		if way.Door != nil {
			about += text.F(", by the %s", way.Door.Name)
		}
		rows = append(rows, []text.Text{text.F("  %s", direction), about})
	}
	if len(rows) == 0 {
		return world.Refusal("This room has no exits. Make one with 'dig' or 'link'.")
	}
	j.Actor.Sendf("The exits of %s:\n%s", j.Actor.Room.Def.ID, text.Table(rows))
	return nil
}

// prepare completes an edit of an exit, which may not be written on this side yet.
func (s side) prepare(j job, f field, e *edit) error {
	s.room = j.World().Defs.Rooms[s.room.ID] // it may have changed while a text was being edited
	way, isDoor := s.exit(), f.path[0] == "door"
	if way == nil || way.To == "" {
		if isDoor {
			return world.Refuse("There is no way %s to put a door in. Use 'dig' or 'link' first.", s.direction)
		}
		if e.changes[0].Op == link.Delete {
			e.changes = []link.Change{deletion(s.path())}
		}
		return nil
	}
	back, isTwoWay := s.back(j)
	if !isTwoWay {
		return nil
	}
	if !isDoor {
		e.changes = slices.Insert(e.changes, 0, s.leadTo(local(way.To, s.area.ID)))
		return nil
	}
	if err := mayChange(j.Actor, back.area.ID); err != nil {
		return err
	}
	first := []link.Change{s.leadTo(local(way.To, s.area.ID))}
	// Sides that agree share one door, whichever of them writes it. It is
	// written here, and only here, so that the change holds for both.
	if way.Door != nil && back.exit().Door != nil && def.Same(way.Door, back.exit().Door) {
		if !s.isInOwnFile() {
			return world.Refuse("This door is written in the area %s. Change it from %s.", back.area.ID, back.room.ID)
		}
		first = append(first, change(link.Set, s.path("door"), encodeDoor(*way.Door, s.area.ID)))
		if back.area == s.area {
			first = append(first, deletion(back.path("door")))
		}
	}
	e.changes = append(first, e.changes...)
	return nil
}

// encodeDoor leaves out the keywords that follow from the name.
func encodeDoor(door def.Door, area string) link.Value {
	if slices.Equal(door.Keywords, nameWords(text.Plain(door.Name))) {
		door.Keywords = nil
	}
	return fieldAt(nil, reflect.ValueOf(door), "").encode(area)
}
