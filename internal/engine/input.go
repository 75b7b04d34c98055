package engine

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	// maxQueued bounds the lines that wait for a lagged character.
	maxQueued = 200
	// maxSequels bounds the commands and steps that follow from a player's lines in one
	// pulse, beyond the first of each, so that shorthand is no way to flood the game.
	maxSequels = 10
)

// sequels are the commands of the present line that are still to run.
type sequels struct {
	commands []string
	// taken is how many ran in the pulse at.
	at    world.Pulses
	taken int
}

// allow reports whether there is time for one more in this pulse.
func (s *sequels) allow(now world.Pulses) bool {
	if s.at != now {
		s.at, s.taken = now, 0
	}
	s.taken++
	return s.taken <= maxSequels
}

// midLine reports whether a line has been begun and not finished.
func (a *account) midLine() bool { return len(a.sequels.commands) > 0 || a.body.Player.Course != nil }

// endLine forgets what is left of the present line.
func (a *account) endLine() { a.sequels.commands, a.body.Player.Course = nil, nil }

// input runs a line at once, or queues it behind the character's lag.
func (e *Engine) input(a *account, line string) {
	switch {
	// With a question open and nothing waiting, "stop" is an answer, such as a line for the editor.
	case strings.EqualFold(strings.TrimSpace(line), "stop") && (len(a.queue) > 0 || a.body.Player.Question == nil):
		a.body.Answer()
		dropQueued(a)
	case len(a.queue) >= maxQueued:
		a.body.Sendf("You already have %d commands waiting, so that one is ignored. Type <command>stop</> to drop them.", maxQueued)
	default:
		a.queue = append(a.queue, line)
		e.runQueued(a)
	}
}

func dropQueued(a *account) {
	waiting := len(a.queue) + len(a.sequels.commands)
	if a.body.Player.Course != nil {
		a.body.Send("You stop where you are.")
	} else if waiting == 0 {
		a.body.Send("You have no commands waiting.")
	}
	if waiting > 0 {
		a.body.Sendf("You drop %s.", text.Count(waiting, "waiting command"))
	}
	a.queue = nil
	a.endLine()
}

func (e *Engine) runQueued(a *account) {
	for a.body != nil && (len(a.queue) > 0 || a.midLine()) && !a.body.Player.Waiting {
		wait := a.body.LagLeft()
		if wait == 0 && a.midLine() && !a.sequels.allow(e.world.Now()) {
			wait = 1
		}
		if wait > 0 {
			if !a.dequeue.Running() {
				a.dequeue = e.world.After(wait, func() { e.runQueued(a) })
			}
			return
		}
		e.runNext(a)
		e.world.Settle(e.guard)
		if a.body != nil && a.body.Player.Question != nil && a.midLine() {
			abandonLine(a, "That needs an answer")
		}
	}
}

func abandonLine(a *account, why string) {
	if len(a.sequels.commands) > 0 {
		a.body.Sendf("%s, so the rest of your line is dropped.", why)
	}
	a.endLine()
}

// built takes up reloaded areas, and lets the builder's waiting commands go on.
func (e *Engine) built(m link.Built) {
	if e.stopping {
		return
	}
	if m.Reboot {
		e.reboot(m.Game)
	} else {
		e.guard(func() { e.world.FinishBuild(m) })
	}
	for _, ch := range e.world.Players() {
		if a := e.accountOf(ch); a != nil && a.body == ch {
			e.runQueued(a)
		}
	}
}

// runNext takes a step of the player's course, or else the next command of the present line, or else begins a new line.
func (e *Engine) runNext(a *account) {
	ch, line := a.body, ""
	defer func() {
		if cause := recover(); cause != nil {
			e.logPanic(cause, "player", string(ch.Name), "line", e.table.Loggable(ch, line))
			ch.Send("Sorry: that command went wrong on our side, and it has been logged.")
			a.sequels.commands, ch.Player.Course = nil, nil
		}
	}()
	ch.Answer()
	switch {
	case ch.Player.Course != nil:
		followCourse(a)
		return
	case len(a.sequels.commands) == 0:
		typed := a.queue[0]
		a.queue = slices.Delete(a.queue, 0, 1)
		if answers(ch, typed) {
			return
		}
		commands, err := e.table.Expand(ch, typed)
		if err != nil {
			ch.Send(text.Text(err.Error()))
			return
		}
		a.sequels.commands = commands
	}
	line, a.sequels.commands = a.sequels.commands[0], a.sequels.commands[1:]
	if err := e.table.Try(ch, line); err != nil {
		ch.Send(text.Text(err.Error()))
		word, _ := command.Split(line)
		if c := e.table.Find(ch, word); c != nil && c.Travels && a.body == ch {
			abandonLine(a, "You did not get there")
		}
	}
}

// answers gives a line, just as it was typed, to the question that is open.
func answers(ch *world.Character, line string) bool {
	question := ch.Player.Question
	ch.Player.Question = nil
	return question != nil && question(line)
}

func followCourse(a *account) {
	ch := a.body
	more, err := ch.Player.Course()
	if !more {
		ch.Player.Course = nil
	}
	if err != nil && a.body == ch {
		ch.Send(text.Text(err.Error()))
		abandonLine(a, "You did not get there")
	}
}

func (e *Engine) installCommands() {
	e.table.Add("Your character",
		command.Command{Name: "save", Summary: "Save now, and be told when it is on disk. The game also saves by itself.",
			PlayersOnly: true, Priority: command.Rare, Run: e.save},
		command.Command{Name: "quit", Summary: "Save and leave the game.",
			PlayersOnly: true, Peaceful: true, Whole: true, Position: def.Sleeping, Run: e.quit},
		command.Command{Name: "password", Summary: "Change your password.",
			PlayersOnly: true, Peaceful: true, Whole: true, Secret: true, Run: e.changePassword},
		command.Command{Name: "stop", Summary: "Stop running, and drop the commands that are still waiting.",
			PlayersOnly: true, Whole: true, Run: func(c *command.Call) error {
				dropQueued(e.accountOf(c.Actor))
				return nil
			}},
	)
}
