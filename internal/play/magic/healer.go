package magic

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

func services(mob *world.Character) map[string]int {
	for _, behaviour := range mob.Behaviours() {
		if len(behaviour.Sells) > 0 {
			return behaviour.Sells
		}
	}
	return nil
}

func buyHealing(c *command.Call) error {
	ch := c.Actor
	healer, err := c.Attendant(func(mob *world.Character) bool { return services(mob) != nil }, "There is no healer here.")
	if err != nil {
		return err
	}
	prices := services(healer)
	names := def.ByLevel(prices)
	if c.Args == "" {
		sheet := &world.Sheet{}
		sheet.Addf("%s offers:", healer.Name.Capital())
		for _, name := range names {
			sheet.Addf("  %-16s %4d gold", name, prices[name])
		}
		sheet.Addf("Type <command>heal</> and the name of one.")
		ch.Send(sheet.Text())
		return nil
	}
	name, found := command.Choose(c.Args, names, func(name string) string { return name })
	if !found {
		lastWord := func(name string) string { return name[strings.LastIndex(name, " ")+1:] }
		if name, found = command.Choose(c.Args, names, lastWord); !found {
			return world.Refusal("That is not on offer. Type 'heal' to see what is.")
		}
	}
	u := newUse(healer, c.World().Skill(name))
	u.level, u.targets = max(healer.Level, ch.Level), []*world.Character{ch}
	if !u.worthwhile(100) {
		return world.Refuse("%s says that you have no need of that.", healer.Name)
	}
	if err := c.Pay(prices[name]); err != nil {
		return err
	}
	ch.Sendf("You pay %d gold.", prices[name])
	u.perform()
	return nil
}
