package engine

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
)

// maxQueued bounds the lines that wait for a lagged character.
const maxQueued = 200

// input runs a line at once, or queues it behind the character's lag.
func (e *Engine) input(a *account, line string) {
	switch {
	// With a question open and nothing waiting, "stop" is an answer, such as a line for the editor.
	case strings.EqualFold(strings.TrimSpace(line), "stop") && (len(a.queue) > 0 || a.body.Player.Question == nil):
		dropQueued(a)
	case len(a.queue) >= maxQueued:
		a.body.Sendf("You already have %d commands waiting, so that one is ignored. Type <command>stop</> to drop them.", maxQueued)
	default:
		a.queue = append(a.queue, line)
		e.runQueued(a)
	}
}

func dropQueued(a *account) {
	if len(a.queue) == 0 {
		a.body.Send("You have no commands waiting.")
		return
	}
	a.body.Sendf("You drop %s.", text.Count(len(a.queue), "waiting command"))
	a.queue = nil
}

func (e *Engine) runQueued(a *account) {
	for len(a.queue) > 0 && !a.body.Player.Waiting {
		if lag := a.body.LagLeft(); lag > 0 {
			if !a.dequeue.Running() {
				a.dequeue = e.world.After(lag, func() { e.runQueued(a) })
			}
			return
		}
		line := a.queue[0]
		a.queue = a.queue[1:]
		e.run(a, line)
		e.world.Settle(e.guard)
	}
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

func (e *Engine) run(a *account, line string) {
	ch := a.body
	defer func() {
		if cause := recover(); cause != nil {
			e.logPanic(cause, "player", string(ch.Name), "line", e.table.Loggable(ch, line))
			ch.Send("Sorry: that command went wrong on our side, and it has been logged.")
		}
	}()
	ch.Prompt()
	if question := ch.Player.Question; question != nil {
		ch.Player.Question = nil
		if question(line) {
			return
		}
	}
	e.table.Run(ch, line)
}

func (e *Engine) installCommands() {
	e.table.Add("Your character",
		command.Command{Name: "save", Summary: "Save now, and be told when it is on disk. The game also saves by itself.",
			PlayersOnly: true, Priority: command.Rare, Run: e.save},
		command.Command{Name: "quit", Summary: "Save and leave the game.",
			PlayersOnly: true, Peaceful: true, Whole: true, Position: def.Sleeping, Run: e.quit},
		command.Command{Name: "password", Summary: "Change your password.",
			PlayersOnly: true, Peaceful: true, Whole: true, Secret: true, Run: e.changePassword},
		command.Command{Name: "stop", Summary: "Drop the commands that you typed ahead and that are still waiting.",
			PlayersOnly: true, Whole: true, Run: func(c *command.Call) error {
				dropQueued(e.accountOf(c.Actor))
				return nil
			}},
	)
}
