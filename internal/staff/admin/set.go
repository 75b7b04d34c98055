package admin

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxPool bounds what hit points, mana, moves and practices can be set to.
const maxPool = 1_000_000

// field is something about a character that can be set from what was typed.
type field struct {
	name string
	set  func(ch *world.Character, value string) error
}

func number(name string, low, high int, set func(*world.Character, int)) field {
	return field{name, func(ch *world.Character, value string) error {
		n, err := command.Number(value, low, high)
		if err == nil {
			set(ch, n)
		}
		return err
	}}
}

func fields() []field {
	var all []field
	for stat := range def.AttributeCount {
		all = append(all, number(stat.String(), world.MinAttribute, world.MaxAttribute, func(ch *world.Character, n int) { ch.SetBase(stat, n) }))
	}
	for _, pool := range [...]world.Pool{world.HP, world.Mana, world.Moves} {
		stat, lowest := pool.Stat(), 0
		if pool == world.HP {
			lowest = 1
		}
		all = append(all,
			// Setting more than the maximum raises that too.
			number(stat.String(), lowest, maxPool, func(ch *world.Character, n int) {
				ch.SetBase(stat, ch.Base(stat)+max(0, n-ch.Max(pool)))
				ch.Set(pool, n)
			}),
			number("max"+stat.String(), 1, maxPool, func(ch *world.Character, n int) { ch.SetBase(stat, n) }),
		)
	}
	return append(all,
		number("gold", 0, def.MaxGold, func(ch *world.Character, n int) { ch.AddGold(n - ch.Gold()) }),
		number("practices", 0, maxPool, func(ch *world.Character, n int) { ch.Practices = n }),
		number("alignment", -1000, 1000, func(ch *world.Character, n int) { ch.Alignment = n }),
		field{"level", setLevel}, field{"sex", setSex}, field{"race", setRace}, field{"class", setClass},
	)
}

func fieldNames() []string {
	var names []string
	for _, f := range fields() {
		names = append(names, f.name)
	}
	return names
}

func set(c *command.Call, ch *world.Character) error {
	c.Skip("skill", "spell")
	whole := c.Args
	name, value := c.Next(), c.Args
	if value == "" {
		return command.ErrUsage
	}
	chosen, found := command.Choose(name, fields(), func(f field) string { return f.name })
	// A skill's name may have several words, so its percentage is the last.
	skillName, percent := whole[:strings.LastIndex(whole, " ")+1], whole[strings.LastIndex(whole, " ")+1:]
	skill := command.Skill(skillName, c.World().Defs.Skills)
	if skill != nil && (!found || strings.Contains(strings.TrimSpace(skillName), " ")) {
		chosen, value, found = number(skill.Name, 0, 100, func(ch *world.Character, n int) { ch.Learn(skill.Name, n) }), percent, true
	}
	if !found {
		return world.Refuse("That is no field or skill. The fields are %s.", text.List(fieldNames(), "and"))
	}
	if err := chosen.set(ch, value); err != nil {
		return err
	}
	ch.Refresh()
	ch.Changed()
	switch chosen.name { // these may have been typed short
	case "race":
		value = ch.Race.Name
	case "class":
		value = ch.Class().Name
	}
	world.Act{Actor: c.Actor, Target: ch, Text: text.Plain(chosen.name), More: text.Plain(value)}.ShowTo(c.Actor, "You set $N's $t to $T.")
	return nil
}

// setLevel changes the number alone; advance gives the gains too.
func setLevel(ch *world.Character, value string) error {
	level, err := command.Number(value, max(1, ch.Sublevel), ch.World().Settings.Advance.TopLevel-ch.Adjustment())
	switch {
	case err != nil:
	case ch.IsPlayer():
		ch.Level = level
	default:
		ch.SizeTo(level)
	}
	return err
}

func setSex(ch *world.Character, value string) error {
	sex, found := def.Parse[def.Sex](value)
	if !found || sex == def.Either {
		return world.Refusal("That must be male, female or neutral.")
	}
	ch.Sex = sex
	return nil
}

func setRace(ch *world.Character, value string) error {
	race := ch.World().Defs.MatchRace(value)
	switch {
	case !ch.IsPlayer():
		return world.Refusal("Only a player can be given a race.")
	case race == nil:
		return world.Refusal("There is no such race. Type 'races' for a list.")
	}
	ch.Race = race
	return nil
}

func setClass(ch *world.Character, value string) error {
	game := ch.World().Defs
	chosen := game.Class(value)
	switch {
	case !ch.IsPlayer():
		return world.Refusal("Only a player can be given a class.")
	case chosen == nil:
		return world.Refusal("There is no such class. Give its whole name, or its three letters.")
	}
	held := []*def.Class{chosen}
	if len(chosen.Parents) == 2 {
		held = []*def.Class{game.Class(chosen.Parents[0]), game.Class(chosen.Parents[1])}
	}
	career, err := class.NewCareer(game, held...)
	if err == nil {
		career.Level, career.Experience = ch.Level, ch.Experience
		ch.Career = career
	}
	return err
}
