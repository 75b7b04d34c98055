package record

import "fivefold/internal/text"

// Moment is a time by the wall clock, in Unix milliseconds; 0 if unknown.
type Moment int64

// Spans of the wall clock.
const (
	Second Moment = 1000
	Minute        = 60 * Second
	Hour          = 60 * Minute
	Day           = 24 * Hour
)

// Ago says how long before now the moment was.
func (m Moment) Ago(now Moment) string {
	switch age := now - m; {
	case m == 0:
		return "some time ago"
	case age < Minute:
		return "just now"
	case age < Hour:
		return text.Count(int(age/Minute), "minute") + " ago"
	case age < 2*Day:
		return text.Count(int(age/Hour), "hour") + " ago"
	default:
		return text.Count(int(age/Day), "day") + " ago"
	}
}

// Shared is saved state that belongs to no player, such as a note on a board.
type Shared struct {
	Key string `json:"key"`
	// A Section with no Data deletes the key.
	Section
	// Damaged is set, and there is no Data, if what is stored cannot be trusted.
	Damaged bool `json:"-"`
}
