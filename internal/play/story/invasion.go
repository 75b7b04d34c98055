package story

import (
	"slices"
	"strconv"

	"fivefold/internal/def"
	"fivefold/internal/play/talk"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/rules/dice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// invasion is an emergency of monsters, as it is saved.
type invasion struct {
	calendar.Emergency
	Mob      def.Ref `json:"mob"`
	Defeated int     `json:"defeated"`
	// Shares are the gold that each player is to have, unless the invasion is lost.
	Shares tallies `json:"shares,omitempty"`
}

func (i *invasion) left() int { return i.Size - i.Defeated }

type outcome int

const (
	won outcome = iota
	lost
	calledOff
)

// namedDefenders is how many an announcement praises by name.
const namedDefenders = 3

func (s *story) begin(e calendar.Emergency) error {
	ref := s.area.Def.Monster(e.Entry)
	if err := s.mayBring(ref); err != nil {
		return err
	}
	e.Began, e.Days = s.Today, e.Days*s.settings.Story.DaysFactor
	s.Invasion = &invasion{Emergency: e, Mob: ref}
	s.takeTheField()
	s.wake()
	s.save()
	news := text.F("%s is invaded by %s of level %d! Defeat %d within %s, for %d gold each.",
		s.area.Def.Name, s.foe(), s.world.Defs.Mobs[ref].Level, max(e.Needed(), 1), inWords(s.timeLeft()), e.Bonus).Capital()
	if cry := s.settings.Invaders[e.Entry].Cry; cry != "" {
		news = text.F("%s %s", cry, news)
	}
	talk.Announce(s.world, news)
	s.muster()
	return nil
}

// takeTheField lists the invasion, and keeps others from beginning for a while.
func (s *story) takeTheField() {
	s.stopWaiting()
	s.invaded = append(s.invaded, s)
	s.quietUntil = s.world.Now() + world.Pulses(s.world.Settings.Story.QuietSeconds)*world.Second
}

// foe names the invaders, with their number.
func (s *story) foe() text.Text {
	name, plural := s.world.Defs.Mobs[s.Invasion.Mob].Name, s.settings.Invaders[s.Invasion.Entry].Name
	switch size := s.Invasion.Size; {
	case size == 1:
		return name
	case plural == "":
		return text.F("%s and %d more", name, size-1)
	default:
		return text.F("%d %s", size, plural)
	}
}

// muster keeps all that are undefeated on the field, whatever a restart, a reload or a spell did with them.
func (s *story) muster() {
	if err := s.mayBring(s.Invasion.Mob); err != nil {
		s.warn(err)
		s.end(calledOff)
		return
	}
	for _, mob := range s.invaders.Snapshot() {
		if !s.field().has[mob.Room] && mob.Master == nil && !mob.InFight() {
			mob.Teleport(dice.Pick(s.rolls, s.field().rooms))
		}
	}
	for range s.Invasion.left() - s.invaders.Len() {
		s.bring(s.Invasion.Mob, &s.invaders, "<bad>$n bursts in!</>")
	}
}

func (s *story) timeLeft() world.Pulses {
	wholeDays := world.Pulses(s.Invasion.DaysLeft(s.Today) - 1)
	return s.dayEnds.Left() + wholeDays*s.month()/calendar.Month
}

// inWords gives a span of real time, to the nearest minute if it is long.
func inWords(span world.Pulses) string {
	seconds := int((span + world.Second - 1) / world.Second)
	if seconds < 100 {
		return text.Count(seconds, "second")
	}
	return text.Count((seconds+30)/60, "minute")
}

// fell counts an invader as defeated, and shares out its bounty.
func (s *story) fell(mob *world.Character, wounds tallies) {
	i := s.Invasion
	s.invaders.Remove(mob)
	i.Defeated++
	for _, part := range wounds.divide(i.Bonus) {
		i.Shares.add(part)
	}
	s.save()
	// Not at once, since the defeat is only half done.
	s.world.Soon(func() {
		switch {
		case s.Invasion != i:
		case i.left() == 0:
			s.end(won)
		default:
			for _, part := range wounds {
				if ch := s.claimants[part.Claim]; ch != nil {
					ch.Sendf("<dim>%s left. Your share so far is %d gold.</>", text.Count(i.left(), "invader"), i.Shares.of(part.Claim))
				}
			}
		}
	})
}

func (s *story) judge() {
	if i := s.Invasion; i.Defeated >= max(i.Needed(), 1) {
		s.end(won)
	} else {
		s.end(lost)
	}
}

// end is all done in one step, so the payments and the end reach the disk together or not at all.
func (s *story) end(how outcome) {
	i, place := s.Invasion, s.area.Def.Name
	s.Invasion = nil
	s.invaded = slices.DeleteFunc(s.invaded, func(other *story) bool { return other == s })
	s.save()
	sendAway(s.invaders.Snapshot())
	switch how {
	case won:
		talk.Announce(s.world, text.F("%s is saved%s: %d of %d defeated.", place, thanksTo(i.Shares), i.Defeated, i.Size).Capital())
	case calledOff:
		talk.Announce(s.world, text.F("%s is left in peace: the invasion is called off.", place).Capital())
	case lost:
		talk.Announce(s.world, text.F("%s is overrun: %d of %d defeated, and %d needed. The rest make off.", place, i.Defeated, i.Size, max(i.Needed(), 1)).Capital())
		for _, share := range i.Shares {
			if ch := s.claimants[share.Claim]; ch != nil {
				ch.Sendf("The invasion was not beaten, so there is no bounty.")
			}
		}
		return
	}
	s.payOut(i)
}

func thanksTo(shares tallies) string {
	var names []string
	for _, share := range shares.greatestFirst() {
		if share.Name != "" && len(names) < namedDefenders {
			names = append(names, share.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	if others := len(shares) - len(names); others > 0 {
		names = append(names, strconv.Itoa(others)+" more")
	}
	return " by " + text.List(names, "and")
}
