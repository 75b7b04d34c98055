package diku

import (
	"cmp"
	"strconv"

	"fivefold/internal/def"
)

// addPart fills in what goes with the item's kind.
func (t translator) addPart(item *def.Item, o *objectRecord) {
	const silverPerROMGold = 100
	v := func(i int) int64 { return int64(o.values[i].number) }
	switch item.Kind {
	case def.KindLight:
		item.Wear |= def.WearLight
		item.Light = t.light(o)
	case def.KindWeapon:
		t.addWeapon(item, o)
	case def.KindArmour:
		if o.shape == romShape {
			item.Armour = new(t.bound(o.pos, "the armour", narrow((v(0)+v(1)+v(2))/3), 0, maxQuantity))
		}
	case def.KindContainer:
		item.Container = t.container(o)
	case def.KindCorpse:
		item.Container = &def.Container{}
	case def.KindDrink, def.KindFountain:
		item.Drink = t.drink(o, item.Kind)
	case def.KindFood:
		hours := o.values[0].number
		if o.shape == romShape {
			hours = cmp.Or(o.values[1].number, hours)
		}
		item.Food = &def.Food{Hours: t.bound(o.pos, "the hours of food", hours, 0, maxFoodHours)}
	case def.KindMoney:
		if o.shape == romShape {
			item.Gold = t.gold(o.pos, v(0)+v(1)*silverPerROMGold)
		}
	case def.KindPotion, def.KindPill, def.KindScroll:
		item.Spells = t.spells(o, o.values[1:])
	case def.KindWand, def.KindStaff:
		item.Spells = t.spells(o, o.values[3:4])
		charges := o.values[1].number // Merc and Envy start them full
		if o.shape == romShape {
			charges = o.values[2].number
		}
		item.Spells.Charges = t.bound(o.pos, "the number of charges", charges, 0, maxCharges)
	case def.KindPortal:
		if item.Portal = t.portal(o); item.Portal == nil {
			item.Kind = def.KindOther
		}
	case def.KindFurniture:
		item.Furniture = t.furniture(o)
	}
	if (item.Food != nil || item.Drink != nil) && v(3) != 0 {
		item.Flags |= def.Tainted
	}
}

func (t translator) light(o *objectRecord) *def.LightSource {
	const romEndless = 999
	hours := o.values[2].number
	if hours < 0 || hours == romEndless && o.shape.dialect() == rom {
		return &def.LightSource{Hours: def.Endless}
	}
	return &def.LightSource{Hours: t.bound(o.pos, "the hours of light", hours, 0, maxQuantity)}
}

func (t translator) addWeapon(item *def.Item, o *objectRecord) {
	if o.shape != romShape {
		attack := t.attackNumbered(o.pos, o.values[3].number, t.dialectOf(o.shape))
		item.Weapon = &def.Weapon{Class: attack.class, Attack: attack.attack()}
		return
	}
	class, _ := lookUp(def.Exotic.Names(), o.values[0].word, itself)
	flags, rest := weaponFlags.translate(bitsOf(int64(o.values[4].number)), rom)
	if poisoned := rest.take("H"); poisoned {
		item.Flags |= def.Tainted
	}
	t.noteIf(rest != 0, unusedItemFlags, o.pos)
	item.Weapon = &def.Weapon{
		Class:  def.WeaponClass(class),
		Attack: t.attackNamed(o.pos, o.values[3].word).attack(),
		Damage: t.boundDice(o.pos, "the damage dice", def.Dice{Count: o.values[1].number, Sides: o.values[2].number}),
		Flags:  flags,
	}
}

// attackNumbered finds the attack of a Merc or Envy weapon.
func (t translator) attackNumbered(pos def.Pos, number int, dialect string) attackType {
	const envyChop = 13
	switch {
	case number == envyChop && dialect == envy:
		return t.attackNamed(pos, "chop")
	case number >= 0 && (number < envyChop || dialect == rom && number < len(attackTypes)):
		return attackTypes[number]
	}
	t.fallBack(pos, "attack", strconv.Itoa(number), "a plain hit")
	return attackTypes[0]
}

func (t translator) container(o *objectRecord) *def.Container {
	const fullWeight = 100
	c := &def.Container{Capacity: t.bound(o.pos, "the capacity", o.values[0].number, 0, maxQuantity)}
	if o.shape == romShape {
		c.MaxItem = t.bound(o.pos, "the heaviest item", o.values[3].number, 0, maxQuantity)
		c.Lightens = fullWeight - t.bound(o.pos, "the weight percentage", o.values[4].number, 0, fullWeight)
	}
	flags := bitsOf(int64(o.values[1].number))
	if closeable := flags.has('A'); closeable {
		c.Lid = &def.Lock{State: lockState(flags.has('C'), flags.has('D')), Key: t.key(o.pos, o.values[2].number)}
		if flags.has('B') {
			c.Lid.Flags = def.Pickproof
		}
	}
	flags.take("ABCD")
	t.noteIf(flags != 0, unusedItemFlags, o.pos)
	return c
}

func lockState(closed, locked bool) def.LockState {
	switch {
	case closed && locked:
		return def.Locked
	case closed:
		return def.Closed
	}
	return def.Open
}

func (t translator) drink(o *objectRecord, kind def.ItemKind) *def.Drink {
	liquid := t.liquid(o)
	drink := &def.Drink{Liquid: def.Liquid{Name: liquid.name, Alcohol: liquid.alcohol, Salty: liquid.name == saltWater}}
	if kind == def.KindFountain {
		return drink
	}
	draughts := func(units int) int {
		return (t.bound(o.pos, "the amount of liquid", units, 0, maxQuantity) + liquid.draught - 1) / liquid.draught
	}
	drink.Amount = new(draughts(o.values[1].number))
	drink.Capacity = max(draughts(o.values[0].number), *drink.Amount)
	return drink
}

func (t translator) liquid(o *objectRecord) liquidType {
	const mercLiquids, mercDraught = 16, 5
	v := o.values[2]
	if o.shape == romShape {
		i, found := lookUp(liquidTypes, v.word, func(l liquidType) string { return l.name })
		if !found {
			t.fallBack(o.pos, "liquid", v.word, "water")
		}
		return liquidTypes[i]
	}
	if v.number < 0 || v.number >= mercLiquids {
		t.fallBack(o.pos, "liquid", strconv.Itoa(v.number), "water")
		v.number = 0
	}
	liquid := liquidTypes[v.number]
	liquid.name, liquid.draught = cmp.Or(mercLiquidNames[liquid.name], liquid.name), mercDraught
	return liquid
}

func (t translator) spells(o *objectRecord, values []value) *def.Spells {
	magic := &def.Spells{Level: t.bound(o.pos, "the spell level", o.values[0].number, 0, def.MaxLevel)}
	for _, v := range values {
		name, known := spellOf(v, o.shape)
		t.noteIf(!known, unusedSpellNumbers, o.pos)
		if name != "" {
			magic.Names = append(magic.Names, name)
		}
	}
	return magic
}

// portal is nil for one that has no fixed room to lead to, or is spent.
func (t translator) portal(o *objectRecord) *def.Portal {
	charges, to := o.values[0].number, o.values[3].number
	if o.shape == ultraShape {
		to = cmp.Or(o.values[4].number, to)
	}
	t.noteIf(o.values[1].number != 0 || o.values[2].number != 0 || to < 0, unusedPortals, o.pos)
	_, found := t.rooms[to]
	if !found && to > 0 {
		t.missing(o.pos, "room", to, "the portal leads nowhere")
	}
	if !found || charges < 0 {
		return nil
	}
	return &def.Portal{To: t.ref(to), Charges: t.bound(o.pos, "the number of charges", charges, 0, maxCharges)}
}

func (t translator) furniture(o *objectRecord) *def.Furniture {
	if o.shape != romShape {
		return &def.Furniture{}
	}
	t.noteIf(o.values[1].number != 0 || o.values[2].number != 0, unusedPostures, o.pos)
	// Builders leave the rates of mere scenery at 0.
	return &def.Furniture{
		Seats:     t.bound(o.pos, "the number of seats", o.values[0].number, 0, maxSeats),
		HealBonus: t.recoveryBonus(o.pos, cmp.Or(o.values[3].number, usualRate)),
		ManaBonus: t.recoveryBonus(o.pos, cmp.Or(o.values[4].number, usualRate)),
	}
}
