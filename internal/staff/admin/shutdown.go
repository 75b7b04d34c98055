package admin

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const maxShutdownMinutes = 24 * 60

// warnings are the seconds left at which a shutdown is announced again.
var warnings = [...]int{60 * 60, 30 * 60, 15 * 60, 10 * 60, 5 * 60, 2 * 60, 60, 30, 10}

type countdown struct {
	world *world.World
	timer *world.Timer
}

func installShutdown(w *world.World, t *command.Table) {
	t.Add("Staff", command.Command{
		Name: "shutdown", Usage: "[MINUTES] | cancel", Summary: "Warn everyone, then save and stop the server: in a minute unless stated.",
		Rank: def.Admin, Whole: true, Run: (&countdown{world: w}).shutdown,
	})
}

func (d *countdown) shutdown(c *command.Call) error {
	if strings.EqualFold(c.Args, "cancel") {
		if !d.timer.Running() {
			return world.Refusal("No shutdown is planned.")
		}
		d.timer.Stop()
		d.announce("The shutdown has been called off.")
		return nil
	}
	minutes := 1
	if c.Args != "" {
		var err error
		if minutes, err = command.Number(c.Args, 0, maxShutdownMinutes); err != nil {
			return err
		}
	}
	d.timer.Stop()
	d.count(minutes * 60)
	return nil
}

func (d *countdown) count(seconds int) {
	if seconds == 0 {
		d.world.Keeper.Stop()
		return
	}
	left := text.Count(seconds, "second")
	if seconds >= 60 {
		left = text.Count(seconds/60, "minute")
	}
	d.announce(text.F("<bad>The server will shut down in %s.</>", left))
	next := 0
	for _, warning := range warnings {
		if warning < seconds {
			next = max(next, warning)
		}
	}
	d.timer = d.world.After(world.Pulses(seconds-next)*world.Second, func() { d.count(next) })
}

func (d *countdown) announce(line text.Text) {
	d.world.SendPlayers(line, func(*world.Character) bool { return true })
}
