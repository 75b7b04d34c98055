package diku

import (
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// lookUp finds the entry that word names, or else the first that it abbreviates.
func lookUp[E any](table []E, word string, name func(E) string) (index int, found bool) {
	index = slices.IndexFunc(table, func(e E) bool { return strings.EqualFold(name(e), word) })
	if index < 0 {
		index = slices.IndexFunc(table, func(e E) bool { return text.HasPrefixFold(name(e), word) })
	}
	return max(index, 0), index >= 0
}

func itself(name string) string { return name }

var (
	sexNames      = []string{"none", "male", "female", "either"} // in the order of def.Sex
	positionNames = []string{"dead", "mortally wounded", "incapacitated", "stunned", "sleeping", "resting",
		"sitting", "fighting", "standing"} // in the order of def.Position, up to sitting
)

// The item types that the reader treats specially.
const (
	typeScroll    = 2
	typeWand      = 3
	typeStaff     = 4
	typeWeapon    = 5
	typePotion    = 10
	typeContainer = 15
	typeDrink     = 17
	typeFountain  = 25
	typePill      = 26
	typeJukebox   = 34
)

type itemType struct {
	number int
	word   string
	kind   def.ItemKind
}

var itemTypes = []itemType{
	{1, "light", def.KindLight}, {typeScroll, "scroll", def.KindScroll}, {typeWand, "wand", def.KindWand},
	{typeStaff, "staff", def.KindStaff}, {typeWeapon, "weapon", def.KindWeapon}, {8, "treasure", def.KindTreasure},
	{9, "armor", def.KindArmour}, {typePotion, "potion", def.KindPotion}, {11, "clothing", def.KindClothing},
	{12, "furniture", def.KindFurniture}, {13, "trash", def.KindTrash},
	{typeContainer, "container", def.KindContainer}, {typeDrink, "drink", def.KindDrink}, {18, "key", def.KindKey},
	{19, "food", def.KindFood}, {20, "money", def.KindMoney}, {22, "boat", def.KindBoat},
	{23, "npc_corpse", def.KindCorpse}, {24, "pc_corpse", def.KindCorpse},
	{typeFountain, "fountain", def.KindFountain}, {typePill, "pill", def.KindPill},
	{27, "protect", def.KindOther}, {28, "map", def.KindMap}, {29, "portal", def.KindPortal},
	{30, "warp_stone", def.KindOther}, {31, "room_key", def.KindKey}, {32, "gem", def.KindGem},
	{33, "jewelry", def.KindJewellery}, {typeJukebox, "jukebox", def.KindOther},
}

// ultraKinds are UltraEnvy's additions, whose numbers clash with ROM's.
var ultraKinds = map[int]def.ItemKind{28: def.KindPortal, 29: def.KindOther, 30: def.KindClothing, 33: def.KindGem}

// itemTypeNamed is the number of ROM's word for a type, or 0.
func itemTypeNamed(word string) int {
	if i, found := lookUp(itemTypes, word, func(t itemType) string { return t.word }); found {
		return itemTypes[i].number
	}
	return 0
}

func kindOf(number int, dialect string) (kind def.ItemKind, found bool) {
	if number > typePill && dialect != rom {
		kind, found = ultraKinds[number]
		return kind, found && dialect == envy
	}
	if i := slices.IndexFunc(itemTypes, func(t itemType) bool { return t.number == number }); i >= 0 {
		return itemTypes[i].kind, true
	}
	return def.KindOther, false
}

// applyStats are the apply types that change something here.
var applyStats = map[int]def.Stat{
	1: def.Strength, 2: def.Dexterity, 3: def.Intelligence, 4: def.Wisdom, 5: def.Constitution,
	12: def.MaxMana, 13: def.MaxHP, 14: def.MaxMoves, 17: def.Armour, 18: def.Hitroll, 19: def.Damroll,
	20: def.Saves, 21: def.Saves, 22: def.Saves, 23: def.Saves, 24: def.Saves,
}

type attackType struct {
	word, noun string
	harm       def.Harm
	class      def.WeaponClass // of a Merc or Envy weapon, which states none
}

// attackTypes are in ROM's order. Merc's are those up to suction, and Envy adds chop after them.
var attackTypes = []attackType{
	{"none", "hit", def.Bash, def.Exotic}, {"slice", "slice", def.Slash, def.Sword},
	{"stab", "stab", def.Pierce, def.Dagger}, {"slash", "slash", def.Slash, def.Sword},
	{"whip", "whip", def.Slash, def.Whip}, {"claw", "claw", def.Slash, def.Exotic},
	{"blast", "blast", def.Bash, def.Exotic}, {"pound", "pound", def.Bash, def.Mace},
	{"crush", "crush", def.Bash, def.Mace}, {"grep", "grip", def.Slash, def.Exotic},
	{"bite", "bite", def.Pierce, def.Exotic}, {"pierce", "pierce", def.Pierce, def.Dagger},
	{"suction", "suction", def.Bash, def.Exotic}, {"beating", "beating", def.Bash, def.Exotic},
	{"digestion", "digestion", def.Acid, def.Exotic}, {"charge", "charge", def.Bash, def.Exotic},
	{"slap", "slap", def.Bash, def.Exotic}, {"punch", "punch", def.Bash, def.Exotic},
	{"wrath", "wrath", def.Energy, def.Exotic}, {"magic", "magic", def.Energy, def.Exotic},
	{"divine", "divine power", def.Holy, def.Exotic}, {"cleave", "cleave", def.Slash, def.Axe},
	{"scratch", "scratch", def.Pierce, def.Exotic}, {"peck", "peck", def.Pierce, def.Exotic},
	{"peckb", "peck", def.Bash, def.Exotic}, {"chop", "chop", def.Slash, def.Axe},
	{"sting", "sting", def.Pierce, def.Exotic}, {"smash", "smash", def.Bash, def.Mace},
	{"shbite", "shocking bite", def.Lightning, def.Exotic}, {"flbite", "flaming bite", def.Fire, def.Exotic},
	{"frbite", "freezing bite", def.Cold, def.Exotic}, {"acbite", "acidic bite", def.Acid, def.Exotic},
	{"chomp", "chomp", def.Pierce, def.Exotic}, {"drain", "life drain", def.Negative, def.Exotic},
	{"thrust", "thrust", def.Pierce, def.Dagger}, {"slime", "slime", def.Acid, def.Exotic},
	{"shock", "shock", def.Lightning, def.Exotic}, {"thwack", "thwack", def.Bash, def.Mace},
	{"flame", "flame", def.Fire, def.Exotic}, {"chill", "chill", def.Cold, def.Exotic},
}

// attack counts a physical blow as a weapon's and any other as magic, as ROM's immunities do.
func (t attackType) attack() def.Attack {
	if t.harm.Has(def.Bash | def.Pierce | def.Slash) {
		return def.Attack{Noun: t.noun, Harm: t.harm | def.Weapons}
	}
	return def.Attack{Noun: t.noun, Harm: t.harm | def.Magic}
}

// strength is a kind of liquid.
type strength struct {
	alcohol int
	draught int // ROM's units in one draught
}

var (
	soft      = strength{0, 16}
	brewed    = strength{1, 12}
	wine      = strength{2, 5}
	fortified = strength{3, 5}
	spirit    = strength{5, 2}
	fiery     = strength{8, 2}
)

type liquidType struct {
	name string
	strength
}

const saltWater = "salt water"

// liquidTypes are in ROM's order. Merc and Envy number those up to coke.
var liquidTypes = []liquidType{
	{"water", soft}, {"beer", brewed}, {"red wine", wine}, {"ale", brewed}, {"dark ale", brewed},
	{"whisky", spirit}, {"lemonade", soft}, {"firebreather", fiery}, {"local specialty", spirit},
	{"slime mold juice", soft}, {"milk", soft}, {"tea", soft}, {"coffee", soft}, {"blood", soft},
	{saltWater, soft}, {"coke", soft}, {"root beer", soft}, {"elvish wine", wine}, {"white wine", wine},
	{"champagne", wine}, {"mead", wine}, {"rose wine", wine}, {"benedictine wine", fortified},
	{"vodka", spirit}, {"cranberry juice", soft}, {"orange juice", soft}, {"absinthe", fiery},
	{"brandy", spirit}, {"aquavit", spirit}, {"schnapps", spirit}, {"icewine", fortified},
	{"amontillado", fortified}, {"sherry", fortified}, {"framboise", fortified}, {"rum", spirit},
	{"cordial", spirit},
}

// mercLiquidNames are those that ROM changed.
var mercLiquidNames = map[string]string{"red wine": "wine", "coke": "cola"}
