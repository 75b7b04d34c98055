package link

import (
	"fivefold/internal/record"
	"fivefold/internal/text"
)

// Ready is all that one step of the engine asks of the outside. The Output and
// Logs slices are valid only until the next step.
type Ready struct {
	Output []Output
	// Loads names the players to read; each is answered by a [Loaded].
	Loads []string
	// Commit goes to disk in one transaction and is answered by a [Committed].
	// There is never more than one under way.
	Commit []record.Player
	// Shared goes in the same transaction. With it, Commit may be empty but is not nil.
	Shared    []record.Shared
	Builds    []Build
	Petitions []Petition
	Logs      []Log
	// Passwords are to be hashed; each is answered by a [PasswordMade].
	Passwords []PasswordOrder
	// Drafting says that a commit is being made, over several steps.
	Drafting bool
	// Unfinished asks for a [Proceed], soon.
	Unfinished bool
	// StopWanted asks for a [Shutdown].
	StopWanted bool
	// Stopped is set once a [Shutdown] is complete, with everyone saved.
	Stopped bool
}

// Output is one thing for a connection to do, in order.
type Output struct {
	Kind Kind
	To   ConnID
	// Many replaces To when one Print or Publish goes to several connections.
	Many   []ConnID
	Text   text.Text
	Answer *Answer
	News   News
	Colour Colour
	// Charset goes with Colour.
	Charset Charset
	// ScreenReader, on a Prompt, says that the player listens, and wants no prompt repeated.
	ScreenReader bool
	// Secret hides what is typed at a Prompt.
	Secret bool
	// Asked says that the player is waiting for this, and for all else of this step.
	Asked bool
}

// Kind says what an [Output] is.
type Kind int

const (
	// Print shows Text, which has no final line break, and then the latest prompt again.
	Print Kind = iota
	// Page is Print through the pager.
	Page
	// Prompt shows Text as the prompt and makes it the latest.
	Prompt
	// Reply carries an Answer.
	Reply
	// SetColour carries the player's wishes for Colour and Charset.
	SetColour
	// Close sends what is queued and hangs up.
	Close
	// Publish carries News, and shows nothing.
	Publish
)

// Colour is a player's wish for colour.
type Colour uint8

// ColourAuto leaves it to what the client says of itself.
const (
	ColourAuto Colour = iota
	ColourOn
	ColourOff
	Colour16
	Colour256
	ColourTrue
)

// Charset is a player's wish for letters beyond ASCII.
type Charset uint8

// CharsetAuto leaves it to what the client says of itself.
const (
	CharsetAuto Charset = iota
	CharsetUTF8
	CharsetASCII
)

// Answer is the engine's reply to a step of the login.
type Answer struct {
	Verdict      Verdict
	PasswordHash string   // when Known
	Keys         []string // when Known: the fingerprints of the SSH keys that may log in
	Reason       string   // when Refused; a sentence for the player
}

// Verdict is the gist of an [Answer].
type Verdict int

// The verdicts.
const (
	Refused Verdict = iota
	Unknown
	Known
	Admitted
)

// Log is a line for the operator. Message is constant; whatever came from a
// player goes in Fields.
type Log struct {
	Severity Severity
	Message  string
	Fields   []Field
}

// Field is a named value in a [Log].
type Field struct{ Key, Value string }

// Severity grades a [Log].
type Severity int

// The severities.
const (
	Info Severity = iota
	Warning
	Failure
)
