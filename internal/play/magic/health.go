package magic

import (
	"cmp"

	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/rules/melee"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func (u *use) damage(d *def.DamageEffect, target *world.Character, halved bool) outcome {
	share, room, result := 100, target.Room, thwarted
	if halved {
		share = 50
	}
	noun := text.Plain(cmp.Or(d.Noun, u.skill.Name))
	for range d.Hits {
		if target.Room != room || u.user.Room != room {
			break
		}
		var amount, dealt int
		landed := true
		if d.Power > 0 {
			amount = melee.Scale(u.rolls().Roll(def.DiceAround(u.strength(d.Power))), share)
		}
		if d.Weapon > 0 {
			stroke := combat.Stroke{Percent: melee.Scale(d.Weapon, share), Bonus: amount, Noun: noun, Harm: d.Harm, Sure: true}
			dealt, landed = combat.Swing(u.user, target, stroke)
		} else {
			dealt = target.World().Strike(world.Blow{Attacker: u.user, Victim: target, Amount: amount, Harm: u.harm(d.Harm), Noun: noun})
		}
		if u.user.Room == room && u.user != target {
			u.user.Add(world.HP, dealt*d.Drain/100)
		}
		if landed {
			result = tookHold
		}
	}
	if target.Room != room {
		return explained // it is past caring
	}
	return result
}

// amounts lists a healing's curves by pool.
func amounts(h *def.HealEffect) [3]def.Curve {
	return [...]def.Curve{world.HP: h.HP, world.Mana: h.Mana, world.Moves: h.Moves}
}

func (u *use) heal(h *def.HealEffect, target *world.Character) outcome {
	var gains []string
	changed, hpBefore := false, target.Left(world.HP)
	for pool, curve := range amounts(h) {
		pool, amount := world.Pool(pool), curve.At(u.level)
		before := target.Left(pool)
		if pool == world.HP {
			amount = max(u.boosted(amount), min(0, 1-before)) // only damage kills
		}
		target.Add(pool, amount)
		gained := target.Left(pool) - before
		changed = changed || gained != 0
		if gained > 0 {
			gains = append(gains, string(text.F("%d %s", gained, pool.Stat())))
		}
	}
	if !changed {
		return nothing
	}
	if target != u.user && single(u.skill) && h.HP.At(u.level) > 0 {
		u.after(func() { u.user.Sendf("<dim>%s is %s.</>", u.user.NameOf(target), target.Condition()) })
	}
	if len(gains) > 0 {
		u.after(func() { target.Sendf("<good>You regain %s.</>", text.List(gains, "and")) })
	}
	if target.Left(world.HP) > hpBefore {
		u.after(func() { target.World().Events.Healed.Emit(world.Healing{By: u.user, Who: target}) })
	}
	return tookHold
}

func (u *use) affect(a *def.AffectEffect, target *world.Character) outcome {
	w := target.World()
	if a.Status.Has(def.Charmed) {
		if err := u.mayCharm(target); err != nil {
			u.refuse(err)
			return thwarted
		}
	}
	if old := target.Affect(u.skill.Name); old != nil && old.Level > u.level && target != u.user {
		return u.tell(target, "$N is under a stronger one already.")
	}
	affect := &world.Affect{Name: u.skill.Name, Level: u.level, Traits: a.At(u.level, 100), Source: u.user}
	if affect.PerRound = u.strength(a.Mends) - u.strength(a.Hurts); a.Hurts > 0 {
		affect.Harm = u.harm(a.Harm)
	}
	// The message comes first, while the blinded can still see and the invisible be seen.
	u.after(func() {
		for _, old := range target.Affects() {
			if kin := w.Skill(old.Name); kin != nil && kin != u.skill && kin.Family != "" && kin.Family == u.skill.Family {
				old.End()
			}
		}
		target.AddAffect(affect, cmp.Or(w.Rounds(a.Rounds), w.Hours(max(1, a.Hours.At(u.level)))))
	})
	return tookHold
}

// undoes reports whether an affect is of the sort that a dispel works on.
func undoes(d *def.DispelEffect, a *world.Affect) bool {
	if d.Status != 0 {
		return a.Traits.Status.Has(d.Status)
	}
	skill := a.Bearer.World().Skill(a.Name)
	return skill != nil && skill.Kind == def.Spell
}

func (u *use) dispel(d *def.DispelEffect, target *world.Character) outcome {
	s, result := &target.World().Settings.Magic, nothing
	for _, affect := range target.Affects() {
		if undoes(d, affect) && (d.Status != 0 || u.rolls().Percent(s.DispelChance+s.SavePerLevel*(u.level-affect.Level))) {
			u.after(affect.End)
			result = tookHold
		}
	}
	return result
}

// installAffects tells of affects that end, and runs those that hurt or mend each round.
func installAffects(w *world.World) {
	var periodic world.Set[*world.Affect]
	w.Events.AffectAdded.On(func(a *world.Affect) {
		if a.PerRound != 0 {
			periodic.Add(a)
		}
	})
	w.Events.AffectEnded.On(func(a *world.Affect) {
		switch skill := w.Skill(a.Name); {
		case a.Bearer.Position == def.Dead:
		case skill != nil && skill.WearOff != "":
			a.Bearer.Send(skill.WearOff)
		default:
			a.Bearer.Sendf("The %s wears off.", a.Name)
		}
	})
	w.Events.Round.On(func(*world.World) {
		for _, a := range periodic.Snapshot() {
			switch {
			case a.Left() == 0:
				periodic.Remove(a)
			case a.PerRound > 0:
				a.Bearer.Add(world.HP, a.PerRound)
			default:
				fester(a)
			}
		}
	})
}

// fester deals an affect's damage for one round. It wakes its bearer, but does
// not drag whoever caused it back into a fight that they have left.
func fester(a *world.Affect) {
	noun := a.Name
	switch {
	case a.Harm.Has(def.Fire):
		noun = "fire"
	case a.Harm.Has(def.Poison):
		noun = "poison"
	case a.Harm.Has(def.Slash | def.Pierce):
		noun = "cut"
	}
	blow := world.Blow{Attacker: a.Source, Victim: a.Bearer, Amount: -a.PerRound, Harm: a.Harm, Noun: text.Plain(noun)}
	blow.Unnoticed = a.Source == nil || a.Source.Opponent == nil
	if a.Bearer.World().Strike(blow) > 0 && !a.Bearer.Removed() {
		a.Bearer.Rouse()
	}
}
