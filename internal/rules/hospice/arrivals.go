package hospice

import (
	"cmp"
	"fmt"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/calendar"
)

// Sufferer is one who has come to be cured.
type Sufferer struct {
	ID      int `json:"id"`
	Ailment int `json:"ailment"` // an index of expertise
	// Diagnosis is complete at 100.
	Diagnosis int `json:"diagnosis,omitempty"`
	// DaysLeft is how long the sufferer will wait, and Unlisted how long until the staff notice.
	DaysLeft  int  `json:"days_left"`
	Unlisted  int  `json:"unlisted,omitempty"`
	Emergency int  `json:"emergency,omitempty"` // its id
	Spelled   bool `json:"spelled,omitempty"`   // magic has been tried
}

// Diagnosed reports whether the ailment is known.
func (s *Sufferer) Diagnosed() bool { return s.Diagnosis >= 100 }

// Rival is another hospice.
type Rival struct {
	Name       string `json:"name"`
	Reputation int    `json:"reputation"`
	Taken      int    `json:"taken,omitempty"` // sufferers
}

// Emergency is one that is under way. If its entry is a monster, it brings no sufferers.
type Emergency struct {
	calendar.Emergency
	ID        int `json:"id"`
	DealtWith int `json:"dealt_with,omitempty"`
}

func (h *Hospice) foundRivals() {
	for _, i := range indexes(h.Rules.Rivals) {
		if row := h.Rules.Rivals[i]; row.Playing && len(h.Rivals) < MaxRivals {
			h.Rivals = append(h.Rivals, &Rival{Name: cmp.Or(row.Name, fmt.Sprint("Hospice No. ", i)), Reputation: h.Reputation})
		}
	}
}

// moveRivals takes each a quarter of the way to the usual reputation, give or take its luck.
func (h *Hospice) moveRivals() {
	const luck = 25
	for _, r := range h.Rivals {
		drift := (h.Rules.Charter.RivalReputation-r.Reputation)/4 + h.rolls.Between(-luck, luck)
		r.Reputation = min(max(r.Reputation+drift, 0), MaxReputation)
	}
}

// pull is how strongly a reputation draws arrivals this month.
func (h *Hospice) pull(reputation int) int {
	if h.Today.Month() <= h.Rules.Hospice.AllocDelay {
		return 1
	}
	return max(reputation, 1)
}

// Share is the thousandths of this month's arrivals that go to a hospice of some reputation.
func (h *Hospice) Share(reputation int) int {
	all := h.pull(h.Reputation)
	for _, r := range h.Rivals {
		all += h.pull(r.Reputation)
	}
	return (1000*h.pull(reputation) + all - 1) / all
}

// Rate is how many fall ill this month, in the whole district.
func (h *Hospice) Rate() int {
	if len(h.Rules.Population) == 0 {
		return h.Rules.Charter.Arrivals
	}
	return calendar.Rate(h.Rules.Population, h.Today.Month())
}

func (h *Hospice) receive() {
	if len(h.ailments) == 0 {
		return
	}
	for range h.Today.Share(h.Rate()) {
		if h.Custom += h.Share(h.Reputation); h.Custom < 1000 {
			weighted(h, h.Rivals, func(r *Rival) int { return h.pull(r.Reputation) }).Taken++
			continue
		}
		h.Custom -= 1000
		if len(h.Sufferers) >= MaxSufferers {
			h.count(func(t *Tally) { t.Left++ })
			h.addReputation(-h.Rules.Charter.LeaveReputation)
			h.tell(Happening{Kind: TurnedAway})
			continue
		}
		s := h.admit(weighted(h, h.ailments, h.Rules.Frequency), h.Rules.Charter.Patience)
		if h.Rules.Visuals[s.Ailment-def.FirstVisual].Value > 0 {
			s.Diagnosis = 100
		}
		if find(h.Staff, func(w *Worker) bool { return w.Role == Receptionist && w.Free() }) == nil {
			s.Unlisted = h.Rules.Charter.ReceptionDays
		}
	}
}

func weighted[T any](h *Hospice, choices []T, weight func(T) int) T {
	total := 0
	for _, choice := range choices {
		total += weight(choice)
	}
	roll := h.rolls.Between(1, total)
	return choices[slices.IndexFunc(choices, func(choice T) bool {
		roll -= weight(choice)
		return roll <= 0
	})]
}

func (h *Hospice) admit(ailment, days int) *Sufferer {
	s := &Sufferer{ID: h.newID(), Ailment: ailment, DaysLeft: days}
	h.Sufferers = append(h.Sufferers, s)
	return s
}

// wait sells drinks to the sufferers, and sees off those whose time is up.
func (h *Hospice) wait() {
	for _, s := range slices.Clone(h.Sufferers) {
		h.offerDrink()
		s.Unlisted = max(0, s.Unlisted-1)
		switch s.DaysLeft--; {
		case s.DaysLeft > 0, s.Emergency == 0 && h.Attendant(s) != nil:
		case h.rolls.Percent(h.Rules.Charter.FatalPercent):
			h.die(s)
		default:
			h.discharge(s, -h.Rules.Charter.LeaveReputation, func(t *Tally) { t.Left++ })
			h.tell(Happening{Kind: Left, Sufferer: s})
		}
	}
}

func (h *Hospice) offerDrink() {
	seller := find(h.Machines, func(m *Machine) bool { return m.Ward == 0 && !h.Broken(m) })
	if seller != nil && h.rolls.Percent(h.Rules.Charter.ThirstPercent) {
		h.earn(h.Rules.Hospice.SodaPrice)
		h.count(func(t *Tally) { t.Drinks++ })
		h.wear(seller)
	}
}

func (h *Hospice) die(s *Sufferer) {
	h.discharge(s, -h.Rules.Charter.DeathReputation, func(t *Tally) { t.Died++ })
	h.tell(Happening{Kind: Died, Sufferer: s})
}

func (h *Hospice) discharge(s *Sufferer, reputation int, tally func(*Tally)) {
	if worker := h.Attendant(s); worker != nil {
		worker.Job = Job{}
	}
	h.Sufferers = without(h.Sufferers, s)
	h.addReputation(reputation)
	h.count(tally)
}

// maxEmergencies bounds those under way at once. Any more pass the hospice by.
const maxEmergencies = 5

func (h *Hospice) raiseEmergencies() {
	if len(h.Rules.Emergencies) == 0 {
		return
	}
	for _, due := range h.Schedule.Due(h.Today, h.Rules, h.ailments, h.rolls) {
		due.Size = min(due.Size, MaxSufferers, 2*MaxSufferers-len(h.Sufferers))
		if due.Size <= 0 || len(h.Emergencies) >= maxEmergencies {
			continue
		}
		e := &Emergency{Emergency: due, ID: h.newID()}
		h.Emergencies = append(h.Emergencies, e)
		h.tell(Happening{Kind: Alarm, Emergency: e})
		if h.Rules.Expertise[e.Entry].Mob != "" {
			continue
		}
		for range e.Size {
			s := h.admit(e.Entry, e.Days)
			s.Diagnosis, s.Emergency = 100, e.ID
		}
	}
}

// DealWith counts one case of an emergency, by its id, as cured or defeated.
func (h *Hospice) DealWith(id int) {
	if e := find(h.Emergencies, func(e *Emergency) bool { return e.ID == id }); e != nil {
		e.DealtWith++
	}
}

func (h *Hospice) closeEmergencies() {
	h.Emergencies = slices.DeleteFunc(h.Emergencies, func(e *Emergency) bool {
		waiting := e.Size > e.DealtWith
		if h.Rules.Expertise[e.Entry].Mob == "" {
			waiting = find(h.Sufferers, func(s *Sufferer) bool { return s.Emergency == e.ID }) != nil
		}
		switch {
		case waiting && e.DaysLeft(h.Today+1) > 0:
			return false
		case e.DealtWith >= e.Needed():
			h.earn(e.Payment(e.DealtWith))
			h.addReputation(h.Rules.Charter.EmergencyReputation)
			h.tell(Happening{Kind: Relieved, Emergency: e, Amount: e.Payment(e.DealtWith)})
		default:
			h.addReputation(-h.Rules.Charter.EmergencyReputation)
			h.tell(Happening{Kind: Overwhelmed, Emergency: e})
		}
		return true
	})
}
