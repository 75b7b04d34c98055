package info

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func score(c *command.Call) error {
	const usualLines = 8
	ch := c.Actor
	sheet := &world.Sheet{Viewer: ch, Subject: ch, Lines: make([]text.Text, 0, usualLines)}
	sheet.Addf("<title>%s, %s %s</>", ch.Name, ch.Race.Name, ch.Title(class.FullName))
	if ch.AtTopLevel() {
		sheet.Addf("Level %s (ECL %d): you can go no higher.", ch.Levels(), ch.ECL())
	} else {
		cost := ch.Cost(&c.World().Settings.Advance)
		sheet.Addf("Level %s (ECL %d). Experience %d of %d: %d to the next advance.", ch.Levels(), ch.ECL(), ch.Experience, cost, cost-ch.Experience)
	}
	sheet.Addf("Hit points %d/%d  Mana %d/%d  Moves %d/%d  Practices %d", ch.Left(world.HP), ch.Max(world.HP),
		ch.Left(world.Mana), ch.Max(world.Mana), ch.Left(world.Moves), ch.Max(world.Moves), ch.Practices)
	sheet.Lines = append(sheet.Lines, attributes(ch))
	strength := ch.From(def.Strength)
	sheet.Addf("Armour %d (usual %d)  Hitroll %+d  Damroll %+d  Saves %+d", ch.Stat(def.Armour), c.World().Settings.UsualArmour.At(ch.Level),
		ch.Stat(def.Hitroll)+strength.Hit, ch.Stat(def.Damroll)+strength.Damage, ch.Stat(def.Saves))
	sheet.Addf("Gold %d  Carrying %s of %d lb  Alignment %d (%s)", ch.Gold(), world.TotalWeight(ch.Items), ch.CarryLimit(), ch.Alignment, ch.Leaning())
	if ch.Position != def.Standing {
		sheet.Addf("You are %s.", ch.Position)
	}
	c.World().Events.Score.Emit(sheet)
	ch.Send(sheet.Text())
	return nil
}

func attributes(ch *world.Character) text.Text {
	parts := make([]text.Text, 0, def.AttributeCount)
	for stat := range def.AttributeCount {
		part := text.F("%s %d", stat.String()[:3], ch.Stat(stat)).Capital()
		if ch.Stat(stat) != ch.Base(stat) {
			part += text.F(" (%d)", ch.Base(stat))
		}
		if ch.IsPrime(stat) {
			part += " (prime)"
		}
		parts = append(parts, part)
	}
	return text.Join(parts, "  ")
}

func affects(c *command.Call) error {
	ch := c.Actor
	sheet, others := &world.Sheet{}, ch.Traits()
	for _, affect := range ch.Affects() {
		others.Status &^= affect.Traits.Status
		others.Resists &^= affect.Traits.Resists
		others.Immune &^= affect.Traits.Immune
		others.Vulnerable &^= affect.Traits.Vulnerable
		line := text.F("%s, for %s", affect.Name, c.World().Span(affect.Left())).Capital()
		if gives := affect.Traits.Describe(); len(gives) > 0 {
			line += text.F(": %s", strings.Join(gives, "; "))
		}
		sheet.Lines = append(sheet.Lines, line+".")
	}
	if len(sheet.Lines) == 0 {
		sheet.Addf("No spell or ailment is on you.")
	}
	if gives := others.Describe(); len(gives) > 0 {
		sheet.Addf("From your nature and gear: %s.", strings.Join(gives, "; "))
	}
	ch.Send(sheet.Text())
	return nil
}
