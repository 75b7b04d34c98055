package command

import (
	"cmp"

	"fivefold/internal/def"
	"fivefold/internal/link"
)

// perform checks and runs a command, and logs the outcome of one that needs a rank.
func (t *Table) perform(c *Command, call *Call, line string) error {
	ch, outcome := call.Actor, link.OutcomeFailed
	if c.Rank > def.Player {
		// Taken first, since the command may change its actor's name or rank.
		name, loggable := string(ch.Name), t.Loggable(ch, line)
		log := func(outcome string) {
			ch.World().Log(link.Info, link.StaffCommand, "player", name, "line", loggable, "outcome", outcome)
		}
		defer func() {
			log(outcome)
			if outcome == link.OutcomeBegun {
				ch.Player.Concluded = log
			}
		}()
	}
	word, _ := Split(line)
	err := cmp.Or(t.MayRun.Run(call), c.check(ch, word, call.Args))
	if err == nil {
		if c.Secret {
			defer ch.World().InConfidence()()
		}
		err = c.Run(call)
	}
	switch {
	case err != nil:
		outcome = link.OutcomeRefused
	case call.Referred:
		outcome = link.OutcomeReferred
	case ch.IsPlayer() && ch.Player.Waiting:
		outcome = link.OutcomeBegun
	default:
		outcome = link.OutcomeDone
	}
	return err
}
