package bot

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/simulate/atlas"
	"fivefold/internal/world"
)

// supply is something that the bot uses up, and keeps a stock of.
type supply struct {
	// amount is how much of it an item is: hours of food, water or light, or doses.
	amount func(*bot, *world.Item) int
	// It makes a trip for more below low, and buys up to full, in at most so many things.
	low, full, things int
}

func supplies() [4]supply {
	return [...]supply{
		{amount: (*bot).food, low: 10, full: 120, things: 8},
		{amount: (*bot).vessel, low: 1, full: 100, things: 2},
		{amount: (*bot).light, low: 12, full: 150, things: 3},
		{amount: (*bot).doses, full: 3, things: 3},
	}
}

func isSupply(it *world.Item) bool {
	return it.Proto.Food != nil || it.Proto.Kind == def.KindDrink || it.Proto.Light != nil
}

func (*bot) food(it *world.Item) int {
	if it.Proto.Food == nil || it.Flags.Has(def.Tainted) || it.Proto.Spells != nil {
		return 0
	}
	return it.Proto.Food.Hours
}

func (b *bot) vessel(it *world.Item) int {
	if it.Proto.Kind != def.KindDrink || !atlas.Sweet(it) {
		return 0
	}
	return it.Proto.Drink.Capacity * b.world.Settings.Recovery.DraughtHours
}

func (*bot) light(it *world.Item) int {
	const endless = 1000
	switch {
	case !it.Proto.Wear.Has(def.WearLight) || !burnsOn(it):
		return 0
	case it.Uses <= 0:
		return endless
	}
	return it.Uses
}

func (b *bot) doses(it *world.Item) int {
	if b.heals(it) {
		return 1
	}
	return 0
}

// heals reports whether an item is a potion that is worth a round to drink.
func (b *bot) heals(it *world.Item) bool {
	const least = 8 // one part in so many of the bot's hit points
	if it.Proto.Kind != def.KindPotion || it.Proto.Spells == nil {
		return false
	}
	healed := 0
	for _, name := range it.Proto.Spells.Names {
		spell := b.world.Skill(name)
		if spell.Target.Hostile() {
			return false
		}
		for _, e := range spell.Effects {
			if e.Heal != nil {
				healed += e.Heal.HP.At(it.SpellLevel())
			}
		}
	}
	return healed*least >= b.ch.Max(world.HP) && b.ch.MayUse(it) == nil
}

// stock is how much of a supply is among some items, and in how many of them.
func (b *bot) stock(s supply, items []*world.Item) (amount, things int) {
	for _, it := range items {
		if n := s.amount(b, it); n > 0 {
			amount, things = amount+n, things+1
		}
	}
	return amount, things
}

// shortOf reports whether an item is of a supply that those given leave short, and whether badly so.
func (b *bot) shortOf(it *world.Item, items []*world.Item) (short, badly bool) {
	for _, s := range supplies() {
		if s.amount(b, it) > 0 {
			amount, things := b.stock(s, items)
			return amount < s.full && things < s.things, amount < s.low
		}
	}
	return false, false
}

// surplus reports whether the bot had enough of a supply before it got this.
func (b *bot) surplus(it *world.Item) bool {
	short, _ := b.shortOf(it, b.ch.Items[:slices.Index(b.ch.Items, it)])
	return !short
}

func (b *bot) eatAndDrink() {
	ch, now, soon := b.ch, b.world.Now(), b.world.Hours(2)
	if b.fedUntil < now+soon {
		if meal := ch.Find(func(it *world.Item) bool { return it.Carrier == ch && b.food(it) > 0 }); meal != nil {
			b.stand()
			b.do("eat", b.item(meal, slices.DeleteFunc(ch.Pack(), func(it *world.Item) bool { return it.Proto.Food == nil })))
			b.fedUntil = max(b.fedUntil, now) + b.world.Hours(min(b.food(meal), b.world.Settings.Recovery.FullHours))
		}
	}
	if b.wateredUntil < now+soon {
		b.drink()
	}
	if light := ch.Worn(def.SlotLight); light == nil || !burnsOn(light) {
		b.dress()
	}
}

// drink takes a draught from a vessel, or else goes and fills up at a fountain.
func (b *bot) drink() {
	const tooFar = 120 // steps
	ch, s := b.ch, &b.world.Settings.Recovery
	b.stand()
	if ch.Find(func(it *world.Item) bool { return it.Carrier == ch && b.vessel(it) > 0 && it.Uses > 0 }) != nil {
		b.do("drink")
		b.wateredUntil = max(b.wateredUntil, b.world.Now()) + b.world.Hours(s.DraughtHours)
		return
	}
	for room, steps := range b.survey() {
		if steps > tooFar {
			break
		}
		if atlas.Fountain(room) != nil {
			if b.walk(b.atlas.RouteTo(room)) {
				b.fillUp()
			}
			return
		}
	}
	b.wateredUntil = b.world.Now() + b.world.Hours(s.DraughtHours) // it goes thirsty, and looks again later
}

func (b *bot) fillUp() {
	s := &b.world.Settings.Recovery
	for range s.FullHours / s.DraughtHours {
		b.do("drink")
	}
	b.wateredUntil = b.world.Now() + b.world.Hours(max(s.FullHours/s.DraughtHours, 1)*s.DraughtHours)
	vessels := slices.DeleteFunc(b.ch.Pack(), func(it *world.Item) bool { return it.Proto.Kind != def.KindDrink })
	for _, it := range vessels {
		b.do("fill", b.item(it, vessels))
	}
}
