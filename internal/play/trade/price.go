package trade

import (
	"cmp"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

func haggling(p *def.Passive) int { return p.Haggle }

func sellPercent(w *world.World, s *def.Shop) int {
	return cmp.Or(s.SellPercent, w.Settings.Trade.SellPercent)
}

// asks is the price of goods of some cost. Haggling wears down only the
// profit, so that no round of buying and selling makes gold.
func (s shop) asks(cost int) int {
	listed := (cost*sellPercent(s.keeper.World(), s.Shop) + 99) / 100
	haggled := listed * (100 - s.customer.Talent(haggling)) / 100
	return min(max(haggled, min(cost, listed), 1), def.MaxGold)
}

// worth is an item's cost, less the share of its charges or fuel that is spent.
func worth(it *world.Item) int {
	var whenNew int
	switch proto := it.Proto; {
	case proto.Kind == def.KindMoney:
		return it.Uses
	case proto.Spells != nil:
		whenNew = proto.Spells.Charges
	case proto.Light != nil:
		whenNew = proto.Light.Hours
	}
	if whenNew <= 0 || it.Uses == def.Endless {
		return it.Cost()
	}
	return it.Cost() * min(it.Uses, whenNew) / whenNew
}

// stockWorth is the worth of one of a spawn's items, with all that comes in it.
func stockWorth(w *world.World, spawn *def.ItemSpawn) int {
	sum := worth(w.Sample(w.Defs.Items[spawn.Item], spawn.Level))
	for _, inner := range spawn.Contains {
		sum += inner.Count * stockWorth(w, inner)
	}
	return sum
}

// bargains holds, for each item that some shop stocks for less than its worth,
// the lowest percentage asked. No other shop pays more than that.
type bargains map[def.Ref]int

func findBargains(w *world.World) bargains {
	lowest := bargains{}
	for _, mob := range w.Defs.Mobs {
		if mob.Shop != nil {
			lowest.note(mob.Shop.Sells, sellPercent(w, mob.Shop))
		}
	}
	for _, room := range w.Defs.Rooms {
		for _, spawn := range room.Mobs {
			if s := w.Defs.Mobs[spawn.Mob].Shop; s != nil {
				lowest.note(spawn.Sells, sellPercent(w, s))
			}
		}
	}
	return lowest
}

func (b bargains) note(stock []*def.ItemSpawn, percent int) {
	for _, spawn := range stock {
		if percent < b.percent(spawn.Item) {
			b[spawn.Item] = percent
		}
		b.note(spawn.Contains, percent)
	}
}

func (b bargains) percent(item def.Ref) int { return cmp.Or(b[item], 100) }

// pays is what the keeper gives for an item, or why it will not have it.
func (s shop) pays(it *world.Item, elsewhere bargains) (int, error) {
	w := s.keeper.World()
	act := world.Act{Actor: s.customer, Target: s.keeper, Item: it}
	percent := min(cmp.Or(s.BuyPercent, w.Settings.Trade.BuyPercent), elsewhere.percent(it.Proto.ID))
	offer := worth(it) * percent / 100
	switch {
	case !slices.Contains(s.Buys, it.Proto.Kind):
		return 0, act.Refuse("$N does not deal in things like $p.")
	case offer <= 0:
		return 0, act.Refuse("$N would give nothing for $p.")
	case len(it.Contents) > 0:
		return 0, act.Refuse("Empty $p first.")
	case it.Flags.Has(def.NoDrop):
		return 0, act.Refuse("You cannot let go of $p: it is cursed.")
	}
	return min(offer, s.asks(worth(it))), nil
}
