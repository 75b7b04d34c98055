package hospice

import (
	"slices"

	"fivefold/internal/def"
)

// Job is what a worker is busy with: a sufferer, or else a machine. All but Days are ids.
type Job struct {
	Days     int `json:"days"`
	Ward     int `json:"ward,omitempty"`
	Sufferer int `json:"sufferer,omitempty"`
	Machine  int `json:"machine,omitempty"`
}

// Attendant is the worker who is seeing a sufferer, or nil.
func (h *Hospice) Attendant(s *Sufferer) *Worker {
	return find(h.Staff, func(w *Worker) bool { return w.Job.Sufferer == s.ID })
}

// WhereIs is the ward in which a sufferer is being seen or waits for a cure, or nil for the entrance.
func (h *Hospice) WhereIs(s *Sufferer) *Ward {
	if worker := h.Attendant(s); worker != nil {
		return h.Ward(worker.Job.Ward)
	}
	if !s.Diagnosed() || s.Unlisted > 0 {
		return nil
	}
	return h.curingWard(s.Ailment)
}

// curingWard prefers one that is in order.
func (h *Hospice) curingWard(entry int) *Ward {
	kind := h.Rules.Expertise[entry].Ward
	if ward := find(h.Wards, func(w *Ward) bool { return w.Kind == kind && h.inOrder(w) }); ward != nil {
		return ward
	}
	return h.wardOfKind(kind)
}

func (h *Hospice) inOrder(ward *Ward) bool {
	kind, _ := h.missing(ward)
	return kind < 0 && !h.lacksNeighbour(ward)
}

// Obstacle says why nobody can use an expertise entry, or is nil.
func (h *Hospice) Obstacle(entry int) error {
	row := h.Rules.Expertise[entry]
	switch ward := h.curingWard(entry); {
	case !slices.Contains(h.WardKinds(), row.Ward):
		return refuse("Only magic can cure %s in these parts.", row.Name)
	case !h.Knows(Topic{Expertise, entry}):
		return refuse("No cure for %s is known. Research it.", row.Name)
	case ward == nil:
		return refuse("You have no %s.", h.Rules.Wards[row.Ward].Name)
	default:
		return h.Fault(ward)
	}
}

// Holdup says why the staff will never get to a sufferer as things stand, or is nil.
func (h *Hospice) Holdup(s *Sufferer) error {
	unstaffed := func(entry int) error {
		use := h.Rules.Wards[h.Rules.Expertise[entry].Ward].Use
		if find(h.Staff, func(w *Worker) bool { return w.CanWork(use) && !w.Away }) == nil {
			return refuse("You have no %s.", use)
		}
		return nil
	}
	if s.Diagnosed() {
		if err := h.Obstacle(s.Ailment); err != nil {
			return err
		}
		return unstaffed(s.Ailment)
	}
	var why error = Refusal("You have no working ward for diagnosis.")
	for _, entry := range h.diagnoses {
		if h.Obstacle(entry) == nil {
			if why = unstaffed(entry); why == nil {
				break
			}
		}
	}
	return why
}

func (h *Hospice) giveOutJobs() {
	for _, urgent := range [...]bool{true, false} {
		for _, s := range h.Sufferers {
			if s.Emergency != 0 != urgent || s.Unlisted > 0 || h.Attendant(s) != nil {
				continue
			}
			if s.Diagnosed() {
				h.see(s, s.Ailment)
			} else {
				_ = slices.ContainsFunc(h.diagnoses, func(entry int) bool { return h.see(s, entry) })
			}
		}
	}
	for _, m := range h.Machines {
		halfWorn := m.Wear > 0 && 2*m.Wear >= h.Strength(m.Kind)
		if halfWorn && find(h.Staff, func(w *Worker) bool { return w.Job.Machine == m.ID }) == nil {
			if w := find(h.Staff, func(w *Worker) bool { return w.Role == Handyman && w.Free() }); w != nil {
				h.begin(w, Job{Ward: m.Ward, Machine: m.ID})
			}
		}
	}
}

// see sets a free worker to use an entry on a sufferer, in a free ward, and reports whether it could.
func (h *Hospice) see(s *Sufferer, entry int) bool {
	kind := h.Rules.Expertise[entry].Ward
	ward := find(h.Wards, func(ward *Ward) bool {
		return ward.Kind == kind && find(h.Staff, func(w *Worker) bool { return w.Job.Ward == ward.ID && w.Job.Sufferer != 0 }) == nil && h.inOrder(ward)
	})
	if ward == nil || !h.Knows(Topic{Expertise, entry}) {
		return false
	}
	var chosen *Worker // the least specialised, to keep the others for what only they can do
	use := h.Rules.Wards[kind].Use
	for _, w := range h.Staff {
		if w.Free() && w.CanWork(use) && (chosen == nil || len(w.Specialities) < len(chosen.Specialities)) {
			chosen = w
		}
	}
	if chosen != nil {
		h.begin(chosen, Job{Ward: ward.ID, Sufferer: s.ID})
	}
	return chosen != nil
}

func (h *Hospice) begin(w *Worker, job Job) {
	if job.Days = h.Rules.Charter.WorkDays; w.Junior {
		job.Days++
	}
	w.Job = job
}

func (h *Hospice) finishJobs() {
	for _, w := range h.Staff {
		w.Resting = max(0, w.Resting-1)
		switch job := w.Job; {
		case w.Away:
			w.Job = Job{}
		case job.Days > 1:
			w.Job.Days--
		case job.Days == 1:
			w.Job = Job{}
			h.finish(w, job)
			h.tire(w)
		}
	}
}

func (h *Hospice) finish(w *Worker, job Job) {
	s := find(h.Sufferers, func(s *Sufferer) bool { return s.ID == job.Sufferer })
	m := find(h.Machines, func(m *Machine) bool { return m.ID == job.Machine })
	switch ward := h.Ward(job.Ward); {
	case m != nil && m.Wear > 0 && h.rolls.Percent(h.sureness(w.Skill)):
		h.Repair(m)
		h.tell(Happening{Kind: Repaired, Machine: m, Worker: w})
	case s == nil || ward == nil:
	case s.Diagnosed():
		h.cure(s, ward, w, w.Skill)
	default:
		h.useWard(ward)
		h.examine(s, h.Insight(ward.Kind), w, w.Skill)
	}
}

// tire sends a worker to rest, which takes a third as long with a ward for it.
func (h *Hospice) tire(w *Worker) {
	if w.Tired++; w.Tired < h.Rules.Charter.Stamina {
		return
	}
	w.Tired, w.Resting = 0, h.Rules.Charter.RestDays
	if h.WardFor(def.ForRest) != nil {
		w.Resting /= 3
	}
}

// sureness is the percentage of work that succeeds at some skill.
func (h *Hospice) sureness(skill int) int {
	novice := h.Rules.Charter.NovicePercent
	return novice + (100-novice)*skill/MaxSkill
}

// Insight is the percentage of a diagnosis that the best known method gives in a kind of ward.
func (h *Hospice) Insight(kind int) int {
	for _, entry := range h.diagnoses {
		if row, topic := h.Rules.Expertise[entry], (Topic{Expertise, entry}); row.Ward == kind && h.Knows(topic) {
			return row.Diagnosis + h.improvement(topic)
		}
	}
	return 0
}

// examine gives from half of the insight to half as much again, by skill.
func (h *Hospice) examine(s *Sufferer, insight int, by *Worker, skill int) {
	s.Diagnosis = min(100, s.Diagnosis+max(1, insight*(MaxSkill/2+skill)/MaxSkill))
	kind := Examined
	if s.Diagnosed() {
		kind = Diagnosed
	}
	h.tell(Happening{Kind: kind, Sufferer: s, Worker: by})
}

// Remedy is what an ailment's cure costs for each use, and how effective it is, in percent.
func (h *Hospice) Remedy(entry int) (cost, rating int) {
	better := h.improvement(Topic{Expertise, entry})
	return h.Rules.Hospice.StartCost * max(0, 100-better) / 100, min(100, h.Rules.Hospice.StartRating+better)
}

func (h *Hospice) cure(s *Sufferer, ward *Ward, by *Worker, skill int) {
	cost, rating := h.Remedy(s.Ailment)
	h.spend(cost)
	if h.rolls.Percent(rating * h.sureness(skill) / 100) {
		h.heal(s, by)
	} else {
		h.tell(Happening{Kind: Unmoved, Sufferer: s, Worker: by})
		if h.rolls.Percent(h.Rules.Charter.FatalPercent) {
			h.die(s)
		}
	}
	h.useWard(ward)
}

func (h *Hospice) heal(s *Sufferer, by *Worker) {
	fee := h.Rules.Expertise[s.Ailment].Fee
	h.earn(fee)
	h.discharge(s, h.Rules.Charter.CureReputation, func(t *Tally) { t.Cured++ })
	h.DealWith(s.Emergency)
	h.tell(Happening{Kind: Cured, Sufferer: s, Worker: by, Amount: fee})
}

// bedsideInsight is the percentage of a diagnosis that a holder makes with no ward.
const bedsideInsight = 35

// Treat is a holder's own work: a step in diagnosis, or else the cure, in the sufferer's ward.
func (h *Hospice) Treat(s *Sufferer, skill int) error {
	switch {
	case h.Attendant(s) != nil:
		return Refusal("Your staff have that case in hand.")
	case !s.Diagnosed():
		h.examine(s, bedsideInsight, nil, skill)
	default:
		if err := h.Obstacle(s.Ailment); err != nil {
			return err
		}
		h.cure(s, h.curingWard(s.Ailment), nil, skill)
	}
	return nil
}

// Enchant tries a healing spell, which needs no ward and does no harm, but has only one chance.
func (h *Hospice) Enchant(s *Sufferer) error {
	if s.Spelled {
		return Refusal("Magic has done all that it can for this one.")
	}
	if s.Spelled = true; h.rolls.Percent(h.Rules.Charter.SpellPercent) {
		h.heal(s, nil)
	} else {
		h.tell(Happening{Kind: Unmoved, Sufferer: s})
	}
	return nil
}
