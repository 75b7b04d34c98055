package def

import "fivefold/internal/text"

// Area is one file's worth of the world. It resets as a whole.
type Area struct {
	Pos      Pos       `yaml:"-"`
	ID       string    `yaml:"id"` // the file's name unless stated
	Name     text.Text `yaml:"name" required:"true"`
	Credits  string    `yaml:"credits"`
	MinLevel int       `yaml:"min_level" range:"0..1000"` // who it suits; advice only
	MaxLevel int       `yaml:"max_level" range:"0..1000"`
	// Start is where new characters begin, unless the operator names a room.
	Start Ref `yaml:"start"`
	// Recall replaces the start room for whoever recalls from this area.
	Recall       Ref       `yaml:"recall"`
	ResetMessage text.Text `yaml:"reset_message"`

	Rooms   []*Room   `yaml:"rooms"`
	Mobs    []*Mob    `yaml:"mobs"`
	Items   []*Item   `yaml:"items"`
	Helps   []*Help   `yaml:"helps"`
	Recipes []*Recipe `yaml:"recipes"`
	Quests  []*Quest  `yaml:"quests"`
	Guide   *Guide    `yaml:"guide"`

	// Settings is the game's, with this area's level file on top.
	Settings *Settings `yaml:"-"`
}

// Room is a place.
type Room struct {
	Pos         Pos                 `yaml:"-"`
	ID          Ref                 `yaml:"id" required:"true"`
	Name        text.Text           `yaml:"name" required:"true"`
	Description text.Text           `yaml:"description"`
	Terrain     Terrain             `yaml:"terrain"`
	Flags       RoomFlags           `yaml:"flags"`
	Exits       map[Direction]*Exit `yaml:"exits"`
	Details     []Detail            `yaml:"details"`
	Mobs        []*MobSpawn         `yaml:"mobs"`
	Items       []*ItemSpawn        `yaml:"items"`
	Pets        []Ref               `yaml:"pets"`  // mobs on sale here
	Mines       []Ref               `yaml:"mines"` // buried here at each reset
	Coach       *Coach              `yaml:"coach"`
	// Shuffle makes a maze: each reset mixes the first so many directions.
	Shuffle int `yaml:"shuffle" range:"0..6"`
	// MinLevel and MaxLevel gate entry by effective level; 0 is no gate.
	MinLevel int `yaml:"min_level" range:"0..1000"`
	MaxLevel int `yaml:"max_level" range:"0..1000"`
	// HealBonus and ManaBonus are percentages added to recovery.
	HealBonus int `yaml:"heal_bonus" range:"-100..1000"`
	ManaBonus int `yaml:"mana_bonus" range:"-100..1000"`

	Script *Script `yaml:"script"`
}

// Detail is something that can be looked at but not handled.
type Detail struct {
	Keywords []string  `yaml:"keywords" required:"true"` // in lower case
	Text     text.Text `yaml:"text" required:"true"`
}

// Exit is one side of a way between rooms.
type Exit struct {
	Pos         Pos       `yaml:"-"`
	To          Ref       `yaml:"to" short:"true"` // empty: only to be looked at
	Description text.Text `yaml:"description"`
	Door        *Door     `yaml:"door"`
	// OneWay stops the loader from adding the way back.
	OneWay bool `yaml:"one_way"`
}

// Door bars an exit.
type Door struct {
	Name     string   `yaml:"name" short:"true"` // without an article: "iron gate"
	Keywords []string `yaml:"keywords"`          // in lower case; from the name unless stated
	Lock     `yaml:",inline"`
}

// Lock is how a door or a lid shuts.
type Lock struct {
	State LockState `yaml:"state" short:"true"` // after a reset
	Key   Ref       `yaml:"key"`
	Flags LockFlags `yaml:"flags"`
	// Pick and Smash are difficulties, which come from the area's level unless stated.
	Pick  *int  `yaml:"pick" range:"-100..200"`
	Smash *int  `yaml:"smash" range:"0..10000"`
	Trap  *Trap `yaml:"trap"`
}

// LockState is how far something is shut.
type LockState int

// The states of a door or lid.
const (
	Closed LockState = iota
	Open
	Locked
)

// Names implements [Enum].
func (LockState) Names() []string { return []string{"closed", "open", "locked"} }

func (s LockState) String() string { return s.Names()[s] }

// LockFlags say what a lock withstands.
type LockFlags uint64

// The lock flags.
const (
	Pickproof LockFlags = 1 << iota
	Bashproof
	Passproof
	Secret // not listed among the exits while shut
	Clockwork
)

// FlagNames implements [FlagSet].
func (LockFlags) FlagNames() []string {
	return []string{"pickproof", "bashproof", "passproof", "secret", "clockwork"}
}

// Has reports whether any of the flags is set.
func (f LockFlags) Has(flags LockFlags) bool { return f&flags != 0 }

// MobSpawn puts mobs in a room at each reset. With neither limit, it keeps
// Count of its own alive. With one, as in classic files, each reset adds Count
// more until a limit is met.
type MobSpawn struct {
	Pos        Pos          `yaml:"-"`
	Mob        Ref          `yaml:"mob" short:"true" required:"true"`
	Count      int          `yaml:"count" range:"1..100"` // 1 unless stated
	WorldLimit int          `yaml:"world_limit" range:"0..10000"`
	RoomLimit  int          `yaml:"room_limit" range:"0..10000"`
	Wears      []*ItemSpawn `yaml:"wears"` // these three add to the mob's own
	Carries    []*ItemSpawn `yaml:"carries"`
	Sells      []*ItemSpawn `yaml:"sells"`
}

// ItemSpawn puts items in a room, in a container or on a mob.
type ItemSpawn struct {
	Pos   Pos `yaml:"-"`
	Item  Ref `yaml:"item" short:"true" required:"true"`
	Count int `yaml:"count" range:"1..100"`  // 1 unless stated
	Level int `yaml:"level" range:"0..1000"` // the item's own unless stated
	// WorldLimit makes the item scarce: with so many about, it seldom loads.
	WorldLimit int          `yaml:"world_limit" range:"0..10000"`
	Slot       Slot         `yaml:"slot"` // where it is worn, if not where it fits first
	Contains   []*ItemSpawn `yaml:"contains"`
	// Force allows an item in a slot that it does not fit, or inside another of itself.
	Force bool `yaml:"force"`
}

// Direction is a way out of a room.
type Direction int

// The directions.
const (
	North Direction = iota
	East
	South
	West
	Up
	Down
	DirectionCount
)

// Names implements [Enum].
func (Direction) Names() []string { return []string{"north", "east", "south", "west", "up", "down"} }

func (d Direction) String() string { return d.Names()[d] }

// Reverse is the way back.
func (d Direction) Reverse() Direction {
	return [...]Direction{South, West, North, East, Down, Up}[d]
}

// Terrain is the ground of a room.
type Terrain int

// The terrains, numbered as classic files number them.
const (
	Inside Terrain = iota
	City
	Field
	Forest
	Hills
	Mountain
	Shallows
	DeepWater
	Underwater
	Air
	Desert
	Ice
	Marsh
	Cave
	Road
)

// Names implements [Enum].
func (Terrain) Names() []string {
	return []string{"inside", "city", "field", "forest", "hills", "mountain", "shallows", "deep_water",
		"underwater", "air", "desert", "ice", "marsh", "cave", "road"}
}

func (t Terrain) String() string { return t.Names()[t] }

// RoomFlags are a room's properties.
type RoomFlags uint64

// The room flags. Without Dark or Lit, a room is dark at night unless its
// terrain is inside or city. Inside and cave rooms have no weather.
const (
	Dark RoomFlags = 1 << iota
	Lit
	Indoors
	Safe
	NoMob
	Private  // holds two players
	Solitary // holds one
	NoRecall
	Silent // no speech or spells
	StaffOnly
	Morgue
	Stable // recruits can be boarded here, as wherever pets are sold
	Bank
)

// FlagNames implements [FlagSet].
func (RoomFlags) FlagNames() []string {
	return []string{"dark", "lit", "indoors", "safe", "no_mob", "private", "solitary", "no_recall",
		"silent", "staff_only", "morgue", "stable", "bank"}
}

// Has reports whether any of the flags is set.
func (f RoomFlags) Has(flags RoomFlags) bool { return f&flags != 0 }
