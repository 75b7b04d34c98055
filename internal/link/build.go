package link

import "fivefold/internal/def"

// Build asks for the game's files to be read again, after a change to one if
// it names any. Builds are done in order, and each is answered by a [Built].
type Build struct {
	ID  uint64 // never 0
	Who string // the builder

	// Area is the id of the native area to which Changes are made, if any.
	Area    string
	Changes []Change
	NewArea bool // the area's file is to be made
	// Undo takes back the builder's latest change instead.
	Undo bool
	// Limited refuses an undo in any area but those Granted.
	Limited bool
	Granted []string
	// Reboot asks for a whole new game, which must still have these races and classes.
	Reboot         bool
	Races, Classes []string
	// Summary is the change as typed, for an undo to name.
	Summary string
}

// Built is the outcome of a [Build], or, with an ID of 0, of a change on disk that nobody asked about.
type Built struct {
	ID uint64
	// Game has inherited from the one that is running. It is nil if nothing is to change.
	Game *def.Game
	// Reboot says that Game inherits nothing, and is to replace the world.
	Reboot bool
	// Notes are lines for the builder: why not, or what to be aware of.
	Notes []string
}

func (Built) message() {}
