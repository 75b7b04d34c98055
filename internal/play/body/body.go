// Package body is what a living character needs: rest, recovery, food and drink.
package body

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	const seat = "[[on] FURNITURE]"
	t.Add("Rest and food",
		command.Command{Name: "rest", Usage: seat, Summary: "Rest, to recover faster.", Position: def.Sleeping, Peaceful: true, Priority: command.Common, Run: settle(def.Resting)},
		command.Command{Name: "sit", Usage: seat, Summary: "Sit down.", Position: def.Sleeping, Peaceful: true, Run: settle(def.Sitting)},
		command.Command{Name: "sleep", Usage: seat, Summary: "Sleep, to recover fastest.", Position: def.Sleeping, Peaceful: true, Priority: command.Common, Run: settle(def.Sleeping)},
		command.Command{Name: "stand", Summary: "Get to your feet.", Position: def.Sleeping, Priority: command.Common, Run: stand},
		command.Command{Name: "wake", Usage: "[SOMEONE]", Summary: "Wake up, or wake someone else.", Position: def.Sleeping, Run: wake},
		command.Command{Name: "eat", Usage: "FOOD", Summary: "Eat something that you carry.", Position: def.Resting, NeedsArgs: true, Run: eat},
		command.Command{Name: "drink", Usage: "[VESSEL]", Summary: "Drink from a fountain, or from something that you carry.", Position: def.Resting, Priority: command.Common, Run: drink},
		command.Command{Name: "fill", Usage: "VESSEL [[from] SOURCE]", Summary: "Fill a vessel at a fountain, or from another vessel.", Position: def.Resting, NeedsArgs: true, Run: fill},
		command.Command{Name: "pour", Aliases: []string{"empty"}, Usage: "VESSEL [[into] VESSEL]", Summary: "Pour a vessel out, or into another.", Position: def.Resting, NeedsArgs: true, Run: pour},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, needs]{Name: "body", Version: 1})
	w.Events.Created.On(sate)
	w.Events.Restored.On(sate)
	w.Events.Hour.On(digest)
	w.Events.Score.On(func(sheet *world.Sheet) {
		for _, complaint := range complaints(sheet.Subject) {
			sheet.Addf("You are %s.", complaint)
		}
	})
	installRecovery(w)
}
