// Package hospice is the model behind a charter: a purse, wards, staff and
// sufferers, moved on a day at a time. It knows no rooms or players, and tells
// what happens as [Happening]s. Its errors are sentences for whoever gave the order.
package hospice

import (
	"fmt"
	"maps"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/rules/dice"
)

// The limits of one hospice.
const (
	MaxReputation = 1000
	MaxSkill      = 1000
	MaxSufferers  = 60 // past which arrivals are turned away; an emergency may bring as many again
	MaxStaff      = 40
	MaxApplicants = 10 // of each role
	MaxRivals     = 20
	MaxHistory    = 36 // months
	MaxPurse      = 2_000_000_000
)

// State is all that is saved of a hospice. It may outlive a change to its scenario.
type State struct {
	Today      calendar.Day `json:"today"`
	Purse      int          `json:"purse"`
	Loan       int          `json:"loan,omitempty"`
	Reputation int          `json:"reputation"`
	Outcome    Outcome      `json:"outcome,omitempty"`

	Wards      []*Ward     `json:"wards,omitempty"`
	Machines   []*Machine  `json:"machines,omitempty"`
	Staff      []*Worker   `json:"staff,omitempty"`
	Applicants []*Worker   `json:"applicants,omitempty"`
	Sufferers  []*Sufferer `json:"sufferers,omitempty"`
	Rivals     []*Rival    `json:"rivals,omitempty"`
	LastID     int         `json:"last_id"`

	Studies  []*Study `json:"studies,omitempty"`
	Studying Topic    `json:"studying,omitzero"`

	Schedule    calendar.Schedule `json:"schedule,omitzero"`
	Emergencies []*Emergency      `json:"emergencies,omitempty"`
	// Custom is the hospice's claim on the next arrival, in thousandths.
	Custom int `json:"custom,omitempty"`

	Total Tally `json:"total,omitzero"`
	Month Tally `json:"month,omitzero"`
	Year  Tally `json:"year,omitzero"`
	// YearLow is the lowest that the reputation has been this year.
	YearLow int     `json:"year_low"`
	History []Entry `json:"history,omitempty"`
	Warned  []int   `json:"warned,omitempty"` // see [Goal].key
}

// Tally counts what came to pass in some period.
type Tally struct {
	Cured  int `json:"cured,omitempty"`
	Died   int `json:"died,omitempty"`
	Left   int `json:"left,omitempty"`
	Drinks int `json:"drinks,omitempty"`
	Income int `json:"in,omitempty"`
	Outlay int `json:"out,omitempty"`
}

// Entry is one month of the history.
type Entry struct {
	Tally
	Month      int `json:"month"`
	Balance    int `json:"balance"`
	Reputation int `json:"reputation"`
}

// Outcome is how a charter ended.
type Outcome string

// The outcomes.
const (
	Running Outcome = ""
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// Hospice is a state at work under a scenario.
type Hospice struct {
	*State
	Rules *def.Scenario

	rolls      *dice.Stream
	ailments   []int         // the expertise entries that occur
	diagnoses  []int         // those that are ways of diagnosis, best first
	apparatus  map[int][]int // the kinds that have names, by their kind of ward
	happenings []Happening
}

// Found starts a hospice.
func Found(rules *def.Scenario, rolls *dice.Stream) *Hospice {
	h := Resume(&State{Purse: rules.Town.StartCash, Reputation: rules.Town.StartRep, YearLow: rules.Town.StartRep}, rules, rolls)
	h.foundRivals()
	h.hireFounders()
	h.advertise()
	return h
}

// Resume takes up a saved hospice.
func Resume(state *State, rules *def.Scenario, rolls *dice.Stream) *Hospice {
	h := &Hospice{State: state, Rules: rules, rolls: rolls, apparatus: map[int][]int{}}
	for _, i := range indexes(rules.Expertise) {
		switch entry := rules.Expertise[i]; {
		case entry.IsAilment() && rules.Frequency(i) > 0:
			h.ailments = append(h.ailments, i)
		case entry.Diagnosis > 0:
			h.diagnoses = append(h.diagnoses, i)
		}
	}
	slices.SortStableFunc(h.diagnoses, func(a, b int) int { return rules.Expertise[b].Diagnosis - rules.Expertise[a].Diagnosis })
	for _, i := range indexes(rules.Apparatus) {
		if row := rules.Apparatus[i]; row.Name != "" {
			h.apparatus[row.Ward] = append(h.apparatus[row.Ward], i)
		}
	}
	return h
}

// Ailments lists the expertise entries that occur. The list must not be changed.
func (h *Hospice) Ailments() []int { return h.ailments }

// Step plays one day.
func (h *Hospice) Step() {
	if h.Outcome != Running {
		return
	}
	h.raiseEmergencies()
	h.receive()
	h.finishJobs()
	h.giveOutJobs()
	h.train()
	h.research()
	h.wait()
	h.closeEmergencies()
	if h.Today.Ends(calendar.Month) {
		h.closeMonth()
	}
	if h.Today++; h.Today%calendar.Month == 0 {
		h.advertise()
	}
}

func (h *Hospice) newID() int {
	h.LastID++
	return h.LastID
}

func (h *Hospice) count(change func(*Tally)) {
	for _, tally := range [...]*Tally{&h.Total, &h.Month, &h.Year} {
		change(tally)
	}
}

func (h *Hospice) addReputation(change int) {
	h.Reputation = min(max(h.Reputation+change, 0), MaxReputation)
	h.YearLow = min(h.YearLow, h.Reputation)
}

func indexes[T any](table map[int]T) []int { return slices.Sorted(maps.Keys(table)) }

// find is the first that fits, or nil.
func find[T any](list []*T, fits func(*T) bool) *T {
	if i := slices.IndexFunc(list, fits); i >= 0 {
		return list[i]
	}
	return nil
}

func without[T any](list []*T, gone *T) []*T {
	return slices.DeleteFunc(list, func(other *T) bool { return other == gone })
}

// Refusal says why an order cannot be carried out.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }
