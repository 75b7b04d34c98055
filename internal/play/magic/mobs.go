package magic

import (
	"cmp"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// lowPercent is how far a pool must fall before a mob thinks of filling it.
const lowPercent = 70

// MobUses has a mob use a skill of its own accord, if it can and if that would
// do any good. The other is its foe or the one that it would help.
func MobUses(mob *world.Character, skill *def.Skill, other *world.Character) bool {
	u := newUse(mob, skill)
	if u.ready() != nil || u.aimAt(other) != nil || !u.worthwhile(lowPercent) {
		return false
	}
	u.try(cmp.Or(mob.Learned(skill.Name), mob.World().Settings.NPC.Skill))
	return true
}

// worthwhile reports whether any effect would change anything. A pool is worth
// filling when it is below the percentage given.
func (u *use) worthwhile(below int) bool {
	return u.has(func(e *def.Effect) bool {
		if e.Enchant != nil {
			return u.itemFor(e) != nil
		}
		targets := u.targets
		if e.OnSelf {
			targets = []*world.Character{u.user}
		}
		return slices.ContainsFunc(targets, func(target *world.Character) bool {
			return admits(e.Only, target) && u.wouldChange(e, target, below)
		})
	})
}

func (u *use) wouldChange(e *def.Effect, target *world.Character, below int) bool {
	switch {
	case e.Affect != nil:
		return target.Affect(u.skill.Name) == nil
	case e.Heal != nil:
		for pool, curve := range amounts(e.Heal) {
			if amount := curve.At(u.level); amount < 0 || amount > 0 && target.Percent(world.Pool(pool)) < below {
				return true
			}
		}
		return false
	case e.Dispel != nil:
		return slices.ContainsFunc(target.Affects(), func(a *world.Affect) bool { return undoes(e.Dispel, a) })
	case e.Controls(def.ControlDisarm):
		return target.Weapon(def.SlotWield) != nil
	case e.Controls(def.ControlTaunt):
		return target.Opponent != u.user
	case e.Controls(def.ControlRescue):
		return len(target.Attackers()) > 0
	}
	return true
}
