package quest

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// describe is the present step as a sentence.
func (t task) describe(ch *world.Character) text.Text {
	defs, step := ch.World().Defs, t.step()
	giver, done := defs.Mobs[t.quest.Giver].Name, t.Count
	var told text.Text
	switch {
	case step.Talk != "":
		told = text.F("Talk to %s.", defs.Mobs[step.Talk].Name)
	case step.Fetch != "":
		told, done = text.F("Bring %s to %s.", defs.Items[step.Fetch].Name, giver), min(len(t.fetched(ch)), step.Count)
	case step.Defeat != "":
		told = text.F("Defeat %s.", defs.Mobs[step.Defeat].Name)
	case step.Reach != "":
		told = text.F("Find %s.", defs.Rooms[step.Reach].Name)
	default:
		return text.F("Go back and talk to %s.", giver)
	}
	if step.Hint != "" {
		told = step.Hint
	}
	if step.Count > 1 {
		told += text.F(" (%d of %d)", done, step.Count)
	}
	return told
}

func (b *board) showJournal(c *command.Call) error {
	sheet := &world.Sheet{}
	for _, t := range b.tasks(c.Actor) {
		sheet.Addf("<title>%s</>\n  %s", t.quest.Name, t.describe(c.Actor))
	}
	if len(sheet.Lines) == 0 {
		sheet.Addf("You have no quests under way. Those who have work for you are marked when you look.")
	}
	var done []text.Text
	for _, id := range world.Part[journal](c.Actor).Done {
		if q := b.byID[id]; q != nil {
			done = append(done, q.Name)
		}
	}
	if len(done) > 0 {
		sheet.Addf("Completed: %s.", text.Join(done, "; "))
	}
	c.Actor.Send(sheet.Text())
	return nil
}

func (b *board) abandon(c *command.Call) error {
	selector := command.Select(c.Args)
	found := command.Pick(selector, b.tasks(c.Actor), func(t task) []string { return []string{t.quest.Name.Unstyled()} })
	if len(found) == 0 || selector.All {
		return world.Refusal("You have no such quest. Type 'journal' for a list.")
	}
	j := world.Part[journal](c.Actor)
	j.Open = slices.DeleteFunc(j.Open, func(e *entry) bool { return e == found[0].entry })
	c.Actor.Changed()
	c.Actor.Sendf("You give up %s.", found[0].quest.Name)
	return nil
}
