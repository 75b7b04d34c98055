package magic

import (
	"cmp"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
	"fivefold/internal/rules/melee"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// use is one use of a skill, aimed at characters, an item, an exit or words.
type use struct {
	skill  *def.Skill
	user   *world.Character
	level  int
	source *world.Item // the potion, scroll, wand or staff, if it came from one

	targets []*world.Character
	item    *world.Item
	exit    *world.Exit
	words   string

	told     bool     // something has been seen to come of it
	deferred []func() // what follows the message of the effect under way
}

const inVain = "Nothing comes of it."

// outcome is what came of one effect on one target.
type outcome int

const (
	nothing   outcome = iota
	tookHold          // the effect's message is shown
	explained         // it did not, and the user has been told why
	thwarted          // nor will the skill's later effects, on this target
)

func newUse(user *world.Character, skill *def.Skill) *use {
	return &use{skill: skill, user: user, level: max(1, user.FightingLevel())}
}

func (u *use) rolls() *dice.Stream { return u.user.World().Dice("magic") }

// has reports whether any of the skill's effects fits.
func (u *use) has(fits func(*def.Effect) bool) bool {
	return slices.ContainsFunc(u.skill.Effects, fits)
}

func (u *use) act(target *world.Character) world.Act {
	return world.Act{Actor: u.user, Target: target, Item: u.item}
}

func (u *use) tell(target *world.Character, t text.Template) outcome {
	u.act(target).ShowTo(u.user, t)
	return explained
}

// excuse is tell, unless the effect only rode on something that has been seen to work.
func (u *use) excuse(target *world.Character, t text.Template) outcome {
	if u.told {
		return nothing
	}
	return u.tell(target, t)
}

// perform runs the effects in order, each on every target that is still open to it.
func (u *use) perform() {
	u.announce()
	stage, hostile := u.user.Room, harmful(u.skill)
	// A target that is defeated or carried off is out of the rest of it, and so is an attacker.
	carriesOn := func() bool { return u.user.Room == stage || u.user.Room != nil && !hostile }
	open := map[*world.Character]*world.Room{}
	for _, target := range u.targets {
		open[target] = target.Room
	}
	reaches := func(target *world.Character) bool {
		return target.Room != nil && open[target] == target.Room &&
			(!hostile || target == u.user || target.World().MayHarm(u.user, target) == nil)
	}
	for _, effect := range u.skill.Effects {
		if effect.Subject(u.skill.Target) != def.OnCharacter {
			if carriesOn() {
				u.apply(effect, u.user)
			}
			continue
		}
		for _, target := range u.targets {
			if carriesOn() && reaches(target) && u.apply(effect, target) == thwarted {
				delete(open, target)
			}
		}
	}
}

// announce shows the skill's own message: once, or for each whom a staff turns a spell for one on.
func (u *use) announce() {
	switch {
	case u.skill.Message == "":
	case single(u.skill) && len(u.targets) > 0:
		for _, target := range u.targets {
			u.act(target).Show(u.skill.Message)
		}
	default:
		u.act(u.user).Show(u.skill.Message)
	}
}

func (u *use) apply(e *def.Effect, target *world.Character) outcome {
	if e.Subject(u.skill.Target) == def.OnItem {
		if u.item = u.itemFor(e); u.item == nil {
			return nothing
		}
	}
	if u.skill.Target.Hostile() && e.Damage == nil && !soothes(u.skill) {
		u.user.Provoke(target)
	}
	if !admits(e.Only, target) || e.Chance > 0 && !u.rolls().Percent(e.Chance) {
		return nothing
	}
	saved := u.saves(e, target)
	if saved && e.Save != def.SaveHalves {
		u.resisted(e, target)
		return thwarted
	}
	result := u.dispatch(e, target, saved)
	u.told = u.told || result != nothing
	if result == tookHold && e.Message != "" {
		u.act(target).Show(e.Message)
	}
	for _, run := range u.deferred {
		run()
	}
	u.deferred = nil
	return result
}

// resisted tells of a save, unless it was only against what rides on a blow that has just been seen to land.
func (u *use) resisted(e *def.Effect, target *world.Character) {
	act := u.act(target)
	switch {
	case u.told && e.Damage == nil && u.has(func(e *def.Effect) bool { return e.Damage != nil }):
	case target == u.user:
		act.Show("$n shrug[s] off the magic.")
	case !target.Beside(u.user):
		act.ShowTo(u.user, "$N resists from afar.")
	case u.skill.Kind == def.Spell:
		act.Show("$N shrug{s} off $n's spell.")
	default:
		act.Show("$N foil{s} $n's attempt.")
	}
	u.told = true
	u.offend(target)
}

// after puts something off until the effect's message has been shown.
func (u *use) after(run func()) { u.deferred = append(u.deferred, run) }

func (u *use) dispatch(e *def.Effect, target *world.Character, halved bool) outcome {
	switch {
	case e.Damage != nil:
		return u.damage(e.Damage, target, halved)
	case e.Heal != nil:
		return u.heal(e.Heal, target)
	case e.Affect != nil:
		return u.affect(e.Affect, target)
	case e.Dispel != nil:
		return u.dispel(e.Dispel, target)
	case e.Summon != nil:
		return u.summon(e.Summon)
	case e.Create != nil:
		return u.create(e.Create)
	case e.Enchant != nil:
		return u.enchant(e.Enchant)
	case e.Stun != nil:
		target.Lag(target.World().Rounds(*e.Stun))
		return tookHold
	case e.Move != nil:
		return u.move(*e.Move, target)
	case e.Reveal != nil:
		return u.reveal(*e.Reveal, target)
	}
	return u.control(*e.Control, target)
}

func admits(only def.Only, target *world.Character) bool {
	switch only {
	case def.OnlyEvil:
		return target.Evil()
	case def.OnlyGood:
		return target.Good()
	case def.OnlyUndead:
		return target.Is(def.Undead)
	case def.OnlyLiving:
		return !target.Is(def.Undead)
	case def.OnlyGrounded:
		return !target.Has(def.Flying)
	default:
		return true
	}
}

// saves rolls the target's saving throw. The willing do not resist, and the
// immune always do. Damage takes its resistances from its own harm instead.
func (u *use) saves(e *def.Effect, target *world.Character) bool {
	if e.Subject(u.skill.Target) != def.OnCharacter || !harmful(u.skill) && u.user.SameParty(target) {
		return false
	}
	against := e.Against
	if e.Damage == nil && u.skill.Kind == def.Spell && (e.Save != def.NoSave || harmful(u.skill)) {
		against |= def.Magic
	}
	exposure := target.Exposure(against)
	if e.Save == def.NoSave {
		return exposure == melee.Immune
	}
	chance := melee.SaveChance(target.World().Settings, target.FightingLevel()-u.level, target.Stat(def.Saves), exposure)
	return u.rolls().Percent(chance)
}

// strength is the points of damage or healing that a power comes to in this use.
func (u *use) strength(power int) int {
	return u.boosted(melee.Scale(u.user.World().Settings.SpellDamage.At(u.level), power))
}

func (u *use) boosted(amount int) int {
	if u.skill.Kind != def.Spell || u.source != nil || amount <= 0 {
		return amount
	}
	spellPower := func(p *def.Passive) int { return p.SpellPower }
	u.user.ExerciseTalents(spellPower)
	return melee.Scale(amount, 100+u.user.Talent(spellPower))
}

func (u *use) harm(stated def.Harm) def.Harm {
	if u.skill.Kind == def.Spell {
		return stated | def.Magic
	}
	return cmp.Or(stated, def.Bash)
}

func (u *use) refuse(err error) outcome {
	u.user.Send(text.Text(err.Error()))
	return explained
}
