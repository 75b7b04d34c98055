// Package def holds definitions as plain data: what content reads from files
// and what the world is made from. Nothing changes a definition once loaded.
//
// Struct tags describe the native YAML. Besides `yaml`, a field may be
// `required:"true"`, limited by `range:"low..high"`, or `short:"true"`: the one
// that a bare scalar stands for, as in "north: gate". A string is made one line,
// unless it is `verbatim:"true"`.
package def

import (
	"fmt"
	"strings"

	"fivefold/internal/text"
)

// Game is every definition, with all references resolved and defaults filled in.
type Game struct {
	Areas []*Area // in load order
	Rooms map[Ref]*Room
	Mobs  map[Ref]*Mob
	Items map[Ref]*Item

	Classes    []*Class // combinations already derived from their parents
	Races      []*Race
	Skills     []*Skill
	Behaviours []*Behaviour
	Helps      []*Help // the game's own first, then the areas'
	Socials    []*Social
	Charters   []*Charter // campaigns first, each in its order

	Settings  *Settings
	StartRoom Ref
}

// Ref names a room, mob or item as "space:id". Each kind has its own ids.
type Ref string

// NewRef joins a space, which is a native area's id or a vnum space, and an id.
func NewRef(space, id string) Ref { return Ref(space + ":" + id) }

// Split is the reverse of [NewRef]. A bare id has no space.
func (r Ref) Split() (space, id string) {
	if space, id, found := strings.Cut(string(r), ":"); found {
		return space, id
	}
	return "", string(r)
}

// Pos is where something was written. Line and Column count from 1; 0 is unknown.
type Pos struct {
	File         string
	Line, Column int
}

func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Help is one page of help.
type Help struct {
	Pos      Pos       `yaml:"-"`
	Topic    string    `yaml:"topic" required:"true"`
	Keywords []string  `yaml:"keywords"` // other names for it, in lower case
	Rank     Rank      `yaml:"rank"`     // the least needed to read it
	Text     text.Text `yaml:"text" required:"true"`
	SeeAlso  []string  `yaml:"see_also"`
	Imported bool      `yaml:"imported"` // from a classic file, so it may describe another server
}

// Social is a gesture that works as a command.
type Social struct {
	Pos   Pos           `yaml:"-"`
	Name  string        `yaml:"name" required:"true"`
	Alone text.Template `yaml:"alone" required:"true"`
	At    text.Template `yaml:"at" required:"true"` // aimed at $N
}
