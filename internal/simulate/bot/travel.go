package bot

import (
	"iter"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/simulate/atlas"
	"fivefold/internal/world"
)

const (
	// stepSeconds is what a step is reckoned to cost, with the moves to be got back.
	stepSeconds = 0.5
	// barredFor is how long an exit that turned the bot back is left alone.
	barredFor = 20 * minute
)

// survey yields the rooms that the bot can get to, nearest first.
func (b *bot) survey() iter.Seq2[*world.Room, int] { return b.search(false) }

// search is survey, but that the reckless go past any mob.
func (b *bot) search(reckless bool) iter.Seq2[*world.Room, int] {
	var recall *world.Room
	if b.ch.MayRecall() == nil {
		recall = b.ch.RecallRoom()
	}
	return b.atlas.Search(b.ch.Room, recall, func(exit *world.Exit) bool {
		return b.passable(exit) && (reckless || !b.deadly(exit.To))
	})
}

func (b *bot) passable(exit *world.Exit) bool {
	ch, room := b.ch, exit.To.Def
	switch {
	case exit.State == def.Locked, room.Flags.Has(def.StaffOnly),
		room.MinLevel > ch.ECL(), room.MaxLevel > 0 && room.MaxLevel < ch.ECL(),
		room.Terrain == def.Underwater && !ch.Has(def.Gills),
		room.Terrain == def.Air && !ch.Has(def.Flying),
		room.Terrain == def.DeepWater && !ch.Has(def.Flying|def.Swimming|def.Gills) && !b.hasBoat():
		return false
	}
	return b.barred[exit] <= b.world.Now()
}

func (b *bot) hasBoat() bool {
	return slices.ContainsFunc(b.ch.Items, func(it *world.Item) bool { return it.Proto.Kind == def.KindBoat })
}

// hostile reports whether a mob would attack the bot on sight.
func (b *bot) hostile(mob *world.Character) bool {
	return mob.Is(def.Aggressive) && mob.Master == nil && b.ch.ECL() <= mob.Level+mob.Room.Area.Def.Settings.NPC.AggressionGap
}

// deadly reports whether a room holds what could kill the bot before it got away.
func (b *bot) deadly(room *world.Room) bool {
	const tooMuch = 1.5
	return slices.ContainsFunc(room.Characters, func(mob *world.Character) bool {
		return b.hostile(mob) && b.judge.forecast(mob).loss > tooMuch
	})
}

// quiet reports whether a room is fit to sleep in.
func (b *bot) quiet(room *world.Room) bool {
	return room.Def.Terrain != def.Underwater && !slices.ContainsFunc(room.Characters, b.hostile)
}

// goToNearest walks to the nearest room that suits, and reports whether it got there.
func (b *bot) goToNearest(suits func(*world.Room) bool) bool {
	for room := range b.survey() {
		if suits(room) {
			return b.walk(b.atlas.RouteTo(room))
		}
	}
	return false
}

// walk follows a route, and reports whether it got to the end in peace.
func (b *bot) walk(route atlas.Route) bool {
	if route.Start != b.ch.Room {
		b.stand()
		if b.do("recall"); b.ch.Room != route.Start {
			return false
		}
	}
	for _, exit := range route.Exits {
		if !b.step(exit) {
			return false
		}
	}
	b.settle()
	return !b.ch.InFight()
}

func (b *bot) step(exit *world.Exit) bool {
	const (
		dearestStep = 12 // moves
		secondWind  = 0.4
	)
	ch := b.ch
	if ch.Left(world.Moves) < min(dearestStep, ch.Max(world.Moves)/4) {
		b.sleepUntil(func() bool { return b.share(world.Moves) >= secondWind })
	}
	if b.settle(); ch.InFight() || ch.Room != exit.From {
		return false
	}
	b.stand()
	direction := exit.Direction().String()
	switch {
	case exit.Concealed():
		b.do("open", exit.Def.Door.Keywords[0])
	case exit.Shut():
		b.do("open", direction)
	}
	b.do(direction)
	if ch.Room != exit.To && !ch.InFight() {
		b.barred[exit] = b.world.Now() + barredFor
	}
	return ch.Room == exit.To
}

// share is how full a pool is, from 0 to 1.
func (b *bot) share(pool world.Pool) float64 {
	return float64(b.ch.Left(pool)) / float64(b.ch.Max(pool))
}

// sleepUntil sleeps where the bot is, until it has had enough or is disturbed.
func (b *bot) sleepUntil(enough func() bool) {
	const longest = 10 * minute
	if enough() {
		return
	}
	b.do("sleep")
	for until := b.world.Now() + longest; !enough() && !b.ch.InFight() && b.world.Now() < until; {
		b.pass(world.Second, resting)
	}
	b.stand()
}

// restUntil is sleepUntil, somewhere quiet. It reports whether the bot was left in peace.
func (b *bot) restUntil(enough func() bool) bool {
	if !enough() && !b.quiet(b.ch.Room) {
		b.goToNearest(b.quiet)
	}
	if !b.ch.InFight() {
		b.sleepUntil(enough)
	}
	return !b.ch.InFight()
}
