package charter

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/play/recruit"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func (s *site) listStaff(c *command.Call) error {
	if len(s.Staff) == 0 {
		return world.Refusal("You have no staff yet. Type 'hire' to see who has applied.")
	}
	list := newTable("Name", "Calling", "Skill", "Wage", "Now")
	for _, w := range s.Staff {
		wage := number(s.Wage(w))
		if w.Volunteer != "" {
			wage = "food"
		}
		_, doing := s.post(w)
		if w.Away {
			doing = "off duty"
		} else if w.Course != "" {
			doing += text.F(" (%s, %d%%)", w.Course, 100*w.Progress/max(1, s.CourseLength(w.Course)))
		}
		list.add(s.workerName(w).Capital(), calling(w), number(w.Skill), wage, doing)
	}
	c.Actor.Page(list.text(c.Actor) + text.F("\nWages come to %d crowns a month.", s.Wages()))
	return nil
}

// worker finds one by name or by calling.
func (s *site) worker(typed string, among []*hospice.Worker) (*hospice.Worker, bool) {
	selector := command.Select(typed)
	found := command.Pick(selector, among, func(w *hospice.Worker) []string {
		return keywords(s.workerName(w), text.Text(w.Role.String()), text.Text(strings.ReplaceAll(string(calling(w)), ",", "")))
	})
	if len(found) == 0 || selector.All {
		return nil, false
	}
	return found[0], true
}

const notOnStaff = world.Refusal("Nobody of that name works here. Type 'payroll' for a list.")

func (s *site) hire(c *command.Call) error {
	if len(s.Applicants) == 0 {
		return world.Refusal("Nobody is looking for work this month.")
	}
	ablest := slices.Clone(s.Applicants)
	slices.SortStableFunc(ablest, func(a, b *hospice.Worker) int { return cmp.Or(cmp.Compare(a.Role, b.Role), b.Skill-a.Skill) })
	if c.Args == "" {
		list := newTable("Applicant", "Calling", "Skill", "Wage")
		for _, w := range ablest {
			list.add(s.workerName(w), calling(w), number(w.Skill), number(s.Wage(w)))
		}
		c.Actor.Page(list.text(c.Actor) + text.F("\nType <command>hire NAME</>, or a calling for the ablest. Others apply next month."))
		return nil
	}
	w, found := s.worker(c.Args, ablest)
	if !found {
		return world.Refusal("Nobody like that has applied this month. Type 'hire' for a list.")
	}
	err := s.Hire(w)
	if err == nil {
		s.announce(text.F("%s (%s) is hired, for %d crowns now and as much each month.", s.workerName(w), calling(w), s.Wage(w)))
	}
	return err
}

func (s *site) sack(c *command.Call) error {
	w, found := s.worker(c.Args, s.Staff)
	if !found {
		return notOnStaff
	}
	s.announce(text.F("%s is dismissed, with %d crowns in wages owed.", s.workerName(w).Capital(), s.Dismiss(w)))
	s.retire(w.ID, "")
	return nil
}

func (s *site) school(c *command.Call) error {
	courses := append(hospice.Specialities(), hospice.Practice, "stop")
	name, course := c.Args, hospice.Practice
	if at := strings.LastIndex(name, " "); at >= 0 {
		if chosen, found := command.Choose(name[at+1:], courses, func(c hospice.Course) string { return string(c) }); found {
			name, course = name[:at], chosen
		}
	}
	w, found := s.worker(name, s.Staff)
	if !found {
		return notOnStaff
	}
	line := text.F("%s leaves all other work, to study (%s).", s.workerName(w).Capital(), course)
	if course == "stop" {
		course, line = "", text.F("%s goes back to work.", s.workerName(w).Capital())
	}
	err := s.Enrol(w, course)
	if err == nil {
		s.announce(line)
	}
	return err
}

// volunteerID tells a recruit from every other: a player has only one of each kind.
func volunteerID(r *recruit.Recruit) string { return string(r.Owner.Name) + " " + string(r.Proto.ID) }

// recruitOf is the recruit that a worker stands for, or nil if it or its owner is not in the game.
func (s *site) recruitOf(w *hospice.Worker) *recruit.Recruit {
	name, _, _ := strings.Cut(w.Volunteer, " ")
	if owner := s.world.Player(name); owner != nil {
		for _, r := range recruit.Of(owner) {
			if volunteerID(r) == w.Volunteer {
				return r
			}
		}
	}
	return nil
}

func (s *site) employ(c *command.Call) error {
	const baseSkill, perLevel = 200, 10
	at := strings.LastIndex(c.Args, " ")
	if at < 0 {
		return command.ErrUsage
	}
	role, found := command.ChooseName(c.Args[at+1:], hospice.RoleNames())
	if !found || hospice.Role(role) == hospice.Doctor {
		return world.Refusal("A recruit can work as a nurse, a handyman or a receptionist.")
	}
	selector := command.Select(strings.TrimSuffix(c.Args[:at], " as"))
	named := command.Pick(selector, recruit.Of(c.Actor), func(r *recruit.Recruit) []string { return r.Keywords })
	if len(named) == 0 || selector.All {
		return world.Refusal("You have no such recruit.")
	}
	r := named[0]
	switch {
	case slices.ContainsFunc(s.Staff, func(w *hospice.Worker) bool { return w.Volunteer == volunteerID(r) }):
		return world.Refuse("%s works here already.", r.Name)
	case r.OffDuty() != "":
		return world.Refuse("%s is %s. Only one that is benched and fed can work.", r.Name, r.OffDuty())
	case s.MayHire() != nil:
		return s.MayHire()
	case !r.TakeBoard():
		return world.Refuse("%s works for a meal a month, paid in advance, and you have no food.", r.Name)
	}
	w := s.Enlist(volunteerID(r), hospice.Role(role), baseSkill+perLevel*r.Level)
	s.announce(text.F("%s is taken on as a %s, for a meal a month.", r.Name.Capital(), w.Role))
	return nil
}

// musterRecruits puts on duty those that are at hand with their owners, and on payday feeds them.
func (s *site) musterRecruits(payday bool) {
	for _, w := range slices.Clone(s.Staff) {
		if w.Volunteer == "" {
			continue
		}
		r := s.recruitOf(w)
		w.Away = r == nil || r.OffDuty() != "" || !s.inside.Has(r.Owner)
		if payday && (r == nil || r.Stabled || !s.inside.Has(r.Owner) || !r.TakeBoard()) {
			s.announce(text.F("%s has had no meal for the month's work, and gives notice.", s.workerName(w).Capital()))
			s.Dismiss(w)
			s.retire(w.ID, "")
		}
	}
}
