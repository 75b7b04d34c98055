// Package persona is the title and the description that a player chooses.
package persona

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/command/compose"
	"fivefold/internal/def"
	"fivefold/internal/play/talk"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	maxTitleColumns     = 40
	maxTitleBytes       = 160
	maxDescriptionLines = 12
	maxDescriptionBytes = 1000
	none                = "none"
)

var colours = [...]string{"red", "green", "yellow", "blue", "magenta", "cyan", "white", "grey"}

// likeness is what a player typed, as plain text. The colour is chosen apart from it.
type likeness struct {
	Title       string `json:"title,omitempty"`
	Colour      string `json:"colour,omitempty"`
	Description string `json:"description,omitempty"`
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add(talk.Community,
		command.Command{Name: "title", Usage: " | WORDS | none | colour COLOUR", Summary: "Choose the words that follow your name.", PlayersOnly: true, Priority: command.Rare, Run: title},
		command.Command{Name: "description", Usage: " | WORDS | edit | none", Summary: "Choose what others see when they look at you.", PlayersOnly: true, Peaceful: true, Priority: command.Rare, Run: describe},
	)
	t.Add("Staff", command.Command{Name: "untitle", Usage: "PLAYER", Summary: "Clear a player's title and description.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: untitle})
	world.SaveWithCharacters(w, world.Section[*world.Character, likeness]{
		Name: "persona", Version: 1,
		Load: func(ch *world.Character, saved *likeness) {
			if ch.IsPlayer() {
				saved.dress(ch)
			}
		},
	})
}

// dress gives the likeness to a player, in the form that others are shown.
func (l likeness) dress(ch *world.Character) {
	*world.Part[likeness](ch) = l
	ch.Player.Epithet, ch.Player.Description = l.epithet(), ""
	if l.Description != "" {
		ch.Player.Description = compose.Inset(l.Description)
	}
}

func (l likeness) epithet() text.Text {
	words := text.Clean(l.Title)
	if words == "" {
		return ""
	}
	if !strings.HasPrefix(words, ",") && !strings.HasPrefix(words, "'s ") {
		words = " " + words
	}
	if !slices.Contains(colours[:], l.Colour) {
		return text.Text(words)
	}
	return text.Markup("<" + l.Colour + ">" + text.Escape(words) + "</>")
}

// adopt changes a player's likeness. One who is muted may only take words away.
func adopt(ch *world.Character, l likeness) error {
	old := world.Part[likeness](ch)
	if l.Title != "" && l.Title != old.Title || l.Description != "" && l.Description != old.Description {
		if err := ch.World().Hooks.MayWrite.Run(ch); err != nil {
			return err
		}
	}
	l.dress(ch)
	ch.Changed()
	return nil
}

func title(c *command.Call) error {
	ch, l := c.Actor, *world.Part[likeness](c.Actor)
	switch first, colour, _ := strings.Cut(strings.ToLower(c.Args), " "); {
	case c.Args == "":
	case first == "colour" || first == "color":
		if colour != none && !slices.Contains(colours[:], colour) {
			return world.Refuse("The colours are %s, or none.", strings.Join(colours[:], ", "))
		}
		l.Colour = colour
	case strings.EqualFold(c.Args, none):
		l.Title = ""
	case text.Plain(c.Args).Width() > maxTitleColumns || len(c.Args) > maxTitleBytes:
		return world.Refuse("A title may be at most %d columns wide, and %d bytes long.", maxTitleColumns, maxTitleBytes)
	case strings.ContainsAny(c.Args, "()[]"):
		return world.Refusal("A title may have no brackets, since 'who' uses them for ranks and the like.")
	default:
		l.Title = c.Args
	}
	if err := adopt(ch, l); err != nil {
		return err
	}
	if l.Title == "" {
		ch.Send("You have no title.")
	} else {
		ch.Sendf("You are known as %s.", ch.FullName())
	}
	return nil
}

func describe(c *command.Call) error {
	switch ch := c.Actor; {
	case c.Args == "":
		showDescription(ch)
		return nil
	case strings.EqualFold(c.Args, "edit"):
		return editDescription(ch)
	case strings.EqualFold(c.Args, none):
		return setDescription(ch, "")
	case len(c.Args) >= maxDescriptionBytes:
		return world.Refuse("A description must be shorter than %d bytes.", maxDescriptionBytes)
	}
	return setDescription(c.Actor, c.Args)
}

func showDescription(ch *world.Character) {
	if ch.Player.Description == "" {
		ch.Sendf("You have no description. Type <command>description</> and some words, or <command>description edit</>.")
	} else {
		ch.Sendf("Those who look at you see:\n%s", ch.Player.Description)
	}
}

func setDescription(ch *world.Character, written string) error {
	l := *world.Part[likeness](ch)
	l.Description = written
	err := adopt(ch, l)
	if err == nil {
		showDescription(ch)
	}
	return err
}

func editDescription(ch *world.Character) error {
	if err := ch.World().Hooks.MayWrite.Run(ch); err != nil {
		return err
	}
	d := &compose.Draft{
		Author: ch, Purpose: "description", MaxLines: maxDescriptionLines, MaxBytes: maxDescriptionBytes,
		Prompt: compose.Reminder, Aborted: "You leave it as it was.",
	}
	if old := world.Part[likeness](ch).Description; old != "" {
		d.Lines = strings.Split(old, "\n")
	}
	d.Save = func() error {
		d.Close()
		return setDescription(ch, d.Text())
	}
	ch.Sendf("You edit your description. Type <command>.</> to save, <command>.abort</> to give up, or <command>.help</>.")
	d.Open()
	return nil
}

func untitle(c *command.Call) error {
	const nobody = world.Refusal("There is no player of that name. Give the whole name.")
	name, err := record.ParseName(c.Args)
	if err != nil {
		return nobody
	}
	return c.World().Keeper.Lend(c.Actor, name, func(ch *world.Character) error {
		switch {
		case ch == nil:
			return nobody
		case ch.Rank() >= c.Actor.Rank():
			return world.Refuse("%s does not rank below you.", ch.Name)
		}
		ch.Send("The staff have cleared your title and description.")
		c.Actor.Sendf("%s now has no title or description.", ch.Name)
		return adopt(ch, likeness{})
	})
}
