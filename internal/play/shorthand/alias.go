// Package shorthand lets a typed line stand for more than it says: aliases, semicolons and speedwalks.
package shorthand

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/world"
)

const (
	maxAliases    = 50
	maxNameLength = 16
	maxBodyBytes  = 400
)

// aliases are a player's own words, in lower case, and what each stands for.
type aliases struct {
	Bodies map[string]string `json:"bodies,omitempty"`
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	// Whole, so that nobody can be forced to use them. Secret, since an alias may hold a tell.
	t.Add("Settings",
		command.Command{Name: "alias", Aliases: []string{"aliases"}, Usage: "[NAME [COMMANDS]]", Summary: "Make a word of your own stand for one or more commands. Alone, it lists them.", PlayersOnly: true, Whole: true, Secret: true, Run: alias},
		command.Command{Name: "unalias", Usage: "NAME", Summary: "Forget one of your aliases.", PlayersOnly: true, NeedsArgs: true, Whole: true, Secret: true, Run: unalias},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, aliases]{Name: "aliases", Version: 1})
	t.Shorthand = func(ch *world.Character, line string) ([]string, error) { return expand(t, ch, line) }
}

func aliasesOf(ch *world.Character) map[string]string {
	if own := world.Peek[aliases](ch); own != nil {
		return own.Bodies
	}
	return nil
}

func alias(c *command.Call) error {
	name, body, _ := strings.Cut(c.Args, " ")
	name, body = strings.ToLower(name), strings.TrimSpace(body)
	bodies := aliasesOf(c.Actor)
	switch {
	case name == "":
		return listAliases(c.Actor)
	case body != "":
		return define(c, name, body)
	case bodies[name] == "":
		return world.Refusal("You have no alias of that name.")
	}
	c.Actor.Sendf("'%s' stands for: %s", name, bodies[name])
	return nil
}

func listAliases(ch *world.Character) error {
	bodies, sheet := aliasesOf(ch), &world.Sheet{}
	if len(bodies) == 0 {
		return world.Refuse("You have no aliases. Try <command>alias loot get all corpse;sacrifice corpse</>.")
	}
	for _, name := range slices.Sorted(maps.Keys(bodies)) {
		sheet.Addf("<command>%s</>: %s", name, bodies[name])
	}
	sheet.Addf("That is %d of the %d that you may have.", len(bodies), maxAliases)
	ch.Page(sheet.Text())
	return nil
}

var properName = regexp.MustCompile(`^\pL[\pL\pN]*$`)

// kept are the commands that a player needs in order to undo a mistake.
var kept = []string{"alias", "aliases", "unalias", "stop", "quit"}

func define(c *command.Call, name, body string) error {
	bodies := aliasesOf(c.Actor)
	switch {
	case !properName.MatchString(name) || len([]rune(name)) > maxNameLength:
		return world.Refuse("An alias's name is a letter and then letters or digits, %d in all at most.", maxNameLength)
	case slices.Contains(kept, name):
		return world.Refuse("'%s' must keep its meaning.", name)
	case len(body) > maxBodyBytes:
		return world.Refuse("An alias holds at most %d bytes, and that is %d.", maxBodyBytes, len(body))
	case len(split(body)) == 0:
		return command.ErrUsage
	case bodies[name] == "" && len(bodies) >= maxAliases:
		return world.Refuse("You have %d aliases, which is the most. Type <command>unalias</> and one that you can spare.", maxAliases)
	}
	if bodies == nil {
		bodies = map[string]string{}
		world.Part[aliases](c.Actor).Bodies = bodies
	}
	bodies[name] = body
	c.Actor.Changed()
	c.Actor.Sendf("'%s' now stands for: %s", name, body)
	return nil
}

func unalias(c *command.Call) error {
	name, bodies := strings.ToLower(c.Args), aliasesOf(c.Actor)
	if bodies[name] == "" {
		return world.Refusal("You have no alias of that name.")
	}
	delete(bodies, name)
	c.Actor.Changed()
	c.Actor.Sendf("'%s' is no longer an alias.", name)
	return nil
}
