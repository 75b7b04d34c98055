package def

import "fivefold/internal/text"

// Skill is something that a character can learn.
type Skill struct {
	Pos     Pos       `yaml:"-"`
	Name    string    `yaml:"name" required:"true"` // in lower case
	Aliases []string  `yaml:"aliases"`              // what classic files call it
	Summary text.Text `yaml:"summary" required:"true"`
}
