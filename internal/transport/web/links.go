package web

import (
	"regexp"
	"slices"
	"strings"

	"fivefold/internal/session"
	"fivefold/internal/text"
)

// Commands is the game's commands, by their names and aliases. It is not changed once served.
type Commands map[string]Command

// Command is what a link needs to know of a command.
type Command struct {
	NeedsArgs bool
	// Weighty commands are never run by a click alone.
	Weighty bool
}

var (
	// exitWord is a direction in a room's line of exits, in brackets if its door is shut.
	exitWord = regexp.MustCompile(`\(?\b(north|east|south|west|up|down)\b\)?`)
	// placeholder starts the part of a usage that the player supplies, as in "tell NAME WORDS" or "who [all]".
	placeholder = regexp.MustCompile(`(^|\s)(\[|\S*\||[A-Z]+\b|\.\.\.)`)
)

// appendLinked appends a span, cut so that each exit or command in it can be clicked.
func (c Commands) appendLinked(spans []span, styled text.Span, input session.Input) []span {
	done := 0
	add := func(end int, run, draft string) {
		if end > done {
			spans = append(spans, span{Text: styled.Text[done:end], Styles: styled.Styles, Run: run, Draft: draft})
		}
		done = end
	}
	switch {
	case slices.Contains(styled.Styles, "exits"):
		for _, at := range exitWord.FindAllStringSubmatchIndex(styled.Text, -1) {
			line := styled.Text[at[2]:at[3]]
			if at[0] < at[2] {
				line = "open " + line
			}
			add(at[0], "", "")
			add(at[1], line, "")
		}
	case slices.Contains(styled.Styles, "command"):
		words := strings.TrimRight(styled.Text, " ") // a table pads them
		if run, draft := c.click(strings.Join(strings.Fields(words), " "), input); run != "" || draft != "" {
			add(len(words), run, draft)
		}
	}
	add(len(styled.Text), "", "")
	return spans
}

// click is what becomes of words that are shown as a command. Both results are empty if they are none.
func (c Commands) click(words string, input session.Input) (run, draft string) {
	whole := true
	if at := placeholder.FindStringIndex(words); at != nil {
		words, whole = words[:at[0]], false
	}
	if input == session.InputPrivate {
		// At the login they are the choices of a menu, such as "Wood Elf (+1)".
		words, _, _ = strings.Cut(words, " (")
	}
	name, args, _ := strings.Cut(words, " ")
	command, known := c[name]
	switch {
	case words == "" || !known && input != session.InputPrivate:
		return "", ""
	case !whole || command.NeedsArgs && args == "":
		return "", words + " "
	case command.Weighty:
		return "", words
	}
	return words, ""
}
