package magic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/rules/class"
	"fivefold/internal/rules/melee"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// pages makes the help for skills and spells from their data, so that it cannot go stale.
func pages(w *world.World) []*def.Help {
	all := make([]*def.Help, len(w.Defs.Skills))
	for i, skill := range w.Defs.Skills {
		page := &def.Help{Topic: def.SkillTitle(skill.Name), Keywords: slices.Clone(skill.Aliases), Text: describer{w}.skill(skill)}
		if page.Topic != skill.Name {
			page.Keywords = append(page.Keywords, skill.Name)
		}
		if skill.Kind == def.Action {
			page.Keywords = append(page.Keywords, skill.Command)
		}
		all[i] = page
	}
	return all
}

type describer struct{ *world.World }

func (d describer) skill(skill *def.Skill) text.Text {
	sheet := &world.Sheet{}
	switch skill.Kind {
	case def.Spell:
		sheet.Addf("%s\nA spell: %s", skill.Summary, strings.TrimSpace("cast '"+skill.Name+"' "+targetUsage(skill.Target)))
		sheet.Addf("%s", d.price(skill))
	case def.Action:
		// Help on a command starts with its usage and summary by itself.
		if skill.Command != skill.Name {
			sheet.Addf("%s\nA skill: %s", skill.Summary, strings.TrimSpace(skill.Command+" "+targetUsage(skill.Target)))
		}
		sheet.Addf("%s", d.price(skill))
	case def.PassiveSkill:
		sheet.Addf("%s", skill.Summary)
		if gives := passive(skill.Passive); gives != "" {
			sheet.Addf("Always at work. Fully learned: %s.", gives)
		}
	}
	if skill.Needs != 0 {
		sheet.Addf("Needs %s.", text.List(needs(skill.Needs), "and"))
	}
	if skill.Family != "" {
		sheet.Addf("It ends any other %s.", skill.Family)
	}
	for _, effect := range skill.Effects {
		sheet.Addf("  - %s%s.", d.effect(effect), conditions(effect))
	}
	sheet.Addf("Learned by: %s.", cmp.Or(d.learners(skill), "no class or race"))
	return sheet.Text()
}

func needs(all def.Needs) (phrases []string) {
	for i, phrase := range [...]string{"a weapon", "a dagger", "a shield", "bare hands", "a fight", "a moment's peace", "open sky", "rain",
		"you to be hidden or invisible", "a target who is not fighting", "a target at a third of its hit points or less"} {
		if all.Has(1 << i) {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

func (d describer) price(skill *def.Skill) string {
	var costs []string
	if dearest := class.SpellCost(&d.Settings.Magic, skill.Mana, 0); skill.Kind == def.Spell && dearest > skill.Mana {
		costs = append(costs, fmt.Sprintf("%d mana (%d when it is new to you)", skill.Mana, dearest))
	} else if skill.Mana > 0 {
		costs = append(costs, fmt.Sprintf("%d mana", skill.Mana))
	}
	if skill.Moves > 0 {
		costs = append(costs, text.Count(skill.Moves, "move"))
	}
	whom := [...]string{"you", "a foe", "you or a friend", "someone else", "every foe here", "your party here", "a thing",
		"someone anywhere", "an exit", "the words that follow"}[skill.Target]
	lag := def.Decimal(lagOf(d.World, skill)) * def.One / def.Decimal(world.Second)
	price := fmt.Sprintf("Works on %s. Costs %s, and takes %s.", whom, cmp.Or(text.List(costs, "and"), "nothing"), units(def.Curve{Base: lag}, "second"))
	if skill.Cooldown > 0 {
		price += fmt.Sprintf(" Ready again after %s.", text.Count(skill.Cooldown, "second"))
	}
	return price
}

func units(amount def.Curve, noun string) string {
	if amount == (def.Curve{Base: def.One}) {
		return "1 " + noun
	}
	return fmt.Sprintf("%s %ss", amount, noun)
}

// learners leaves out the combinations that merely inherit a skill.
func (d describer) learners(skill *def.Skill) string {
	var all []string
	for _, c := range d.Defs.Classes {
		if level, has := c.Skills[skill.Name]; has && (len(c.Parents) == 0 || slices.Contains(c.Own, skill.Name)) {
			all = append(all, fmt.Sprintf("%s %d", c.Name, level))
		}
	}
	for _, race := range d.Defs.Races {
		if level, has := race.Skills[skill.Name]; has {
			all = append(all, fmt.Sprintf("%s %d", race.Name, level))
		}
	}
	return strings.Join(all, ", ")
}

func conditions(e *def.Effect) (all string) {
	if e.OnSelf {
		all += ", on yourself"
	}
	if e.Only != def.Anyone {
		all += fmt.Sprintf(", only on the %s", e.Only)
	}
	if e.Against != 0 && e.Save == def.NoSave {
		all += ", unless immune to " + spaced(def.NamesOf(e.Against), "or")
	}
	if e.Chance > 0 {
		all += fmt.Sprintf(", %d%% of the time", e.Chance)
	}
	return all + [...]string{def.SaveHalves: "; a save halves it", def.SaveNegates: "; a save stops it"}[e.Save]
}

func (d describer) effect(e *def.Effect) string {
	switch {
	case e.Damage != nil:
		return d.damage(e.Damage)
	case e.Heal != nil:
		return healing(e.Heal)
	case e.Affect != nil:
		return d.affect(e.Affect)
	case e.Dispel != nil && e.Dispel.Status != 0:
		return "Ends whatever makes the target " + spaced(def.NamesOf(e.Dispel.Status), "or")
	case e.Dispel != nil:
		return fmt.Sprintf("Ends each spell on the target, %d%% of the time at equal levels", d.Settings.Magic.DispelChance)
	case e.Summon != nil:
		return fmt.Sprintf("Calls %s at %d%% of your level, for %s", cmp.Or(d.Defs.Mobs[e.Summon.Mob], &def.Mob{Name: "nothing"}).Name, e.Summon.Level, units(e.Summon.Hours, "hour"))
	case e.Create != nil:
		return fmt.Sprintf("Makes %s", cmp.Or(d.Defs.Items[e.Create.Item], &def.Item{Name: "nothing"}).Name)
	case e.Enchant != nil:
		return enchantment(e.Enchant)
	case e.Stun != nil:
		return "Stops the target's commands for " + text.Count(*e.Stun, "round")
	case e.Move != nil:
		return [...]string{"Sends the target to its recall room", "Sends the target anywhere in the area", "Takes you to the target",
			"Brings the target to you", "Opens a portal to the target", "Opens a portal each way", "Drives the target out of the room"}[*e.Move]
	case e.Reveal != nil:
		return "Shows " + [...]string{"an item's properties", "whether an item is poisoned", "the target's level, health and weaknesses",
			"the target's alignment", "what the target carries", "the place", "the way to the target", "where items of that name are"}[*e.Reveal]
	}
	return [...]string{"Makes a mob of no higher level obey you", "Puts the target to sleep", "Takes the target out of its fight",
		"Disarms the target", "Knocks the target down", "Turns the target's attackers on you", "Turns the target on you",
		fmt.Sprintf("Takes up to %d%% of the target's gold", d.Settings.Magic.StealPercent), "Unlocks a door that is not pickproof",
		"Turns the weather better or worse", "Puts words in a creature's mouth", "Changes the target's sex"}[*e.Control]
}

func healing(h *def.HealEffect) string {
	var changes []string
	for pool, c := range amounts(h) {
		switch stat := world.Pool(pool).Stat(); {
		case max(c.Base, c.PerLevel, c.PerSquare) > 0:
			changes = append(changes, fmt.Sprintf("restores %s %s", c, stat))
		case falls(c):
			changes = append(changes, fmt.Sprintf("drains %s %s", def.Curve{Base: -c.Base, PerLevel: -c.PerLevel, PerSquare: -c.PerSquare}, stat))
		}
	}
	return string(text.Text(text.List(changes, "and")).Capital())
}

// points shows what a power comes to at three levels.
func (d describer) points(power int) string {
	at := func(level int) int { return melee.Scale(d.Settings.SpellDamage.At(level), power) }
	return fmt.Sprintf("about %d at level 10, %d at 50 and %d at 200", at(10), at(50), at(200))
}

func (d describer) damage(e *def.DamageEffect) string {
	var parts []string
	if e.Weapon > 0 {
		parts = append(parts, fmt.Sprintf("%d%% of your blow, which can miss", e.Weapon))
	}
	if e.Power > 0 {
		parts = append(parts, d.points(e.Power))
	}
	told := "Damage"
	if e.Harm != 0 {
		told += " (" + spaced(def.NamesOf(e.Harm), "and") + ")"
	}
	told += ": " + strings.Join(parts, ", plus ")
	if e.Hits > 1 {
		told += fmt.Sprintf(", %d times", e.Hits)
	}
	if e.Drain > 0 {
		told += fmt.Sprintf(", healing you by %d%% of it", e.Drain)
	}
	return told
}

func (d describer) affect(e *def.AffectEffect) string {
	gives := boon(e.Boon)
	if e.Hurts > 0 {
		gives = append(gives, "damage each round, "+d.points(e.Hurts))
	}
	if e.Mends > 0 {
		gives = append(gives, "healing each round, "+d.points(e.Mends))
	}
	span := units(e.Hours, "hour")
	if e.Rounds > 0 {
		span = text.Count(e.Rounds, "round")
	}
	return fmt.Sprintf("For %s: %s", span, strings.Join(gives, "; "))
}

func boon(b def.Boon) []string {
	var bonuses []string
	for stat := range def.StatCount {
		var parts []string
		if flat := b.Bonuses[stat]; flat != 0 {
			parts = append(parts, fmt.Sprintf("%+d", flat))
		}
		if growth := b.Growth[stat]; growth != 0 {
			parts = append(parts, fmt.Sprintf("%+g a level", float64(growth)/float64(def.One)))
		}
		if len(parts) > 0 {
			bonuses = append(bonuses, fmt.Sprintf("%s %s", stat, text.List(parts, "and")))
		}
	}
	b.Bonuses = nil
	return append(bonuses, b.Describe()...)
}

func enchantment(e *def.EnchantEffect) string {
	changes := boon(e.Boon)
	if e.Add != 0 {
		changes = append(changes, "makes it "+spaced(def.NamesOf(e.Add), "and"))
	}
	if e.Remove != 0 {
		changes = append(changes, "it is no longer "+spaced(def.NamesOf(e.Remove), "or"))
	}
	if e.Refill {
		changes = append(changes, "refills it")
	}
	return "On an item: " + strings.Join(changes, "; ")
}

func passive(p *def.Passive) string {
	var gives []string
	for _, talent := range []struct {
		percent int
		what    string
	}{
		{p.ExtraAttack, "chance of another blow each round"}, {p.Avoid, "of hits turned"}, {p.Counter, "chance to strike back on turning one"},
		{p.Critical, "chance to double a blow"}, {p.Damage, "more damage from blows"}, {p.Unarmed, "of a weapon's damage added to bare hands"},
		{p.Absorb, "less damage taken"}, {p.SpellPower, "stronger spells"}, {p.Healing, "faster healing"}, {p.Meditation, "faster mana"},
		{p.Haggle, "off shop prices, down to cost"}, {p.Escape, "better chance to flee"},
	} {
		if talent.percent > 0 {
			gives = append(gives, fmt.Sprintf("%d%% %s", talent.percent, talent.what))
		}
	}
	if p.OffHand {
		gives = append(gives, "a second weapon, with 'offhand'")
	}
	return strings.Join(append(gives, boon(p.Boon)...), "; ")
}
