package features_test

import (
	"fmt"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

var (
	numbers = []string{"0", "1", "2", "5", "20", "100", "-1", "2000000000", "2147483648", "99999999999999999999", "1.5"}
	little  = []string{"all", "self", "me", "gold", "coins", "in", "on", "off", "to", "from", "with", "yes", "no", "buy",
		"mob", "item", "corpse", "door", "hp", "level", "class", "race", "cleric", "better"}
	junk = []string{"'", `"`, "''", ".", "all.", "0.", "-1.a", "2.", "'a b", "<red>", "</>", "<", "$n", "$", "%s", "[", "{",
		"火锅", "İ", "\u0301", "the", ":", "a:b", strings.Repeat("x", 300)}
)

// favour is a staff command that keeps a monkey supplied, and in company.
func (m *monkeys) favour(ch *world.Character) string {
	if m.rolls.Percent(30) {
		return "restore self"
	}
	return dice.Pick(m.rolls, []string{
		"goto " + string(dice.Pick(m.rolls, m.rooms)),
		"goto " + m.name(),
		"goto " + string(m.counter(ch.World())),
		"load mob " + string(dice.Pick(m.rolls, m.mobs)),
		"load item " + string(dice.Pick(m.rolls, m.items)),
		"load item " + string(dice.Pick(m.rolls, m.items)) + " 1",
		"set self gold 100000",
		"pvp on",
	})
}

// counter is a room where pets or goods are sold, or skills taught, if one is soon found.
func (m *monkeys) counter(w *world.World) (ref def.Ref) {
	for range 200 {
		ref = dice.Pick(m.rolls, m.rooms)
		if room := w.Room(ref); room != nil && (len(room.Def.Pets) > 0 || slices.ContainsFunc(room.Characters, (*world.Character).Protected)) {
			break
		}
	}
	return ref
}

func (m *monkeys) line(ch *world.Character) string {
	table := m.game.Engine.Commands()
	switch roll := m.rolls.Between(1, 100); {
	case roll <= 2:
		return m.word(ch) + " " + m.word(ch)
	case roll <= 14:
		return fmt.Sprintf("cast '%s' %s", dice.Pick(m.rolls, ch.World().Defs.Skills).Name, m.word(ch))
	case roll <= 24:
		return dice.Pick(m.rolls, []string{"get all", "wear all", "get all corpse", "stand", "flee", "yes", "group all",
			"kill " + m.someone(ch), "follow " + m.someone(ch), "buy " + m.word(ch), "give " + m.something(ch) + " " + m.someone(ch)})
	case roll <= 30:
		sum := dice.Pick(m.rolls, numbers)
		return dice.Pick(m.rolls, []string{"drop " + sum + " gold", "give " + sum + " gold " + m.someone(ch), "split " + sum,
			"steal gold " + m.someone(ch), "sell " + m.something(ch), "buy 1", "morgue buy", "deposit " + sum, "withdraw " + sum, "sacrifice corpse"})
	}
	// Skills and socials far outnumber the rest, so a group is drawn before a command.
	all := table.All()
	c := dice.Pick(m.rolls, all)
	if m.rolls.Percent(70) {
		groups := slices.CompactFunc(slices.Clone(all), func(a, b *command.Command) bool { return a.Group == b.Group })
		group := dice.Pick(m.rolls, groups).Group
		c = dice.Pick(m.rolls, slices.DeleteFunc(all, func(c *command.Command) bool { return c.Group != group }))
	}
	if c.Name == "tick" {
		return "tick" // with a number it is slow, and no more telling
	}
	words := []string{c.Name}
	if m.rolls.Percent(50) {
		for part := range strings.FieldsSeq(dice.Pick(m.rolls, strings.Split(c.Usage, " | "))) {
			words = append(words, m.fill(ch, strings.Trim(part, "[]")))
		}
		return strings.Join(words, " ")
	}
	for range m.rolls.Between(0, 3) {
		words = append(words, m.word(ch))
	}
	return strings.Join(words, " ")
}

// fill gives a likely word for one part of a command's usage.
func (m *monkeys) fill(ch *world.Character, part string) string {
	switch part {
	case "SOMEONE", "PLAYER", "FOLLOWER":
		return m.someone(ch)
	case "NAME":
		return dice.Pick(m.rolls, []string{"Fenn", "Gale", m.name(), m.word(ch)})
	case "THING", "CONTAINER", "WEAPON":
		return m.something(ch)
	case "N":
		return dice.Pick(m.rolls, numbers)
	case strings.ToLower(part):
		return dice.Pick(m.rolls, strings.Split(part, "|"))
	}
	return m.word(ch)
}

func (m *monkeys) word(ch *world.Character) string {
	switch roll := m.rolls.Between(1, 100); {
	case roll <= 25:
		return m.someone(ch)
	case roll <= 50:
		return m.something(ch)
	case roll <= 55:
		return dice.Pick(m.rolls, []string{"2.", "all.", "'"}) + m.something(ch)
	case roll <= 60:
		return m.name()
	case roll <= 68:
		return dice.Pick(m.rolls, numbers)
	case roll <= 76:
		return dice.Pick(m.rolls, def.North.Names())
	case roll <= 80:
		return dice.Pick(m.rolls, ch.World().Defs.Skills).Name
	case roll <= 93:
		return dice.Pick(m.rolls, little)
	}
	return dice.Pick(m.rolls, junk)
}

func (m *monkeys) someone(ch *world.Character) string {
	return m.keyword(dice.Pick(m.rolls, ch.Room.Characters).Keywords)
}

func (m *monkeys) something(ch *world.Character) string {
	items := slices.Collect(world.Within(slices.Concat(ch.Items, ch.Room.Items)))
	if len(items) == 0 {
		return "all"
	}
	return m.keyword(dice.Pick(m.rolls, items).Keywords)
}

func (m *monkeys) keyword(keywords []string) string {
	if len(keywords) == 0 {
		return "all"
	}
	return dice.Pick(m.rolls, keywords)
}
