package world

import (
	"iter"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// The limits on containers. With the limit on what is carried, they bound a player's record.
const (
	MaxNesting    = 4    // containers within containers
	MaxContents   = 200  // things directly in one container
	MaxOnFloor    = 1000 // things in a room, past which nothing more can be dropped
	MaxBelongings = 2000 // things on one character, at any depth
)

// GiveTo moves the item into a character's pack. Callers check [Character.MayCarry].
func (it *Item) GiveTo(ch *Character) {
	it.Lift()
	it.Carrier = ch
	ch.Items = append(ch.Items, it)
	if it.Proto.Script != nil {
		ch.scripted++
	}
	ch.Changed()
}

// CarriesScript reports whether any of the character's Items has a script.
func (ch *Character) CarriesScript() bool { return ch.scripted > 0 }

// DropIn moves the item onto a room's floor.
func (it *Item) DropIn(room *Room) {
	it.Lift()
	it.Room = room
	room.Items = append(room.Items, it)
}

// Litter drops the item in a room, to be swept away if nobody moves it for a long time.
func (it *Item) Litter(room *Room) {
	it.DropIn(room)
	it.sweep = it.world.After(it.world.Hours(it.world.Settings.Gear.LitterHours), it.sweepAway)
}

func (it *Item) sweepAway() {
	it.Room.Send(text.F("%s is lost among the dust.", it.Name).Capital())
	it.Destroy()
}

// Littered reports whether the item lies where it was dropped, rather than where a reset put it.
func (it *Item) Littered() bool { return it.sweep.Running() }

// PutIn moves the item into a container.
func (it *Item) PutIn(container *Item) {
	it.Lift()
	it.Container = container
	container.Contents = append(container.Contents, it)
	it.Changed()
}

// Lift takes the item from wherever it is, to be nowhere.
func (it *Item) Lift() {
	it.Changed()
	it.sweep.Stop()
	switch {
	case it.Carrier != nil:
		it.TakeOff()
		it.Carrier.Items = without(it.Carrier.Items, it)
		if it.Proto.Script != nil {
			it.Carrier.scripted--
		}
	case it.Container != nil:
		it.Container.Contents = without(it.Container.Contents, it)
	case it.Room != nil:
		it.Room.Items = without(it.Room.Items, it)
		it.unseat()
	}
	it.Room, it.Carrier, it.Container = nil, nil, nil
}

func (it *Item) unseat() {
	if it.Proto.Furniture == nil {
		return
	}
	for _, ch := range it.Room.Characters {
		if ch.Seat == it {
			ch.Seat = nil
		}
	}
}

// Destroy ends the item and all that is in it.
func (it *Item) Destroy() {
	if it.destroyed {
		return
	}
	for len(it.Contents) > 0 {
		it.Contents[0].Destroy()
	}
	it.Lift()
	it.decay.Stop()
	it.destroyed = true
	it.reportGold(-it.Uses)
	forget(it.world.itemCount, it.Proto)
}

// Destroyed reports whether the item is no more.
func (it *Item) Destroyed() bool { return it.destroyed }

// Spill moves the item's contents to where the item itself is.
func (it *Item) Spill() {
	for _, inner := range slices.Clone(it.Contents) {
		inner.PutBeside(it)
	}
}

// PutBeside moves the item to where another is.
func (it *Item) PutBeside(other *Item) {
	switch {
	case other.Carrier != nil:
		it.GiveTo(other.Carrier)
	case other.Container != nil:
		it.PutIn(other.Container)
	case other.Room != nil:
		it.Litter(other.Room)
	}
}

// Outermost is the container that holds the item and is in no other, or the item itself.
func (it *Item) Outermost() *Item {
	for it.Container != nil {
		it = it.Container
	}
	return it
}

// Whereabouts is the room that the item is in, however it is held, or nil.
func (it *Item) Whereabouts() *Room {
	outer := it.Outermost()
	if outer.Carrier != nil {
		return outer.Carrier.Room
	}
	return outer.Room
}

// Changed asks for whichever player the item is saved with to be saved.
func (it *Item) Changed() {
	switch outer := it.Outermost(); {
	case outer.Carrier != nil:
		outer.Carrier.Changed()
	case outer.Owner != nil:
		outer.Owner.Changed()
	}
}

// Wear puts a carried item in an empty slot.
func (it *Item) Wear(slot def.Slot) {
	it.TakeOff()
	it.Worn, it.Carrier.worn[slot] = slot, it
	it.Carrier.Refresh()
	it.Changed()
}

// TakeOff leaves a worn item merely carried.
func (it *Item) TakeOff() {
	if it.Worn != def.NotWorn {
		it.Carrier.worn[it.Worn], it.Worn = nil, def.NotWorn
		it.Carrier.Refresh()
		it.Changed()
	}
}

// Worn is the item in a slot, or nil.
func (ch *Character) Worn(slot def.Slot) *Item { return ch.worn[slot] }

// Weapon is the weapon in a slot, or nil. Classic areas put other things in a mob's hand.
func (ch *Character) Weapon(slot def.Slot) *Item {
	if item := ch.worn[slot]; item != nil && item.Proto.Weapon != nil {
		return item
	}
	return nil
}

// Pack lists what the character carries but does not wear.
func (ch *Character) Pack() []*Item {
	return slices.DeleteFunc(slices.Clone(ch.Items), func(it *Item) bool { return it.Worn != def.NotWorn })
}

// Equipment lists what the character wears, in the order of the slots.
func (ch *Character) Equipment() []*Item {
	return slices.DeleteFunc(slices.Clone(ch.worn[:]), func(it *Item) bool { return it == nil })
}

// FreeSlot is the first empty slot that the item fits, the off hand aside, or NotWorn.
func (ch *Character) FreeSlot(it *Item) def.Slot {
	for slot := range def.SlotOffHand {
		if it.Proto.Wear.Has(slot.Takes()) && ch.worn[slot] == nil {
			return slot
		}
	}
	return def.NotWorn
}

// Within yields the items and all that they hold, at any depth.
func Within(items []*Item) iter.Seq[*Item] {
	return func(yield func(*Item) bool) { walk(items, yield) }
}

func walk(items []*Item, yield func(*Item) bool) bool {
	for _, item := range items {
		if !yield(item) || !walk(item.Contents, yield) {
			return false
		}
	}
	return true
}

func countWithin(items ...*Item) (count int) {
	for range Within(items) {
		count++
	}
	return count
}

// Find is something that the character has, at any depth, and that fits, or nil.
func (ch *Character) Find(fits func(*Item) bool) *Item {
	for item := range Within(ch.Items) {
		if fits(item) {
			return item
		}
	}
	return nil
}

// CarryLimit is the most that the character can carry, in pounds.
func (ch *Character) CarryLimit() int { return ch.From(def.Strength).Carry }

// MayCarry tells asker why the character cannot take on an item, or returns nil.
func (ch *Character) MayCarry(it *Item, asker *Character) error {
	act := Act{Actor: asker, Target: ch, Item: it}
	subject := "$N"
	if asker == ch {
		subject = "$n"
	}
	own := it.Outermost().Carrier == ch
	switch {
	case len(ch.Pack()) >= ch.world.Settings.Players.CarryItems,
		!own && countWithin(ch.Items...)+countWithin(it) > MaxBelongings:
		return act.Refuse(text.Template(subject + " cannot carry so many things, and $p is one too many."))
	case !own && TotalWeight(ch.Items)+it.Weight() > def.Decimal(ch.CarryLimit())*def.One:
		return act.Refuse(text.Template(subject + " cannot bear the weight of $p."))
	}
	return nil
}

// MayUse says why an item is beyond the character's level or against its alignment, or returns nil.
func (ch *Character) MayUse(it *Item) error {
	opposed := def.AntiNeutral
	switch {
	case ch.Good():
		opposed = def.AntiGood
	case ch.Evil():
		opposed = def.AntiEvil
	}
	if needed := it.Level - ch.world.Settings.Gear.LevelGap; ch.ECL() < needed {
		return Refuse("You must be level %d to use %s.", needed, it.Name)
	}
	if it.Flags.Has(opposed) {
		return Refuse("%s will not serve one of your alignment.", it.Name)
	}
	return nil
}
