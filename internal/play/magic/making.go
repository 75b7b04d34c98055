package magic

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// conjured marks a mob that exists only while it is charmed.
type conjured struct{}

func installServants(w *world.World) {
	w.Events.AffectEnded.On(func(a *world.Affect) {
		mob := a.Bearer
		if !a.Traits.Status.Has(def.Charmed) || mob.IsPlayer() || mob.Owner != nil {
			return
		}
		if world.Peek[conjured](mob) != nil {
			world.Act{Actor: mob}.ShowOnlookers("$n fades away.")
			mob.HandOver(nil)
			mob.Remove()
		} else if mob.Master != nil {
			mob.Master.Sendf("%s no longer obeys you.", mob.Name)
			mob.Follow(nil)
		}
	})
	w.Events.Removing.On(func(master *world.Character) {
		for _, follower := range master.Followers() {
			follower.EndAffects(def.Charmed)
		}
	})
	w.Hooks.Defeat.Add(world.Late, func(d *world.Defeat) error {
		d.Claimed = d.Claimed || world.Peek[conjured](d.Victim) != nil
		return nil
	})
}

func (u *use) mayLeadAnother() error {
	limit := u.user.World().Settings.Magic.Followers
	held := slices.DeleteFunc(u.user.Followers(), func(f *world.Character) bool { return f.Master != u.user || f.Owner != nil })
	if len(held) >= limit || u.user.Master != nil {
		return world.Refusal("You cannot hold another creature to your will.")
	}
	return nil
}

func (u *use) mayCharm(target *world.Character) error {
	act := u.act(target)
	switch {
	case target.IsPlayer():
		return world.Refusal("No charm can master a player.")
	case target.Master != nil || target.Leads(u.user):
		return act.Refuse("$N cannot be won over.")
	case target.Level > u.level:
		return act.Refuse("$N is too strong for you to charm.")
	}
	return u.mayLeadAnother()
}

func (u *use) summon(s *def.SummonEffect) outcome {
	w := u.user.World()
	proto := w.Defs.Mobs[s.Mob]
	if proto == nil {
		return nothing
	}
	if err := u.mayLeadAnother(); err != nil {
		return u.refuse(err)
	}
	mob := w.NewMob(proto, w.Settings)
	mob.SizeTo(max(1, u.level*s.Level/100))
	mob.AddGold(-mob.Gold())
	mob.Refill()
	world.Part[conjured](mob)
	world.Part[world.Worthless](mob)
	mob.MoveTo(u.user.Room)
	mob.Serve(u.user)
	mob.AddAffect(&world.Affect{Name: u.skill.Name, Level: u.level, Traits: def.Traits{Status: def.Charmed}}, w.Hours(max(1, s.Hours.At(u.level))))
	u.after(func() { u.act(mob).Show("$N takes $S place at $n's side.") })
	return tookHold
}

func (u *use) create(c *def.CreateEffect) outcome {
	w := u.user.World()
	proto := w.Defs.Items[c.Item]
	if proto == nil || len(u.user.Room.Items) >= world.MaxOnFloor {
		return nothing
	}
	item := w.NewItem(proto, 0)
	item.Flags |= def.Conjured
	item.DecayIn(w.Hours(c.Hours.At(u.level)))
	if item.Flags.Has(def.Fixed) || u.user.MayCarry(item, u.user) != nil {
		item.Litter(u.user.Room)
		u.after(func() { world.Act{Actor: u.user, Item: item}.Show("$p appears.") })
	} else {
		item.GiveTo(u.user)
		u.after(func() { u.user.Sendf("You now have %s.", item.Name) })
	}
	return tookHold
}

// stuck are the flags that keep an item with its bearer.
const stuck = def.NoDrop | def.NoRemove

// itemFor is what an effect on items works on: the item aimed at or else, if
// the effect loosens curses, the first such thing that a target bears.
func (u *use) itemFor(e *def.Effect) *world.Item {
	if u.item != nil || e.Enchant == nil {
		return u.item
	}
	for _, target := range u.targets {
		if it := target.Find(func(it *world.Item) bool { return it.Flags.Has(removable(e.Enchant, it) & stuck) }); it != nil {
			return it
		}
	}
	return nil
}

// removable is the flags that an enchantment could take off an item.
func removable(e *def.EnchantEffect, it *world.Item) def.ItemFlags {
	if it.Flags.Has(def.NoUncurse) && !e.Remove.Has(def.NoUncurse) {
		return e.Remove &^ stuck
	}
	return e.Remove
}

func (u *use) enchant(e *def.EnchantEffect) outcome {
	it := u.item
	boon := e.At(u.level, 100)
	lasting := len(boon.Describe()) > 0
	flags := (it.Flags | e.Add) &^ removable(e, it)
	switch {
	case len(e.Kinds) > 0 && !slices.Contains(e.Kinds, it.Proto.Kind), it == u.source:
		return u.tell(nil, "That does not work on $p.")
	case it.Outermost().Carrier != u.user && (it.Flags.Has(def.Fixed) || e.Add.Has(def.Unseen|def.Tainted)):
		return u.tell(nil, "You must have $p in hand.")
	case lasting && (it.IsEnchanted() || it.Flags.Has(def.Magical)):
		return u.tell(nil, "$p has all the magic that it can hold.")
	case lasting:
		it.Enchanted = boon
	case e.Refill && refill(it):
	case flags == it.Flags:
		return nothing
	}
	it.Flags = flags
	it.Changed()
	if it.Carrier != nil {
		it.Carrier.Refresh()
	}
	return tookHold
}

func refill(it *world.Item) bool {
	before := it.Uses
	switch proto := it.Proto; {
	case proto.Drink != nil && (it.Uses == 0 || it.Liquid.Name == "water"):
		it.Liquid, it.Uses = def.Liquid{Name: "water"}, proto.Drink.Capacity
	case proto.Light != nil:
		it.Uses = proto.Light.Hours
	case proto.Spells != nil:
		it.Uses = proto.Spells.Charges
	}
	return it.Uses != before
}
