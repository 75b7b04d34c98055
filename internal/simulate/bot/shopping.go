package bot

import (
	"cmp"
	"slices"
	"strconv"

	"fivefold/internal/simulate/atlas"
	"fivefold/internal/world"
)

// goShopping visits the shop that is most worth the walk, or else puts off the next look.
func (b *bot) goShopping() {
	const (
		mostShops   = 6  // in one outing
		stepsPerOne = 12 // that it will walk for each percent of improvement
		between     = 6 * minute
	)
	b.nextShopping = b.world.Now() + between
	var visited []*atlas.Shop
	for range mostShops {
		appeal := map[*world.Room]float64{}
		junk, most := b.junk(), 0.0
		for _, shop := range b.atlas.Shops {
			if shop.Open() && !slices.Contains(visited, shop) {
				appeal[shop.Keeper.Room] = b.appeal(shop, junk) * stepsPerOne
				most = max(most, appeal[shop.Keeper.Room])
			}
		}
		var best *world.Room
		net := 0.0
		for room, steps := range b.survey() {
			if most-float64(steps) <= net {
				break
			}
			if gain := appeal[room] - float64(steps); gain > net {
				best, net = room, gain
			}
		}
		if best == nil || !b.walk(b.atlas.RouteTo(best)) {
			return
		}
		if at := slices.IndexFunc(b.atlas.Shops, func(shop *atlas.Shop) bool { return shop.Keeper.Room == best }); at >= 0 {
			visited = append(visited, b.atlas.Shops[at])
			b.trade(b.atlas.Shops[at])
		}
	}
}

// appeal is how much a visit to a shop would bring, as a percentage of the bot's strength.
func (b *bot) appeal(shop *atlas.Shop, junk []*world.Item) (sum float64) {
	const (
		doubledPurse = 5
		mostForSales = 8
	)
	sales := 0
	for _, it := range junk {
		if slices.Contains(shop.Keeper.Proto.Shop.Buys, it.Proto.Kind) {
			sales += it.Cost() * b.world.Settings.Trade.BuyPercent / 100
		}
	}
	purse, slots := b.ch.Gold()+sales, map[int]float64{}
	for _, ware := range shop.Wares {
		if price := b.price(shop, ware); price <= purse {
			// Things of one kind and place are alternatives.
			slot := int(ware.Proto.Wear)<<8 | int(ware.Proto.Kind)
			if want := b.want(ware); want > slots[slot] {
				sum, slots[slot] = sum+want-slots[slot], want
			}
		}
	}
	return sum + min(doubledPurse*float64(sales)/float64(b.ch.Gold()+1), mostForSales)
}

// want is how much the bot would gain by a ware, as a percentage of its strength.
func (b *bot) want(ware *world.Item) float64 {
	const need, nicety, trifle = 15, 0.4, 0.3
	if isSupply(ware) || b.heals(ware) {
		switch short, badly := b.shortOf(ware, b.ch.Items); {
		case ware.Level > b.ch.ECL()+b.world.Settings.Gear.LevelGap:
			return 0
		case badly:
			return need
		case short:
			return nicety
		}
		return 0
	}
	if gain := b.improvement(ware); gain > trifle {
		return gain
	}
	return 0
}

func (b *bot) price(shop *atlas.Shop, ware *world.Item) int {
	return (ware.Cost()*cmp.Or(shop.Keeper.Proto.Shop.SellPercent, b.world.Settings.Trade.SellPercent) + 99) / 100
}

// trade sells what the shop will take, and buys what is most wanted first.
func (b *bot) trade(shop *atlas.Shop) {
	const mostPurchases = 30
	for _, it := range b.junk() {
		if slices.Contains(shop.Keeper.Proto.Shop.Buys, it.Proto.Kind) {
			b.do("sell", b.carried(it))
		}
	}
	for range mostPurchases {
		best, most := -1, 0.0
		for i, ware := range shop.Wares {
			if want := b.want(ware) * b.bulk(ware); want > most && b.price(shop, ware) <= b.ch.Gold() {
				best, most = i, want
			}
		}
		before := b.ch.Gold()
		if best < 0 {
			return
		}
		if b.unearned("buy", strconv.Itoa(best+1)); b.ch.Gold() == before {
			return
		}
		b.dress()
	}
}

// bulk favours, by a little, the supply that lasts longest.
func (b *bot) bulk(ware *world.Item) float64 {
	return 1 + float64(b.food(ware)+b.vessel(ware)+b.light(ware))/1e4
}
