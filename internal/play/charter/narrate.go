package charter

import (
	"slices"

	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// narrate tells of a happening: to the room if it is routine, and otherwise to the whole hospice.
func (s *site) narrate(what hospice.Happening) {
	if what.Sufferer != nil {
		s.narrateCase(what, nil)
	} else if line := s.news(what); line != "" {
		s.announce(line)
	}
}

// narrateCase tells of a sufferer. The work was a worker's, or else the healer's.
func (s *site) narrateCase(what hospice.Happening, healer *world.Character) {
	sufferer := what.Sufferer
	act := world.Act{Actor: healer, Target: s.figure(sufferer.ID), Text: s.entryName(sufferer.Ailment), More: number(what.Amount)}
	if what.Worker != nil {
		act.Actor = s.figure(what.Worker.ID)
	}
	show := func(t text.Template) {
		if act.Actor != nil && act.Target != nil {
			act.Show(t)
		}
	}
	switch what.Kind {
	case hospice.Examined:
		show("$n examine[s] $N, and [are|is] not sure yet.")
	case hospice.Diagnosed:
		show("$n examine[s] $N, and find[s] $t.")
	case hospice.Unmoved:
		show("$n treat[s] $N, to no effect.")
	case hospice.Cured:
		show("<good>$n cure[s] $N of $t, for a fee of $T crowns.</>")
		s.retire(sufferer.ID, "$n goes home whistling.")
	case hospice.Died:
		s.announce(text.F("<bad>%s has died of %s.</>", s.suffererName(sufferer).Capital(), act.Text))
		s.retire(sufferer.ID, "$n is carried out under a sheet.")
	default:
		s.announce(text.F("%s has given up waiting, and gone home to complain.", s.suffererName(sufferer).Capital()))
		s.retire(sufferer.ID, "")
	}
}

func (s *site) news(what hospice.Happening) text.Text {
	switch e := what.Emergency; what.Kind {
	case hospice.TurnedAway:
		return "The hospice is full, and a sufferer is turned away."
	case hospice.BrokeDown:
		return text.F("<bad>The %s has broken down.</>", s.machineName(what.Machine.Kind))
	case hospice.Repaired:
		if worker := s.figure(what.Worker.ID); worker != nil {
			world.Act{Actor: worker, Text: s.machineName(what.Machine.Kind)}.Show("$n repairs the $t.")
		}
	case hospice.Qualified:
		return text.F("<good>%s has finished training: %s, with a skill of %d.</>", s.workerName(what.Worker).Capital(), calling(what.Worker), what.Worker.Skill)
	case hospice.Discovered:
		return text.F("<good>Research has mastered %s.</> Type <command>research</> to set the next topic.", s.topicName(what.Topic))
	case hospice.Improved:
		return text.F("<good>Research has improved %s.</> Type <command>research</> to set the next topic.", s.topicName(what.Topic))
	case hospice.Alarm:
		return text.F("<bad>The bell rings for an emergency!</> %s", s.plight(e))
	case hospice.Relieved:
		return text.F("<good>The emergency is over, with %d of %d dealt with. The town pays %d crowns.</>", e.DealtWith, e.Size, what.Amount)
	case hospice.Overwhelmed:
		return text.F("<bad>The emergency is over, with only %d of %d dealt with. The town will remember it.</>", e.DealtWith, e.Size)
	case hospice.MonthEnded:
		m := what.Entry
		return text.F("<title>Month %d ends:</> %d cured, %d lost; balance %d, reputation %d.", m.Month, m.Cured, m.Died+m.Left, m.Balance, m.Reputation)
	case hospice.DrinksAward:
		return text.F("<good>The Cordial Makers award %d crowns for the year's sale of drinks.</>", what.Amount)
	case hospice.RenownAward:
		return text.F("<good>The Crown awards %d crowns for a year of good repute.</>", what.Amount)
	case hospice.MercyAward:
		return text.F("<good>The Crown awards %d crowns for a year without a death.</>", what.Amount)
	case hospice.Indebted:
		return text.F("You would have won this quarter, but for the loan. Type <command>repay all</> when you can.")
	case hospice.Nearing:
		if what.Goal.Wins {
			return text.F("<good>A goal is in sight: %s.</>", progress(what.Goal))
		}
		return text.F("<bad>The Crown warns that the charter is revoked if a year ends with %s.</>", standing(what.Goal))
	default:
	}
	return ""
}

// plight is an emergency's terms.
func (s *site) plight(e *hospice.Emergency) text.Text {
	what := text.F("%s of %s: cure", text.Count(e.Size, "case"), s.entryName(e.Entry))
	if s.Rules.Expertise[e.Entry].Mob != "" {
		what = text.F("%s (x%d) at the door: defeat", s.entryName(e.Entry).Capital(), e.Size)
	}
	return text.F("%s %d within %s, for %d crowns each.", what, e.Needed(), text.Count(max(1, e.DaysLeft(s.Today)), "day"), e.Bonus)
}

func (s *site) topicName(t hospice.Topic) text.Text {
	name := text.Plain(s.Name(t))
	switch {
	case t.Table == hospice.Apparatus:
		return "the " + name
	case s.Rules.Expertise[t.Index].IsAilment():
		return "the cure for " + name
	}
	return name
}

func (s *site) reasonsLost() text.Text {
	for _, group := range s.Goals(false) {
		if !slices.ContainsFunc(group, func(g hospice.Goal) bool { return !g.Holds }) {
			return text.F("The year ended with %s.", allOf(group, standing))
		}
	}
	return ""
}
