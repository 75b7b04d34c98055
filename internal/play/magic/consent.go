package magic

import (
	"maps"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// mayTouch says why the use cannot fall on a character, or returns nil.
func (u *use) mayTouch(target *world.Character) error {
	user, skill, act := u.user, u.skill, u.act(target)
	if target == user {
		if skill.Target == def.TargetDistant || skill.Target == def.TargetOther && u.source == nil {
			return world.Refuse("You cannot use %s on yourself.", skill.Name)
		}
		return nil
	}
	switch forbidden := user.World().MayHarm(user, target); {
	case forbidden != nil && harmful(skill):
		return forbidden
	case target.Protected() && (meddlesome(skill) || u.has(func(e *def.Effect) bool { return e.Affect != nil && !e.OnSelf })):
		return act.Refuse("$N is under protection, and cannot be meddled with.")
	case forbidden != nil && meddlesome(skill) && !user.SameParty(target):
		if !target.Principal().IsPlayer() {
			return forbidden
		}
		return act.Refuse("$N would have to be in your group for that.")
	case skill.Needs.Has(def.NeedsUnaware) && target.InFight():
		return act.Refuse("$N is in a fight, and too wary for that.")
	case skill.Needs.Has(def.NeedsWounded) && 3*target.Left(world.HP) > target.Max(world.HP):
		return act.Refuse("$N is not yet hurt enough for that.")
	case u.has(func(e *def.Effect) bool { return e.Controls(def.ControlCharm) }):
		return u.mayCharm(target)
	}
	return nil
}

// onTarget reports whether a skill has an effect that fits, and that falls on someone other than its user.
func onTarget(skill *def.Skill, fits func(*def.Effect) bool) bool {
	return skill.Target != def.TargetSelf && slices.ContainsFunc(skill.Effects, func(e *def.Effect) bool { return !e.OnSelf && fits(e) })
}

// harmful reports whether a skill falls under the rule on harm, whatever its data calls its target.
func harmful(skill *def.Skill) bool {
	return skill.Target.Hostile() || onTarget(skill, func(e *def.Effect) bool {
		drains := e.Heal != nil && (falls(e.Heal.HP) || falls(e.Heal.Mana) || falls(e.Heal.Moves))
		afflicts := e.Affect != nil && (e.Affect.Hurts > 0 || e.Affect.Status.Has(def.Ailments|def.Charmed))
		return e.Damage != nil || e.Stun != nil || drains || afflicts ||
			e.Controls(def.ControlCharm, def.ControlSleep, def.ControlDisarm, def.ControlKnockDown, def.ControlTaunt, def.ControlSteal, def.ControlSex)
	})
}

func falls(c def.Curve) bool { return min(c.Base, c.PerLevel, c.PerSquare) < 0 }

// meddlesome reports whether a skill is a mixed blessing, fit only for the
// user's party and those whom it may harm.
func meddlesome(skill *def.Skill) bool {
	return onTarget(skill, func(e *def.Effect) bool {
		shifts := e.Move != nil && slices.Contains([]def.Move{def.MoveRecall, def.MoveRandom, def.MoveBring, def.MoveAway}, *e.Move)
		strips := e.Dispel != nil && (e.Dispel.Status == 0 || e.Dispel.Status.Has(^def.Ailments))
		return shifts || strips || e.Controls(def.ControlCalm) || e.Affect != nil && hasDrawback(&e.Affect.Boon)
	})
}

func hasDrawback(b *def.Boon) bool {
	return b.Vulnerable != 0 || b.Status.Has(def.Berserk|def.Calm) || anyNegative(b.Bonuses) || anyNegative(b.Growth)
}

func anyNegative[N int | def.Decimal](amounts map[def.Stat]N) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(amounts)), func(n N) bool { return n < 0 })
}

// soothes reports whether a skill is meant to end fights, and so must not start one.
func soothes(skill *def.Skill) bool {
	return onTarget(skill, func(e *def.Effect) bool { return e.Controls(def.ControlCalm, def.ControlSleep, def.ControlCharm) })
}

// offend has a target that noticed an attempt on it fight back. Nobody resents a whole room being soothed.
func (u *use) offend(target *world.Character) {
	lulling := u.skill.Target == def.TargetEnemies && soothes(u.skill)
	if harmful(u.skill) && !lulling && target.World().MayHarm(u.user, target) == nil {
		u.user.Provoke(target)
	}
}
