// Package build lets builders read the areas again, and change them, while the game runs.
//
// No command changes the world itself. Each asks for an edit to an area's file,
// and the world follows when the game has been read again with that edit.
package build

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	const heading = "Building"
	for _, c := range []command.Command{
		{Name: "area", Usage: "[FIELD [VALUE]] | unset FIELD | new ID NAME", Summary: "Show or change the area that you are in, or begin a new one.", Run: area},
		{Name: "room", Usage: "[FIELD [VALUE]] | unset FIELD | delete", Summary: "Show, change or delete this room.", Run: room},
		{Name: "dig", Usage: "DIRECTION NAME", Summary: "Make a room that way, with a way back, and go there.", NeedsArgs: true, Run: dig},
		{Name: "link", Usage: "DIRECTION ROOM [oneway]", Summary: "Make an exit to a room that exists.", NeedsArgs: true, Run: linkRooms},
		{Name: "unlink", Usage: "DIRECTION", Summary: "Take away an exit, and its way back.", NeedsArgs: true, Whole: true, Run: unlink},
		{Name: "exit", Usage: "[DIRECTION [FIELD [VALUE]]] | DIRECTION unset FIELD", Summary: "Show where the exits lead, or change one's description or door.", Run: exit},
		{Name: "mob", Usage: "[ID [FIELD [VALUE]]] | ID unset FIELD | ID delete | new LEVEL NAME", Summary: "List, show, change or delete mobs, or make one here.", Run: mob},
		{Name: "item", Usage: "[ID [FIELD [VALUE]]] | ID unset FIELD | ID delete | new KIND NAME", Summary: "List, show, change, delete or make items.", Run: item},
		{Name: "place", Usage: "mob ID | item ID", Summary: "Have a mob or an item appear here at each reset.", NeedsArgs: true, Run: place},
		{Name: "unplace", Usage: "mob ID | item ID", Summary: "Stop a mob or an item appearing here.", NeedsArgs: true, Run: unplace},
		{Name: "shop", Usage: "MOB [FIELD [VALUE]] | MOB sells ITEM... | MOB unsell ITEM... | MOB delete", Summary: "Make a mob a shopkeeper, and stock its shop.", NeedsArgs: true, Run: shop},
		{Name: "undo", Summary: "Take back your latest change to an area.", Whole: true, Run: undo},
		{Name: "reload", Summary: "Read the areas and helps again. If any file is faulty, nothing changes.", Whole: true, Run: reload},
	} {
		c.Rank = def.Builder
		if c.Name != "reload" && c.Name != "undo" {
			c.Run = inPublic(c.Run)
		}
		t.Add(heading, c)
	}
	t.Add(heading,
		command.Command{Name: "grant", Usage: "PLAYER [AREA]", Summary: "Let a builder change an area, or list those granted.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: grant},
		command.Command{Name: "revoke", Usage: "PLAYER AREA", Summary: "Take an area from a builder.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: revoke},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, grants]{Name: "grants", Version: 1})
	t.Add("Staff", command.Command{
		Name: "reboot", Summary: "Rebuild the whole world from the game files, classes and settings too. Nobody is disconnected.",
		Rank: def.Admin, Whole: true, Run: reboot,
	})
	w.Events.Watched.On(func(watched world.Watched) {
		w.SendPlayers(text.F("[Staff] A game file changed. %s", outcome(watched.Built, watched.Reload)),
			func(ch *world.Character) bool { return ch.Rank() > def.Player })
	})
}

// inPublic keeps a command out of private areas, which have no file to change.
func inPublic(run func(*command.Call) error) func(*command.Call) error {
	return func(c *command.Call) error {
		if c.Actor.Room.Area.Private() {
			return world.Refusal("This is a private copy of an area. Leave it before you build.")
		}
		return run(c)
	}
}

func reload(c *command.Call) error {
	request(c.Actor, link.Build{Summary: "reload"}, func(built link.Built, r *world.Reload) { c.Actor.Send(outcome(built, r)) })
	return nil
}

// request asks for a build, and logs how it ended.
func request(ch *world.Character, build link.Build, done func(link.Built, *world.Reload)) {
	ch.RequestBuild(build, func(built link.Built, r *world.Reload) {
		message := "build done"
		if r == nil {
			message = "build refused"
		}
		ch.World().Log(link.Info, message, "player", string(ch.Name), "area", build.Area, "line", build.Summary, "notes", strings.Join(built.Notes, "\n"))
		done(built, r)
	})
}

func outcome(built link.Built, r *world.Reload) text.Text {
	lines := []text.Text{text.F("<bad>Nothing was changed.</>")}
	if r != nil {
		lines[0] = text.F("Reloaded: %s, %s and %s changed.", text.Count(len(r.Rooms)+r.Gone, "room"), text.Count(len(r.Mobs), "mob"), text.Count(len(r.Items), "item"))
	}
	for _, note := range built.Notes {
		lines = append(lines, text.Plain(note))
	}
	return text.Join(lines, "\n")
}
