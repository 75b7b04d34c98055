// Package melee is the arithmetic of blows and saving throws. It goes by
// differences of level, so that a fight feels the same at any level.
package melee

import "fivefold/internal/def"

// Attack is an attack rating.
func Attack(s *def.Settings, combatNumber, level, hitroll int) int {
	return combatNumber + s.Combat.PerLevel*level + s.Combat.PerHitroll*hitroll
}

// Defence is a defence rating. Armour counts by its ratio to what is usual at
// the level, up to three times that.
func Defence(s *def.Settings, level, armour, dexterityBonus int) int {
	usual := max(1, s.UsualArmour.At(level))
	beyond := min(max(armour, -usual), 3*usual) - usual
	return s.Combat.BaseRating + s.Combat.PerLevel*level + s.Combat.ArmourWorth*beyond/usual + dexterityBonus
}

// HitChance is the percentage of blows that land, before parry and dodge.
func HitChance(s *def.Settings, attack, defence int) int {
	c := &s.Combat
	return min(max(c.BaseChance+(attack-defence)/c.ChanceDivisor, c.MinChance), c.MaxChance)
}

// Exposure is how a character takes one kind of harm.
type Exposure int

// The exposures.
const (
	Normal Exposure = iota
	Resistant
	Vulnerable
	Immune
)

// ExposureTo judges traits against a harm. Immunity wins, and a resistance and
// a vulnerability cancel out.
func ExposureTo(traits *def.Traits, harm def.Harm) Exposure {
	resists, vulnerable := traits.Resists.Has(harm), traits.Vulnerable.Has(harm)
	switch {
	case traits.Immune.Has(harm):
		return Immune
	case resists && !vulnerable:
		return Resistant
	case vulnerable && !resists:
		return Vulnerable
	}
	return Normal
}

// Percent is how much of the damage gets through.
func (e Exposure) Percent(s *def.Settings) int {
	return [...]int{100, s.Combat.ResistPercent, s.Combat.VulnerablePercent, 0}[e]
}

// Scale takes a percentage of damage, rounded to nearest, and never turns a
// wound into nothing unless the percentage is 0.
func Scale(damage, percent int) int {
	if damage <= 0 || percent <= 0 {
		return 0
	}
	return max(1, (damage*percent+50)/100)
}

// SaveChance is the percentage chance to save against a caster so many levels below.
func SaveChance(s *def.Settings, levelsAbove, saves int, exposure Exposure) int {
	m := &s.Magic
	chance := m.SaveChance + m.SavePerLevel*levelsAbove + m.SavePerBonus*saves
	switch exposure {
	case Immune:
		return 100
	case Resistant:
		chance += m.SaveResistance
	case Vulnerable:
		chance -= m.SaveResistance
	case Normal:
	}
	return min(max(chance, s.Combat.MinChance), s.Combat.MaxChance)
}

// PositionAt is the best position that a player with so many hit points can hold.
func PositionAt(s *def.Settings, hp int) def.Position {
	switch {
	case hp > 0:
		return def.Standing
	case hp <= s.Death.Dead:
		return def.Dead
	case hp <= s.Death.Dying:
		return def.Dying
	case hp <= s.Death.Incapacitated:
		return def.Incapacitated
	}
	return def.Stunned
}
