package magic

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// aim finds the use's target in what was typed, and checks that it may be used on it.
func (u *use) aim(typed string) error {
	c := &command.Call{Actor: u.user, Args: typed}
	if typed == "" {
		if err := needsTarget(u.skill); err != nil {
			return err
		}
	}
	c.Skip("on", "at")
	target := u.user
	var err error
	switch u.skill.Target {
	case def.TargetItem:
		u.item, err = c.Nearby(c.Args)
		return err
	case def.TargetDirection:
		if u.exit = c.Exit(c.Args); u.exit == nil || u.exit.To == nil {
			return world.Refusal("There is no exit that way.")
		}
		return nil
	case def.TargetWords:
		u.words = typed
		return nil
	case def.TargetEnemy:
		target, err = c.Enemy(c.Args)
	case def.TargetDistant:
		target, err = c.Anyone(c.Args)
	case def.TargetAlly, def.TargetOther:
		if typed != "" {
			target, err = c.Someone(c.Args)
		}
		if err != nil && u.has(func(e *def.Effect) bool { return e.Enchant != nil }) {
			u.item, err = c.Nearby(c.Args)
			return err
		}
	case def.TargetSelf:
		// An item's other spells may be meant for the one named.
		if other, absent := c.Someone(c.Args); absent == nil && other != u.user && u.source == nil {
			return world.Refuse("You can use %s only on yourself.", u.skill.Name)
		}
	case def.TargetEnemies, def.TargetParty:
	}
	if err != nil {
		return err
	}
	return u.aimAt(target)
}

// needsTarget asks for a target that has no default.
func needsTarget(skill *def.Skill) error {
	switch skill.Target {
	case def.TargetOther, def.TargetDistant:
		return world.Refuse("Name someone to use %s on.", skill.Name)
	case def.TargetItem:
		return world.Refuse("Name a thing to use %s on.", skill.Name)
	case def.TargetDirection:
		return world.Refuse("Name a direction to use %s in.", skill.Name)
	case def.TargetWords:
		return world.Refuse("That needs some words after it: see 'help %s'.", skill.Name)
	default:
		return nil
	}
}

// aimAt settles the characters that a use falls on. The one given counts only
// if the skill takes a single target.
func (u *use) aimAt(target *world.Character) error {
	switch u.skill.Target {
	case def.TargetSelf:
		u.targets = []*world.Character{u.user}
	case def.TargetParty, def.TargetEnemies:
		return u.aimAtAll()
	case def.TargetItem, def.TargetDirection, def.TargetWords:
		return world.Refuse("%s does not work on people.", u.skill.Name)
	default:
		u.targets = []*world.Character{target}
		return u.mayTouch(target)
	}
	return nil
}

// aimAtAll turns a use on every foe in the room if it does harm, and else on every friend.
func (u *use) aimAtAll() error {
	everyone := u.user.PartyIn(u.user.Room)
	if harmful(u.skill) && u.skill.Target != def.TargetParty {
		everyone = foes(u.user)
	}
	u.targets = slices.DeleteFunc(everyone, func(ch *world.Character) bool { return u.mayTouch(ch) != nil })
	switch {
	case len(u.targets) > 0:
		return nil
	case u.user.Room.Flags.Has(def.Safe):
		return u.user.World().MayHarm(nil, u.user)
	}
	return world.Refusal("There is nobody here that it could touch.")
}

// foes is all outside the user's party, except that a wild mob spares other
// wild mobs unless they are fighting it.
func foes(user *world.Character) []*world.Character {
	return slices.DeleteFunc(user.Room.Occupants(), func(other *world.Character) bool {
		bothWild := !user.Principal().IsPlayer() && !other.Principal().IsPlayer() && other.Opponent != user
		return user.SameParty(other) || bothWild
	})
}

// single reports whether a skill is aimed at one character in the room.
func single(skill *def.Skill) bool {
	return skill.Target == def.TargetEnemy || skill.Target == def.TargetAlly || skill.Target == def.TargetOther
}
