package calendar

import (
	"maps"
	"math"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
)

// Emergency is a number of cases that arrive together.
type Emergency struct {
	Entry   int `json:"entry"` // an index of expertise
	Size    int `json:"size"`
	PercWin int `json:"perc_win"`
	Bonus   int `json:"bonus"` // for each case dealt with
	Began   Day `json:"began"`
	Days    int `json:"days"` // allowed, counting the one on which it began
}

// Needed is the fewest cases that must be dealt with.
func (e Emergency) Needed() int { return (e.Size*e.PercWin + 99) / 100 }

// DaysLeft counts today. The time is up at 0.
func (e Emergency) DaysLeft(today Day) int { return max(0, e.Days-int(today-e.Began)) }

// Payment is what is earned by dealing with so many cases in time.
func (e Emergency) Payment(dealtWith int) int {
	if dealtWith < e.Needed() {
		return 0
	}
	return min(dealtWith, e.Size) * e.Bonus
}

// Schedule remembers which emergencies have come. Its zero value is ready to use,
// and it may outlive a change to the scenario.
type Schedule struct {
	NextRandom Day   `json:"next_random,omitempty"` // 0 until it has been drawn
	Held       []int `json:"held,omitempty"`        // the planned rows that have come
}

// Due lists the emergencies that begin today. Call it once for each day. A
// random one draws its entry from enabled, and is passed over if that is empty.
func (s *Schedule) Due(today Day, sc *def.Scenario, enabled []int, rolls *dice.Stream) []Emergency {
	var due []Emergency
	hasRandom := false
	for _, i := range slices.Sorted(maps.Keys(sc.Emergencies)) {
		row := sc.Emergencies[i]
		switch {
		case IsPlanned(row):
			if !slices.Contains(s.Held, i) && fallsOn(today, row, rolls) {
				s.Held = append(s.Held, i)
				due = append(due, Emergency{row.Illness, size(row.Min, row.Max, rolls), row.PercWin, row.Bonus, today, sc.Emergency.Days})
			}
		case IsRandom(row) && !hasRandom:
			hasRandom = true
			if usual := sc.Emergency; s.randomFallsOn(today, row, usual, rolls) && len(enabled) > 0 {
				due = append(due, Emergency{dice.Pick(rolls, enabled), size(usual.Min, usual.Max, rolls), usual.PercWin, usual.Bonus, today, usual.Days})
			}
		}
	}
	return due
}

// IsRandom reports whether a row asks for emergencies now and then. Only the first such row counts.
func IsRandom(row def.EmergencyRow) bool { return row.Random != nil || row.Mean > 0 }

// IsPlanned reports whether a row asks for one emergency within certain months.
func IsPlanned(row def.EmergencyRow) bool { return !IsRandom(row) && max(row.Min, row.Max) > 0 }

// fallsOn gives each day that is left of a row's months an equal chance.
func fallsOn(today Day, row def.EmergencyRow, rolls *dice.Stream) bool {
	left := max(row.EndMonth, 1)*Month - int(today)
	return today.Month() >= row.StartMonth && left > 0 && rolls.Between(1, left) == 1
}

func (s *Schedule) randomFallsOn(today Day, row def.EmergencyRow, usual def.EmergencySettings, rolls *dice.Stream) bool {
	mean, deviation := usual.Mean, usual.Variance
	if row.Mean > 0 {
		mean, deviation = row.Mean, row.Variance
	}
	falls := s.NextRandom > 0 && today >= s.NextRandom
	if falls || s.NextRandom == 0 {
		s.NextRandom = today + Day(max(1, normal(mean, deviation, rolls)))
	}
	return falls
}

func size(low, high int, rolls *dice.Stream) int { return max(1, rolls.Between(low, high)) }

// normal sums twelve even rolls, whose variance is that of a standard normal distribution.
func normal(mean, deviation int, rolls *dice.Stream) int {
	const grain = 10000
	sum := 0
	for range 12 {
		sum += rolls.Between(-grain/2, grain/2)
	}
	return mean + int(math.Round(float64(sum*deviation)/grain))
}
