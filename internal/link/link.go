// Package link holds the plain messages that go into the engine and come out
// of it. It is the only place where the game and the network meet.
package link

import (
	"fivefold/internal/def"
	"fivefold/internal/record"
)

// ConnID names one connection. It is never 0 and never used again.
type ConnID uint64

// Message is anything that the engine takes.
type Message interface{ message() }

// Lookup asks whether a name is taken. It gets one [Answer]: Known, Unknown or Refused.
type Lookup struct {
	Conn ConnID
	Name string
}

// Enter puts a connection in charge of a character, once it has proved the
// password against PasswordHash, or else Key. It gets one [Answer]: Admitted or Refused.
type Enter struct {
	Conn         ConnID
	Name         string
	PasswordHash string
	Key          string // the fingerprint of an SSH key
	Address      string // where the connection comes from
	StaffOnly    bool   // the game is locked
	Client       Client
}

// Create makes a character and enters it. It gets one [Answer]: Admitted or Refused.
type Create struct {
	Conn         ConnID
	Name         string
	PasswordHash string
	Race, Class  string // their exact names
	Sex          def.Sex
	Address      string
	Client       Client
}

// Line is a command from an admitted connection, already cleaned.
type Line struct {
	Conn ConnID
	Text string
}

// Gone says that a connection has closed, at any stage.
type Gone struct{ Conn ConnID }

// Pulse moves the game clock on by one step.
type Pulse struct{}

// Proceed runs the next piece of a big pulse or commit. Whatever is left is done at the next [Pulse] or [SaveDue].
type Proceed struct{}

// SaveDue invites a commit. It comes by the wall clock, whatever the game's speed.
type SaveDue struct{ Now record.Moment }

// Loaded answers one of [Ready].Loads. Player and Err are both nil if there is no such name.
type Loaded struct {
	Name   string
	Player *record.Player
	Err    error
}

// Committed answers [Ready].Commit.
type Committed struct{ Err error }

// Shutdown warns the players, stops the game and saves everyone.
type Shutdown struct{}

func (Lookup) message()    {}
func (Enter) message()     {}
func (Create) message()    {}
func (Line) message()      {}
func (Gone) message()      {}
func (Pulse) message()     {}
func (Proceed) message()   {}
func (SaveDue) message()   {}
func (Loaded) message()    {}
func (Committed) message() {}
func (Shutdown) message()  {}
