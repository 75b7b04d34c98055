package magic

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func spellsIn(ch *world.Character, it *world.Item) []*def.Skill {
	if it.Proto.Spells == nil {
		return nil
	}
	var spells []*def.Skill
	for _, name := range it.Proto.Spells.Names {
		spells = append(spells, ch.World().Skill(name))
	}
	return spells
}

// release performs an item's spells. Those that find no target fizzle.
func release(ch *world.Character, it *world.Item, aimed func(*def.Skill) (*use, error)) {
	ch.Lag(world.Pulses(ch.World().Settings.Magic.ItemLag))
	performed := false
	for _, spell := range spellsIn(ch, it) {
		if ch.Room == nil || ch.Meets(spell.Needs&(def.NeedsOutdoors|def.NeedsRain)) != nil {
			continue
		}
		if u, err := aimed(spell); err == nil {
			u.source, u.level, performed = it, it.SpellLevel(), true
			u.perform()
		}
	}
	if !performed {
		ch.Send("Nothing comes of it.")
	}
}

// swallow turns the magic of a potion or pill on whoever took it, for good or ill.
func swallow(ch *world.Character, it *world.Item) {
	if it.Proto.Spells == nil {
		return
	}
	release(ch, it, func(spell *def.Skill) (*use, error) {
		u := newUse(ch, spell)
		u.source = it
		return u, u.aimAt(ch)
	})
}

func usable(c *command.Call, typed string, kind def.ItemKind) (*world.Item, error) {
	ofKind := slices.DeleteFunc(slices.Clone(c.Actor.Items), func(it *world.Item) bool { return it.Proto.Kind != kind })
	found := c.Items(typed, ofKind)
	if len(found) == 0 {
		return nil, world.Refuse("You have no such %s.", kind)
	}
	return found[0], c.Actor.MayUse(found[0])
}

func quaff(c *command.Call) error {
	potion, err := usable(c, c.Args, def.KindPotion)
	if err != nil {
		return err
	}
	world.Act{Actor: c.Actor, Item: potion}.Show("$n quaff[s] $p.")
	potion.Destroy()
	swallow(c.Actor, potion)
	return nil
}

// aimer aims each of an item's spells at what was typed. It refuses, so that
// nothing is used up, if none of them can be.
func aimer(c *command.Call, it *world.Item) (func(*def.Skill) (*use, error), error) {
	aimed := func(spell *def.Skill) (*use, error) {
		if err := c.Actor.Meets(spell.Needs & (def.NeedsOutdoors | def.NeedsRain)); err != nil {
			return nil, err
		}
		return aim(&command.Call{Actor: c.Actor, Args: c.Args}, spell)
	}
	var first error
	for _, spell := range spellsIn(c.Actor, it) {
		_, err := aimed(spell)
		if err == nil {
			return aimed, nil
		}
		first = cmp.Or(first, err)
	}
	return aimed, first
}

func recite(c *command.Call) error {
	ch := c.Actor
	scroll, err := usable(c, c.Next(), def.KindScroll)
	if err = cmp.Or(err, ch.MaySpeak()); err != nil {
		return err
	}
	if !ch.SeesIn(ch.Room) {
		return world.Refusal("You cannot see to read.")
	}
	aimed, err := aimer(c, scroll)
	if err != nil {
		return err
	}
	world.Act{Actor: ch, Item: scroll}.Show("$n recite[s] $p, which crumbles.")
	scroll.Destroy()
	release(ch, scroll, aimed)
	return nil
}

func charged(ch *world.Character, kind def.ItemKind) (*world.Item, error) {
	it := ch.Worn(def.SlotHold)
	switch {
	case it == nil || it.Proto.Kind != kind:
		return nil, world.Refuse("You must hold a %s for that.", kind)
	case it.Uses <= 0:
		return nil, world.Refuse("%s is spent.", it.Name)
	}
	return it, ch.MayUse(it)
}

func discharge(ch *world.Character, it *world.Item, told text.Template) {
	world.Act{Actor: ch, Item: it}.Show(told)
	it.Uses--
	it.Changed()
}

func zap(c *command.Call) error {
	wand, err := charged(c.Actor, def.KindWand)
	if err != nil {
		return err
	}
	aimed, err := aimer(c, wand)
	if err != nil {
		return err
	}
	discharge(c.Actor, wand, "$n flick[s] $p.")
	release(c.Actor, wand, aimed)
	return nil
}

func brandish(c *command.Call) error {
	ch := c.Actor
	staff, err := charged(ch, def.KindStaff)
	if err != nil {
		return err
	}
	discharge(ch, staff, "$n brandish[es] $p.")
	release(ch, staff, func(spell *def.Skill) (*use, error) {
		u := newUse(ch, spell)
		switch {
		case spell.Target != def.TargetEnemy && spell.Target != def.TargetAlly && spell.Target != def.TargetOther:
			return aim(c, spell)
		case harmful(spell):
			u.targets = foes(ch)
		default:
			u.targets = ch.PartyIn(ch.Room)
		}
		return u, nil
	})
	return nil
}

func services(mob *world.Character) map[string]int {
	for _, behaviour := range mob.Behaviours() {
		if len(behaviour.Sells) > 0 {
			return behaviour.Sells
		}
	}
	return nil
}

func buyHealing(c *command.Call) error {
	healer, err := c.Attendant(func(mob *world.Character) bool { return services(mob) != nil }, "There is no healer here.")
	if err != nil {
		return err
	}
	prices := services(healer)
	names := def.ByLevel(prices)
	if c.Args == "" {
		sheet := &world.Sheet{}
		sheet.Addf("%s offers:", healer.Name.Capital())
		for _, name := range names {
			sheet.Addf("  %-16s %4d gold", name, prices[name])
		}
		sheet.Addf("Type <command>heal</> and the name of one.")
		c.Actor.Send(sheet.Text())
		return nil
	}
	i, found := command.ChooseName(c.Args, names)
	if !found {
		if i, found = command.ChooseName("cure "+c.Args, names); !found {
			return world.Refusal("That is not on offer. Type 'heal' to see what is.")
		}
	}
	u := newUse(healer, c.World().Skill(names[i]))
	u.level, u.targets = max(healer.Level, c.Actor.Level), []*world.Character{c.Actor}
	if first := u.skill.Effects[0]; first.Dispel != nil && !c.Actor.Has(first.Dispel.Status) || first.Heal != nil && c.Actor.Whole() {
		return world.Refuse("%s says that you have no need of that.", healer.Name)
	}
	if err := c.Pay(prices[names[i]]); err != nil {
		return err
	}
	c.Actor.Sendf("You pay %d gold.", prices[names[i]])
	u.perform()
	return nil
}
