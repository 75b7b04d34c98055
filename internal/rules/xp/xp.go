// Package xp is the arithmetic of experience, scaled by effective character level.
package xp

import (
	"math"
	"math/big"

	"fivefold/internal/def"
)

// Table is the award for defeating a challenge alone, before any scaling.
func Table(level, challenge, cutoff int) int {
	const perLevel, widestGap, weakestCap = 300, 7, 300
	rating := max(challenge, 1)
	if level-rating >= cutoff {
		return 0
	}
	base := max(level, 3)
	gap := min(rating-base, widestGap)
	numerator, denominator := int64(perLevel*base), int64(1)
	switch {
	case gap%2 == 0:
	case gap < 0 || base == 4:
		numerator, denominator = numerator*4, 3
	default:
		numerator, denominator = numerator*3, 2
	}
	if doublings := gap >> 1; doublings >= 0 {
		numerator <<= doublings
	} else {
		denominator <<= min(-doublings, 40) // past that the award is 0 anyway
	}
	award := int((2*numerator + denominator) / (2 * denominator))
	if rating == 1 {
		award = min(award, weakestCap)
	}
	if challenge == 0 {
		award = (award + 1) / 2
	}
	return award
}

// Award is experience on its way to one member of a party.
type Award struct {
	Base     int
	Shares   int // how many divide it; 0 counts as 1
	Kill     bool
	Unscaled bool // skips xp.Modifier
	Uncapped bool // skips xp.MaxGain
}

// Gain is what a character of this level and level adjustment gets of an award.
func Gain(s *def.Settings, award Award, level, adjustment int) int {
	if level+adjustment >= s.Advance.TopLevel {
		return 0
	}
	modifier := s.XP.Modifier
	if award.Unscaled {
		modifier = def.One
	}
	exact := big.NewInt(int64(award.Base) * int64(level))
	exact.Mul(exact, big.NewInt(int64(modifier)))
	exact.Quo(exact, big.NewInt(int64(def.One)*int64(max(award.Shares, 1))*int64(max(level+adjustment, 1))))
	gain := math.MaxInt32
	if exact.IsInt64() {
		gain = int(min(exact.Int64(), math.MaxInt32))
	}
	if !award.Uncapped {
		gain = min(gain, s.XP.MaxGain)
	}
	if award.Kill {
		gain = max(gain, s.XP.MinGain)
	}
	return gain
}

// ForKill is the gain of one of a party who defeat a challenge.
func ForKill(s *def.Settings, level, adjustment, challenge, party int) int {
	return Gain(s, Award{Base: Table(level, challenge, s.XP.Cutoff), Shares: party, Kill: true}, level, adjustment)
}
