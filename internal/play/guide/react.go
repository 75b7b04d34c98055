package guide

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// How much the guide says during one lesson, before it leaves the pupil in peace.
const (
	maxNudges    = 2
	maxStrays    = 3
	maxReminders = 4
	idleAfter    = 60 * world.Second
)

// leftAlone lists the commands whose answers scripts read. The guide adds nothing to them, unless one is the lesson.
func leftAlone(c *command.Command) bool {
	switch c.Name {
	case "gold", "score", "inventory", "time", "say", "guide":
		return true
	}
	return false
}

// soon reacts when the present step is over, unless the lessons have ended by then.
func (t *tutor) soon(ch *world.Character, react func(*pupil)) {
	t.w.Soon(func() {
		if p := studying(ch); p != nil && ch.Room != nil {
			react(p)
		}
	})
}

// prepare sees that what a command needs is there, though another may have taken it a moment ago.
func (t *tutor) prepare(c *command.Call) error {
	if p := studying(c.Actor); p != nil && slices.Contains(p.lesson.Uses, c.Command.Name) {
		t.supply(c.Actor, p)
	}
	return nil
}

func (t *tutor) heard(a command.Attempt) {
	ch := a.Actor
	p := studying(ch)
	if p == nil {
		return
	}
	p.lastTyped = t.w.Now()
	if a.Command != nil && leftAlone(a.Command) && !isAmong(a, p.lesson.Type) {
		return
	}
	t.soon(ch, func(p *pupil) {
		early := t.credit(ch, p, func(l *def.Lesson) bool { return !a.Refused && isAmong(a, l.Type) && t.inPlace(ch, l) })
		if !t.review(ch, p) && !t.answerSlip(ch, p, a) {
			t.remark(ch, p, a, early)
		}
	})
}

// isAmong reports whether a line is one of some commands or unknown words, each perhaps with a word that must follow.
func isAmong(a command.Attempt, forms []string) bool {
	name := a.Word
	if a.Command != nil {
		name = a.Command.Name
	}
	return slices.ContainsFunc(forms, func(form string) bool {
		verb, object, _ := strings.Cut(form, " ")
		return strings.EqualFold(verb, name) && (object == "" ||
			slices.ContainsFunc(strings.Fields(a.Args), func(word string) bool { return text.HasPrefixFold(object, word) }))
	})
}

// credit finishes the present lesson if it is met. Failing that it finishes the first
// later one that is, so that it is not asked for again, and reports that.
func (t *tutor) credit(ch *world.Character, p *pupil, met func(*def.Lesson) bool) (early bool) {
	for _, l := range t.guide.Lessons[slices.Index(t.guide.Lessons, p.lesson):] {
		// A command that is good anywhere may be typed by chance, and its lesson is still worth hearing.
		if (l == p.lesson || l.Room != "") && met(l) && !p.did(l) {
			p.finish(ch, l)
			return l != p.lesson
		}
	}
	return false
}

func (t *tutor) answerSlip(ch *world.Character, p *pupil, a command.Attempt) bool {
	for _, slips := range [...][]*def.Slip{p.lesson.Slips, t.guide.Slips} {
		for _, slip := range slips {
			if isAmong(a, slip.Typed) && !slices.Contains(p.answered, slip) {
				p.answered = append(p.answered, slip)
				t.say(ch, slip.Say)
				return true
			}
		}
	}
	return false
}

func (t *tutor) remark(ch *world.Character, p *pupil, a command.Attempt, early bool) {
	l, remarks := p.lesson, &t.guide.Remarks
	switch {
	case early:
		t.noteEarly(ch, p)
	case p.reminders >= maxReminders:
	case a.Command == nil:
		p.reminders++
		t.remind(ch, p, remarks.Unknown)
	case a.Refused && (isAmong(a, l.Uses) || slices.ContainsFunc(l.Type, func(form string) bool { return strings.HasPrefix(form+" ", a.Command.Name+" ") })):
		p.reminders++
		t.remind(ch, p, remarks.Refused)
		t.handOver(ch, p)
	}
}

func (t *tutor) noteEarly(ch *world.Character, p *pupil) {
	if !p.toldEarly {
		p.toldEarly = true
		t.remind(ch, p, t.guide.Remarks.Early)
	}
}

func (t *tutor) remind(ch *world.Character, p *pupil, remarks []text.Text) {
	t.say(ch, p.next(remarks), p.lesson.Hint, t.way(ch, p))
}

func stepped(s *world.Step) {
	if p := studying(s.Who); p != nil {
		p.walked = !s.Fleeing
	}
}

func (t *tutor) entered(e world.Entry) {
	ch := e.Who
	p := studying(ch)
	if p == nil || e.From == nil {
		return
	}
	lesson := p.lesson
	t.soon(ch, func(p *pupil) {
		walked := p.walked
		p.walked = false
		if p.lesson != lesson || t.review(ch, p) {
			return
		}
		if t.inPlace(ch, lesson) {
			if p.distance > 0 {
				t.say(ch, lesson.Hint)
			}
			p.distance = 0
			return
		}
		if p.strays >= maxStrays || ch.Player.Course != nil {
			return
		}
		before := p.distance
		switch way := t.way(ch, p); {
		case !walked, p.distance > 0 && p.distance <= before:
		case p.strays == maxStrays-1:
			p.strays, p.nudges = maxStrays, maxNudges
			t.say(ch, p.next(t.guide.Remarks.Lost))
		default:
			p.strays++
			t.say(ch, p.next(t.guide.Remarks.Astray), way)
		}
	})
}

func (t *tutor) struck(b *world.Blow) {
	ch := b.Victim
	if p := studying(ch); p == nil || p.toldToFlee || 3*ch.Left(world.HP) >= ch.Max(world.HP) {
		return
	}
	t.soon(ch, func(p *pupil) {
		if !p.toldToFlee && ch.InFight() && ch.Awake() {
			p.toldToFlee = true
			t.say(ch, p.next(t.guide.Remarks.Losing))
		}
	})
}

func (t *tutor) defeated(d *world.Defeat) {
	if victim := d.Victim; studying(victim) != nil && !d.Spared {
		t.soon(victim, func(p *pupil) { t.remind(victim, p, t.guide.Remarks.Died) })
	}
	if d.Victor == nil || d.Victim.Proto == nil {
		return
	}
	victor := d.Victor.Principal()
	for _, ch := range victor.PartyIn(d.Room) {
		if studying(ch) == nil {
			continue
		}
		t.soon(ch, func(p *pupil) {
			p.lastTyped = t.w.Now()
			early := t.credit(ch, p, func(l *def.Lesson) bool { return l.Defeat == d.Victim.Proto.ID })
			if !t.review(ch, p) && early {
				t.noteEarly(ch, p)
			}
			if 2*ch.Left(world.HP) < ch.Max(world.HP) && !ch.InFight() {
				t.say(ch, p.next(t.guide.Remarks.Hurt))
			}
		})
	}
}

// awaitIdleness keeps one timer a pupil, which commands need not touch.
func (t *tutor) awaitIdleness(ch *world.Character, p *pupil) {
	p.lastTyped = t.w.Now()
	if !p.idling.Running() {
		t.nudgeAfter(ch, p, idleAfter)
	}
}

func (t *tutor) nudgeAfter(ch *world.Character, p *pupil, wait world.Pulses) {
	p.idling = t.w.After(wait, func() {
		switch quiet := t.w.Now() - p.lastTyped; {
		case p.nudges >= maxNudges || ch.Player.Conn == 0:
		case quiet < idleAfter:
			t.nudgeAfter(ch, p, idleAfter-quiet)
		// One who is fighting, mending or answering a question is not at a loss.
		case ch.InFight() || ch.Position < def.Standing && ch.Left(world.HP) < ch.Max(world.HP) || ch.Player.Question != nil:
			t.nudgeAfter(ch, p, idleAfter)
		default:
			p.nudges++
			t.remind(ch, p, t.guide.Remarks.Idle)
			t.nudgeAfter(ch, p, 2*idleAfter)
		}
	})
}
