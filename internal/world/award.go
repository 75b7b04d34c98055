package world

import (
	"fivefold/internal/rules/xp"
)

// maxExperience bounds what one character can have waiting toward advances.
const maxExperience = 2_000_000_000

// Award is the one door for experience. The amount is scaled by the settings of
// the area in which it was earned, and the gain is returned.
func (ch *Character) Award(award xp.Award, earnedIn *Area) int {
	gain := xp.Gain(earnedIn.Def.Settings, award, ch.Level, ch.Adjustment())
	if gain <= 0 {
		return 0
	}
	ch.Experience = min(ch.Experience+gain, maxExperience)
	ch.Sendf("You gain %d experience.", gain)
	ch.Changed()
	ch.world.Events.Gained.Emit(ch)
	return gain
}

// AtTopLevel reports whether the character has stopped gaining.
func (ch *Character) AtTopLevel() bool { return ch.ECL() >= ch.world.Settings.Advance.TopLevel }

// Earner marks a mob as one that takes a share of its party's experience.
type Earner struct{}

// Earns reports whether the character takes a share of experience.
func (ch *Character) Earns() bool { return ch.IsPlayer() || Peek[Earner](ch) != nil }

// Worthless marks a mob whose defeat gives no experience and no capture.
type Worthless struct{}

// Prize reports whether defeating the character is worth experience or a capture.
func (ch *Character) Prize() bool {
	return !ch.IsPlayer() && ch.Owner == nil && Peek[Worthless](ch) == nil
}
