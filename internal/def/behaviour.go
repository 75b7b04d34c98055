package def

// Behaviour is a way for mobs to act, which a mob names among its own.
// Classic files name them too, as "spec_" and the name.
type Behaviour struct {
	Pos  Pos    `yaml:"-"`
	Name string `yaml:"name" required:"true"`
	// Fights and Blesses give the level from which a mob uses each skill: in a
	// fight, and unasked on beginners.
	Fights  map[string]int `yaml:"fights" range:"1..1000"`
	Blesses map[string]int `yaml:"blesses" range:"1..1000"`
	// Sells gives the price in gold of each spell that the mob casts on request.
	Sells map[string]int `yaml:"sells" range:"1..1000000000"`
	Habit Habit          `yaml:"habit"`
	// Rival is the behaviour of the mobs that it attacks on sight.
	Rival string `yaml:"rival"`
}

// Habit is something built in that a behaviour makes a mob do.
type Habit int

// The habits.
const (
	NoHabit     Habit = iota
	Guards            // defends the good, and players beset by the wicked
	EatsCorpses       // though never a player's
	Sweeps            // picks up rubbish
	Steals            // picks players' pockets
	Mugs              // stabs those near its level, and runs with their gold
	KeepsPeace        // breaks up fights
	KeepsGates        // opens its area's gates by day and closes them at night
	Haunts            // is gone by day
	MendsDoors
)

// Names implements [Enum].
func (Habit) Names() []string {
	return []string{"none", "guards", "eats_corpses", "sweeps", "steals", "mugs", "keeps_peace", "keeps_gates",
		"haunts", "mends_doors"}
}
