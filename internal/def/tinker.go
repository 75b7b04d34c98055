package def

import "fivefold/internal/text"

// Trap guards a door, a lid, or an item that lies in a room.
type Trap struct {
	Kind   TrapKind `yaml:"kind" short:"true"`
	Level  int      `yaml:"level" range:"1..10"` // 1 unless stated
	Damage *Dice    `yaml:"damage"`              // from the area's level unless stated
}

// TrapKind is what a trap does.
type TrapKind int

// The kinds of trap.
const (
	ExplosionTrap TrapKind = iota
	ShockTrap
	AlarmTrap
)

// Names implements [Enum].
func (TrapKind) Names() []string { return []string{"explosion", "shock", "alarm"} }

// Tool is the job that an item does in a check.
type Tool int

// The tools.
const (
	NoTool Tool = iota
	Picks
	Bar
	RepairKit
	Transmitter // sets off remote bombs
)

// Names implements [Enum].
func (Tool) Names() []string {
	return []string{"none", "picks", "crowbar", "repair_kit", "transmitter"}
}

// Gun shoots ammunition of its calibre. So do crossbows and blowpipes.
type Gun struct {
	Calibre     string `yaml:"calibre" short:"true" required:"true"` // any word
	Capacity    int    `yaml:"capacity" range:"1..100"`              // 1 unless stated
	Reliability int    `yaml:"reliability" range:"-10..10"`
	Damage      *Dice  `yaml:"damage"`
	Quiet       bool   `yaml:"quiet"` // is not heard in the next room
}

// Ammo is a supply of shots.
type Ammo struct {
	Calibre     string `yaml:"calibre" short:"true" required:"true"`
	Rounds      int    `yaml:"rounds" range:"1..1000"` // 10 unless stated
	Reliability int    `yaml:"reliability" range:"-10..10"`
	Noun        string `yaml:"noun"`                 // "shot" unless stated
	Harm        Harm   `yaml:"harm"`                 // pierce unless stated
	Dart        bool   `yaml:"dart"`                 // may go unnoticed
	Sleep       int    `yaml:"sleep" range:"0..100"` // rounds for which a hit may put the target out
}

// Explosive is something to plant, or to blow a lock with.
type Explosive struct {
	Use    ExplosiveUse `yaml:"use" short:"true"`
	Damage *Dice        `yaml:"damage"`
	Hidden int          `yaml:"hidden" range:"1..10"` // the trap level of a mine that an area lays; 1 unless stated
	// Trigger is a bomb's own. Without one it needs a detonator attached.
	Trigger Trigger `yaml:"trigger"`
}

// ExplosiveUse is how an explosive is used.
type ExplosiveUse int

// The uses.
const (
	Bomb ExplosiveUse = iota
	Mine
	ShapedCharge
)

// Names implements [Enum].
func (ExplosiveUse) Names() []string { return []string{"bomb", "mine", "shaped_charge"} }

// Trigger is what sets a bomb off.
type Trigger int

// The triggers.
const (
	NoTrigger Trigger = iota
	Timed
	Remote
)

// Names implements [Enum].
func (Trigger) Names() []string { return []string{"none", "timed", "remote"} }

// Attachment lets an item be fitted to others: those named, and those of the kinds named.
type Attachment struct {
	Fits     []Ref      `yaml:"fits"`
	Kinds    []ItemKind `yaml:"kinds"`
	Check    Check      `yaml:"check"`
	Modifier int        `yaml:"modifier" range:"-200..200"`
	Seconds  int        `yaml:"seconds" range:"0..60"` // the setting tinker.Seconds unless stated

	// What it does for its host. The attachment's traits hold too, while the host is worn.
	Trigger     Trigger `yaml:"trigger"`
	Reliability int     `yaml:"reliability" range:"-10..10"`
	Damage      int     `yaml:"damage" range:"-90..1000"` // percent added to a shot or blast
	Speed       int     `yaml:"speed" range:"-100..90"`   // percent off the time of a shot
}

// Recipe says what comes of merging a giver into a receiver.
type Recipe struct {
	Pos      Pos   `yaml:"-"`
	Giver    Ref   `yaml:"giver" required:"true"`
	Receiver Ref   `yaml:"receiver" required:"true"`
	Kind     Merge `yaml:"kind" required:"true"`
	// Results are what the receiver becomes, and then the giver, which otherwise goes.
	Results  []Ref  `yaml:"results"`
	Check    *Check `yaml:"check"`                      // the kind's unless stated
	Modifier *int   `yaml:"modifier" range:"-200..200"` // likewise
	Seconds  int    `yaml:"seconds" range:"0..60"`
}

// Questioner is a mob's question, and what each way of answering leads to.
type Questioner struct {
	Question   text.Template `yaml:"question" required:"true"` // $n is the mob and $N the player
	Wisdom     int           `yaml:"wisdom" range:"0..100"`    // 50 unless stated
	Leadership int           `yaml:"leadership" range:"0..100"`
	// Hours is how long until it asks the same player again; 0 is never.
	Hours    int    `yaml:"hours" range:"0..100000"`
	Truth    Answer `yaml:"truth" required:"true"`
	Believed Answer `yaml:"believed" required:"true"`
	Exposed  Answer `yaml:"exposed" required:"true"`
}

// Answer is what an answer to a questioner leads to.
type Answer struct {
	Message    text.Template `yaml:"message" short:"true" required:"true"`
	Gold       int           `yaml:"gold" range:"-1000000000..1000000000"` // below 0, a fine
	Item       Ref           `yaml:"item"`
	Experience int           `yaml:"experience" range:"0..1000000000"`
	Room       Ref           `yaml:"room"`   // where the player is sent
	Attack     bool          `yaml:"attack"` // the questioner attacks, if it may
}
