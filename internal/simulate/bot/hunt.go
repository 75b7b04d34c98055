package bot

import (
	"fmt"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/xp"
	"fivefold/internal/world"
)

// nerve is the greatest share of its hit points that the bot sets out to lose
// in a fight. It grows while there is nothing safer to do.
func (b *bot) nerve() float64 {
	const usual, perSearch, most = 0.55, 0.1, 1
	return min(usual+perSearch*float64(b.fruitless), most)
}

// quarry is a mob that the bot might hunt, and how that should go.
type quarry struct {
	mob *world.Character
	forecast
	steps int
	rate  float64 // experience a second
}

// hunt chooses prey, gets ready, goes there and fights.
func (b *bot) hunt() {
	const (
		lean   = 0.35 // of the usual rate, below which an area counts as hunted out
		memory = 0.9
	)
	q := b.choose()
	if b.fruitless++; q.mob != nil {
		b.fruitless = 0
	}
	if q.mob == nil || q.rate < lean*b.usualRate && b.world.Now() >= b.nextBreak {
		b.takeBreak()
		return
	}
	b.usualRate = memory*b.usualRate + (1-memory)*q.rate
	from, route := b.ch.Room, b.atlas.RouteTo(q.mob.Room)
	ready := func() bool { return b.readyFor(q.forecast) }
	if !b.quiet(q.mob.Room) && (!b.prepare(q, ready) || b.ch.Room != from) {
		return
	}
	if !b.walk(route) || b.quiet(b.ch.Room) && !b.prepare(q, ready) || !b.ch.Beside(q.mob) {
		return
	}
	if b.ch.Sees(q.mob) {
		b.fight(q.mob)
	} else {
		b.judge.respect(q.mob.Proto, afterFlight)
	}
}

func (b *bot) prepare(q quarry, ready func() bool) bool {
	b.cure()
	if !b.restUntil(ready) {
		return false
	}
	b.stand()
	b.buff(q.forecast)
	return b.restUntil(ready)
}

// readyFor reports whether the bot has enough in hand for a fight, with something to spare.
func (b *bot) readyFor(f forecast) bool {
	const margin, reserve, full = 1.4, 0.3, 0.97
	for _, pool := range [...]world.Pool{world.Mana, world.Moves} {
		if b.share(pool) < min(margin*f.rounds*b.judge.drain[pool].value()+reserve/2, full) {
			return false
		}
	}
	return b.share(world.HP) >= min(margin*f.loss+reserve, full)
}

// choose finds the prey that gives the most experience for the time, or none.
func (b *bot) choose() (best quarry) {
	const (
		goodEnough = 0.7 // of the usual rate, to look no further afield
		lookAround = 12  // steps beyond the best so far
		farEvery   = 8   // hunts, after which it looks everywhere all the same
	)
	b.hunts++
	seen := 0
	for room, steps := range b.survey() {
		if b.hunts%farEvery != 0 && best.rate > goodEnough*b.usualRate && steps > best.steps+lookAround {
			break
		}
		for _, mob := range room.Characters {
			gain := b.gainFrom(mob)
			if gain == 0 {
				continue
			}
			seen++
			if q := b.appraise(mob, gain, steps); q.rate > best.rate {
				best = q
			}
		}
	}
	switch {
	case seen == 0:
		b.trouble = "it can reach no mob that gives experience at its level"
	case best.mob == nil:
		b.trouble = fmt.Sprintf("the mobs that it can reach and learn from (%d) are all too strong", seen)
	}
	return best
}

// gainFrom is the experience for a mob, or 0 if it is no prey.
func (b *bot) gainFrom(mob *world.Character) int {
	ch, area := b.ch, mob.Room.Area
	s := area.Def.Settings
	if mob.Proto == nil || mob.Level > ch.Level+b.plan.Reach || mob.Challenge() <= ch.Level-s.XP.Cutoff {
		return 0
	}
	if !mob.Prize() || mob.Master != nil || mob.Protected() || mob.Room.Flags.Has(def.Safe) ||
		!b.huntsIn(area) || !ch.Detects(mob) || !b.canSee(mob.Room) {
		return 0
	}
	return min(s.XP.Modifier.Times(xp.Table(ch.Level, mob.Challenge(), s.XP.Cutoff)), s.XP.MaxGain)
}

func (b *bot) canSee(room *world.Room) bool { return b.hasLight() || !room.Dark() }

func (b *bot) hasLight() bool {
	light := b.ch.Worn(def.SlotLight)
	return light != nil && light.Shines() || b.ch.Has(def.DarkVision)
}

func (b *bot) appraise(mob *world.Character, gain, steps int) quarry {
	const (
		overhead = 3 // seconds
		coveted  = 2 // times the experience, for a mob with gear that the bot wants
	)
	q := quarry{mob: mob, forecast: b.judge.forecast(mob), steps: steps}
	for _, other := range mob.Room.Characters {
		if other != mob && other.Proto != nil && (b.hostile(other) || helps(other, mob)) {
			// It strikes for the whole of the first fight, and then has its own.
			f := b.judge.forecast(other)
			q.loss += f.loss * (1 + q.rounds/max(f.rounds, 1))
		}
	}
	if q.loss > b.nerve() {
		return q
	}
	spent := max(q.loss, q.rounds*b.judge.drain[world.Mana].value())
	time := overhead + float64(steps)*stepSeconds + q.rounds*seconds(b.world.Rounds(1)) + spent*b.fullRest()
	q.rate = float64(gain) / time
	if slices.ContainsFunc(mob.Items, func(it *world.Item) bool { return b.improvement(it) > worthATrip }) {
		q.rate *= coveted
	}
	return q
}

// fullRest is the seconds of sleep that fill an empty pool.
func (b *bot) fullRest() float64 {
	return seconds(b.world.Hours(1)) / percent(max(1, b.world.Settings.Recovery.Sleeping))
}

// helps reports whether one mob is likely to come to another's aid.
func helps(helper, mob *world.Character) bool {
	h, m := helper.Proto, mob.Proto
	if helper.Master != nil || helper.Protected() {
		return false
	}
	return h.Faction != "" && h.Faction == m.Faction || h.Assists.Has(def.AssistsAll|def.AssistsAlignment|def.AssistsGuard) ||
		h.Assists.Has(def.AssistsKin) && h == m || h.Assists.Has(def.AssistsRace) && h.Race == m.Race
}

// takeBreak sleeps outside the area, since an empty one is restocked sooner.
func (b *bot) takeBreak() {
	defer b.spend(b.spend(waiting))
	area := b.ch.Room.Area
	if !b.goToNearest(func(room *world.Room) bool { return room.Area != area && b.quiet(room) }) && !b.ch.InFight() {
		b.goToNearest(b.quiet)
	}
	b.nextBreak = b.world.Now() + world.Pulses(area.Def.Settings.Reset.EmptyMinutes+1)*minute
	if !b.ch.InFight() {
		b.do("sleep")
		b.pass(minute, waiting)
		b.stand()
	}
}
