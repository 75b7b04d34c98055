package bot

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// worthATrip is the least improvement, in percent, that the bot goes out of its way for.
const worthATrip = 1

// itemWorth is roughly the percentage that an item in a slot adds to the bot's strength.
func (b *bot) itemWorth(it *world.Item, slot def.Slot) float64 {
	const (
		sight       = 30
		wrongWeapon = 0.7
	)
	if it == nil {
		return 0
	}
	s, weight := &b.world.Settings.Combat, 1
	switch slot {
	case def.SlotBody:
		weight = s.BodyArmour
	case def.SlotHead, def.SlotLegs:
		weight = s.LimbArmour
	default:
	}
	worth := b.traitsWorth(it.Proto.Traits) + float64(it.Armour()*weight)*b.statWorth(def.Armour)
	switch weapon := it.Proto.Weapon; {
	case slot == def.SlotLight && burnsOn(it):
		worth += sight
	case weapon != nil && slot == def.SlotOffHand:
		worth += float64(it.Damage().Mean()) * b.statWorth(def.Damroll) * percent(s.OffHandChance) / 2
	case weapon != nil && slot == def.SlotWield:
		worth += float64(it.Damage().Mean()) * b.statWorth(def.Damroll)
		if weapon.Flags.Has(def.TwoHanded) || b.kit.grip.Has(def.NeedsDagger) && weapon.Class != def.Dagger {
			worth *= wrongWeapon
		}
	}
	return worth
}

func burnsOn(it *world.Item) bool {
	return it.Flags.Has(def.Glowing) || it.Proto.Light != nil && it.Uses != 0
}

func twoHanded(it *world.Item) bool {
	return it != nil && it.Proto.Weapon != nil && it.Proto.Weapon.Flags.Has(def.TwoHanded)
}

// fits reports whether the bot would put an item in a slot at all.
func (b *bot) fits(it *world.Item, slot def.Slot) bool {
	ch, bare := b.ch, b.kit.grip == def.NeedsBareHands
	switch {
	case !it.Proto.Wear.Has(slot.Takes()), ch.Worn(slot) != nil && ch.Worn(slot).Flags.Has(def.NoRemove):
		return false
	case slot == def.SlotWield:
		return !bare && it.Proto.Weapon != nil
	case slot == def.SlotOffHand:
		return !bare && it.Proto.Weapon != nil && ch.WieldsTwo() && !twoHanded(it) && !twoHanded(ch.Worn(def.SlotWield))
	case slot == def.SlotShield:
		return ch.Worn(def.SlotOffHand) == nil && !twoHanded(ch.Worn(def.SlotWield))
	}
	return true
}

// bestSlot is where an item would do most good, and how much more than what is there.
func (b *bot) bestSlot(it *world.Item) (best def.Slot, most float64) {
	if it.Proto.Wear == 0 || it.Flags.Has(def.NoRemove|def.NoDrop) || it.Level > b.ch.ECL()+b.world.Settings.Gear.LevelGap {
		return def.NotWorn, 0
	}
	for slot := def.SlotLight; slot < def.SlotCount; slot++ {
		// A weapon goes in the off hand only if it is no better than the first.
		if !b.fits(it, slot) || slot == def.SlotOffHand && best == def.SlotWield {
			continue
		}
		if gain := b.itemWorth(it, slot) - b.itemWorth(b.ch.Worn(slot), slot); gain > most {
			best, most = slot, gain
		}
	}
	if best != def.NotWorn && b.ch.MayUse(it) != nil {
		return def.NotWorn, 0
	}
	return best, most
}

// improvement is the percentage by which wearing an item would strengthen the bot.
func (b *bot) improvement(it *world.Item) float64 {
	_, gain := b.bestSlot(it)
	return gain
}

// dress wears the best of what the bot has.
func (b *bot) dress() {
	ch := b.ch
	for _, slot := range [...]def.Slot{def.SlotWield, def.SlotOffHand} {
		if it := ch.Worn(slot); it != nil && b.kit.grip == def.NeedsBareHands {
			b.do("remove", b.item(it, ch.Equipment()))
		}
	}
	for _, it := range ch.Pack() {
		if slot, _ := b.bestSlot(it); slot != def.NotWorn && it.Carrier == ch {
			b.wear(it, slot)
		}
	}
}

func (b *bot) wear(it *world.Item, slot def.Slot) {
	ch := b.ch
	if old := ch.Worn(slot); old != nil {
		b.do("remove", b.item(old, ch.Equipment()))
	}
	wearable := slices.DeleteFunc(ch.Pack(), func(other *world.Item) bool { return other.Proto.Wear == 0 })
	switch slot {
	case def.SlotOffHand:
		b.do("offhand", b.carried(it))
	case def.SlotWield:
		b.do("wield", b.item(it, slices.DeleteFunc(wearable, func(other *world.Item) bool { return other.Proto.Weapon == nil })))
	default:
		b.do("wear", b.item(it, wearable))
	}
}

// loot takes the gold, and whatever is of use or can be sold, from the corpses here.
func (b *bot) loot() {
	for _, body := range command.OnFloor(b.ch.Room) {
		if body.Proto.Kind != def.KindCorpse || body.Owner != nil {
			continue
		}
		for _, it := range slices.Clone(body.Contents) {
			if b.covets(it) && b.ch.SeesItem(it) {
				b.do("get", b.item(it, body.Contents), "from", b.item(body, command.OnFloor(b.ch.Room)))
			}
		}
	}
	b.dress()
	b.shed()
}

func (b *bot) covets(it *world.Item) bool {
	return it.Proto.Kind == def.KindMoney || !it.Flags.Has(def.NoDrop|def.Fixed) && (it.Proto.Wear != 0 || it.Cost() > 0)
}

// keeps reports whether something in the pack is of use to the bot, now or soon.
func (b *bot) keeps(it *world.Item) bool {
	const soon = 5 // levels
	ahead := it.Level - b.world.Settings.Gear.LevelGap - b.ch.ECL()
	switch {
	case it.Flags.Has(def.NoDrop):
		return true
	case isSupply(it) || b.heals(it):
		return !b.surplus(it)
	case it.Proto.Wear == 0 || ahead <= 0 || ahead > soon:
		return false
	}
	return !slices.ContainsFunc(b.ch.Items[:slices.Index(b.ch.Items, it)], func(other *world.Item) bool { return other.Proto == it.Proto })
}

// junk lists what the bot carries only to sell.
func (b *bot) junk() []*world.Item { return slices.DeleteFunc(b.ch.Pack(), b.keeps) }

// laden reports whether the pack is past a share of what it can hold.
func (b *bot) laden(share float64) bool {
	ch := b.ch
	return float64(len(ch.Pack())) > share*float64(b.world.Settings.Players.CarryItems) ||
		float64(world.TotalWeight(ch.Items)/def.One) > share*float64(ch.CarryLimit())
}

// shed drops the cheapest junk until there is room for the next kill's loot.
func (b *bot) shed() {
	const full = 0.85
	if !b.laden(full) {
		return
	}
	junk := b.junk()
	slices.SortStableFunc(junk, func(x, y *world.Item) int { return x.Cost() - y.Cost() })
	for _, it := range junk {
		if b.do("drop", b.carried(it)); !b.laden(full) {
			return
		}
	}
}
