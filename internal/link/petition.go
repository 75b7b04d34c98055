package link

import (
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// Petition is an errand for the warden. Each is answered by a [Ruling], unless its ID is 0.
type Petition struct {
	ID   uint64
	Who  string
	Rank def.Rank
	Plea Plea
	// Subject is what the plea is about, and Words the rest of what was typed.
	Subject, Words string
	Room           def.Ref
	// Line is the command as the audit log is to show it; empty if it is no staff action.
	Line string
	// Playing holds, for a [Ban], the staff who are in the world and whoever is named.
	Playing []Presence
}

// Presence is a player in the world. Conn is 0 if the link is lost.
type Presence struct {
	Name string
	Rank def.Rank
	Conn ConnID
}

// Plea is what a [Petition] asks for.
type Plea int

// The pleas, with their subjects.
const (
	Ban   Plea = iota // a name, address or range
	Unban             // the same
	ListBans
	LockGame // new, all or off; none to ask
	SearchAudit
	Report      // bug, typo or idea
	ListReports // the same, or help; none for all
	ClearReport // its number, or help
	MissHelp    // the topic
	Claim       // the code
	VetName     // granted if it is not banned
)

// Ruling answers a [Petition].
type Ruling struct {
	ID      uint64
	Who     string
	Plea    Plea
	Granted bool
	Text    text.Text
}

func (Ruling) message() {}

// StaffCommand is the message of the [Log] of a staff action. Its fields are player, line and outcome.
const StaffCommand = "staff command"

// The outcomes of a staff action.
const (
	OutcomeDone    = "done"
	OutcomeRefused = "refused"
	OutcomeFailed  = "failed" // it panicked
	OutcomeBegun   = "begun"  // it went on off the loop
	// OutcomeReferred leaves it to the warden, which rules on it, to record the action.
	OutcomeReferred = "referred"
)
