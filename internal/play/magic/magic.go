// Package magic performs spells and actions, which are data composed from a
// small set of effects, whether they come from a character or from an item.
package magic

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Magic",
		command.Command{Name: "cast", Usage: "SPELL [TARGET]", Summary: "Cast a spell. Its name may be shortened, or put in quotes.", Position: def.Standing, NeedsArgs: true, Priority: command.Frequent, Run: cast},
		command.Command{Name: "quaff", Usage: "POTION", Summary: "Drink a potion.", Position: def.Resting, NeedsArgs: true, Priority: command.Common, Run: quaff},
		command.Command{Name: "recite", Usage: "SCROLL [TARGET]", Summary: "Read a scroll aloud.", Position: def.Resting, NeedsArgs: true, Priority: command.Rare, Run: recite},
		command.Command{Name: "zap", Usage: "[TARGET]", Summary: "Use the wand that you hold.", Position: def.Resting, Run: zap},
		command.Command{Name: "brandish", Summary: "Use the staff that you hold, on all your foes or all your friends.", Position: def.Resting, Run: brandish},
		command.Command{Name: "heal", Usage: "[SPELL]", Summary: "See what a healer offers, or buy it.", Position: def.Resting, PlayersOnly: true, Peaceful: true, Run: buyHealing},
	)
	// Actions come last, so that none takes a name from another feature's command.
	w.Events.Started.On(func(*world.World) { installActions(w, t) })
	w.Events.Ate.On(func(meal world.Meal) { swallow(meal.Who, meal.Food) })
	w.Events.Help.On(func(query *world.HelpQuery) { query.Pages = append(query.Pages, pages(w)...) })
	installCooldowns(w)
	installAffects(w)
	installServants(w)
}

func installActions(w *world.World, t *command.Table) {
	for _, skill := range w.Defs.Skills {
		if skill.Kind != def.Action {
			continue
		}
		t.AddFromData(w, "Skills", command.Command{
			Name: skill.Command, Usage: targetUsage(skill.Target), Summary: skill.Summary.Unstyled(), Position: def.Standing,
			Offered: func(ch *world.Character) bool { return ch.Learned(skill.Name) > 0 },
			Run:     func(c *command.Call) error { return attempt(c, skill) },
		})
	}
}

func targetUsage(target def.Target) string {
	switch target {
	case def.TargetEnemy, def.TargetAlly:
		return "[SOMEONE]"
	case def.TargetOther, def.TargetDistant:
		return "SOMEONE"
	case def.TargetItem:
		return "THING"
	case def.TargetDirection:
		return "DIRECTION"
	case def.TargetWords:
		return "WORDS"
	default:
		return ""
	}
}

func notSpell(skill *def.Skill) bool { return skill.Kind != def.Spell }

func cast(c *command.Call) error {
	known := slices.DeleteFunc(c.Actor.KnownSkills(), notSpell)
	all := slices.DeleteFunc(slices.Clone(c.World().Defs.Skills), notSpell)
	spell, target := parseSpell(c.Args, known)
	// "cure serious" is not "cure light" cast on someone serious.
	if other, rest := parseSpell(c.Args, all); spell == nil || other != nil && len(rest) < len(target) && !canAim(c, spell, target) {
		spell, target = other, rest
	}
	if spell == nil {
		var names []string
		for _, skill := range known {
			names = append(names, skill.Name)
		}
		return world.Refuse("You know no such spell.%s", command.Suggestion(strings.Trim(c.Args, `'"`), names))
	}
	c.Args = target
	return attempt(c, spell)
}

func canAim(c *command.Call, spell *def.Skill, target string) bool {
	_, err := aim(&command.Call{Actor: c.Actor, Args: target}, spell)
	return err == nil
}

// parseSpell takes a quoted name, or else as many words as still name a spell.
func parseSpell(args string, spells []*def.Skill) (spell *def.Skill, target string) {
	name := ""
	for rest := args; rest != ""; {
		var word string
		word, rest = command.Word(rest)
		name += " " + word
		found := command.Skill(name, spells)
		if found == nil {
			break
		}
		if spell, target = found, rest; strings.ContainsAny(args[:1], `'"`) {
			break
		}
	}
	return spell, target
}

// attempt is a character's own use of a skill, on what it typed.
func attempt(c *command.Call, skill *def.Skill) error {
	ch := c.Actor
	if ch.Learned(skill.Name) == 0 {
		if access, held := ch.Access(skill.Name); held && access.Open() {
			return world.Refuse("You have not practised %s yet. Find a teacher.", skill.Name)
		}
		return world.Refuse("You do not know %s.", skill.Name)
	}
	if err := ready(ch, skill); err != nil {
		return err
	}
	use, err := aim(c, skill)
	if err != nil {
		return err
	}
	use.try(ch.Learned(skill.Name))
	return nil
}

// ready says why a character cannot use a skill just now, whatever the target.
func ready(ch *world.Character, skill *def.Skill) error {
	switch wait := cooldownLeft(ch, skill); {
	case ch.Has(def.Held):
		return world.Refusal("You are held fast.")
	case wait > 0:
		return world.Refuse("You can use %s again in %s.", skill.Name, ch.World().Span(wait))
	case ch.Left(world.Mana) < ch.ManaCost(skill):
		return world.Refuse("That takes %d mana, and you have %d.", ch.ManaCost(skill), ch.Left(world.Mana))
	case ch.Left(world.Moves) < skill.Moves:
		return world.Refuse("That takes %d moves, and you have %d.", skill.Moves, ch.Left(world.Moves))
	case skill.Kind == def.Spell:
		return cmp.Or(ch.MaySpeak(), ch.Meets(skill.Needs))
	}
	return ch.Meets(skill.Needs)
}

func lagOf(w *world.World, skill *def.Skill) world.Pulses {
	return cmp.Or(world.Pulses(skill.Lag), w.Rounds(1))
}

// try pays for a use, rolls against the percentage learned, and performs it.
func (u *use) try(learned int) {
	ch, w := u.user, u.user.World()
	fumbled := !u.rolls().Percent(learned)
	share := 100
	if fumbled {
		share = w.Settings.Magic.FumblePercent
	}
	ch.Add(world.Mana, -ch.ManaCost(u.skill)*share/100)
	ch.Add(world.Moves, -u.skill.Moves*share/100)
	ch.Lag(lagOf(w, u.skill))
	if fumbled {
		u.fumble()
	} else {
		startCooldown(ch, u.skill)
		u.perform()
	}
	if ch.Room != nil {
		ch.Exercise(u.skill.Name)
	}
}

func (u *use) fumble() {
	if u.skill.Kind == def.Spell {
		u.user.Send("You lose your concentration.")
	} else {
		u.user.Sendf("You try %s, and fumble it.", u.skill.Name)
	}
	for _, target := range u.targets {
		if u.skill.Kind == def.Action && harmful(u.skill) {
			u.offend(target)
		}
	}
}

// MobUses has a mob use a skill of its own accord, if it can and if that would
// do any good. The other is its foe or the one that it would help.
func MobUses(mob *world.Character, skill *def.Skill, other *world.Character) bool {
	if skill.Kind == def.PassiveSkill || ready(mob, skill) != nil {
		return false
	}
	u := newUse(mob, skill)
	if u.aimAt(other) != nil || !slices.ContainsFunc(u.targets, u.worthwhile) {
		return false
	}
	u.try(cmp.Or(mob.Learned(skill.Name), mob.World().Settings.NPC.Skill))
	return true
}

// worthwhile judges by the skill's first effect.
func (u *use) worthwhile(target *world.Character) bool {
	switch e := u.skill.Effects[0]; {
	case e.Affect != nil:
		return target.Affect(u.skill.Name) == nil
	case e.Heal != nil:
		return target.Percent(world.HP) < 70 && e.Heal.HP != def.Curve{} || target.Percent(world.Moves) < 50 && e.Heal.Moves != def.Curve{}
	case e.Dispel != nil:
		return target.Has(e.Dispel.Status) || e.Dispel.Status == 0 && len(target.Affects()) > 0
	case e.Controls(def.ControlDisarm):
		return target.Weapon(def.SlotWield) != nil
	}
	return true
}
