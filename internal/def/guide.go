package def

import "fivefold/internal/text"

// Guide is a voice that takes a new player through some lessons. Only its pupil hears it.
type Guide struct {
	Pos  Pos       `yaml:"-"`
	Name text.Text `yaml:"name" required:"true"`
	// Start is the room where it meets new characters. If they start elsewhere, the game has no guide.
	Start Ref `yaml:"start" required:"true"`
	// MaxLevel is the level past which it leaves unasked; 0 is never.
	MaxLevel int       `yaml:"max_level" range:"0..1000"`
	Greeting text.Text `yaml:"greeting"`
	// Farewell follows the last lesson.
	Farewell text.Text `yaml:"farewell"`
	Remarks  Remarks   `yaml:"remarks"`
	// Slips are answered during any lesson.
	Slips   []*Slip   `yaml:"slips"`
	Lessons []*Lesson `yaml:"lessons" required:"true"`
}

// Remarks are what a guide says on each occasion. It takes those of a list in turn.
type Remarks struct {
	Unknown   []text.Text `yaml:"unknown"`   // a word that is no command
	Refused   []text.Text `yaml:"refused"`   // one of the lesson's commands failed
	Early     []text.Text `yaml:"early"`     // a later lesson was done first
	Astray    []text.Text `yaml:"astray"`    // a step away from the lesson's room
	Lost      []text.Text `yaml:"lost"`      // several such steps; it then says no more of them
	Idle      []text.Text `yaml:"idle"`      // nothing typed for a while
	Losing    []text.Text `yaml:"losing"`    // a blow has left under a third of one's hit points
	Hurt      []text.Text `yaml:"hurt"`      // a victory with under half of one's hit points left
	Died      []text.Text `yaml:"died"`      // the pupil was defeated
	Dismissed []text.Text `yaml:"dismissed"` // guide off
	Back      []text.Text `yaml:"back"`      // guide on, or a later login
}

// Slip is a near miss, and the answer to it.
type Slip struct {
	// Typed lists commands, each perhaps with a word that must follow it, and words that are no command.
	Typed []string  `yaml:"typed" required:"true"`
	Say   text.Text `yaml:"say" required:"true"`
}

// Lesson is one thing to do. It has at most one goal, from Type to Guild; with none, the goal is to reach Room.
type Lesson struct {
	Pos Pos    `yaml:"-"`
	ID  string `yaml:"id" required:"true"`
	// Room is where it is done. The guide gives the way there.
	Room Ref       `yaml:"room"`
	Say  text.Text `yaml:"say" required:"true"`
	// Classes adds to Say, by the name of the pupil's class.
	Classes map[string]text.Text `yaml:"classes"`
	// Hint is the task in a line, for reminders.
	Hint text.Text `yaml:"hint" required:"true"`
	// Praise is said when it is done.
	Praise text.Text `yaml:"praise"`
	// Optional lets a pupil pass it by walking on to the next lesson's room.
	Optional bool `yaml:"optional"`

	Type    []string `yaml:"type"` // any of these commands, each perhaps with a word that must follow it
	Carry   Ref      `yaml:"carry"`
	Wear    Ref      `yaml:"wear"`
	Open    Ref      `yaml:"open"` // a container that the pupil carries
	Defeat  Ref      `yaml:"defeat"`
	Capture Ref      `yaml:"capture"`
	Field   Ref      `yaml:"field"`
	Level   int      `yaml:"level" range:"0..1000"`
	Learn   string   `yaml:"learn"` // a skill
	Guild   bool     `yaml:"guild"` // reach the guild of the pupil's class

	// Mob is put in Room for the pupil whenever none is free there, and Items likewise.
	Mob   Ref          `yaml:"mob"`
	Items []*ItemSpawn `yaml:"items"`
	// Gifts are handed to a pupil who lacks them.
	Gifts []*ItemSpawn `yaml:"gifts"`
	// Uses lists the commands that need Mob or Items. Their failure gets a reminder, as does that of those in Type.
	Uses  []string `yaml:"uses"`
	Slips []*Slip  `yaml:"slips"`
}

// Coach makes a room a stop, to which those who have been there can ride from any other.
type Coach struct {
	Name string `yaml:"name" short:"true" required:"true"`
	Fare int    `yaml:"fare" range:"0..1000000000"` // of a ride to here
}
