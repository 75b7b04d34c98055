package hospice

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/calendar"
)

// Measure is what a criterion looks at, numbered as level files number them.
type Measure int

// The measures.
const (
	Reputation Measure = iota + 1
	Balance
	PercentTreated
	NumberCured
	PercentKilled
	Value
)

// Measure is the hospice's present standing. The percentages are of those whose stay has ended.
func (h *Hospice) Measure(m Measure) int {
	ended := max(1, h.Total.Cured+h.Total.Died+h.Total.Left)
	switch m {
	case Reputation:
		return h.Reputation
	case Balance:
		return h.Balance()
	case PercentTreated:
		return 100 * h.Total.Cured / ended
	case NumberCured:
		return h.Total.Cured
	case PercentKilled:
		return 100 * h.Total.Died / ended
	default:
		return h.Value()
	}
}

// Goal is a criterion, and how the hospice stands by it.
type Goal struct {
	Measure     Measure
	AtLeast     bool
	Target, Now int
	Wins        bool // or else it loses
	Holds       bool
	Near        bool // at or past its Bound

	key int // tells it from every other
}

// Goals lists the groups of criteria that win, or those that lose.
func (h *Hospice) Goals(wins bool) [][]Goal {
	table := h.Rules.LoseCriteria
	if wins {
		table = h.Rules.WinCriteria
	}
	byGroup := map[int][]Goal{}
	for _, i := range indexes(table) {
		if row := table[i]; row.Criteria != 0 {
			byGroup[row.Group] = append(byGroup[row.Group], h.goal(i, row, wins))
		}
	}
	var groups [][]Goal
	for _, group := range indexes(byGroup) {
		groups = append(groups, byGroup[group])
	}
	return groups
}

func (h *Hospice) goal(index int, row def.CriterionRow, wins bool) Goal {
	g := Goal{Measure: Measure(row.Criteria), AtLeast: row.MaxMin == 1, Target: row.Value, Wins: wins, key: index}
	if !wins {
		g.key = -1 - index
	}
	g.Now = h.Measure(g.Measure)
	reaches := func(mark int) bool { return g.Now == mark || g.Now > mark == g.AtLeast }
	// Real files write 0 for no Bound, but an empty purse is worth a warning.
	hasBound := row.Bound != 0 || g.Measure == Balance && !g.AtLeast
	g.Holds, g.Near = reaches(row.Value), hasBound && reaches(row.Bound)
	return g
}

func anyHolds(groups [][]Goal) bool {
	return slices.ContainsFunc(groups, func(group []Goal) bool {
		return !slices.ContainsFunc(group, func(g Goal) bool { return !g.Holds })
	})
}

// judge warns each month, tests for a win each quarter, and for a loss each year.
func (h *Hospice) judge() {
	wins, losses := h.Goals(true), h.Goals(false)
	met := h.Today.Ends(calendar.Quarter) && anyHolds(wins)
	switch {
	case met && h.Loan == 0:
		h.Outcome = Won
		return
	case h.Today.Ends(calendar.Year) && anyHolds(losses):
		h.Outcome = Lost
		return
	case met:
		h.tell(Happening{Kind: Indebted})
	}
	var near []int
	for _, g := range slices.Concat(append(wins, losses...)...) {
		if !g.Near {
			continue
		}
		if near = append(near, g.key); !slices.Contains(h.Warned, g.key) {
			h.tell(Happening{Kind: Nearing, Goal: g})
		}
	}
	h.Warned = near
}
