package def

import "fivefold/internal/text"

// Mob is the prototype of a creature. A nil number comes from its level.
type Mob struct {
	Pos         Pos       `yaml:"-"`
	ID          Ref       `yaml:"id" required:"true"`
	Name        text.Text `yaml:"name" required:"true"` // as in a sentence: "a dock rat"
	Keywords    []string  `yaml:"keywords"`             // in lower case; from the name unless stated
	Line        text.Text `yaml:"line"`                 // in the room; from the name unless stated
	Description text.Text `yaml:"description"`
	Level       int       `yaml:"level" required:"true" range:"0..1000"`
	Challenge   *int      `yaml:"challenge" range:"0..1000"`
	Sex         Sex       `yaml:"sex"`
	Race        string    `yaml:"race"` // free text; the same race may assist
	Alignment   int       `yaml:"alignment" range:"-1000..1000"`
	Position    *Position `yaml:"position"` // standing unless stated
	Flags       MobFlags  `yaml:"flags"`
	Assists     Assists   `yaml:"assists"`
	Faction     string    `yaml:"faction"` // mobs of one faction help each other
	Traits      `yaml:",inline"`

	HP     *Dice  `yaml:"hp"`
	Damage *Dice  `yaml:"damage"`
	Armour *int   `yaml:"armour" range:"0..100000"`
	Gold   *int   `yaml:"gold" range:"0..1000000000"` // an average
	Attack Attack `yaml:"attack"`

	// Skills are the skills and spells that it uses in a fight.
	Skills []string `yaml:"skills"`
	// Behaviours name its ways; see [Behaviour].
	Behaviours []string `yaml:"behaviours"`
	// Chatter is what it does now and then while a player is near; $n is the mob.
	Chatter []text.Template `yaml:"chatter"`

	Wears   []*ItemSpawn `yaml:"wears"`
	Carries []*ItemSpawn `yaml:"carries"`
	Shop    *Shop        `yaml:"shop"`

	RecruitChance int         `yaml:"recruit_chance" range:"0..100"`
	Questioner    *Questioner `yaml:"questioner"`
	Script        *Script     `yaml:"script"`
}

// Attack is how a mob or a weapon strikes.
type Attack struct {
	Noun string `yaml:"noun" short:"true"` // as in "Your slash wounds the rat."
	Harm Harm   `yaml:"harm"`              // from the noun unless stated
}

// Shop makes a mob a shopkeeper. What it sells never runs out.
type Shop struct {
	Pos   Pos          `yaml:"-"`
	Sells []*ItemSpawn `yaml:"sells"`
	Buys  []ItemKind   `yaml:"buys"`
	// SellPercent and BuyPercent are of an item's cost; 0 takes the settings'.
	SellPercent int `yaml:"sell_percent" range:"0..100000"`
	BuyPercent  int `yaml:"buy_percent" range:"0..100000"`
	// Opens and Closes are the first and last hour of trade. Both 0 is always.
	Opens  int `yaml:"opens" range:"0..23"`
	Closes int `yaml:"closes" range:"0..23"`
}

// MobFlags are a mob's habits and jobs.
type MobFlags uint64

// The mob flags.
const (
	Sentinel MobFlags = 1 << iota // never wanders
	Roams                         // may wander out of its area
	StaysOutdoors
	StaysIndoors
	Scavenger
	Aggressive
	Wimpy
	Pet
	Trainer // of attributes
	Teacher // of skills
	Healer
	Protected // nobody may harm it
	Undead
	Wanders // though its job would make it a sentinel
)

// FlagNames implements [FlagSet].
func (MobFlags) FlagNames() []string {
	return []string{"sentinel", "roams", "stays_outdoors", "stays_indoors", "scavenger", "aggressive",
		"wimpy", "pet", "trainer", "teacher", "healer", "protected", "undead", "wanders"}
}

// Has reports whether any of the flags is set.
func (f MobFlags) Has(flags MobFlags) bool { return f&flags != 0 }

// Assists says whose fights a mob joins.
type Assists uint64

// Those whom a mob may assist.
const (
	AssistsAll  Assists = 1 << iota // any mob
	AssistsKin                      // mobs of its own prototype
	AssistsRace                     // mobs of its race
	AssistsAlignment
	AssistsPlayers
	AssistsGuard // good mobs, other guards, and players beset by the wicked
)

// FlagNames implements [FlagSet].
func (Assists) FlagNames() []string {
	return []string{"all", "kin", "race", "alignment", "players", "guard"}
}

// Has reports whether any of the flags is set.
func (a Assists) Has(flags Assists) bool { return a&flags != 0 }
