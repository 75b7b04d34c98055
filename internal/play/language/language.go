// Package language keeps the language in which a player wants briefings.
package language

import (
	"cmp"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/world"
)

const (
	usual       = "en"
	longestCode = 16
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Your character",
		command.Command{Name: "language", Usage: "[CODE]", Summary: "Choose the language of briefings.", PlayersOnly: true, Priority: command.Rare, Setting: Of, Run: choose},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, choice]{Name: "language", Version: 1})
}

type choice struct {
	Code string `json:"code"`
}

// Of is a character's language, as a code for def.Translated.In.
func Of(ch *world.Character) string {
	if chosen := world.Peek[choice](ch); chosen != nil {
		return cmp.Or(chosen.Code, usual)
	}
	return usual
}

func choose(c *command.Call) error {
	if code := strings.ToLower(c.Args); code != "" {
		if len(code) < 2 || len(code) > longestCode || strings.Trim(code, "abcdefghijklmnopqrstuvwxyz0123456789_-()") != "" {
			return world.Refusal("Give the language's code, such as en, fr or pt_br.")
		}
		world.Part[choice](c.Actor).Code = code
		c.Actor.Changed()
	}
	c.Actor.Sendf("Your language is <good>%s</>. A briefing that lacks it is shown in English.", Of(c.Actor))
	return nil
}
