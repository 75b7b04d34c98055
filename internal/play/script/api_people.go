package script

import (
	"cmp"
	"strings"

	"go.starlark.net/starlark"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/play/magic"
	"fivefold/internal/rules/xp"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// withAmount is a function of a character and an amount.
func withAmount(c call, apply func(ch *world.Character, n int) bool) (starlark.Value, error) {
	var who arg[character]
	var n amount
	if err := c.unpack(&who, &n); err != nil || !who.ok {
		return starlark.False, err
	}
	return done(apply(who.value.Character, int(n)))
}

func giveGold(c call) (starlark.Value, error) {
	return withAmount(c, func(ch *world.Character, gold int) bool {
		fits := gold <= ch.GoldRoom()
		if fits {
			ch.AddGold(gold)
		}
		return fits
	})
}

func takeGold(c call) (starlark.Value, error) {
	return withAmount(c, func(ch *world.Character, gold int) bool {
		pays := gold <= ch.Gold() && !isStaff(ch)
		if pays {
			ch.AddGold(-gold)
		}
		return pays
	})
}

func award(c call) (starlark.Value, error) {
	return withAmount(c, func(ch *world.Character, experience int) bool {
		return ch.Earns() && ch.Award(xp.Award{Base: experience}, cmp.Or(c.here(), ch.Room).Area) > 0
	})
}

func heal(c call) (starlark.Value, error) {
	return withAmount(c, func(ch *world.Character, points int) bool {
		ch.Add(world.HP, points)
		return true
	})
}

func damage(c call) (starlark.Value, error) {
	var who arg[character]
	var points amount
	noun, kind := prose("blow"), "bash"
	if err := c.unpack(&who, &points, &noun, &kind); err != nil {
		return nil, err
	}
	harm := def.FlagsOf[def.Harm](kind)
	switch {
	case harm == 0:
		return nil, c.errorf("%q is no kind of harm.%s", kind, command.Suggestion(kind, harm.FlagNames()))
	case !who.ok || isStaff(who.value.Character):
		return starlark.MakeInt(0), nil
	}
	blow := world.Blow{Attacker: c.agent(), Victim: who.value.Character, Amount: int(points), Harm: harm, Noun: text.Text(noun)}
	return starlark.MakeInt(c.world.Strike(blow)), nil
}

func attack(c call) (starlark.Value, error) {
	var who arg[character]
	if err := c.unpack(&who); err != nil {
		return nil, err
	}
	if _, isMob := c.me.(character); !isMob {
		return nil, c.errorf("%v", errNoMob)
	}
	mob, victim := c.body(), who.value.Character
	able := mob != nil && mob.Awake() && mob.Beside(victim) && victim != mob && victim != mob.Opponent
	return done(able && combat.Attack(mob, victim))
}

// britishSpelling lets a script name a spell as classic areas do.
var britishSpelling = strings.NewReplacer("armor", "armour", "color", "colour")

func cast(c call) (starlark.Value, error) {
	var name string
	var who arg[character]
	var level amount
	if err := c.unpack(&name, &who, &level); err != nil {
		return nil, err
	}
	spell := command.Skill(britishSpelling.Replace(strings.ToLower(name)), c.world.Defs.Skills)
	if spell == nil || len(spell.Effects) == 0 {
		c.remark("a script casts a spell that the game lacks", name)
		return done(false)
	}
	caster, target := c.agent(), who.value.Character
	if !who.given && caster != nil {
		if target = caster; spell.Target == def.TargetEnemy {
			target = caster.Opponent
		}
	}
	// With nobody to cast it, the spell works as a potion would.
	if caster == nil {
		caster = target
	}
	if target == nil || !caster.Beside(target) || isStaff(target) || isStaff(caster) {
		return done(false)
	}
	return done(magic.Invoke(caster, spell, target, min(int(level), def.MaxLevel)) == nil)
}
