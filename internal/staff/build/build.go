// Package build lets builders read the areas again, and change them, while the game runs.
package build

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Building",
		command.Command{Name: "reload", Summary: "Read the areas and helps again. If any file is faulty, nothing changes.", Rank: def.Builder, Whole: true, Run: reload},
	)
	w.Events.Watched.On(func(watched world.Watched) {
		w.SendPlayers(text.F("[Staff] A game file changed. %s", outcome(watched.Built, watched.Reload)),
			func(ch *world.Character) bool { return ch.Rank() > def.Player })
	})
}

func reload(c *command.Call) error {
	c.Actor.RequestBuild(link.Build{}, func(built link.Built, r *world.Reload) { c.Actor.Send(outcome(built, r)) })
	return nil
}

func outcome(built link.Built, r *world.Reload) text.Text {
	sheet := &world.Sheet{}
	if r == nil {
		sheet.Addf("<bad>Nothing was changed.</>")
	} else {
		sheet.Addf("Reloaded: %s, %s and %s changed.", text.Count(len(r.Rooms)+r.Gone, "room"), text.Count(len(r.Mobs), "mob"), text.Count(len(r.Items), "item"))
	}
	for _, note := range built.Notes {
		sheet.Lines = append(sheet.Lines, text.Plain(note))
	}
	return sheet.Text()
}
