package area

import (
	"cmp"
	"strings"

	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// What an item's part holds unless its file says otherwise.
const (
	defaultLightHours = 24
	defaultFoodHours  = 8
	defaultDraughts   = 10
	defaultCapacity   = 50
	defaultCharges    = 5
	defaultSeats      = 1
)

var wearByKind = map[def.ItemKind]def.Wear{
	def.KindLight: def.WearLight, def.KindWeapon: def.WearWield,
	def.KindWand: def.WearHold, def.KindStaff: def.WearHold, def.KindGun: def.WearHold,
	def.KindArmour: def.WearBody, def.KindClothing: def.WearBody,
}

var nounByWeapon = map[def.WeaponClass]string{
	def.Sword: "slash", def.Dagger: "stab", def.Mace: "pound", def.Axe: "chop",
	def.Stave: "thwack", def.Flail: "crush", def.Whip: "lash", def.Polearm: "thrust",
}

var alcoholByLiquid = map[string]int{
	"ale": 1, "beer": 1, "cider": 1, "stout": 1, "mead": 2, "wine": 2,
	"brandy": 4, "gin": 4, "rum": 4, "whisky": 4,
}

func (r reader) fillItem(item *def.Item) {
	item.Keywords = keywords(item.Keywords, item.Name.Unstyled())
	item.Line = cmp.Or(item.Line, item.Name.Capital()+" lies here.")
	setDefault(r, &item.Kind, kindFromPart(item))
	setDefault(r, &item.Wear, wearByKind[item.Kind])
	if (item.Kind == def.KindFountain || item.Kind == def.KindPortal) && !item.Flags.Has(def.Portable) {
		item.Flags |= def.Fixed
	}
	addPart(item)
	r.fillParts(item)
	r.fillTinkering(item)
}

func setDefault[T comparable](r reader, field *T, value T) {
	if yamlfile.Unstated(r.places, field) {
		*field = value
	}
}

func kindFromPart(item *def.Item) def.ItemKind {
	switch {
	case item.Gun != nil:
		return def.KindGun
	case item.Ammo != nil:
		return def.KindAmmo
	case item.Explosive != nil:
		return def.KindExplosive
	case item.Attachment != nil:
		return def.KindPart
	case item.Tool != def.NoTool && item.Weapon == nil:
		return def.KindTool
	case item.Weapon != nil:
		return def.KindWeapon
	case item.Light != nil:
		return def.KindLight
	case item.Container != nil:
		return def.KindContainer
	case item.Drink != nil:
		return def.KindDrink
	case item.Food != nil:
		return def.KindFood
	case item.Portal != nil:
		return def.KindPortal
	case item.Furniture != nil:
		return def.KindFurniture
	case item.Armour != nil:
		return def.KindArmour
	case item.Spells != nil && item.Spells.Charges > 0:
		return def.KindWand
	case item.Spells != nil:
		return def.KindPotion
	case item.Gold != nil:
		return def.KindMoney
	}
	return def.KindOther
}

// addPart gives an item the part that goes with its kind.
func addPart(item *def.Item) {
	switch item.Kind {
	case def.KindLight:
		ensure(&item.Light)
	case def.KindWeapon:
		ensure(&item.Weapon)
	case def.KindContainer, def.KindCorpse:
		ensure(&item.Container)
	case def.KindDrink, def.KindFountain:
		ensure(&item.Drink)
	case def.KindFood:
		ensure(&item.Food)
	case def.KindPotion, def.KindPill, def.KindScroll, def.KindWand, def.KindStaff:
		ensure(&item.Spells)
	case def.KindPortal:
		ensure(&item.Portal)
	case def.KindFurniture:
		ensure(&item.Furniture)
	case def.KindExplosive:
		ensure(&item.Explosive)
	}
}

func ensure[T any](part **T) {
	if *part == nil {
		*part = new(T)
	}
}

func (r reader) fillParts(item *def.Item) {
	if item.Light != nil {
		setDefault(r, &item.Light.Hours, defaultLightHours)
	}
	if item.Weapon != nil {
		fillAttack(&item.Weapon.Attack, cmp.Or(nounByWeapon[item.Weapon.Class], "strike"))
	}
	if item.Container != nil {
		setDefault(r, &item.Container.Capacity, defaultCapacity)
	}
	if item.Drink != nil {
		r.fillDrink(item.Drink, item.Pos)
	}
	if item.Food != nil {
		setDefault(r, &item.Food.Hours, defaultFoodHours)
	}
	if item.Furniture != nil {
		setDefault(r, &item.Furniture.Seats, defaultSeats)
	}
	if item.Spells != nil {
		r.fillSpells(item)
	}
	if item.Portal != nil && yamlfile.Unstated(r.places, &item.Portal.To) {
		r.problems.Warnf(item.Pos, "this portal leads nowhere; add `portal: ROOM`")
	}
}

func (r reader) fillDrink(drink *def.Drink, owner def.Pos) {
	liquid := &drink.Liquid
	liquid.Name = cmp.Or(liquid.Name, "water")
	lastWord := liquid.Name[strings.LastIndexByte(liquid.Name, ' ')+1:]
	setDefault(r, &liquid.Alcohol, alcoholByLiquid[strings.ToLower(lastWord)])
	if drink.Amount == nil {
		setDefault(r, &drink.Capacity, defaultDraughts)
		drink.Amount = new(drink.Capacity)
	}
	setDefault(r, &drink.Capacity, max(defaultDraughts, *drink.Amount))
	if *drink.Amount > drink.Capacity && !r.places.Faulty(&drink.Capacity) {
		r.problems.Errorf(r.places.Of(drink.Amount, owner), "amount %d is more than the capacity of %d", *drink.Amount, drink.Capacity)
	}
}

func (r reader) fillSpells(item *def.Item) {
	setDefault(r, &item.Spells.Level, item.Level)
	if item.Kind == def.KindWand || item.Kind == def.KindStaff {
		setDefault(r, &item.Spells.Charges, defaultCharges)
	}
	if len(item.Spells.Names) == 0 {
		r.problems.Warnf(item.Pos, "this %s holds no spell; add `magic: SPELL`", item.Kind)
	}
}
