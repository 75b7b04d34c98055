package magic

import (
	"cmp"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Invoke has a character perform a skill on a target in its room, without
// knowing it, paying for it or fumbling. A level of 0 is the user's own.
func Invoke(user *world.Character, skill *def.Skill, target *world.Character, level int) error {
	u := newUse(user, skill)
	u.level = cmp.Or(level, u.level)
	if err := u.aimAt(target); err != nil {
		return err
	}
	u.perform()
	return nil
}
