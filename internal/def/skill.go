package def

import "fivefold/internal/text"

// Skill is a spell, an action or a passive talent.
type Skill struct {
	Pos     Pos       `yaml:"-"`
	Name    string    `yaml:"name" required:"true"` // in lower case
	Aliases []string  `yaml:"aliases"`              // what classic files call it
	Summary text.Text `yaml:"summary" required:"true"`
	Kind    SkillKind `yaml:"kind"`
	// Command is the word that performs an action: its name without spaces, unless stated.
	Command string `yaml:"command"`
	Target  Target `yaml:"target"`
	Needs   Needs  `yaml:"needs"`

	Mana     int `yaml:"mana" range:"0..100000"` // a spell's minimum
	Moves    int `yaml:"moves" range:"0..100000"`
	Lag      int `yaml:"lag" range:"0..240"`        // pulses; one round unless stated
	Cooldown int `yaml:"cooldown" range:"0..86400"` // seconds

	// Message tells of a use, or of a passive turning a blow: $n is the user and $N or $p the target.
	Message text.Template `yaml:"message"`
	WearOff text.Text     `yaml:"wear_off"`
	// Family names skills whose affects replace one another, as stances do.
	Family string `yaml:"family"`

	Effects []*Effect `yaml:"effects"`
	Passive *Passive  `yaml:"passive"`
}

// SkillKind is how a skill is used.
type SkillKind int

// The kinds of skill.
const (
	Spell        SkillKind = iota // cast, with mana and a voice
	Action                        // a command of its own
	PassiveSkill                  // always at work
)

// Names implements [Enum].
func (SkillKind) Names() []string { return []string{"spell", "action", "passive"} }

func (k SkillKind) String() string { return k.Names()[k] }

// Target is what a skill is aimed at.
type Target int

// The targets.
const (
	TargetSelf      Target = iota
	TargetEnemy            // one's opponent unless named; starts a fight
	TargetAlly             // oneself unless named
	TargetOther            // someone here who must be named; starts no fight unless it fails
	TargetEnemies          // all here who may be harmed
	TargetParty            // all of one's party who are here
	TargetItem             // something carried, worn or here
	TargetDistant          // a character anywhere
	TargetDirection        // an exit
	TargetWords            // whatever was typed
)

// Names implements [Enum].
func (Target) Names() []string {
	return []string{"self", "enemy", "ally", "other", "enemies", "party", "item", "distant", "direction", "words"}
}

func (t Target) String() string { return t.Names()[t] }

// Hostile reports whether using a skill on this target is an attack.
func (t Target) Hostile() bool { return t == TargetEnemy || t == TargetEnemies }

// Needs are the conditions for a skill's use. All must hold.
type Needs uint64

// The conditions. The last two are about the target.
const (
	NeedsWeapon Needs = 1 << iota
	NeedsDagger
	NeedsShield
	NeedsBareHands
	NeedsFight
	NeedsPeace
	NeedsOutdoors
	NeedsRain
	NeedsHiding
	NeedsUnaware // not in a fight
	NeedsWounded // at a third of its hit points or less
)

// FlagNames implements [FlagSet].
func (Needs) FlagNames() []string {
	return []string{"weapon", "dagger", "shield", "bare_hands", "fight", "peace", "outdoors", "rain",
		"hiding", "unaware", "wounded"}
}

// Has reports whether any of the conditions is in the set.
func (n Needs) Has(needs Needs) bool { return n&needs != 0 }

// Passive is what a passive skill gives when fully learned. Numbers are
// percentages, and shrink with the percentage learned.
type Passive struct {
	ExtraAttack int `yaml:"extra_attack" range:"0..100"` // chance each round
	Avoid       int `yaml:"avoid" range:"0..100"`        // chance to turn a hit
	Counter     int `yaml:"counter" range:"0..100"`      // chance to strike back on turning one
	Critical    int `yaml:"critical" range:"0..100"`     // chance to double a blow
	Damage      int `yaml:"damage" range:"0..1000"`      // added to blows
	Unarmed     int `yaml:"unarmed" range:"0..1000"`     // of a weapon's damage, added to bare hands
	Absorb      int `yaml:"absorb" range:"0..75"`        // taken off all damage received
	SpellPower  int `yaml:"spell_power" range:"0..1000"` // added to spells' damage and healing
	Healing     int `yaml:"healing" range:"0..1000"`     // added to hit point recovery
	Meditation  int `yaml:"meditation" range:"0..1000"`  // added to mana recovery
	Haggle      int `yaml:"haggle" range:"0..50"`        // off what shops ask
	Escape      int `yaml:"escape" range:"0..100"`       // added to the chance to flee
	// OffHand lets a second weapon be wielded.
	OffHand bool `yaml:"off_hand"`
	Boon    `yaml:",inline"`
}

// Boon is traits, with bonuses that may grow with level.
type Boon struct {
	Traits `yaml:",inline"`
	Growth map[Stat]Decimal `yaml:"per_level" range:"-100..100"`
}

// At is the boon's traits at a level, with the bonuses at percent of their worth.
func (b Boon) At(level, percent int) Traits {
	traits := b.Traits
	traits.Bonuses = nil
	for stat := range StatCount {
		if n := (b.Bonuses[stat] + b.Growth[stat].Times(level)) * percent / 100; n != 0 {
			if traits.Bonuses == nil {
				traits.Bonuses = map[Stat]int{}
			}
			traits.Bonuses[stat] = n
		}
	}
	return traits
}
