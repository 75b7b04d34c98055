package circle

import (
	"regexp"
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/def"
)

// at is a table's entry, or else its first.
func at[E any](table []E, number int) (entry E, found bool) {
	if number < 0 || number >= len(table) {
		return table[0], false
	}
	return table[number], true
}

var sectors = []def.Terrain{def.Inside, def.City, def.Field, def.Forest, def.Hills, def.Mountain,
	def.Shallows, def.DeepWater, def.Air, def.Underwater}

type itemType struct {
	word string // as shop files may write it
	kind def.ItemKind
}

var itemTypes = []itemType{
	{"undefined", def.KindOther}, {"light", def.KindLight}, {"scroll", def.KindScroll}, {"wand", def.KindWand},
	{"staff", def.KindStaff}, {"weapon", def.KindWeapon}, {"furniture", def.KindFurniture}, {"missile", def.KindOther},
	{"treasure", def.KindTreasure}, {"armor", def.KindArmour}, {"potion", def.KindPotion}, {"worn", def.KindClothing},
	{"other", def.KindOther}, {"trash", def.KindTrash}, {"trap", def.KindOther}, {"container", def.KindContainer},
	{"note", def.KindOther}, {"liq container", def.KindDrink}, {"key", def.KindKey}, {"food", def.KindFood},
	{"money", def.KindMoney}, {"pen", def.KindOther}, {"boat", def.KindBoat}, {"fountain", def.KindFountain},
}

type attackType struct {
	noun  string
	like  string // ROM's word for one that does the same harm
	class def.WeaponClass
}

var attackTypes = []attackType{
	{"hit", "none", def.Exotic}, {"sting", "sting", def.Exotic}, {"whip", "whip", def.Whip},
	{"slash", "slash", def.Sword}, {"bite", "bite", def.Exotic}, {"bludgeon", "pound", def.Mace},
	{"crush", "crush", def.Mace}, {"pound", "pound", def.Mace}, {"claw", "claw", def.Exotic},
	{"maul", "pound", def.Mace}, {"thrash", "beating", def.Flail}, {"pierce", "pierce", def.Dagger},
	{"blast", "blast", def.Exotic}, {"punch", "punch", def.Exotic}, {"stab", "stab", def.Dagger},
}

// lastSharedSpell is the highest number that Circle and Merc both took from Diku.
const lastSharedSpell = 43

// ownSpells are those that Circle numbers differently, under the names of their nearest kin here.
var ownSpells = map[int]string{
	9: "clone", 18: "know alignment", 44: "detect hidden", 45: "animate dead", 46: "dispel good",
	47: "group armor", 48: "mass healing", 49: "group recall", 50: "infravision", 51: "waterwalk",
	52: "identify", 53: "fly", 54: "darkness", 201: "identify", 202: "fire breath", 203: "gas breath",
	204: "frost breath", 205: "acid breath", 206: "lightning breath",
}

func spellNumbered(number int) string {
	if ownSpells[number] == "" && number <= lastSharedSpell {
		return diku.SpellInSlot(number)
	}
	return ownSpells[number]
}

// liquidNumbered differs from Diku's only in the last liquid, which is clear water.
func liquidNumbered(number int) string {
	const clearWater = 15
	if number == clearWater {
		return "water"
	}
	return diku.LiquidNumbered(number)
}

// romColours turns tbaMUD's codes into ROM's. Orange, pink, violet and their
// like get the nearest colour, and backgrounds and effects are dropped.
var romColours = func() *strings.Replacer {
	pairs := []string{"{", "{{", "@@", "@", "@n", "{x", "@d", "{D"}
	for _, letter := range "rgybmcwRGYBMCWD" {
		pairs = append(pairs, "@"+string(letter), "{"+string(letter))
	}
	for _, nearest := range []string{"oy", "OY", "pm", "PM", "vm", "VM", "ab", "AB", "jg", "JG", "ty", "TY"} {
		pairs = append(pairs, "@"+nearest[:1], "{"+nearest[1:])
	}
	for _, letter := range "01234567leu" {
		pairs = append(pairs, "@"+string(letter), "")
	}
	return strings.NewReplacer(pairs...)
}()

// address matches an @ that is part of a mail address, and not of a code.
var address = regexp.MustCompile(`\w@[a-z][\w-]+\.[a-z]{2,}`)

// recolour rewrites texts with ROM's codes. Only tbaMUD has any.
func recolour(tba bool, texts ...*string) {
	for _, s := range texts {
		if tba && strings.Contains(*s, "@") {
			kept := address.ReplaceAllStringFunc(*s, func(found string) string { return strings.Replace(found, "@", "@@", 1) })
			*s = romColours.Replace(kept) + "{x" // a lone code inside a word would be taken for a letter
		} else {
			*s = strings.ReplaceAll(*s, "{", "{{")
		}
	}
}
