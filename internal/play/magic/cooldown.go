package magic

import (
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// cooldowns holds the pulse at which each skill is ready again. It is saved as time remaining.
type cooldowns map[string]world.Pulses

func installCooldowns(w *world.World) {
	world.SaveWithCharacters(w, world.Section[*world.Character, cooldowns]{
		Name: "cooldowns", Version: 1,
		Save: func(ch *world.Character) *cooldowns {
			if ready := world.Peek[cooldowns](ch); ready != nil {
				return ready.shifted(-w.Now())
			}
			return nil
		},
		Load: func(ch *world.Character, left *cooldowns) { *world.Part[cooldowns](ch) = *left.shifted(w.Now()) },
	})
	w.Events.Restored.On(func(ch *world.Character) { *world.Part[cooldowns](ch) = nil })
}

func (c cooldowns) shifted(by world.Pulses) *cooldowns {
	moved := cooldowns{}
	for skill, at := range c {
		if at+by > 0 {
			moved[skill] = at + by
		}
	}
	return &moved
}

func cooldownLeft(ch *world.Character, skill *def.Skill) world.Pulses {
	if ready := world.Peek[cooldowns](ch); ready != nil {
		return (*ready)[skill.Name] - ch.World().Now()
	}
	return 0
}

func startCooldown(ch *world.Character, skill *def.Skill) {
	if skill.Cooldown == 0 {
		return
	}
	ready := world.Part[cooldowns](ch)
	if *ready == nil {
		*ready = cooldowns{}
	}
	(*ready)[skill.Name] = ch.World().Now() + world.Pulses(skill.Cooldown)*world.Second
}
