package session

import (
	"strings"

	"fivefold/internal/text"
)

const screenReaderOffer = "If you use a screen reader, type <command>screenreader</> first."

// terminal is what the client has said of itself, and its player at the login. Any goroutine may ask.
func (c *client) terminal() Terminal {
	terminal := c.conn.Terminal()
	if choice := c.screenReader.Load(); choice != nil {
		terminal.ScreenReader = *choice
	}
	return terminal
}

// chooseScreenReader obeys "screenreader [on|off]", and gives nothing for any other line.
func (l *login) chooseScreenReader(line string) (answer text.Text) {
	switch strings.ReplaceAll(strings.ToLower(tidy(line)), " ", "") {
	case "screenreader", "screenreaderon":
		l.screenReader.Store(new(true))
		return "Screen-reader mode is on: no maps, bars or tables drawn in characters, and no repeated prompts. Now type your character's name, or a new one."
	case "screenreaderoff":
		l.screenReader.Store(new(false))
		return "Screen-reader mode is off."
	}
	return ""
}
