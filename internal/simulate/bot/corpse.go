package bot

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// corpse is one of the bot's own.
type corpse struct {
	*world.Item
	tries int
}

// recoverCorpse goes after the oldest corpse, and reports whether there was anything to try.
// One that it cannot get to is left for the morgue.
func (b *bot) recoverCorpse() bool {
	const mostTries = 4
	b.corpses = slices.DeleteFunc(b.corpses, func(c *corpse) bool { return !c.Destroyed() && len(c.Contents) == 0 })
	for i, c := range b.corpses {
		switch {
		case c.Destroyed():
			if b.buyBack() || c.tries >= 2*mostTries {
				b.corpses = slices.Delete(b.corpses, i, i+1)
			}
			c.tries++
			return true
		case c.tries < mostTries:
			c.tries++
			b.fetch(c)
			return true
		}
	}
	return false
}

func (b *bot) fetch(c *corpse) {
	const rested = 0.9
	if !b.restUntil(func() bool { return min(b.share(world.HP), b.share(world.Moves)) >= rested }) {
		return
	}
	for room := range b.search(true) {
		if room == c.Room {
			if b.walk(b.atlas.RouteTo(room)); b.ch.Room == room {
				b.strip()
			}
			return
		}
	}
}

// buyBack reports whether the bot got to where a corpse can be bought from the morgue.
func (b *bot) buyBack() bool {
	serves := func(room *world.Room) bool {
		return room.Flags.Has(def.Morgue) || room.Def.ID == cmp.Or(room.Area.Def.Recall, b.world.Start.Def.ID)
	}
	if !b.goToNearest(serves) {
		return false
	}
	b.stand()
	b.unearned("morgue buy")
	b.strip()
	return true
}

// strip empties the bot's corpses here, wearing things as it goes to make room for more.
func (b *bot) strip() {
	for _, body := range command.OnFloor(b.ch.Room) {
		if body.Proto.Kind != def.KindCorpse || body.Owner != b.ch {
			continue
		}
		for left := -1; left != len(body.Contents) && len(body.Contents) > 0; {
			left = len(body.Contents)
			b.unearned("get all from", b.item(body, command.OnFloor(b.ch.Room)))
			b.dress()
			b.shed()
		}
	}
	b.advanced = true
}
