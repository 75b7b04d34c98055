// Package explore is getting about and looking around: steps, doors, terrain,
// light, the sky and recall.
package explore

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	for direction := range def.DirectionCount {
		t.Add("Moving", command.Command{
			Name: direction.String(), Summary: "Go " + direction.String() + ".",
			Position: def.Standing, Priority: command.Movement, Travels: true, Run: walk(direction),
		})
	}
	const door = "DIRECTION | DOOR | CONTAINER"
	t.Add("Moving",
		command.Command{Name: "open", Usage: door, Summary: "Open a door or a container.", Position: def.Resting, NeedsArgs: true, Priority: command.Common, Run: open},
		command.Command{Name: "close", Usage: door, Summary: "Close a door or a container.", Position: def.Resting, NeedsArgs: true, Run: closeShut},
		command.Command{Name: "unlock", Usage: door, Summary: "Unlock something whose key you carry.", Position: def.Resting, NeedsArgs: true, Run: unlock},
		command.Command{Name: "lock", Usage: door, Summary: "Lock something whose key you carry.", Position: def.Resting, NeedsArgs: true, Run: lock},
		command.Command{Name: "enter", Usage: "PORTAL", Summary: "Step through a portal.", Position: def.Standing, NeedsArgs: true, Peaceful: true, Travels: true, Run: enter},
		command.Command{Name: "recall", Aliases: []string{"/"}, Summary: "Return to safety, at a cost in moves.", Position: def.Standing, Peaceful: true, PlayersOnly: true, Travels: true, Run: recall},
	)
	t.Add("Looking",
		command.Command{Name: "look", Aliases: []string{"read"}, Usage: " | SOMEONE | THING | DIRECTION | in CONTAINER", Summary: "Look at the room, or at something in it.", Position: def.Resting, Priority: command.Frequent, Run: look},
		command.Command{Name: "examine", Usage: "THING", Summary: "Look closely at something, and inside it.", Position: def.Resting, NeedsArgs: true, Run: examine},
		command.Command{Name: "exits", Summary: "See where each exit leads.", Position: def.Resting, Priority: command.Common, Run: exits},
		command.Command{Name: "scan", Usage: "[DIRECTION]", Summary: "See who is in the rooms around you.", Position: def.Resting, Run: scan},
		command.Command{Name: "where", Usage: "[NAME]", Summary: "Find players, or someone by name, in this area.", Position: def.Resting, Run: where},
		command.Command{Name: "time", Summary: "Tell the time of day.", Run: tellTime},
		command.Command{Name: "weather", Summary: "Look at the sky.", Position: def.Resting, Priority: command.Rare, Run: weather},
	)
	w.Hooks.MayEnter.Add(world.Early, mayPassGates)
	w.Hooks.MayEnter.Add(world.Early, mayCrossTerrain)
	w.Events.Stepped.On(payForStep)
	w.Events.Entered.On(func(e world.Entry) { showRoomInPassing(e.Who) })
	w.Events.Resumed.On(showRoom)
	w.Events.Hour.On(passHour)
	installDrowning(w)
}
