package charter

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// purpose is what a kind of ward is good for in this scenario.
func (s *site) purpose(kind int) text.Text {
	row := s.Rules.Wards[kind]
	if !row.Use.SeesSufferers() {
		return text.Text(row.Use)
	}
	var uses []text.Text
	for _, entry := range s.Ailments() {
		if s.Rules.Expertise[entry].Ward == kind {
			uses = append(uses, s.entryName(entry))
		}
	}
	if len(uses) > 1 {
		uses = []text.Text{text.F("%d cures", len(uses))}
	}
	if insight := s.Insight(kind); insight > 0 {
		uses = append(uses, text.F("diagnosis %d%%", insight))
	}
	if len(uses) == 0 {
		return "nothing yet"
	}
	return text.Join(uses, ", ")
}

func (s *site) listKinds(viewer *world.Character) {
	list := newTable("Ward", "Price", "For", "Needs")
	for _, kind := range s.WardKinds() {
		row := s.Rules.Wards[kind]
		list.add(s.wardName(kind), number(row.Cost), s.purpose(kind), text.Join(s.needs(kind), ", "))
	}
	viewer.Page(list.text(viewer) + text.F("\nThe purse holds %d crowns. Type <command>build WARD</>.", s.Purse))
}

// needs lists what a kind of ward cannot work without.
func (s *site) needs(kind int) (needs []text.Text) {
	row := s.Rules.Wards[kind]
	if row.Use.SeesSufferers() {
		needs = append(needs, text.Text(row.Use))
		for _, apparatus := range s.ApparatusFor(kind) {
			needs = append(needs, s.machineName(apparatus))
		}
	}
	if row.Needs != 0 {
		needs = append(needs, s.wardName(row.Needs))
	}
	return needs
}

func (s *site) build(c *command.Call) error {
	if c.Args == "" {
		s.listKinds(c.Actor)
		return nil
	}
	kind, found := pick(c.Args, s.WardKinds(), func(kind int) string { return s.Rules.Wards[kind].Name })
	if !found {
		return world.Refusal("No such ward can be built here. Type 'build' for a list.")
	}
	p := s.plotAt(c.Actor.Room)
	if p == nil || !p.vacant() {
		p = s.findPlot((*plot).vacant)
	}
	if p == nil {
		return world.Refusal("Every room is taken. You could 'demolish' a ward.")
	}
	ward, err := s.Build(kind, string(p.original.ID))
	if err != nil {
		return err
	}
	s.fitOut(p, ward)
	s.announce(text.F("Workmen turn %s into the %s, for %d crowns.", p.original.Name, s.wardName(kind), s.Rules.Wards[kind].Cost))
	if p.room != c.Actor.Room {
		c.Actor.Sendf("From here it is %s.", s.directions(c.Actor.Room, p.room))
	}
	if needs := s.needs(kind); len(needs) > 0 {
		c.Actor.Sendf("To work, it needs: %s.", text.Join(needs, ", "))
	}
	return nil
}

// directions is the way between two rooms, as far as is worth saying.
func (s *site) directions(from, to *world.Room) text.Text {
	const longest = 8
	var steps []string
	for from != to {
		exit := s.way(from, to)
		if exit == nil || len(steps) == longest {
			return text.Text(strings.Join(append(steps, "a long way"), ", "))
		}
		steps, from = append(steps, exit.Direction().String()), exit.To
	}
	if len(steps) == 0 {
		return "here"
	}
	return text.Text(strings.Join(steps, ", "))
}

func (s *site) demolish(c *command.Call) error {
	p := s.plotAt(c.Actor.Room)
	if p == nil || p.vacant() || c.Args != "" {
		return world.Refusal("Stand in the ward that is to be pulled down, and type 'demolish' alone.")
	}
	ward := p.ward
	c.Confirm(string(text.F("Pull down the %s, and sell what is in it?", s.wardName(ward.Kind))), func() error {
		if s.deed.site != s || p.ward != ward || !s.isRunBy(c.Actor) {
			return world.Refusal("It is no longer yours to pull down.")
		}
		for _, m := range s.Machines {
			if m.Ward == ward.ID {
				s.machines[m.ID].Destroy()
				delete(s.machines, m.ID)
			}
		}
		s.announce(text.F("Workmen strip the %s, which fetches %d crowns.", s.wardName(ward.Kind), s.Demolish(ward)))
		s.fitOut(p, nil)
		s.settle()
		return nil
	})
	return nil
}

func (s *site) listWards(c *command.Call) error {
	if len(s.Wards) == 0 {
		return world.Refusal("You have no wards yet. Type 'build' for a list.")
	}
	list := newTable("Ward", "Way", "State")
	for _, ward := range s.Wards {
		var state []text.Text
		for _, m := range s.Machines {
			if m.Ward == ward.ID {
				state = append(state, text.F("%s %s", s.machineName(m.Kind), s.state(m)))
			}
		}
		if err := s.Fault(ward); err != nil {
			state = []text.Text{text.F("<bad>%s</>", reason(err))}
		} else if len(state) == 0 {
			state = []text.Text{"ready"}
		}
		list.add(s.wardName(ward.Kind), s.directions(c.Actor.Room, s.roomOf(ward.ID)), text.Join(state, ", "))
	}
	c.Actor.Page(list.text(c.Actor))
	return nil
}

func (s *site) listApparatus(viewer *world.Character) {
	list := newTable("Apparatus", "Price", "Place", "Uses", "Note")
	for _, kind := range s.Catalogue() {
		row := s.Rules.Apparatus[kind]
		place, uses, note := s.wardName(row.Ward), text.Text("endless"), text.Text("")
		if row.Ward == 0 {
			place, note = "entrance", "sells drinks"
		}
		if strength := s.Strength(kind); strength > 0 {
			uses = number(strength)
		}
		if !s.Knows(hospice.Topic{Table: hospice.Apparatus, Index: kind}) {
			note = "needs research"
		}
		list.add(s.machineName(kind), number(row.StartCost), place, uses, note)
	}
	viewer.Page(list.text(viewer) + text.F("\nThe purse holds %d crowns. Type <command>install APPARATUS</>.", s.Purse))
}

func (s *site) install(c *command.Call) error {
	if c.Args == "" {
		s.listApparatus(c.Actor)
		return nil
	}
	kind, found := pick(c.Args, s.Catalogue(), func(kind int) string { return s.Rules.Apparatus[kind].Name })
	if !found {
		return world.Refusal("No such apparatus is to be had here. Type 'install' for a list.")
	}
	var here *hospice.Ward
	if p := s.plotAt(c.Actor.Room); p != nil {
		here = p.ward
	}
	m, err := s.Install(kind, here)
	if err == nil {
		s.announce(text.F("Carters haul the %s into %s, for %d crowns.", s.machineName(kind), s.roomOf(m.Ward).Def.Name, s.Rules.Apparatus[kind].StartCost))
	}
	return err
}

func (s *site) research(c *command.Call) error {
	topics := s.Topics()
	if len(topics) == 0 {
		return world.Refusal("There is nothing left to research.")
	}
	if c.Args == "" {
		list := newTable("Topic", "Aim", "Points")
		for _, t := range topics {
			aim := text.F("<good>discover</>")
			if s.Knows(t) {
				aim = "improve"
			}
			list.add(text.Plain(s.Name(t)), aim, text.F("%d of %d", s.Study(t).Points, s.PointsNeeded(t)))
		}
		c.Actor.Page(list.text(c.Actor) + "\n" + s.researchReport())
		return nil
	}
	topic, found := pick(c.Args, topics, s.Name)
	if !found {
		return world.Refusal("There is no such topic. Type 'research' for a list.")
	}
	s.Studying = topic
	s.announce(s.researchReport())
	return nil
}

func (s *site) researchReport() text.Text {
	if s.Studying == (hospice.Topic{}) {
		return "No research is under way."
	}
	pace, left := s.ResearchPace(), s.PointsNeeded(s.Studying)-s.Study(s.Studying).Points
	if pace == 0 {
		return text.F("Research into %s waits for a ward to do it in, and a doctor with time to spare.", s.topicName(s.Studying))
	}
	return text.F("Research into %s will take %s at today's pace.", s.topicName(s.Studying), text.Count(max(1, (left+pace-1)/pace), "day"))
}

func (s *site) borrow(c *command.Call) error {
	if c.Args != "" {
		amount, err := command.Number(c.Next(), 1, hospice.MaxPurse)
		if err != nil {
			return err
		}
		if err := s.Borrow(amount); err != nil {
			return err
		}
	}
	c.Actor.Send(s.loanReport())
	return nil
}

func (s *site) repay(c *command.Call) error {
	amount, err := s.Loan, error(nil)
	if word := c.Next(); !strings.EqualFold(word, "all") {
		amount, err = command.Number(word, 1, hospice.MaxPurse)
	}
	if err == nil {
		err = s.Repay(amount)
	}
	if err == nil {
		c.Actor.Send(s.loanReport())
	}
	return err
}

func (s *site) loanReport() text.Text {
	rate := s.Rules.Town.InterestRate
	return text.F("The purse holds %d crowns, and the loan is %d. The bank will lend %d more, at %d.%02d%% a year.", s.Purse, s.Loan, s.Credit(), rate/100, rate%100)
}
