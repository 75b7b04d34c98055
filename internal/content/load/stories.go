package load

import (
	"fmt"
	"maps"
	"slices"

	"fivefold/internal/content/class"
	"fivefold/internal/content/level"
	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// checkStories reports what an area's level file asks for that could not be played.
func (l *loader) checkStories(w world, classes *class.Set) {
	for _, f := range w.Files {
		if stack := l.tuned[f.Area]; stack != nil {
			c := storyCheck{w, f.Area, stack, classes.Behaviours, &l.problems}
			stack.CheckEmergencies(&f.Area.Settings.Scenario, c.problems)
			c.monsters()
			c.tables()
		}
	}
}

type storyCheck struct {
	world      world
	area       *def.Area
	stack      *level.Stack
	behaviours []*def.Behaviour
	problems   *problem.List
}

// at is where the first of a row's fields was set, of those that were.
func (c storyCheck) at(table string, row int, fields ...string) def.Pos {
	for _, field := range fields {
		if pos, found := c.stack.Origin(fmt.Sprintf("%s[%d].%s", table, row, field)); found {
			return pos
		}
	}
	return c.area.Pos
}

func (c storyCheck) monsters() {
	s := c.area.Settings
	for n, i := range s.Monsters() {
		ref, at := c.area.Monster(i), c.at("expertise", i, "Mob")
		switch mob := c.world.Mobs[ref]; {
		case mob == nil && c.world.whole:
			c.problems.Errorf(at, "%s", c.world.Explain("mob", ref, c.area.ID))
		case mob == nil:
			if c.world.Lacks("mob", ref) {
				c.problems.Warnf(at, "%s", c.world.Explain("mob", ref, c.area.ID))
			}
		case mob.Shop != nil || mob.Flags.Has(def.Protected|def.Trainer|def.Teacher|def.Healer|def.Pet):
			c.problems.Errorf(at, "%q could never be defeated, as its job protects it from harm; choose another mob", ref)
		case c.haunts(mob):
			c.problems.Errorf(at, "%q vanishes by day, so it cannot be a monster; choose another mob", ref)
		}
		switch {
		case n > 0:
		case !slices.ContainsFunc(c.area.Rooms, (*def.Room).Invadable):
			c.problems.Errorf(at, "no monster could appear in this area: it needs a room with an exit that can be walked in, and is not safe, private or no_mob")
		case len(s.Population)+len(s.Emergencies) == 0:
			c.problems.Warnf(at, "only the staff could bring this monster; add a #popn or #emergency_control row")
		}
	}
}

func (c storyCheck) haunts(mob *def.Mob) bool {
	return slices.ContainsFunc(c.behaviours, func(b *def.Behaviour) bool {
		return b.Habit == def.Haunts && slices.Contains(mob.Behaviours, b.Name)
	})
}

func (c storyCheck) tables() {
	const remedy = "add a line such as #expertise[%d].Mob rat"
	s := c.area.Settings
	none := len(s.Monsters()) == 0
	if rows := slices.Sorted(maps.Keys(s.Population)); none && len(rows) > 0 {
		c.problems.Errorf(c.at("popn", rows[0], "Change", "Month"), "popn has no monster to bring; "+remedy, 1)
	}
	for i, row := range s.Emergencies {
		at := c.at("emergency_control", i, "Illness", "Random", "Mean", "Max", "Min")
		switch random := row.Random != nil || row.Mean > 0; {
		case random && none:
			c.problems.Errorf(at, "emergency_control[%d] has no monster to draw; "+remedy, i, 1)
		case random || row.Max == 0:
		case s.Expertise[row.Illness].Mob == "":
			c.problems.Errorf(at, "emergency_control[%d] names expertise[%d] as its Illness, which is no monster; "+remedy, i, row.Illness, row.Illness)
		case s.Story.Months > 0 && row.EndMonth > s.Story.Months:
			c.problems.Errorf(at, "emergency_control[%d] might never come: its EndMonth is %d, but story.Months ends the calendar after %d", i, row.EndMonth, s.Story.Months)
		}
	}
	for i := range s.Invaders {
		if s.Expertise[i].Mob == "" {
			c.problems.Warnf(c.at("invaders", i, "Name", "Cry"), "invaders[%d] has no effect, as expertise[%[1]d] is no monster", i)
		}
	}
}
