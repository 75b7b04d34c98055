package def

import "fivefold/internal/text"

// Quest is a task that a mob gives, done step by step and then reported.
type Quest struct {
	Pos   Pos       `yaml:"-"`
	ID    string    `yaml:"id" required:"true"` // "area:id" once loaded
	Name  text.Text `yaml:"name" required:"true"`
	Giver Ref       `yaml:"from" required:"true"` // a mob
	// MinLevel and After, a quest that must be done first, say who is offered it.
	MinLevel int    `yaml:"min_level" range:"0..1000"`
	After    string `yaml:"after"`
	// Offer and Thanks are what the giver does: $n is the mob and $N the player.
	Offer  text.Template `yaml:"offer" required:"true"`
	Steps  []*QuestStep  `yaml:"steps" required:"true"`
	Thanks text.Template `yaml:"thanks"`
	Reward Reward        `yaml:"reward"`
}

// QuestStep has exactly one of Talk, Fetch, Defeat and Reach.
type QuestStep struct {
	Pos    Pos `yaml:"-"`
	Talk   Ref `yaml:"talk"`                  // a mob
	Fetch  Ref `yaml:"fetch"`                 // an item, to be brought to the giver
	Defeat Ref `yaml:"defeat"`                // a mob
	Reach  Ref `yaml:"reach"`                 // a room
	Count  int `yaml:"count" range:"1..1000"` // to fetch or defeat; 1 unless stated
	// Hint replaces the journal's own wording of the step.
	Hint text.Text `yaml:"hint"`
	// Message is shown when the step is done; $n is the mob spoken to, if any.
	Message text.Template `yaml:"message"`
}

// Reward is what a player is given.
type Reward struct {
	Gold       int `yaml:"gold" range:"0..1000000000"`
	Experience int `yaml:"experience" range:"0..1000000000"`
	Item       Ref `yaml:"item"`
}
