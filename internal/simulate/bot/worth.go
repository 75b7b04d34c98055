package bot

import (
	"cmp"

	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/world"
)

// blow is the damage of the bot's ordinary blow.
func (b *bot) blow() float64 {
	ch := b.ch
	weapon := combat.BaseDamage(ch, ch.Weapon(def.SlotWield)).Mean()
	return float64(max(1, weapon+ch.Stat(def.Damroll)+ch.From(def.Strength).Damage))
}

// harmDone is the damage that a skill should do to a foe, or with none to any
// mob. A round that it denies the foe counts as damage too.
func (b *bot) harmDone(skill *def.Skill, foe *world.Character, aim float64) (sum float64) {
	const lingers = 4 // rounds for which an affect is likely to matter
	s := b.world.Settings
	power, saves := float64(s.SpellDamage.At(b.ch.Level))/100, percent(s.Magic.SaveChance)
	if foe != nil {
		saves = min(max(saves+percent(s.Magic.SavePerLevel*(foe.Level-b.ch.Level)), 0), 1)
	}
	round, landed := 100*power, 1.0
	for _, e := range skill.Effects {
		if e.OnSelf || !admits(e.Only, foe) {
			continue
		}
		worth := 0.0
		switch {
		case e.Damage != nil:
			d := e.Damage
			worth = float64(d.Power) * power
			if d.Weapon > 0 {
				worth, landed = worth+percent(d.Weapon)*b.blow(), aim
			}
			worth *= float64(d.Hits) * (1 + percent(d.Drain)) * b.getsThrough(skill, d, foe)
		case e.Affect != nil && (foe == nil || foe.Affect(skill.Name) == nil):
			rounds := float64(min(cmp.Or(e.Affect.Rounds, lingers), lingers))
			worth = rounds * (float64(e.Affect.Hurts)*power + hindrance(e.Affect.Status)*round)
		case e.Controls(def.ControlKnockDown):
			worth = round / 2
		case e.Controls(def.ControlCalm, def.ControlSleep), e.Move != nil:
			return 0
		}
		sum += worth * landed * percent(cmp.Or(e.Chance, 100)) * [...]float64{def.NoSave: 1, def.SaveHalves: 1 - saves/2, def.SaveNegates: 1 - saves}[e.Save]
	}
	return sum
}

// hindrance is the share of a round that these states cost a foe.
func hindrance(status def.Status) float64 {
	switch {
	case status.Has(def.Held):
		return 1
	case status.Has(def.Blind):
		return 0.3
	}
	return 0
}

func (b *bot) getsThrough(skill *def.Skill, d *def.DamageEffect, foe *world.Character) float64 {
	harm := d.Harm
	switch {
	case foe == nil:
		return 1
	case d.Weapon > 0:
		harm = cmp.Or(harm, b.judge.harm())
	case skill.Kind == def.Spell:
		harm |= def.Magic
	}
	return percent(foe.Exposure(cmp.Or(harm, def.Bash)).Percent(b.world.Settings))
}

// admits reports whether an effect works on a foe, or with none on most mobs.
func admits(only def.Only, foe *world.Character) bool {
	switch only {
	case def.OnlyEvil:
		return foe != nil && foe.Evil()
	case def.OnlyGood:
		return foe != nil && foe.Good()
	case def.OnlyUndead:
		return foe != nil && foe.Is(def.Undead)
	case def.OnlyLiving:
		return foe == nil || !foe.Is(def.Undead)
	case def.OnlyGrounded:
		return foe == nil || !foe.Has(def.Flying)
	default:
		return true
	}
}

// statWorth is roughly the percentage that a point of a stat adds to the bot's
// strength. It goes by level, not by what is worn, so that no two things take turns at being better.
func (b *bot) statWorth(stat def.Stat) float64 {
	const attribute = 1.5
	s, ch := b.world.Settings, b.ch
	perRating := 100 / float64(s.Combat.ChanceDivisor*max(1, s.Combat.BaseChance))
	switch stat {
	case def.Armour:
		return perRating * float64(s.Combat.ArmourWorth) / float64(max(1, s.UsualArmour.At(ch.Level)))
	case def.Hitroll:
		return perRating * float64(s.Combat.PerHitroll) / 2 // spells need none, and the chance has a ceiling
	case def.Damroll:
		return 70 / float64(max(1, s.WeaponDamage.At(ch.Level)))
	case def.MaxHP:
		return 100 / float64(ch.Base(def.MaxHP))
	case def.MaxMana:
		return 3 * float64(ch.Class().ManaFactor) / float64(max(1, ch.Base(def.MaxMana)))
	case def.MaxMoves:
		return 10 / float64(ch.Base(def.MaxMoves))
	case def.Saves:
		return 0.3
	default:
		return attribute
	}
}

// traitsWorth is roughly the percentage that traits add to the bot's strength.
func (b *bot) traitsWorth(t def.Traits) (sum float64) {
	if len(t.Bonuses) > 0 {
		for stat := range def.StatCount {
			if points := t.Bonuses[stat]; points != 0 {
				sum += float64(points) * b.statWorth(stat)
			}
		}
	}
	for _, boon := range [...]struct {
		has   bool
		worth float64
	}{
		{t.Status.Has(def.Sanctuary), 60}, {t.Status.Has(def.Hasted), 30}, {t.Status.Has(def.Regenerating), 10},
		{t.Status.Has(def.Burning), 4}, {t.Status.Has(def.Ailments), -100},
		{t.Immune.Has(def.Weapons), 60}, {t.Resists.Has(def.Weapons), 30}, {t.Resists.Has(def.Bash | def.Pierce | def.Slash), 8},
	} {
		if boon.has {
			sum += boon.worth
		}
	}
	return sum
}
