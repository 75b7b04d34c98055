package def

import (
	"fmt"
	"strings"

	"fivefold/internal/text"
)

// Traits are the changes that a race, a mob's nature, a worn item or an affect
// makes to a character.
type Traits struct {
	Bonuses    map[Stat]int `yaml:"bonuses" range:"-100000..100000"`
	Status     Status       `yaml:"status"`
	Resists    Harm         `yaml:"resists"`
	Immune     Harm         `yaml:"immune"`
	Vulnerable Harm         `yaml:"vulnerable"`
}

// Stat is a number on a character that a bonus can change. Higher is always better.
type Stat int

// The stats. The first five are the attributes.
const (
	Strength Stat = iota
	Intelligence
	Wisdom
	Dexterity
	Constitution
	MaxHP
	MaxMana
	MaxMoves
	Armour
	Hitroll
	Damroll
	Saves
	StatCount
	AttributeCount = MaxHP
)

// Names implements [Enum].
func (Stat) Names() []string { return statNames }

// statNames is made once, since every save asks for it.
var statNames = []string{"strength", "intelligence", "wisdom", "dexterity", "constitution",
	"hp", "mana", "moves", "armour", "hitroll", "damroll", "saves"}

func (s Stat) String() string { return s.Names()[s] }

// Status is a set of states that a character can be in.
type Status uint64

// The states.
const (
	Blind Status = 1 << iota
	Invisible
	Hidden
	Sneaking
	DetectInvisible
	DetectHidden
	DetectMagic
	DetectEvil
	DetectGood
	Infravision // sees creatures in the dark
	DarkVision  // sees everything in the dark
	Sanctuary
	ProtectEvil
	ProtectGood
	Outlined // cannot hide or be invisible
	Cursed
	Poisoned
	Diseased
	Asleep // cannot be woken, except by harm
	Charmed
	Held // cannot move or strike
	Mute
	Calm
	Berserk
	Hasted
	Slowed
	Flying
	Swimming // crosses deep water
	Gills
	PassDoor
	Regenerating
	Burning // scorches whoever strikes it
)

// Ailments are the states that nobody wants.
const Ailments = Blind | Outlined | Cursed | Poisoned | Diseased | Asleep | Held | Mute | Slowed

// FlagNames implements [FlagSet].
func (Status) FlagNames() []string {
	return []string{"blind", "invisible", "hidden", "sneaking", "detect_invisible", "detect_hidden",
		"detect_magic", "detect_evil", "detect_good", "infravision", "dark_vision", "sanctuary",
		"protect_evil", "protect_good", "outlined", "cursed", "poisoned", "diseased", "asleep", "charmed",
		"held", "mute", "calm", "berserk", "hasted", "slowed", "flying", "swimming", "gills", "pass_door",
		"regenerating", "burning"}
}

// Has reports whether any of the states is in the set.
func (s Status) Has(states Status) bool { return s&states != 0 }

// Harm is a set of ways to be hurt or influenced. A blow may be several at
// once: a sword is slash and weapon, a fireball fire and magic.
type Harm uint64

// The kinds of harm.
const (
	Bash Harm = 1 << iota
	Pierce
	Slash
	Fire
	Cold
	Lightning
	Acid
	Poison
	Disease
	Negative
	Holy
	Energy
	Mental
	Drowning
	Light
	Sound
	Wood
	Silver
	Iron
	Weapons
	Magic
	Charm
	Summon
)

// FlagNames implements [FlagSet].
func (Harm) FlagNames() []string {
	return []string{"bash", "pierce", "slash", "fire", "cold", "lightning", "acid", "poison", "disease",
		"negative", "holy", "energy", "mental", "drowning", "light", "sound", "wood", "silver", "iron",
		"weapon", "magic", "charm", "summon"}
}

// Has reports whether any of the kinds is in the set.
func (h Harm) Has(kinds Harm) bool { return h&kinds != 0 }

// Position is how a character is placed, from worst to best.
type Position int

// The positions.
const (
	Dead Position = iota
	Dying
	Incapacitated
	Stunned
	Sleeping
	Resting
	Sitting
	Standing
)

// Names implements [Enum].
func (Position) Names() []string {
	return []string{"dead", "dying", "incapacitated", "stunned", "sleeping", "resting", "sitting", "standing"}
}

func (p Position) String() string { return p.Names()[p] }

// Rank is what a player may do to the game. It has nothing to do with level.
type Rank int

// The ranks.
const (
	Player Rank = iota
	Builder
	Admin
)

// Names implements [Enum].
func (Rank) Names() []string { return []string{"player", "builder", "admin"} }

func (r Rank) String() string { return r.Names()[r] }

// Sex chooses a character's pronouns.
type Sex int

// The sexes. Either is settled when a mob is made.
const (
	Neutral Sex = iota
	Male
	Female
	Either
)

// Names implements [Enum].
func (Sex) Names() []string { return []string{"neutral", "male", "female", "either"} }

func (s Sex) String() string { return s.Names()[s] }

// Pronouns are the words for a creature of this sex.
func (s Sex) Pronouns() text.Pronouns {
	switch s {
	case Male:
		return text.Pronouns{Subject: "he", Object: "him", Possessive: "his", Reflexive: "himself"}
	case Female:
		return text.Pronouns{Subject: "she", Object: "her", Possessive: "her", Reflexive: "herself"}
	}
	return text.Pronouns{Subject: "it", Object: "it", Possessive: "its", Reflexive: "itself"}
}

// Describe puts the traits in words, one phrase for each sort that is present.
func (t Traits) Describe() []string {
	var bonuses, phrases []string
	for stat := range StatCount {
		if amount := t.Bonuses[stat]; amount != 0 {
			bonuses = append(bonuses, fmt.Sprintf("%s %+d", stat, amount))
		}
	}
	add := func(lead string, names []string) {
		if len(names) > 0 {
			phrases = append(phrases, lead+strings.ReplaceAll(strings.Join(names, ", "), "_", " "))
		}
	}
	add("", bonuses)
	add("", NamesOf(t.Status))
	add("resists ", NamesOf(t.Resists))
	add("immune to ", NamesOf(t.Immune))
	add("vulnerable to ", NamesOf(t.Vulnerable))
	return phrases
}
