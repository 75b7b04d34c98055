package info

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// display is how a player wants text shown.
type display struct {
	Colour  string `json:"colour"`
	Charset string `json:"charset,omitempty"`
}

// These are in the order of link.Colour and link.Charset.
var (
	colourChoices  = []string{"auto", "on", "off", "16", "256", "true"}
	charsetChoices = []string{"auto", "utf8", "ascii"}
)

func installDisplay(w *world.World, t *command.Table) {
	t.Add("Your character",
		command.Command{Name: "colour", Aliases: []string{"color"}, Usage: "on|off|auto|16|256|true", Summary: "Choose colour, or leave it to what your client says.", PlayersOnly: true, NeedsArgs: true, Priority: command.Rare, Run: colour,
			Setting: func(ch *world.Character) string { return cmp.Or(displayOf(ch).Colour, "auto") }},
		command.Command{Name: "charset", Usage: "utf8|ascii|auto", Summary: "Choose whether you are sent letters beyond ASCII.", PlayersOnly: true, NeedsArgs: true, Priority: command.Rare, Run: charset,
			Setting: func(ch *world.Character) string { return cmp.Or(displayOf(ch).Charset, "auto") }},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, display]{Name: "display", Version: 1})
	w.Events.Linked.On(applyDisplay)
}

func displayOf(ch *world.Character) display {
	if d := world.Peek[display](ch); d != nil {
		return *d
	}
	return display{}
}

func applyDisplay(ch *world.Character) {
	if d := world.Peek[display](ch); d != nil {
		ch.World().Emit(link.Output{
			Kind: link.SetColour, To: ch.Player.Conn,
			Colour:  link.Colour(max(0, slices.Index(colourChoices, d.Colour))),
			Charset: link.Charset(max(0, slices.Index(charsetChoices, d.Charset))),
		})
	}
}

func colour(c *command.Call) error {
	choice := strings.ToLower(c.Args)
	if !slices.Contains(colourChoices, choice) {
		return command.ErrUsage
	}
	world.Part[display](c.Actor).Colour = choice
	applyDisplay(c.Actor)
	c.Actor.Changed()
	c.Actor.Sendf("Colour is <good>%s</>.", choice)
	if choice == "256" || choice == "true" {
		c.Actor.Sendf("If <#f08020>orange</>, <#20a0a0>teal</> and <#a070e0>violet</> do not look so, choose fewer.")
	}
	return nil
}

func charset(c *command.Call) error {
	choice := strings.ReplaceAll(strings.ToLower(c.Args), "-", "")
	if !slices.Contains(charsetChoices, choice) {
		return command.ErrUsage
	}
	world.Part[display](c.Actor).Charset = choice
	applyDisplay(c.Actor)
	c.Actor.Changed()
	c.Actor.Sendf("Your character set is <good>%s</>. A sample: café, naïve, señor.", choice)
	return nil
}
