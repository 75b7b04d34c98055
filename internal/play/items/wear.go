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
		items, none := c.Items(c.Args, ch.Pack()), error(command.NotCarried)
		all := command.Select(c.Args).All
		if all {
			none = world.Refuse("You have nothing more to %s.", verb)
		}
		worn := 0
		for _, it := range items {
			slot := slotFor(ch, it, places)
			switch {
			case all && (slot == def.NotWorn || len(inTheWay(ch, it, slot)) > 0):
			case slot == def.NotWorn:
				return world.Refuse("You cannot %s %s.", verb, it.Name)
			default:
				worn++
				if err := putOn(ch, it, slot); err != nil {
					ch.Send(text.Text(err.Error()))
				}
			}
		}
		if worn == 0 {
			return none
		}
		return nil
	}
}

// slotFor is the first empty slot among places that the item fits, or else the first full one.
func slotFor(ch *world.Character, it *world.Item, places def.Wear) def.Slot {
	full := def.NotWorn
	for slot := range def.SlotOffHand {
		if !(it.Proto.Wear & places).Has(slot.Takes()) {
			continue
		}
		if ch.Worn(slot) == nil {
			return slot
		}
		full = cmp.Or(full, slot)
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
	for _, old := range inTheWay(ch, it, slot) {
		if old.Worn == def.NotWorn {
			continue
		}
		if err := takeOff(ch, old); err != nil {
			return err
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

func takeOff(ch *world.Character, it *world.Item) error {
	act := world.Act{Actor: ch, Item: it}
	if it.Flags.Has(def.NoRemove) {
		return act.Refuse("You cannot remove $p: it is cursed.")
	}
	act.Show("$n stop[s] using $p.")
	it.TakeOff()
	return nil
}

func remove(c *command.Call) error {
	return c.Each(c.Items(c.Args, c.Actor.Equipment()), world.Refusal("You are not using that."),
		func(it *world.Item) error { return takeOff(c.Actor, it) })
}

func compare(c *command.Call) error {
	first, second := c.Pair("with", "to")
	a, err := c.Owned(first)
	if err != nil {
		return err
	}
	b := c.Actor.Worn(slotFor(c.Actor, a, a.Proto.Wear))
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
