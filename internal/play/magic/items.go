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

// release is the magic of an item, about to be let out.
type release struct {
	user *world.Character
	item *world.Item
	aim  func(*use) error
}

func (r release) prepare(spell *def.Skill) (*use, error) {
	u := newUse(r.user, spell)
	u.source, u.level = r.item, r.item.SpellLevel()
	return u, cmp.Or(r.user.Meets(spell.Needs&(def.NeedsOutdoors|def.NeedsRain)), r.aim(u))
}

// check refuses, so that nothing is used up, if none of the spells could be aimed.
func (r release) check() (first error) {
	for _, spell := range spellsIn(r.user, r.item) {
		_, err := r.prepare(spell)
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// perform lets the spells out. Those that find no target fizzle.
func (r release) perform() {
	r.user.Lag(world.Pulses(r.user.World().Settings.Magic.ItemLag))
	told := false
	for _, spell := range spellsIn(r.user, r.item) {
		if r.user.Room == nil {
			return
		}
		if u, err := r.prepare(spell); err == nil {
			u.perform()
			told = told || u.told
		}
	}
	if !told {
		r.user.Send(inVain)
	}
}

// swallow turns the magic of a potion or pill on whoever took it, for good or ill.
func swallow(ch *world.Character, it *world.Item) {
	if it.Proto.Spells != nil {
		release{ch, it, func(u *use) error { return u.aimAt(ch) }}.perform()
	}
}

func mayHandle(ch *world.Character, it *world.Item) error {
	if ch.Has(def.Held) {
		return heldFast
	}
	return ch.MayUse(it)
}

func usable(c *command.Call, typed string, kind def.ItemKind) (*world.Item, error) {
	ofKind := slices.DeleteFunc(slices.Clone(c.Actor.Items), func(it *world.Item) bool { return it.Proto.Kind != kind })
	found := c.Items(typed, ofKind)
	if len(found) == 0 {
		return nil, world.Refuse("You have no such %s.", kind)
	}
	return found[0], mayHandle(c.Actor, found[0])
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

func recite(c *command.Call) error {
	ch := c.Actor
	scroll, err := usable(c, c.Next(), def.KindScroll)
	if err = cmp.Or(err, ch.MaySpeak()); err != nil {
		return err
	}
	if !ch.SeesIn(ch.Room) {
		return world.Refusal("You cannot see to read.")
	}
	r := release{ch, scroll, func(u *use) error { return u.aim(c.Args) }}
	if err := r.check(); err != nil {
		return err
	}
	world.Act{Actor: ch, Item: scroll}.Show("$n recite[s] $p, which crumbles.")
	scroll.Destroy()
	r.perform()
	return nil
}

func zap(c *command.Call) error {
	return discharge(c.Actor, def.KindWand, "$n flick[s] $p.", func(u *use) error { return u.aim(c.Args) })
}

func brandish(c *command.Call) error {
	return discharge(c.Actor, def.KindStaff, "$n brandish[es] $p.", func(u *use) error {
		if single(u.skill) {
			return u.aimAtAll()
		}
		return u.aim(c.Args)
	})
}

// discharge spends one charge of the wand or staff that a character holds.
func discharge(ch *world.Character, kind def.ItemKind, told text.Template, aim func(*use) error) error {
	it := ch.Worn(def.SlotHold)
	switch {
	case it == nil || it.Proto.Kind != kind:
		return world.Refuse("You must hold a %s for that.", kind)
	case it.Uses <= 0:
		return world.Refuse("%s is spent.", it.Name)
	}
	r := release{ch, it, aim}
	if err := cmp.Or(mayHandle(ch, it), r.check()); err != nil {
		return err
	}
	world.Act{Actor: ch, Item: it}.Show(told)
	it.Uses--
	it.Changed()
	r.perform()
	return nil
}
