package travel

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxStops bounds the coach stops that a player remembers; past it, the first learned is forgotten.
const maxStops = 20

func noticeStop(e world.Entry) {
	ch := e.Who
	if !ch.IsPlayer() || ch.Room == nil || ch.Room.Def.Coach == nil {
		return
	}
	if m := known(ch); !slices.Contains(m.Stops, ch.Room.Def.ID) {
		m.Stops = append(m.Stops[max(0, len(m.Stops)+1-maxStops):], ch.Room.Def.ID)
		ch.Changed()
	}
}

// stops lists the coach stops that a player has been to.
func stops(ch *world.Character) (rooms []*world.Room) {
	for _, ref := range known(ch).Stops {
		if room := ch.World().Room(ref); room != nil && room.Def.Coach != nil {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

func advertiseCoach(sheet *world.Sheet) {
	if ch := sheet.Viewer; ch.IsPlayer() && ch.Room.Def.Coach != nil && len(stops(ch)) > 1 {
		sheet.Addf("<dim>You can ride from here to the towns that you know: <command>coach</>.</>")
	}
}

func coach(c *command.Call) error {
	ch, all := c.Actor, stops(c.Actor)
	if c.Args == "" {
		return listStops(ch, all)
	}
	c.Skip("to")
	at := slices.IndexFunc(all, func(stop *world.Room) bool { return hasWords(stop.Def.Coach.Name, c.Args, text.HasPrefixFold) })
	switch {
	case ch.Room.Def.Coach == nil:
		return world.Refuse("No coach stops here. Type <command>coach</> for where they do.")
	case at < 0:
		return world.Refuse("You can ride only to a stop that you have been to. Type <command>coach</> for those.")
	case all[at] == ch.Room:
		return world.Refusal("You are there already.")
	}
	stop := all[at]
	if err := c.World().Hooks.MayEnter.Run(&world.Step{Who: ch, To: stop}); err != nil {
		return err
	}
	if err := c.Pay(stop.Def.Coach.Fare); err != nil {
		return err
	}
	ch.Sendf("You pay %d gold, and are shaken all the way to %s.", stop.Def.Coach.Fare, stop.Def.Coach.Name)
	ch.Teleport(stop)
	return nil
}

func listStops(ch *world.Character, all []*world.Room) error {
	if len(all) == 0 {
		return world.Refusal("You have not been anywhere that a coach stops.")
	}
	rows := [][]text.Text{{text.F("<title>Town</>"), text.F(" <title>Stop</>"), text.F(" <title>Fare</>")}}
	for _, stop := range all {
		rows = append(rows, []text.Text{text.Plain(stop.Def.Coach.Name), " " + stop.Def.Name, text.F(" %d", stop.Def.Coach.Fare)})
	}
	ch.Sendf("%s\nAt any stop, type <command>coach</> and a town. You learn more by visiting them.", ch.Table(rows))
	return nil
}

// wayByCoach is the commands that reach a goal with a ride, or "" if that saves too little on a walk of so many steps.
func wayByCoach(ch *world.Character, goals map[*world.Room]bool, walkable bool, walk int) text.Text {
	const worthARide = 10 // steps saved
	if walkable && walk <= worthARide || !ch.IsPlayer() {
		return ""
	}
	all, isStop := stops(ch), map[*world.Room]bool{}
	for _, stop := range all {
		isStop[stop] = true
	}
	before, boarding := findRoute(ch, ch.Room, isStop)
	if boarding == nil {
		return ""
	}
	var best text.Text
	for _, stop := range all {
		after, goal := findRoute(ch, stop, goals)
		if cost := len(before) + worthARide + len(after); goal != nil && stop != boarding && (!walkable || cost < walk) {
			legs := []text.Text{text.F("<command>coach %s</>", strings.ToLower(stop.Def.Coach.Name))}
			if len(before) > 0 {
				legs = slices.Insert(legs, 0, text.F("<command>run %s</>", Steps(before)))
			}
			if len(after) > 0 {
				legs = append(legs, text.F("<command>run %s</>", Steps(after)))
			}
			best, walkable, walk = text.Join(legs, ", "), true, cost
		}
	}
	return best
}
