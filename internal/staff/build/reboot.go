package build

import (
	"fivefold/internal/command"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// reboot is answered here only if it fails: otherwise this world is gone.
func reboot(c *command.Call) error {
	request := link.Build{Reboot: true}
	for _, ch := range c.World().Players() {
		request.Races = append(request.Races, ch.Race.Name)
		for _, class := range ch.Classes {
			request.Classes = append(request.Classes, class.Name)
		}
	}
	c.Actor.RequestBuild(request, func(built link.Built, r *world.Reload) { c.Actor.Send(outcome(built, r)) })
	return nil
}
