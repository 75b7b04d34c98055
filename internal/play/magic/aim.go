package magic

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// aim finds a skill's target in what was typed, and checks that it may be used on it.
func aim(c *command.Call, skill *def.Skill) (*use, error) {
	u := newUse(c.Actor, skill)
	if c.Args == "" && targetUsage(skill.Target) != "" && targetUsage(skill.Target)[0] != '[' {
		return nil, world.Refuse("%s needs a target: %s.", skill.Name, targetUsage(skill.Target))
	}
	if skill.Target != def.TargetWords {
		c.Skip("on", "at")
	}
	var target *world.Character
	var err error
	switch skill.Target {
	case def.TargetItem:
		u.item, err = c.Nearby(c.Args)
		return u, err
	case def.TargetDirection:
		if u.exit = c.Exit(c.Args); u.exit == nil || u.exit.To == nil {
			return nil, world.Refusal("There is no exit that way.")
		}
		return u, nil
	case def.TargetWords:
		u.words = c.Args
		return u, nil
	case def.TargetEnemy:
		target, err = c.Enemy(c.Args)
	case def.TargetDistant:
		target, err = c.Anyone(c.Args)
	case def.TargetAlly, def.TargetOther:
		if target = c.Actor; c.Args != "" {
			target, err = c.Someone(c.Args)
		}
		if err != nil && slices.ContainsFunc(skill.Effects, func(e *def.Effect) bool { return e.Enchant != nil }) {
			u.item, err = c.Nearby(c.Args)
			return u, err
		}
	default:
	}
	if err != nil {
		return nil, err
	}
	return u, u.aimAt(target)
}

// aimAt settles the characters that a use falls on. The one given counts only
// if the skill takes a single target.
func (u *use) aimAt(target *world.Character) error {
	user := u.user
	switch u.skill.Target {
	case def.TargetSelf:
		u.targets = []*world.Character{user}
	case def.TargetParty:
		u.targets = user.PartyIn(user.Room)
	case def.TargetEnemies:
		if u.targets = foes(user); len(u.targets) == 0 {
			return world.Refusal("There is nobody here that you could harm.")
		}
	case def.TargetItem, def.TargetDirection, def.TargetWords:
		return world.Refuse("%s does not work on people.", u.skill.Name)
	default:
		u.targets = []*world.Character{target}
		return u.mayTouch(target)
	}
	return nil
}

// foes is whom an area attack hits: all who may be harmed outside the user's
// party, except that a wild mob spares other wild mobs unless it is fighting them.
func foes(user *world.Character) []*world.Character {
	return slices.DeleteFunc(user.Room.Occupants(), func(other *world.Character) bool {
		bothWild := !user.Principal().IsPlayer() && !other.Principal().IsPlayer() && other.Opponent != user
		return user.SameParty(other) || bothWild || user.World().MayHarm(user, other) != nil
	})
}

func (u *use) mayTouch(target *world.Character) error {
	user, skill := u.user, u.skill
	act := world.Act{Actor: user, Target: target}
	switch {
	case target == user && (skill.Target == def.TargetDistant || skill.Target == def.TargetOther && u.source == nil):
		return world.Refuse("You cannot use %s on yourself.", skill.Name)
	case target == user:
		return nil
	case skill.Needs.Has(def.NeedsUnaware) && target.InFight():
		return act.Refuse("$N is in a fight, and too wary for that.")
	case skill.Needs.Has(def.NeedsWounded) && 3*target.Left(world.HP) > target.Max(world.HP):
		return act.Refuse("$N is not yet hurt enough for that.")
	case harmful(skill), meddlesome(skill) && !user.SameParty(target):
		return user.World().MayHarm(user, target)
	}
	return nil
}

// harmful reports whether a skill falls under the rule on harm, whatever its data calls its target.
func harmful(skill *def.Skill) bool {
	return skill.Target.Hostile() || slices.ContainsFunc(skill.Effects, func(e *def.Effect) bool {
		drains := e.Heal != nil && min(e.Heal.HP.Base, e.Heal.Mana.Base, e.Heal.Moves.Base) < 0
		afflicts := e.Affect != nil && (e.Affect.Hurts > 0 || e.Affect.Status.Has(def.Ailments|def.Charmed))
		return !e.OnSelf && (e.Damage != nil || e.Stun != nil || drains || afflicts ||
			e.Controls(def.ControlCharm, def.ControlSleep, def.ControlDisarm, def.ControlKnockDown, def.ControlTaunt, def.ControlSteal, def.ControlSex))
	})
}

// meddlesome reports whether a skill is one that only the user's party must put up with.
func meddlesome(skill *def.Skill) bool {
	return slices.ContainsFunc(skill.Effects, func(e *def.Effect) bool {
		shifts := e.Move != nil && slices.Contains([]def.Move{def.MoveRecall, def.MoveRandom, def.MoveBring, def.MoveAway}, *e.Move)
		return !e.OnSelf && (shifts || e.Dispel != nil && e.Dispel.Status == 0)
	})
}
