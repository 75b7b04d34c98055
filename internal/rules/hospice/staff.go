package hospice

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/calendar"
)

// Role is a worker's trade, numbered as the staff table numbers them.
type Role int

// The roles.
const (
	Nurse Role = iota
	Doctor
	Handyman
	Receptionist
)

// RoleNames is in the order of the roles.
func RoleNames() []string { return []string{"nurse", "doctor", "handyman", "receptionist"} }

func (r Role) String() string { return RoleNames()[r] }

// Course is what a worker can be trained in.
type Course string

// The courses. All but Practice make a doctor a specialist.
const (
	Practice   Course = "skill"
	Surgery    Course = "surgeon"
	Psychiatry Course = "psychiatrist"
	Research   Course = "researcher"
)

// Specialities is in the order of gbv.AbilityThreshold.
func Specialities() []Course { return []Course{Surgery, Psychiatry, Research} }

// The skill below which a doctor is a junior, and from which a consultant.
const (
	juniorBelow    = 250
	consultantFrom = 900
)

// Worker is one of the staff, or an applicant.
type Worker struct {
	ID           int      `json:"id"`
	Role         Role     `json:"role,omitempty"`
	Skill        int      `json:"skill"`
	Specialities []Course `json:"specialities,omitempty"`
	Junior       bool     `json:"junior,omitempty"`
	Consultant   bool     `json:"consultant,omitempty"`
	// Volunteer names, in the caller's terms, one who takes no wage and may be Away.
	Volunteer string `json:"volunteer,omitempty"`
	Away      bool   `json:"away,omitempty"`

	Job      Job    `json:"job,omitzero"`
	Tired    int    `json:"tired,omitempty"`   // jobs since the last rest
	Resting  int    `json:"resting,omitempty"` // days left
	Course   Course `json:"course,omitempty"`
	Progress int    `json:"progress,omitempty"` // in the course
}

// Is reports whether the worker has a speciality.
func (w *Worker) Is(speciality Course) bool { return slices.Contains(w.Specialities, speciality) }

// Free reports whether the worker can take on a job.
func (w *Worker) Free() bool { return !w.Away && w.Job.Days == 0 && w.Resting == 0 && w.Course == "" }

// CanWork reports whether the worker is qualified for a ward of this use.
func (w *Worker) CanWork(use def.WardUse) bool {
	switch use {
	case def.ByNurse:
		return w.Role == Nurse
	case def.BySurgeon:
		return w.Is(Surgery)
	case def.ByPsychiatrist:
		return w.Is(Psychiatry)
	default:
		return w.Role == Doctor
	}
}

// Wage is a month's: the minimum, the additions, and something for skill.
func (h *Hospice) Wage(w *Worker) int {
	if w.Volunteer != "" {
		return 0
	}
	const firstAddition = 3
	wage := h.Rules.Wages[int(w.Role)].MinSalary + w.Skill/h.Rules.Hospice.SalaryAbilityDivisor
	plainDoctor := w.Role == Doctor && !w.Junior && !w.Consultant
	for i, due := range [...]bool{w.Junior, plainDoctor, w.Is(Surgery), w.Is(Psychiatry), w.Consultant, w.Is(Research)} {
		if due {
			wage += h.Rules.Hospice.SalaryAdd[firstAddition+i]
		}
	}
	return max(wage, 0)
}

func (h *Hospice) hireFounders() {
	for _, i := range indexes(h.Rules.StartingStaff) {
		row := h.Rules.StartingStaff[i]
		role := Role(slices.Index([]bool{row.Nurse, row.Doctor, row.Handyman, row.Receptionist}, true))
		if role < 0 || len(h.Staff) >= MaxStaff {
			continue
		}
		w := &Worker{ID: h.newID(), Role: role, Skill: row.Skill}
		if row.Skill <= 100 {
			w.Skill *= MaxSkill / 100
		}
		if role == Doctor {
			w.Junior, w.Consultant = row.Junior && !row.Consultant, row.Consultant
			for i, has := range [...]bool{row.Surgeon, row.Shrink, row.Researcher} {
				if has {
					w.Specialities = append(w.Specialities, Specialities()[i])
				}
			}
		}
		h.Staff = append(h.Staff, w)
	}
}

// advertise replaces the applicants with those of the latest row whose month has been completed.
func (h *Hospice) advertise() {
	current := def.HiringRow{Month: -1}
	for _, i := range indexes(h.Rules.StaffForHire) {
		if row := h.Rules.StaffForHire[i]; row.Month <= int(h.Today)/calendar.Month && row.Month >= current.Month {
			current = row
		}
	}
	h.Applicants = nil
	for role, count := range [...]int{current.Nurses, current.Doctors, current.Handymen, current.Receptionists} {
		for range min(count, MaxApplicants) {
			h.Applicants = append(h.Applicants, h.applicant(Role(role)))
		}
	}
}

func (h *Hospice) applicant(role Role) *Worker {
	w := &Worker{ID: h.newID(), Role: role, Skill: h.rolls.Between(MaxSkill/10, MaxSkill)}
	if role == Doctor {
		w.Junior, w.Consultant = w.Skill < juniorBelow, w.Skill >= consultantFrom
		w.Specialities = slices.DeleteFunc(Specialities(), func(Course) bool { return !h.rolls.Percent(h.Rules.Charter.SpecialistPercent) })
	}
	return w
}

// Hire takes on an applicant, for a fee of a month's wage.
func (h *Hospice) Hire(w *Worker) error {
	if err := h.MayHire(); err != nil {
		return err
	}
	if err := h.buy(h.Wage(w)); err != nil {
		return err
	}
	h.Applicants, h.Staff = without(h.Applicants, w), append(h.Staff, w)
	return nil
}

// MayHire says why there is no place for another worker, or is nil.
func (h *Hospice) MayHire() error {
	if len(h.Staff) >= MaxStaff {
		return refuse("A hospice has room for only %d staff.", MaxStaff)
	}
	return nil
}

// Enlist takes on a volunteer. Callers check [Hospice.MayHire].
func (h *Hospice) Enlist(volunteer string, role Role, skill int) *Worker {
	w := &Worker{ID: h.newID(), Role: role, Skill: min(skill, MaxSkill), Volunteer: volunteer}
	h.Staff = append(h.Staff, w)
	return w
}

// Dismiss lets a worker go, with the wage for the days of this month so far, which it returns.
func (h *Hospice) Dismiss(w *Worker) int {
	owed := h.Wage(w) * int(h.Today%calendar.Month) / calendar.Month
	h.spend(owed)
	h.Staff = without(h.Staff, w)
	return owed
}

// Enrol starts a worker on a course, or with "" ends it.
func (h *Hospice) Enrol(w *Worker, course Course) error {
	switch {
	case course == "":
	case h.WardFor(def.ForTraining) == nil:
		return Refusal("You have no ward for training.")
	case course == w.Course:
		return Refusal("That course is under way already.")
	case course == Practice && w.Skill >= MaxSkill, w.Is(course):
		return Refusal("There is nothing more of that to learn.")
	case course != Practice && w.Role != Doctor:
		return Refusal("Only a doctor can become a specialist.")
	default:
		w.Job = Job{}
	}
	w.Course, w.Progress = course, 0
	return nil
}

// The progress that gives a point of skill, and a point toward an AbilityThreshold.
const (
	progressPerSkill   = 200
	progressPerAbility = 1000
)

// CourseLength is the progress at which a course ends. Practice raises skill by 200.
func (h *Hospice) CourseLength(course Course) int {
	if course == Practice {
		return 200 * progressPerSkill
	}
	return h.Rules.Hospice.AbilityThreshold[slices.Index(Specialities(), course)] * progressPerAbility
}

// trainingPace is a day's progress. A consultant on the staff doubles it.
func (h *Hospice) trainingPace(ward *Ward) int {
	aids := 10 // a bare room
	for i, kind := range [...]int{37, 60, 56} {
		if m := h.machineIn(ward.ID, kind); m != nil && !h.Broken(m) {
			aids += h.Rules.Hospice.TrainingValue[i]
		}
	}
	if find(h.Staff, func(w *Worker) bool { return w.Consultant && w.Course == "" }) != nil {
		aids *= 2
	}
	return h.Rules.Hospice.TrainingRate * aids
}

func (h *Hospice) train() {
	if find(h.Staff, func(w *Worker) bool { return w.Course != "" }) == nil {
		return
	}
	ward := h.WardFor(def.ForTraining)
	if ward == nil {
		for _, w := range h.Staff {
			w.Course, w.Progress = "", 0
		}
		return
	}
	pace := h.trainingPace(ward)
	for _, w := range h.Staff {
		if w.Course != "" && !w.Away {
			h.teach(w, pace)
		}
	}
	h.studyIn(ward)
}

func (h *Hospice) teach(w *Worker, pace int) {
	before, length := w.Progress, h.CourseLength(w.Course)
	w.Progress = max(before, min(before+pace, length))
	w.Skill = min(w.Skill+w.Progress/progressPerSkill-before/progressPerSkill, MaxSkill)
	if w.Role == Doctor {
		w.Junior, w.Consultant = w.Junior && w.Skill < juniorBelow, w.Consultant || w.Skill >= consultantFrom
	}
	if w.Progress < length && (w.Course != Practice || w.Skill < MaxSkill) {
		return
	}
	if w.Course != Practice {
		w.Specialities = append(w.Specialities, w.Course)
	}
	w.Course, w.Progress = "", 0
	h.tell(Happening{Kind: Qualified, Worker: w})
}
