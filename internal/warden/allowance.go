package warden

import (
	"slices"
	"time"

	"fivefold/internal/text"
)

// allowance lets each name do something so many times in any span.
type allowance struct {
	limit int
	span  time.Duration
	uses  []use // oldest first, and none older than span
}

type use struct {
	name string
	at   time.Time
}

// charge counts a use, or else says how long to wait.
func (a *allowance) charge(name string, now time.Time) (wait time.Duration) {
	a.uses = slices.DeleteFunc(a.uses, func(u use) bool { return now.Sub(u.at) >= a.span })
	count := 0
	for _, u := range slices.Backward(a.uses) {
		if u.name == name {
			if count++; count == a.limit {
				return a.span - now.Sub(u.at)
			}
		}
	}
	a.uses = append(a.uses, use{name, now})
	return 0
}

func inMinutes(d time.Duration) string {
	return text.Count(int((d+time.Minute-1)/time.Minute), "minute")
}
