package items

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func wearAs(places def.Wear, verb string) func(*command.Call) error {
	return func(c *command.Call) error {
		ch := c.Actor
		if command.Select(c.Args).All {
			return wearAll(c, places, verb)
		}
		it, err := c.OwnedFor(c.Args, func(it *world.Item) bool { return it.Worn == def.NotWorn && it.Proto.Wear.Has(places) })
		switch {
		case err != nil:
			return err
		case it.Worn != def.NotWorn:
			return world.Refuse("You are using %s already.", it.Name)
		case !it.Proto.Wear.Has(places):
			return world.Refuse("You cannot %s %s.", verb, it.Name)
		}
		return putOn(ch, it, slotFor(ch, it, places))
	}
}

// wearAll fills empty slots, and takes nothing off.
func wearAll(c *command.Call, places def.Wear, verb string) error {
	ch := c.Actor
	none := world.Refuse("You have nothing more to %s.", verb)
	for _, it := range c.Items(c.Args, ch.Pack()) {
		slot := slotFor(ch, it, places)
		if slot == def.NotWorn || len(inTheWay(ch, it, slot)) > 0 || burntOut(it) {
			continue
		}
		none = nil
		if err := putOn(ch, it, slot); err != nil {
			ch.Send(text.Text(err.Error()))
		}
	}
	return none
}

func burntOut(it *world.Item) bool {
	return it.Proto.Light != nil && it.Uses == 0 && !it.Flags.Has(def.Glowing)
}

// slotFor is the first empty slot among places that the item fits, or else the
// first full one, passing over a cursed thing if it can.
func slotFor(ch *world.Character, it *world.Item, places def.Wear) def.Slot {
	full := def.NotWorn
	for slot := range def.SlotOffHand {
		if !(it.Proto.Wear & places).Has(slot.Takes()) {
			continue
		}
		if ch.Worn(slot) == nil {
			return slot
		}
		if full == def.NotWorn || ch.Worn(full).Flags.Has(def.NoRemove) {
			full = slot
		}
	}
	return full
}

func twoHanded(it *world.Item) bool {
	return it != nil && it.Proto.Weapon != nil && it.Proto.Weapon.Flags.Has(def.TwoHanded)
}

// inTheWay lists what must come off first. The off hand holds a shield, a
// second weapon or half of a two-handed one.
func inTheWay(ch *world.Character, it *world.Item, slot def.Slot) []*world.Item {
	items := []*world.Item{ch.Worn(slot)}
	offHand := slot == def.SlotShield || slot == def.SlotOffHand
	if offHand || slot == def.SlotWield && twoHanded(it) {
		items = append(items, ch.Worn(def.SlotShield), ch.Worn(def.SlotOffHand))
	}
	if weapon := ch.Worn(def.SlotWield); offHand && twoHanded(weapon) {
		items = append(items, weapon)
	}
	return slices.DeleteFunc(items, func(it *world.Item) bool { return it == nil })
}

func putOn(ch *world.Character, it *world.Item, slot def.Slot) error {
	if err := ch.MayUse(it); err != nil {
		return err
	}
	displaced := inTheWay(ch, it, slot)
	for _, old := range displaced {
		if err := mayTakeOff(old); err != nil {
			return err
		}
	}
	for _, old := range displaced {
		if old.Worn != def.NotWorn {
			takeOff(ch, old)
		}
	}
	it.Wear(slot)
	act := world.Act{Actor: ch, Item: it, Text: world.Place(slot)}
	switch slot {
	case def.SlotWield:
		act.Show("$n wield[s] $p.")
	case def.SlotOffHand:
		act.Show("$n wield[s] $p $t.")
	case def.SlotHold, def.SlotLight:
		act.Show("$n hold[s] $p.")
		if burntOut(it) {
			ch.Send("It has burnt out, and gives no light.")
		}
	case def.SlotFloat:
		act.Show("$n set[s] $p $t.")
	default:
		act.Show("$n wear[s] $p $t.")
	}
	return nil
}

func offHand(c *command.Call) error {
	weapon, err := c.Carried(c.Args)
	switch {
	case err != nil:
		return err
	case !c.Actor.WieldsTwo():
		return world.Refusal("You have not learned to fight with two weapons.")
	case weapon.Proto.Weapon == nil || twoHanded(weapon):
		return world.Refuse("You cannot wield %s in one hand.", weapon.Name)
	}
	return putOn(c.Actor, weapon, def.SlotOffHand)
}

func mayTakeOff(it *world.Item) error {
	if it.Flags.Has(def.NoRemove) {
		return world.Refuse("You cannot remove %s: it is cursed.", it.Name)
	}
	return nil
}

func takeOff(ch *world.Character, it *world.Item) {
	world.Act{Actor: ch, Item: it}.Show("$n stop[s] using $p.")
	it.TakeOff()
}

func remove(c *command.Call) error {
	none := world.Refusal("You are not using that.")
	if command.Select(c.Args).Everything() {
		none = "You are using nothing."
	}
	return c.Each(c.Items(c.Args, c.Actor.Equipment()), none, func(it *world.Item) error {
		err := mayTakeOff(it)
		if err == nil {
			takeOff(c.Actor, it)
		}
		return err
	})
}

// counterpart is something else that the character wears where an item would go, or nil.
func counterpart(ch *world.Character, it *world.Item) *world.Item {
	for _, worn := range ch.Equipment() {
		if worn != it && it.Proto.Wear.Has(worn.Worn.Takes()) {
			return worn
		}
	}
	return nil
}

func compare(c *command.Call) error {
	first, second := c.Pair("with", "to")
	if _, err := c.Owned(c.Args); err == nil {
		first, second = c.Args, ""
	}
	a, err := c.Owned(first)
	if err != nil {
		return err
	}
	b := counterpart(c.Actor, a)
	if second != "" {
		if b, err = c.Owned(second); err != nil {
			return err
		}
	}
	act := world.Act{Actor: c.Actor, Item: a, Other: b}
	var difference int
	switch {
	case b == nil || a == b:
		return act.Refuse("You are using nothing else to compare $p with.")
	case a.Proto.Weapon != nil && b.Proto.Weapon != nil:
		difference = a.Damage().Mean() - b.Damage().Mean()
	case a.Proto.Kind == def.KindArmour && b.Proto.Kind == def.KindArmour:
		difference = a.Armour() - b.Armour()
	default:
		return act.Refuse("$p and $P cannot be compared.")
	}
	act.Text = [...]text.Text{"worse than", "as good as", "better than"}[cmp.Compare(difference, 0)+1]
	act.ShowTo(c.Actor, "$p looks $t $P.")
	return nil
}
