package world

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/text"
)

// maxFormerNames bounds the names that a renamed player is still ignored by.
const maxFormerNames = 5

// Persona is how a player stands towards other players.
type Persona struct {
	// Epithet is the title shown after the name, and Description what a look shows.
	Epithet, Description text.Text
	// FormerNames are what the player was called before renames, oldest first.
	FormerNames []string
	// Named is when the player took the name, which may have been another's before.
	Named record.Moment
	// Away is set while the player is away from the keyboard.
	Away bool
	// Ignored names those whom the player does not hear.
	Ignored []string
	// ChannelsOff names the channels that the player does not hear.
	ChannelsOff []string
}

// Identity is a player as another's record names them. Named tells them from a later holder of the name.
type Identity struct {
	Name  string        `json:"name"`
	Named record.Moment `json:"named,omitempty"`
}

// Identity is for a player only.
func (ch *Character) Identity() Identity { return Identity{string(ch.Name), ch.Player.Named} }

// KnownAs reports whether the player has, or lately had, this name.
func (ch *Character) KnownAs(name string) bool {
	return ch.Player != nil && (string(ch.Name) == name || slices.Contains(ch.Player.FormerNames, name))
}

// Ignores reports whether the character has chosen not to hear another, or
// that one's master. Nobody ignores the staff.
func (ch *Character) Ignores(other *Character) bool {
	if ch.Player == nil || len(ch.Player.Ignored) == 0 {
		return false
	}
	other = other.Principal()
	return other != ch && other.Rank() == def.Player && slices.ContainsFunc(ch.Player.Ignored, other.KnownAs)
}

// FullName is the name, and a player's title.
func (ch *Character) FullName() text.Text {
	if ch.Player == nil {
		return ch.Name
	}
	return ch.Name + ch.Player.Epithet
}

// noteRename remembers the name that a player is about to lose.
func (ch *Character) noteRename() {
	former := append(slices.Clone(ch.Player.FormerNames), string(ch.Name))
	ch.Player.FormerNames, ch.Player.Named = former[max(0, len(former)-maxFormerNames):], ch.world.Commons.Now
}
