package diku

import (
	"slices"
	"strings"
)

type spell struct {
	slot int
	name string
}

// spells are under ROM's names and in ROM's order, which decides what an abbreviation means.
var spells = []spell{
	{70, "acid blast"}, {1, "armor"}, {3, "bless"}, {4, "blindness"}, {5, "burning hands"},
	{6, "call lightning"}, {509, "calm"}, {507, "cancellation"}, {63, "cause critical"}, {62, "cause light"},
	{64, "cause serious"}, {500, "chain lightning"}, {82, "change sex"}, {7, "charm person"}, {8, "chill touch"},
	{10, "colour spray"}, {57, "continual light"}, {11, "control weather"}, {12, "create food"},
	{511, "create rose"}, {80, "create spring"}, {13, "create water"}, {14, "cure blindness"},
	{15, "cure critical"}, {501, "cure disease"}, {16, "cure light"}, {43, "cure poison"}, {61, "cure serious"},
	{17, "curse"}, {505, "demonfire"}, {18, "detect evil"}, {513, "detect good"}, {44, "detect hidden"},
	{19, "detect invis"}, {20, "detect magic"}, {21, "detect poison"}, {22, "dispel evil"}, {512, "dispel good"},
	{59, "dispel magic"}, {23, "earthquake"}, {510, "enchant armor"}, {24, "enchant weapon"},
	{25, "energy drain"}, {72, "faerie fire"}, {73, "faerie fog"}, {521, "farsight"}, {26, "fireball"},
	{523, "fireproof"}, {65, "flamestrike"}, {56, "fly"}, {522, "floating disc"}, {504, "frenzy"}, {83, "gate"},
	{39, "giant strength"}, {27, "harm"}, {502, "haste"}, {28, "heal"}, {516, "heat metal"}, {506, "holy word"},
	{53, "identify"}, {77, "infravision"}, {29, "invisibility"}, {58, "know alignment"}, {30, "lightning bolt"},
	{31, "locate object"}, {32, "magic missile"}, {508, "mass healing"}, {69, "mass invis"}, {520, "nexus"},
	{74, "pass door"}, {503, "plague"}, {33, "poison"}, {519, "portal"}, {34, "protection evil"},
	{514, "protection good"}, {518, "ray of truth"}, {517, "recharge"}, {81, "refresh"}, {35, "remove curse"},
	{36, "sanctuary"}, {67, "shield"}, {37, "shocking grasp"}, {38, "sleep"}, {515, "slow"}, {66, "stone skin"},
	{40, "summon"}, {2, "teleport"}, {41, "ventriloquate"}, {68, "weaken"}, {42, "word of recall"},
	{200, "acid breath"}, {201, "fire breath"}, {202, "frost breath"}, {203, "gas breath"},
	{204, "lightning breath"}, {205, "general purpose"}, {401, "general purpose"}, {206, "high explosive"},
	{402, "high explosive"},
}

// spellOf names the spell in an object's value, and is empty for none. A name
// outside the table is kept, since the game may have such a spell; only a
// number can be unknown.
func spellOf(v value, sh shape) (name string, known bool) {
	if sh == mercShape || sh == oldShape {
		if i := slices.IndexFunc(spells, func(s spell) bool { return s.slot == v.number }); i >= 0 {
			return spells[i].name, true
		}
		return "", v.number <= 0
	}
	name = strings.ToLower(oneLine(v.word))
	if number, found := (&scanner{text: name}).term(false); found {
		return "", number <= 0
	}
	if name == "reserved" || name == "none" {
		return "", true
	}
	if i, found := lookUp(spells, name, func(s spell) string { return s.name }); found {
		return spells[i].name, true
	}
	return name, true
}
