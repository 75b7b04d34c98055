package build

import (
	"reflect"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// firstRoom is the id of the room that a new area begins with.
const firstRoom = "entrance"

func area(c *command.Call) error {
	j := begin(c, "area")
	if j.takes("new") {
		return newArea(j)
	}
	id := j.here()
	const inFile = "That list is written in the area's file."
	s := subject{
		title: "area " + id, area: id,
		find: func(g *def.Game) reflect.Value { return reflect.ValueOf(findArea(g, id)) },
		withheld: map[string]string{
			"id": idIsFixed, "helps": inFile, "recipes": inFile, "quests": inFile,
			"rooms": "Use 'dig' and 'room' for those.", "mobs": "Use 'mob' for those.", "items": "Use 'item' for those.",
		},
	}
	if j.Actor.Rank() < def.Admin {
		s.withheld["start"] = "Only an admin may say where new characters start."
	}
	if j.Args == "" {
		j.Actor.Send(s.sheet(j))
		return rooms.show(j)
	}
	return s.handle(j)
}

func newArea(j job) error {
	id := strings.ToLower(j.Next())
	switch {
	case j.Args == "":
		return command.ErrUsage
	case !areaIDPattern.MatchString(id):
		return world.Refusal("An area's id is a letter and then up to 31 letters, digits, - and _.")
	case isTaken(j.World().Defs, id):
		return world.Refuse("The id %s is taken.", id)
	}
	if err := roomForGrant(j.Actor); err != nil {
		return err
	}
	changes := []link.Change{change(link.Set, []string{"name"}, scalar(j.Args)), definition(rooms.list, firstRoom, j.Args)}
	return j.submit(edit{area: id, isNew: true, changes: changes, done: func() {
		bestow(j.Actor, id)
		j.Actor.Sendf("You begin the area %s, in its first room, %s.", id, def.NewRef(id, firstRoom))
		j.goTo(def.NewRef(id, firstRoom))
	}})
}

// isTaken reports whether an id is an area's or a vnum space's.
func isTaken(defs *def.Game, id string) bool {
	for ref := range defs.Rooms {
		if space, _ := ref.Split(); space == id {
			return true
		}
	}
	return findArea(defs, id) != nil
}

func (j job) goTo(ref def.Ref) {
	if to := j.World().Room(ref); to != nil {
		j.Actor.Teleport(to)
	}
}

// stayNear brings a builder back from safety to a neighbour of a room that has gone.
func (j job) stayNear(room *def.Room) {
	if j.World().Room(room.ID) != nil {
		return
	}
	for direction := range def.DirectionCount {
		if way := room.Exits[direction]; way != nil && j.World().Room(way.To) != nil {
			if way.To != j.Actor.Room.Def.ID {
				j.goTo(way.To)
			}
			return
		}
	}
}

func room(c *command.Call) error {
	j := begin(c, "room")
	if strings.EqualFold(j.Args, "delete") {
		return deleteRoom(j)
	}
	s := rooms.subject(j.World().Defs, j.Actor.Room.Def)
	s.withheld["exits"] = "Use 'dig', 'link', 'unlink' and 'exit' for those."
	return s.handle(j)
}

// deleteRoom takes the area's exits to the room away with it.
func deleteRoom(j job) error {
	doomed, home := j.Actor.Room.Def, j.Actor.Room.Area.Def
	if len(home.Rooms) == 1 {
		return world.Refusal("This is the area's only room. To be rid of the area, remove its file and type 'reload'.")
	}
	var changes []link.Change
	for direction := range def.DirectionCount {
		if back, isTwoWay := j.side(direction).back(j); isTwoWay {
			if err := mayChange(j.Actor, back.area.ID); err != nil {
				return err
			}
		}
		for _, other := range home.Rooms {
			if way := other.Exits[direction]; way != nil && way.To == doomed.ID && other != doomed {
				changes = append(changes, deletion(side{home, other, direction}.path()))
			}
		}
	}
	changes = append(changes, deletion(rooms.path(doomed.ID)))
	return j.submit(edit{area: home.ID, changes: changes, done: func() {
		j.stayNear(doomed)
		j.Actor.Sendf("You delete the room %s.", doomed.ID)
	}})
}
