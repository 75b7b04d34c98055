package def

import (
	"slices"

	"fivefold/internal/text"
)

// Effect is one step of a spell or action. It has exactly one of the parts
// from Damage on. A skill's effects run in order, for each of its targets.
type Effect struct {
	Pos Pos `yaml:"-"`
	// OnSelf turns the effect on the user, once, whatever the target.
	OnSelf bool `yaml:"on_self"`
	// Save says what a saving throw does. Against names the resistances that count.
	Save    Save `yaml:"save"`
	Against Harm `yaml:"against"`
	Only    Only `yaml:"only"`
	Chance  int  `yaml:"chance" range:"1..100"` // percent; always unless stated
	// Message tells that it took hold: $n is the user and $N or $p the target.
	Message text.Template `yaml:"message"`

	Damage  *DamageEffect  `yaml:"damage"`
	Heal    *HealEffect    `yaml:"heal"`
	Affect  *AffectEffect  `yaml:"affect"`
	Dispel  *DispelEffect  `yaml:"dispel"`
	Summon  *SummonEffect  `yaml:"summon"`
	Create  *CreateEffect  `yaml:"create"`
	Enchant *EnchantEffect `yaml:"enchant"`
	Stun    *int           `yaml:"stun" range:"1..10"` // rounds in which no command can be given
	Move    *Move          `yaml:"move"`
	Reveal  *Reveal        `yaml:"reveal"`
	Control *Control       `yaml:"control"`
}

// DamageEffect hurts.
type DamageEffect struct {
	// Power is a percentage of the spell_damage setting at the user's level.
	Power int `yaml:"power" short:"true" range:"0..10000"`
	// Weapon is a percentage of the user's ordinary blow. Such a blow can miss.
	Weapon int    `yaml:"weapon" range:"0..10000"`
	Hits   int    `yaml:"hits" range:"1..10"` // 1 unless stated
	Harm   Harm   `yaml:"harm"`
	Noun   string `yaml:"noun"`                 // the skill's name unless stated
	Drain  int    `yaml:"drain" range:"0..100"` // percent that heals the user
}

// HealEffect restores. A negative amount of mana or moves drains.
type HealEffect struct {
	HP    Curve `yaml:"hp"`
	Mana  Curve `yaml:"mana"`
	Moves Curve `yaml:"moves"`
}

// AffectEffect lasts for Hours or for Rounds, under the skill's name.
type AffectEffect struct {
	Hours  Curve `yaml:"hours"`
	Rounds int   `yaml:"rounds" range:"0..1000"`
	Boon   `yaml:",inline"`
	// Hurts and Mends are powers, as of damage, dealt or healed each round.
	Hurts int  `yaml:"hurts" range:"0..1000"`
	Mends int  `yaml:"mends" range:"0..1000"`
	Harm  Harm `yaml:"harm"`
}

// DispelEffect ends affects: all that give one of the states, or, with none
// named, each spell that loses a contest of levels.
type DispelEffect struct {
	Status Status `yaml:"status" short:"true"`
}

// SummonEffect conjures a follower for a time.
type SummonEffect struct {
	Mob   Ref   `yaml:"mob" short:"true" required:"true"`
	Level int   `yaml:"level" range:"1..100"` // percent of the user's; 75 unless stated
	Hours Curve `yaml:"hours"`
}

// CreateEffect makes an item, which no shop will buy.
type CreateEffect struct {
	Item  Ref   `yaml:"item" short:"true" required:"true"`
	Hours Curve `yaml:"hours"` // for good unless stated
}

// EnchantEffect changes an item. Bonuses take only on one that has none yet.
type EnchantEffect struct {
	Kinds  []ItemKind `yaml:"kinds"` // any unless stated
	Add    ItemFlags  `yaml:"add"`
	Remove ItemFlags  `yaml:"remove"`
	Boon   `yaml:",inline"`
	Refill bool `yaml:"refill"` // a vessel with water, a light with fuel, a wand or staff with charges
}

// Save is what a successful saving throw does to an effect.
type Save int

// The results of a save.
const (
	NoSave Save = iota
	SaveHalves
	SaveNegates
)

// Names implements [Enum].
func (Save) Names() []string { return []string{"none", "halves", "negates"} }

// Only limits an effect to some targets.
type Only int

// The limits.
const (
	Anyone Only = iota
	OnlyEvil
	OnlyGood
	OnlyUndead
	OnlyLiving
	OnlyGrounded
)

// Names implements [Enum].
func (Only) Names() []string {
	return []string{"anyone", "evil", "good", "undead", "living", "grounded"}
}

func (o Only) String() string { return o.Names()[o] }

// Move takes someone elsewhere.
type Move int

// The moves.
const (
	MoveRecall Move = iota // the target goes to its recall room
	MoveRandom             // the target goes anywhere in the area
	MoveTo                 // the user goes to the target
	MoveBring              // the target comes to the user
	MovePortal             // a portal opens to the target
	MoveNexus              // a portal opens each way
	MoveAway               // the target leaves by some exit
)

// Names implements [Enum].
func (Move) Names() []string {
	return []string{"recall", "random", "to", "bring", "portal", "nexus", "away"}
}

// Reveal tells the user something.
type Reveal int

// What can be revealed.
const (
	RevealItem       Reveal = iota // an item's properties
	RevealPoison                   // whether an item is poisoned
	RevealCreature                 // a character's level, health and weaknesses
	RevealAlignment                // a character's alignment
	RevealBelongings               // what a character carries
	RevealPlace                    // the room that a character is in, or that an exit leads to
	RevealTrail                    // the first step toward a character
	RevealLocation                 // where items of some name are
)

// Names implements [Enum].
func (Reveal) Names() []string {
	return []string{"item", "poison", "creature", "alignment", "belongings", "place", "trail", "location"}
}

// Control changes what someone or something is doing.
type Control int

// The kinds of control.
const (
	ControlCharm     Control = iota // a mob follows and obeys while the skill's affect lasts
	ControlSleep                    // the target stops fighting and lies down asleep
	ControlCalm                     // the target stops fighting, and is no longer fought
	ControlDisarm                   // the target's weapon goes back in its pack
	ControlKnockDown                // the target loses its footing for a round
	ControlRescue                   // the target's attackers turn on the user
	ControlTaunt                    // the target turns on the user
	ControlSteal                    // the user takes some of the target's gold
	ControlUnlock                   // the lock on an exit opens, unless pickproof
	ControlWeather                  // the weather turns better or worse
	ControlVoice                    // words seem to come from someone else
	ControlSex                      // the target's sex changes
)

// Names implements [Enum].
func (Control) Names() []string {
	return []string{"charm", "sleep", "calm", "disarm", "knock_down", "rescue", "taunt", "steal", "unlock",
		"weather", "voice", "sex"}
}

// Subject is what an effect works on.
type Subject int

// The subjects.
const (
	OnCharacter Subject = iota
	OnItem
	OnExit
	OnWords
	OnNothing // it needs only a user
)

// Subject is what the effect works on, in a skill with this target.
func (e *Effect) Subject(target Target) Subject {
	reveals := func(r Reveal) bool { return e.Reveal != nil && *e.Reveal == r }
	switch {
	case e.Enchant != nil, reveals(RevealItem), reveals(RevealPoison):
		return OnItem
	case e.Controls(ControlUnlock), reveals(RevealPlace) && target == TargetDirection:
		return OnExit
	case e.Controls(ControlWeather, ControlVoice), reveals(RevealLocation):
		return OnWords
	case e.Summon != nil, e.Create != nil, e.OnSelf:
		return OnNothing
	}
	return OnCharacter
}

// Suits reports whether a skill with this target gives the effect its subject.
func (e *Effect) Suits(target Target) bool {
	switch e.Subject(target) {
	case OnItem:
		return target == TargetItem || target == TargetAlly
	case OnExit:
		return target == TargetDirection
	case OnWords:
		return target == TargetWords
	case OnNothing:
		return true
	default:
		return target != TargetItem && target != TargetDirection && target != TargetWords
	}
}

// Controls reports whether the effect is any of these kinds of control.
func (e *Effect) Controls(kinds ...Control) bool {
	return e.Control != nil && slices.Contains(kinds, *e.Control)
}
