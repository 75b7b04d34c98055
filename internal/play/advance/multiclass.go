package advance

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func multiclass(c *command.Call) error {
	ch, game := c.Actor, c.World().Defs
	if c.Args == "" {
		ch.Send(prospects(ch))
		return nil
	}
	next := game.MatchBaseClass(c.Args)
	if next == nil {
		return world.Refuse("Name the base class to add: %s.", classList(game.BaseClasses(), "or"))
	}
	planned, err := ch.Multiclass(game, ch.Adjustment(), next)
	if err != nil {
		return err
	}
	ch.Send(preview(ch, planned))
	c.Confirm("This cannot be undone. Go ahead?", func() error { return begin(ch, next) })
	return nil
}

// begin asks the rules again, since the character may have changed while the question stood.
func begin(ch *world.Character, next *def.Class) error {
	started, err := ch.Multiclass(ch.World().Defs, ch.Adjustment(), next)
	if err != nil {
		return err
	}
	before, told := openSkills(ch), "take up"
	if slices.Contains(ch.Classes, next) {
		told = "go deeper into"
	}
	ch.Career = started
	ch.Refresh()
	ch.Changed()
	ch.Sendf("<good>You %s the ways of the %s. You are level %s.</>", told, next.Name, ch.Levels())
	announceSkills(ch, before)
	ch.World().Log(link.Info, "player multiclassed", "player", string(ch.Name), "class", next.Name)
	settle(ch)
	return nil
}

// complete is a career as it will be when its multiclass ends, and the experience that takes.
func complete(career class.Career, s *def.AdvanceSettings) (class.Career, int) {
	total := 0
	for career.Sublevel > 0 {
		total += career.Cost(s)
		career.Advance()
	}
	return career, total
}

func preview(ch *world.Character, planned class.Career) text.Text {
	s, next := &ch.World().Settings.Advance, planned.Learning()
	done, total := complete(planned, s)
	sheet := &world.Sheet{}
	sheet.Addf("<title>%s %d + %s = %s %d</>", ch.Title(class.FullName), ch.Level, next.Name, done.Title(class.FullName), done.Level)
	sheet.Addf("<bold>You gain</>")
	sheet.Addf("  %s, each with half a %s's gains, and then a full level.", text.Count(ch.Level-1, "sublevel"), next.Name)
	if skills := skillsGained(&ch.Career, &planned); len(skills) > 0 {
		sheet.Addf("  From %s, by sublevel up to %d and then by level: %s.", next.Name, ch.Level, skillList(skills, &done))
	}
	if skills := skillsGained(&planned, &done); len(skills) > 0 {
		sheet.Addf("  On completion, the %s's own: %s.", done.Class().Name, skillList(skills, &done))
	}
	if !slices.Contains(ch.Classes, next) {
		sheet.Addf("  The %s's guild, and %s as a prime attribute.", next.Name, statList(next.Primes))
	}
	if done.Adept(s) > ch.Adept(s) {
		sheet.Addf("  Skills can be learned to %d%%, up from %d%%.", done.Adept(s), ch.Adept(s))
	}
	if final := done.Class(); final != ch.Class() {
		sheet.Addf("  From then on, %s.", numbers(final))
	}
	sheet.Addf("<bold>It costs</>")
	sheet.Addf("  %d experience over %d advances, while your level stays at %d.", total, ch.Level, ch.Level)
	sheet.Addf("  For good, each advance costs %s times the base, up from %s.", planned.Factor(s), ch.Factor(s))
	return sheet.Text()
}

func skillsGained(before, after *class.Career) []string {
	had := before.Skills()
	return slices.DeleteFunc(after.Skills(), func(skill string) bool { return slices.Contains(had, skill) })
}

// skillList names skills with their levels, soonest first.
func skillList(skills []string, career *class.Career) string {
	levels := map[string]int{}
	for _, skill := range skills {
		access, _ := career.Access(skill)
		levels[skill] = access.At
	}
	return byLevel(levels)
}

// prospects says what multiclass is open, or why none is.
func prospects(ch *world.Character) text.Text {
	game := ch.World().Defs
	if err := ch.MayMulticlass(&game.Settings.Advance, ch.Adjustment()); err != nil {
		return text.Text(err.Error())
	}
	sheet := &world.Sheet{}
	for _, next := range game.BaseClasses() {
		if planned, err := ch.Multiclass(game, ch.Adjustment(), next); err == nil {
			done, _ := complete(planned, &game.Settings.Advance)
			sheet.Addf("  %-15s makes you %s", next.Name, done.Title(class.FullName))
		}
	}
	return text.F("You can multiclass now:\n%s\nType <command>multiclass</> and a class to see the terms; it asks before it acts.", sheet.Text())
}

func classes(c *command.Call) error {
	ch, game := c.Actor, c.World().Defs
	bases := game.BaseClasses()
	rows := [][]text.Text{{""}}
	for _, base := range bases {
		heading := text.F("<bold>%s</>", base.Who)
		if ch.ScreenReader() {
			heading = text.F("with %s", base.Name)
		}
		rows[0] = append(rows[0], heading)
		row := []text.Text{standing(ch, base)}
		for _, other := range bases {
			row = append(row, standing(ch, game.Combination(base, other)))
		}
		rows = append(rows, row)
	}
	table := ch.Table(rows)
	if !ch.ScreenReader() {
		table += "\n[ ] marks what you are, and ( ) what you are becoming."
	}
	ch.Sendf("%s\nYour class is %s, at level %s.\n%s", table, ch.Title(class.FullName), ch.Levels(), prospects(ch))
	return nil
}

func standing(ch *world.Character, c *def.Class) text.Text {
	switch {
	case ch.ScreenReader(): // the line below the table says it
	case slices.Contains(ch.Mastered(), c):
		return text.F("<good>[%s]</>", c.Name)
	case ch.Sublevel > 0 && len(ch.Classes) == 2 && c == ch.Combination, len(ch.Classes) > 2 && c == ch.Learning():
		return text.F("<good>(%s)</>", c.Name)
	}
	return text.Plain(c.Name)
}

func races(c *command.Call) error {
	rows := [][]text.Text{{text.F("<title>Race</>"), text.F("<title>Adj</>"), ""}}
	if c.Actor.ScreenReader() {
		rows[0] = []text.Text{"Name", "Adjustment"}
	}
	for _, race := range c.World().Defs.Races {
		rows = append(rows, []text.Text{text.Plain(race.Name), text.F("%+d", race.Adjustment), race.Summary})
	}
	c.Actor.Sendf("%s\nType <command>help</> and a race for its powers and their price.", c.Actor.Table(rows))
	return nil
}
