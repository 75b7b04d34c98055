package npc

import (
	"fivefold/internal/def"
	"fivefold/internal/world"
)

func isGuard(mob *world.Character) bool { return mob.Proto.Assists.Has(def.AssistsGuard) }

func (f *feature) followHabit(*world.Character) bool { return false }

func (f *feature) useSkill(*world.Character) {}
