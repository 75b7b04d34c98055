package tinker

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/check"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func odds(c *command.Call) error {
	all, word := actions(), c.Next()
	var names []string
	for _, a := range all {
		names = append(names, a.name)
	}
	chosen, found := command.Choose(word, all, func(a action) string { return a.name })
	if i := slices.IndexFunc(all, func(a action) bool { return slices.Contains(a.aliases, word) }); i >= 0 {
		chosen, found = all[i], true
	}
	if !found {
		return world.Refuse("You can ask the odds of %s.", text.List(names, "or"))
	}
	if c.Args == "" && c.Table.Named(chosen.name).NeedsArgs {
		return world.Refuse("Give the whole action, as you would type it.\n%s", c.Table.Named(chosen.name).UsageText())
	}
	planned, err := chosen.plan(c)
	if err != nil {
		return err
	}
	c.Actor.Send(planned.explain(c.Actor))
	return nil
}

func (a *attempt) explain(ch *world.Character) text.Text {
	sum, sheet := a.sum(ch), &world.Sheet{}
	seconds, moves := a.price(&ch.World().Settings.Tinker)
	sheet.Addf("Your chance is %d%%. A try takes %s and %s.", check.Percent(sum.Chance), text.Count(seconds, "second"), text.Count(moves, "move"))
	switch {
	case sum.Chance == check.Certain:
		return sheet.Text()
	case sum.Missing != "":
		sheet.Addf("It cannot be done without %s.", sum.Missing)
		return sheet.Text()
	case sum.Floored:
		sheet.Addf("It is beyond you: in such work, a chance below %d%% is no chance at all.", check.Floor)
	}
	var drags []string
	for _, d := range a.drags(ch) {
		if cost := check.Work(a.check, d.without, d.modifier).Raw - sum.Raw; cost > 0 {
			drags = append(drags, string(text.F("%s (-%d)", d.name, cost)))
		}
	}
	if len(drags) > 0 {
		sheet.Addf("Held down by %s.", text.List(drags, "and"))
	}
	if skills := exercised(a.check); len(skills) > 0 {
		sheet.Addf("Better %s would raise it.", text.List(skills, "or"))
	}
	return sheet.Text()
}

// drag is something that may lower a chance, and how things would stand without it.
type drag struct {
	name     string
	without  check.Inputs
	modifier int
}

func (a *attempt) drags(ch *world.Character) []drag {
	now := a.with(effective(ch))
	but := func(name string, change func(*check.Inputs)) drag {
		d := drag{name, now, a.modifier}
		change(&d.without)
		return d
	}
	return []drag{
		{a.because, now, max(a.modifier, 0)},
		but("fatigue", func(in *check.Inputs) { in.Energy = 100 }),
		but("low morale", func(in *check.Inputs) { in.Morale = max(in.Morale, check.RestingMorale) }),
		but("drink", func(in *check.Inputs) { *in = a.with(sober(ch)) }),
		but("your wounds", func(in *check.Inputs) { in.Strength = check.Attribute(ch.Stat(def.Strength)) }),
		but("worn picks", func(in *check.Inputs) { in.Kit = world.Perfect }),
		but("want of "+electronics, func(in *check.Inputs) { in.Electronics = true }),
		but("a shrewd listener", func(in *check.Inputs) { in.RivalWisdom, in.RivalLeadership = in.Wisdom, in.Leadership }),
	}
}
