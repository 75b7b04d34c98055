package def

import "fivefold/internal/text"

// Item is the prototype of a thing. A nil number comes from its level or kind.
// The loader sees to it that the part which goes with its Kind is not nil.
type Item struct {
	Pos         Pos       `yaml:"-"`
	ID          Ref       `yaml:"id" required:"true"`
	Name        text.Text `yaml:"name" required:"true"` // as in a sentence: "a brass key"
	Keywords    []string  `yaml:"keywords"`             // in lower case; from the name unless stated
	Line        text.Text `yaml:"line"`                 // on the floor; from the name unless stated
	Description text.Text `yaml:"description"`
	Details     []Detail  `yaml:"details"`
	Kind        ItemKind  `yaml:"kind"` // from the part it has, unless stated
	Level       int       `yaml:"level" range:"0..1000"`
	Flags       ItemFlags `yaml:"flags"`
	Wear        Wear      `yaml:"wear"`                     // from its kind, unless stated
	Weight      *Decimal  `yaml:"weight" range:"0..100000"` // pounds
	Cost        *int      `yaml:"cost" range:"0..1000000000"`
	Armour      *int      `yaml:"armour" range:"0..100000"`   // kind armour
	Gold        *int      `yaml:"gold" range:"0..1000000000"` // kind money
	Condition   int       `yaml:"condition" range:"0..100"`   // 0 stands for 100
	// Traits hold while it is worn.
	Traits `yaml:",inline"`

	Light     *LightSource `yaml:"light"`
	Weapon    *Weapon      `yaml:"weapon"`
	Container *Container   `yaml:"container"`
	Drink     *Drink       `yaml:"drink"` // kinds drink and fountain
	Food      *Food        `yaml:"food"`
	Spells    *Spells      `yaml:"magic"` // kinds potion, pill, scroll, wand and staff
	Portal    *Portal      `yaml:"portal"`
	Furniture *Furniture   `yaml:"furniture"`

	Tool       Tool        `yaml:"tool"`
	Gun        *Gun        `yaml:"gun"`
	Ammo       *Ammo       `yaml:"ammo"`
	Explosive  *Explosive  `yaml:"explosive"`
	Attachment *Attachment `yaml:"attachment"`
	Trap       *Trap       `yaml:"trap"` // goes off when it is lifted from where a reset put it

	Script *Script `yaml:"script"`
}

// Endless stands for a supply that never runs out.
const Endless = -1

// LightSource burns while it is worn.
type LightSource struct {
	Hours int `yaml:"hours" short:"true" range:"-1..100000"` // or Endless
}

// Weapon is something to fight with.
type Weapon struct {
	Class  WeaponClass `yaml:"class" short:"true"`
	Attack Attack      `yaml:"attack"` // from the class unless stated
	Damage *Dice       `yaml:"damage"`
	Flags  WeaponFlags `yaml:"flags"`
}

// Container holds other items.
type Container struct {
	Capacity int `yaml:"capacity" short:"true" range:"0..100000"` // pounds
	// MaxItem is the heaviest single item in pounds; 0 is no limit.
	MaxItem int `yaml:"max_item" range:"0..100000"`
	// Lightens is the percentage of the contents' weight that is not felt.
	Lightens int   `yaml:"lightens" range:"0..100"`
	Lid      *Lock `yaml:"lid"` // nil: always open
}

// Drink is a vessel or a fountain. A fountain never runs dry.
type Drink struct {
	Liquid   Liquid `yaml:"liquid" short:"true"`        // water unless stated
	Capacity int    `yaml:"capacity" range:"0..100000"` // draughts
	Amount   *int   `yaml:"amount" range:"0..100000"`   // full unless stated
}

// Liquid is what can be drunk.
type Liquid struct {
	Name    string `yaml:"name" short:"true"`
	Alcohol int    `yaml:"alcohol" range:"0..10"` // hours of drunkenness a draught
	Salty   bool   `yaml:"salty"`                 // worsens thirst
}

// Food is what can be eaten.
type Food struct {
	Hours int `yaml:"hours" short:"true" range:"0..1000"` // of hunger put off
}

// Spells are the magic in an item.
type Spells struct {
	Names   []string `yaml:"spells" short:"true"`
	Level   int      `yaml:"level" range:"0..1000"`   // the item's unless stated
	Charges int      `yaml:"charges" range:"0..1000"` // of a wand or staff
}

// Portal leads elsewhere.
type Portal struct {
	To      Ref `yaml:"to" short:"true"`
	Charges int `yaml:"charges" range:"0..1000"` // 0 is endless
}

// Furniture adds percentages to the recovery of whoever rests on it.
type Furniture struct {
	Seats     int `yaml:"seats" short:"true" range:"0..100"`
	HealBonus int `yaml:"heal_bonus" range:"-100..1000"`
	ManaBonus int `yaml:"mana_bonus" range:"-100..1000"`
}

// ItemKind is what an item is for, and what shops go by.
type ItemKind int

// The kinds of item.
const (
	KindOther ItemKind = iota
	KindLight
	KindWeapon
	KindArmour
	KindClothing
	KindContainer
	KindDrink
	KindFountain
	KindFood
	KindMoney
	KindKey
	KindBoat
	KindPotion
	KindPill
	KindScroll
	KindWand
	KindStaff
	KindPortal
	KindFurniture
	KindTreasure
	KindGem
	KindJewellery
	KindMap
	KindTrash
	KindCorpse
	KindTool
	KindGun
	KindAmmo
	KindExplosive
	KindPart
)

// Names implements [Enum].
func (ItemKind) Names() []string {
	return []string{"other", "light", "weapon", "armour", "clothing", "container", "drink", "fountain",
		"food", "money", "key", "boat", "potion", "pill", "scroll", "wand", "staff", "portal",
		"furniture", "treasure", "gem", "jewellery", "map", "trash", "corpse",
		"tool", "gun", "ammo", "explosive", "part"}
}

func (k ItemKind) String() string { return k.Names()[k] }

// ItemFlags are an item's properties.
type ItemFlags uint64

// The item flags.
const (
	Fixed ItemFlags = 1 << iota // cannot be picked up
	Glowing
	Humming
	Magical
	Blessed
	Evil
	Unseen // invisible
	NoDrop
	NoRemove
	NoUncurse
	NoLocate
	AntiGood
	AntiNeutral
	AntiEvil
	Tainted  // poisoned food, drink or blade
	Crumbles // is lost when its bearer dies
	Melts    // is lost when dropped
	Conjured // made by a spell, and worth nothing
	Portable // though its kind would make it fixed
)

// FlagNames implements [FlagSet].
func (ItemFlags) FlagNames() []string { return itemFlagNames }

// itemFlagNames is made once, since every save asks for it.
var itemFlagNames = []string{"fixed", "glowing", "humming", "magical", "blessed", "evil", "invisible", "no_drop",
	"no_remove", "no_uncurse", "no_locate", "anti_good", "anti_neutral", "anti_evil", "poisoned",
	"crumbles", "melts", "conjured", "portable"}

// Has reports whether any of the flags is set.
func (f ItemFlags) Has(flags ItemFlags) bool { return f&flags != 0 }

// WeaponClass is a family of weapons.
type WeaponClass int

// The weapon classes.
const (
	Exotic WeaponClass = iota
	Sword
	Dagger
	Mace
	Axe
	Stave
	Flail
	Whip
	Polearm
)

// Names implements [Enum].
func (WeaponClass) Names() []string {
	return []string{"exotic", "sword", "dagger", "mace", "axe", "staff", "flail", "whip", "polearm"}
}

func (c WeaponClass) String() string { return c.Names()[c] }

// WeaponFlags are a weapon's powers.
type WeaponFlags uint64

// The weapon flags.
const (
	TwoHanded WeaponFlags = 1 << iota
	Flaming
	Frost
	Shocking
	Vampiric
	Sharp
)

// FlagNames implements [FlagSet].
func (WeaponFlags) FlagNames() []string {
	return []string{"two_handed", "flaming", "frost", "shocking", "vampiric", "sharp"}
}

// Has reports whether any of the flags is set.
func (f WeaponFlags) Has(flags WeaponFlags) bool { return f&flags != 0 }
