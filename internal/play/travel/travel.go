// Package travel is going many steps at one command: speedwalks, runs to landmarks, and coaches.
package travel

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxSteps bounds one run.
const maxSteps = 200

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	// Whole, so that nobody can be forced to.
	t.Add("Moving",
		command.Command{Name: "run", Aliases: []string{"go", "walk"}, Usage: "LANDMARK | STEPS", Summary: "Go to a place that you know, or take steps such as 3n2e, until something stops you.", Position: def.Standing, NeedsArgs: true, Peaceful: true, PlayersOnly: true, Whole: true, Travels: true, Run: run},
		command.Command{Name: "landmarks", Usage: " | add NAME | forget NAME", Summary: "List the places that you can run to, or make this room one.", PlayersOnly: true, Priority: command.Rare, Run: manageLandmarks},
		command.Command{Name: "areas", Usage: "[AREA]", Summary: "List the areas and the levels that they suit, and give the way there.", Run: areas},
		command.Command{Name: "coach", Usage: " | TOWN", Summary: "Ride to a town that you have been to, for a fare.", Position: def.Standing, Peaceful: true, PlayersOnly: true, Travels: true, Priority: command.Rare, Run: coach},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, memory]{Name: "landmarks", Version: 1})
	w.Events.Entered.On(notice)
	w.Events.Entered.On(noticeStop)
	w.Events.Surveyed.On(advertiseCoach)
}

var (
	steps = regexp.MustCompile(`^([0-9]*[neswud])+$`)
	leg   = regexp.MustCompile(`([0-9]*)([neswud])`)
)

// IsSpeedwalk reports whether a word in lower case is steps, and can be nothing else: "2ne" is, but not "use".
func IsSpeedwalk(word string) bool {
	return strings.ContainsAny(word, "0123456789") && steps.MatchString(word)
}

func run(c *command.Call) error {
	ch := c.Actor
	typed := strings.ToLower(strings.ReplaceAll(c.Args, " ", ""))
	direction, oneStep := command.SureDirection(typed)
	goals := known(ch).matching(c.World(), c.Args)
	switch {
	case oneStep:
		setOut(c, []def.Direction{direction}, false)
		return nil
	case steps.MatchString(typed) && (len(goals) == 0 || IsSpeedwalk(typed)):
		route, err := parseSteps(typed)
		if err == nil {
			setOut(c, route, false)
		}
		return err
	case len(goals) == 0:
		return world.Refuse("You know of no such place. Type <command>landmarks</> for those that you do.")
	case goals[ch.Room]:
		ch.Send("You are there already.")
		return nil
	case !ch.SeesIn(ch.Room):
		return tooDark
	}
	route, goal := findRoute(ch, ch.Room, goals)
	if goal == nil {
		ch.Lag(world.Second) // a search that fails is the dearest
		return world.Refuse("You know of no way there on foot, within %d steps.", maxSteps)
	}
	ch.Sendf("You set off for %s, %s away.", goal.Def.Name, text.Count(len(route), "step"))
	setOut(c, route, true)
	return nil
}

const tooDark = world.Refusal("You cannot see to find your way.")

func parseSteps(typed string) (route []def.Direction, err error) {
	for _, part := range leg.FindAllStringSubmatch(typed, -1) {
		count := 1
		if part[1] != "" {
			count, _ = strconv.Atoi(part[1]) // one that is out of range comes back as the greatest
		}
		if count < 1 || count > maxSteps-len(route) {
			return nil, world.Refuse("Each count must be 1 or more, and a run is at most %d steps.", maxSteps)
		}
		direction, _ := command.Direction(part[2])
		for range count {
			route = append(route, direction)
		}
	}
	return route, nil
}

// Steps writes a route as run reads it: "3n2e".
func Steps(route []def.Direction) string {
	var written strings.Builder
	for len(route) > 0 {
		count := 1
		for count < len(route) && route[count] == route[0] {
			count++
		}
		// The first count is always written if no other is, or "se" might be taken for a landmark.
		if count > 1 || written.Len() == 0 && len(route) > 1 && len(slices.Compact(slices.Clone(route))) == len(route) {
			written.WriteString(strconv.Itoa(count))
		}
		written.WriteString(route[0].String()[:1])
		route = route[count:]
	}
	return written.String()
}

// setOut takes each step as its own command, so that all that could stop that stops the run.
func setOut(c *command.Call, route []def.Direction, bySight bool) {
	ch, table, expected := c.Actor, c.Table, c.Actor.Room
	const astray = world.Refusal("You are not where you meant to be, and stop.")
	ch.Player.Course = func() (bool, error) {
		switch {
		case ch.Room != expected:
			return false, astray
		case bySight && !ch.SeesIn(ch.Room):
			return false, tooDark
		}
		direction := route[0]
		if exit := ch.Room.Exits[direction]; exit != nil {
			expected = exit.To
		}
		// Rooms on the way are only named.
		if len(route) > 1 && !ch.Wants(world.BriefRooms) {
			ch.Player.Comforts |= world.BriefRooms
			defer func() { ch.Player.Comforts &^= world.BriefRooms }()
		}
		if err := table.Try(ch, direction.String()); err != nil {
			return false, err
		}
		if ch.Room != expected {
			return false, astray
		}
		route = route[1:]
		return len(route) > 0, nil
	}
}
