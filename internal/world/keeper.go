package world

import (
	"strings"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// Keeper is what commands may ask of whatever holds the players' records and
// connections. While it waits for an answer, so do the asker's next commands,
// and a refusal that comes too late to be returned is shown to the asker.
type Keeper interface {
	// Lend calls use with the player of that name, or nil if there is none. One
	// who is offline is in no room, lasts only for the call, and is saved if use
	// changes it and succeeds.
	Lend(asker *Character, name string, use func(*Character) error) error
	// Rename gives a player a name that is free, if allow, called as by Lend, returns nil.
	Rename(asker *Character, from, to string, allow func(*Character) error) error
	// Consult calls use with the warden's ruling on a petition.
	Consult(asker *Character, petition link.Petition, use func(link.Ruling) error)
	// MakePassword calls use with a random password and its hash.
	MakePassword(asker *Character, use func(password, hash string) error)
	// AskPassword calls then once the player has given their password. Otherwise they are told so.
	AskPassword(ch *Character, otherwise text.Text, then func() error)
	// WhenSaved calls receipt once all that has changed so far is on disk, or has failed to get there.
	WhenSaved(receipt func(error))
	// Disconnect saves a player who is in the world, and takes them out of it.
	Disconnect(ch *Character)
	// Stop asks for the server to be shut down.
	Stop()
}

// RenamePlayer changes the name by which the world knows a player. It is for the [Keeper].
func (w *World) RenamePlayer(ch *Character, name string) {
	if w.Player(string(ch.Name)) == ch {
		w.names.remove(string(ch.Name))
		w.names.add(name, ch)
	}
	ch.noteRename()
	ch.Name, ch.Keywords = text.Plain(name), []string{strings.ToLower(name)}
}

// HiddenFrom reports whether the character is a member of staff who has chosen not to be seen by the viewer's rank.
func (ch *Character) HiddenFrom(viewer *Character) bool {
	return ch.Player != nil && ch.Player.Unseen && viewer.Rank() < ch.Rank() && viewer.Master != ch
}

// SlipTo is [Character.MoveTo] with no arrival for anything to notice.
func (ch *Character) SlipTo(room *Room) {
	ch.Withdraw()
	ch.Room = room
	room.Characters = append(room.Characters, ch)
	ch.countIn(+1)
}

// Tap has listen hear each output as it is queued, but for what is said [World.InConfidence].
func (w *World) Tap(listen func(link.Output)) { w.tap = listen }

// InConfidence keeps output from the tap until end is called.
func (w *World) InConfidence() (end func()) {
	tap := w.tap
	w.tap = nil
	return func() { w.tap = tap }
}
