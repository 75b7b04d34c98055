package charter

import (
	"fivefold/internal/play/language"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/rules/xp"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// windClock sets the time to the end of the day, if it is not running.
func (s *site) windClock() {
	if !s.clock.Running() {
		month := s.Rules.Calendar.MonthSeconds * int(world.Second)
		s.clock = s.world.After(world.Pulses(s.Today.Share(month)), s.passDay)
	}
}

// daysPerSave bounds the days that a crash can take back. Cutting a record costs more than playing a day.
const daysPerSave = 5

// passDay moves the calendar on, if a holder is inside and at the keyboard.
func (s *site) passDay() {
	if s.inside.Len() == 0 {
		return
	}
	defer func() {
		if s.deed.site == s {
			s.windClock()
		}
	}()
	attended := false
	for _, ch := range s.inside.Snapshot() {
		if ch.Linked() && s.isRunBy(ch) {
			attended = true
			if p := s.deed.partner(ch); p != nil {
				p.Days++
			}
		}
	}
	if !attended {
		return
	}
	s.musterRecruits(s.Today.Ends(calendar.Month))
	if s.Today.Ends(daysPerSave) {
		s.holder.Changed()
	}
	s.Step()
	if s.show(); s.Outcome != hospice.Running {
		s.conclude()
	}
}

// settle follows anything that a player does to the model.
func (s *site) settle() {
	s.holder.Changed()
	s.show()
}

func (s *site) show() {
	for _, what := range s.Happenings() {
		s.narrate(what)
	}
	s.stage()
}

// announce tells every player inside.
func (s *site) announce(line text.Text) {
	s.world.Broadcast(s.inside.Snapshot(), line, func(*world.Character) bool { return true })
}

// holders lists the holder and the partners who are in the game.
func (s *site) holders() []*world.Character {
	all := []*world.Character{s.holder}
	for _, p := range s.deed.Partners {
		if ch := s.world.Player(p.Name); ch != nil && ch != s.holder {
			all = append(all, ch)
		}
	}
	return all
}

// conclude ends a charter that is won or lost. Its end and every prize are in one commit.
func (s *site) conclude() {
	world.Part[papers](s.holder).Held = nil
	s.holder.Changed()
	name := text.Plain(s.charter.Name)
	for _, ch := range s.holders() {
		if s.Outcome == hospice.Lost {
			ch.Sendf("\n<bad>The Crown has read the year's figures, and revokes the charter of %s.</>\n%s\nYou may take it again, from the beginning.\n", name, s.reasonsLost())
			continue
		}
		ch.Sendf("\n<good>The charter of %s is fulfilled!</>", name)
		if debriefing := s.Rules.Debriefing.In(language.Of(ch)); debriefing != "" {
			ch.Send(text.Markup(debriefing))
		}
		s.payPrize(ch)
		ch.Send("")
	}
	s.close()
}

func (s *site) payPrize(ch *world.Character) {
	prize := &s.Rules.Charter
	switch p := s.deed.partner(ch); {
	case hasWon(ch, s.charter):
		ch.Send("You have had its prize before.")
	case ch != s.holder && 100*p.Days < prize.PrizeShare*int(s.Today):
		ch.Sendf("The prize is for those who served %d%% of its days, and you served %d of %d.", prize.PrizeShare, p.Days, int(s.Today))
	default:
		own := world.Part[papers](ch)
		own.Won = append(own.Won, s.charter.ID)
		gold := min(prize.PrizeGold, ch.GoldRoom())
		ch.AddGold(gold)
		ch.Sendf("The Crown pays you %d gold.", gold)
		ch.Award(xp.Award{Base: prize.PrizeExperience, Unscaled: true, Uncapped: true}, s.area)
	}
}
