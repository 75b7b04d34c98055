package body

import (
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// fractions carries over what is too little to be a whole point, in ten-thousandths.
type fractions struct{ of [3]int }

const wholePoint = 10_000

func installRecovery(w *world.World) {
	var weary world.Set[*world.Character]
	w.Events.Drained.On(weary.Add)
	mendUntilWhole := func(ch *world.Character) {
		if !ch.Removed() {
			mend(ch)
		}
		if ch.Removed() || ch.Whole() {
			weary.Remove(ch)
		}
	}
	w.Every(w.Hours(1)/world.Pulses(w.Settings.Recovery.Steps), func() { world.Sweep(w, weary.Snapshot(), mendUntilWhole) })
}

func mend(ch *world.Character) {
	w := ch.World()
	if ch.Position < def.Stunned && ch.Room != nil && !ch.Room.Flags.Has(def.Safe) {
		w.Strike(world.Blow{Victim: ch, Amount: 1, Told: "$N {are|is} bleeding to death."})
		return
	}
	recovery := world.Recovery{Who: ch, Percent: condition(ch)}
	if w.Hooks.Recovery.Run(&recovery) != nil {
		return
	}
	wasDown := ch.Position < def.Sleeping
	carried := world.Part[fractions](ch)
	for _, pool := range [...]world.Pool{world.HP, world.Mana, world.Moves} {
		perHour := ch.Max(pool) * posture(ch) * recovery.Percent * max(0, 100+bonus(ch, pool)) / 100
		carried.of[pool] += perHour / w.Settings.Recovery.Steps
		ch.Add(pool, carried.of[pool]/wholePoint)
		carried.of[pool] %= wholePoint
	}
	if wasDown && ch.Awake() {
		world.Act{Actor: ch}.Show("$n come[s] round.")
	}
}

// posture is the percentage of a pool that an hour brings back.
func posture(ch *world.Character) int {
	s := &ch.World().Settings.Recovery
	switch {
	case ch.InFight():
		return s.Fighting
	case ch.Position == def.Sleeping:
		return s.Sleeping
	case ch.Position == def.Standing:
		return s.Standing
	}
	return s.Resting
}

// condition is the percentage of recovery that hunger, thirst and sickness leave.
func condition(ch *world.Character) int {
	s, percent := &ch.World().Settings.Recovery, 100
	for range wants(ch) {
		percent = percent * s.HungryPercent / 100
	}
	if ch.Has(def.Poisoned | def.Diseased) {
		percent = percent * s.SickPercent / 100
	}
	return percent
}

// bonus is the percentage that talents, the room and furniture add.
func bonus(ch *world.Character, pool world.Pool) int {
	var heal, mana int
	if ch.Room != nil {
		heal, mana = ch.Room.Def.HealBonus, ch.Room.Def.ManaBonus
	}
	if ch.Seat != nil {
		heal, mana = heal+ch.Seat.Proto.Furniture.HealBonus, mana+ch.Seat.Proto.Furniture.ManaBonus
	}
	switch {
	case pool == world.Mana:
		return mana + ch.Talent(func(p *def.Passive) int { return p.Meditation })
	case pool == world.Moves:
		return heal
	case ch.Has(def.Regenerating):
		heal += ch.World().Settings.Recovery.RegenerationPercent - 100
	}
	return heal + ch.Talent(func(p *def.Passive) int { return p.Healing })
}
