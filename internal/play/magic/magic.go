// Package magic performs spells and actions, which are data composed from a
// small set of effects, whether they come from a character or from an item.
package magic

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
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
			Run:     func(c *command.Call) error { return attempt(c.Actor, skill, afterName(skill, c.Args)) },
		})
	}
}

// afterName drops the rest of an action's name from its arguments, so that "low blow rat" works as "lowblow rat" does.
func afterName(skill *def.Skill, args string) string {
	if _, rest, several := strings.Cut(skill.Name, " "); several && text.HasPrefixFold(args+" ", rest+" ") {
		return strings.TrimSpace(args[len(rest):])
	}
	return args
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
	if other, rest := parseSpell(c.Args, all); spell == nil || other != nil && len(rest) < len(target) && !takesTarget(c.Actor, spell, target) {
		spell, target = other, rest
	}
	if spell == nil {
		var names []string
		for _, skill := range known {
			names = append(names, skill.Name)
		}
		return world.Refuse("You know no such spell.%s", command.Suggestion(strings.Trim(c.Args, `'"`), names))
	}
	return attempt(c.Actor, spell, target)
}

// takesTarget reports whether words are a target that a spell could be cast on.
func takesTarget(ch *world.Character, spell *def.Skill, words string) bool {
	return targetUsage(spell.Target) != "" && newUse(ch, spell).aim(words) == nil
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
func attempt(ch *world.Character, skill *def.Skill, typed string) error {
	if ch.Learned(skill.Name) == 0 {
		if access, held := ch.Access(skill.Name); held && access.Open() {
			return world.Refuse("You have not practised %s yet. Find a teacher.", skill.Name)
		}
		return world.Refuse("You do not know %s.", skill.Name)
	}
	u := newUse(ch, skill)
	if err := cmp.Or(u.ready(), u.aim(typed)); err != nil {
		return err
	}
	u.try(ch.Learned(skill.Name))
	return nil
}

const heldFast = world.Refusal("You are held fast.")

// ready says why the user cannot use the skill just now, whatever the target.
func (u *use) ready() error {
	ch, skill := u.user, u.skill
	switch wait := cooldownLeft(ch, skill); {
	case ch.Has(def.Held):
		return heldFast
	case skill.Kind == def.Spell && ch.MaySpeak() != nil:
		return ch.MaySpeak()
	case wait > 0:
		return world.Refuse("You can use %s again in %s.", skill.Name, seconds(wait))
	case ch.Left(world.Mana) < ch.ManaCost(skill):
		return world.Refuse("That takes %d mana, and you have %d.", ch.ManaCost(skill), ch.Left(world.Mana))
	case ch.Left(world.Moves) < skill.Moves:
		return world.Refuse("That takes %d moves, and you have %d.", skill.Moves, ch.Left(world.Moves))
	case u.has(func(e *def.Effect) bool { return e.Summon != nil }):
		return cmp.Or(ch.Meets(skill.Needs), u.mayLeadAnother())
	}
	return ch.Meets(skill.Needs)
}

// seconds puts a wait in words, rounded up. Game hours would be too coarse for it.
func seconds(span world.Pulses) string {
	return text.Count(int((span+world.Second-1)/world.Second), "second")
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
		if u.perform(); !u.told {
			ch.Send(inVain)
		}
	}
	if ch.Room != nil {
		ch.Exercise(u.skill.Name)
	}
}

func (u *use) fumble() {
	if u.skill.Kind == def.Spell {
		u.user.Send("You lose your concentration.")
		return
	}
	u.user.Sendf("You fumble your %s attempt.", u.skill.Name)
	if !harmful(u.skill) {
		return
	}
	for _, target := range u.targets {
		u.offend(target)
		u.act(target).ShowTo(target, "$n fumbles an attempt on you.")
	}
}
