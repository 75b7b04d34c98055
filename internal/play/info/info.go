// Package info tells players about themselves, each other and the game.
package info

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	library := &library{table: t}
	w.Events.Started.On(library.gather)
	w.Events.Reloaded.On(func(*world.Reload) { library.gather(w) })
	t.Add("Your character",
		command.Command{Name: "score", Summary: "See your level, numbers and state.", PlayersOnly: true, Priority: command.Common, Run: score},
		command.Command{Name: "affects", Summary: "List the spells and ailments on you.", Run: affects},
	)
	t.Add("The game",
		command.Command{Name: "who", Usage: "[NAME]", Summary: "List who is playing.", Priority: command.Common, Run: who},
		command.Command{Name: "help", Aliases: []string{"?"}, Usage: "[TOPIC]", Summary: "Read about a command, a skill or anything else.", Priority: command.Common, Run: library.help},
		command.Command{Name: "commands", Summary: "List all that you can type.", Run: commands},
	)
	installDisplay(w, t)
}

// maxWho bounds the lines of who.
const maxWho = 200

func who(c *command.Call) error {
	everyone := slices.DeleteFunc(c.World().PlayersStarting(c.Args), func(ch *world.Character) bool { return !c.Actor.Detects(ch) })
	if len(everyone) == 0 {
		return world.Refusal("Nobody of that name is playing.")
	}
	sheet := &world.Sheet{}
	for _, ch := range foremost(everyone) {
		var notes string
		if ch.Rank() > def.Player {
			notes += " (" + ch.Rank().String() + ")"
		}
		if ch.Player.Duelling {
			notes += " (pvp)"
		}
		if ch.Player.Away {
			notes += " (away)"
		}
		if !ch.Linked() {
			notes += " (link-dead)"
		}
		if c.Actor.ScreenReader() {
			sheet.Addf("%s, level %s %s %s%s", ch.FullName(), ch.Levels(), ch.Race.Name, ch.Title(class.FullName), notes)
			continue
		}
		epithet := cmp.Or(ch.Player.Epithet, text.F(" the %s", ch.Race.Name))
		sheet.Addf("[%3s %-3s] %s%s%s", ch.Levels(), ch.Title(class.WhoName), ch.Name, epithet, notes)
	}
	if len(everyone) > maxWho {
		sheet.Addf("and %d more; give the start of a name to narrow the list.", len(everyone)-maxWho)
	}
	sheet.Addf("%s.", text.Count(len(everyone), "player"))
	c.Actor.Send(sheet.Text())
	return nil
}

// foremost picks those whom who lists, by rank and level and then as they come.
// It does not sort the thousands that it leaves out.
func foremost(players []*world.Character) (best []*world.Character) {
	for _, ch := range players {
		behind := func(other *world.Character) bool {
			return cmp.Or(cmp.Compare(other.Rank(), ch.Rank()), cmp.Compare(other.Level, ch.Level)) < 0
		}
		if len(best) < maxWho || behind(best[maxWho-1]) {
			at := sort.Search(len(best), func(i int) bool { return behind(best[i]) })
			best = slices.Insert(best[:min(len(best), maxWho-1)], at, ch)
		}
	}
	return best
}

func commands(c *command.Call) error {
	var groups []string
	names := map[string][]string{}
	for _, cmd := range c.Table.For(c.Actor) {
		if names[cmd.Group] == nil {
			groups = append(groups, cmd.Group)
		}
		names[cmd.Group] = append(names[cmd.Group], cmd.Name)
	}
	sheet := &world.Sheet{}
	for _, group := range groups {
		sheet.Addf("<title>%s:</> %s", group, strings.Join(names[group], " "))
	}
	sheet.Addf("Type <command>help</> and a command to read about it. Most can be shortened.")
	c.Actor.Send(sheet.Text())
	return nil
}
