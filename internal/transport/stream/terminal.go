package stream

import (
	"slices"
	"strings"

	"fivefold/internal/text"
)

// trueColourNames are parts of the names of terminals that have every colour.
var trueColourNames = []string{"truecolor", "24bit", "-direct", "alacritty", "ghostty", "kitty", "wezterm"}

// Capable reports whether a terminal of this name understands ANSI sequences.
func Capable(terminal string) bool {
	return terminal != "" && !strings.EqualFold(terminal, "dumb") && !strings.EqualFold(terminal, "unknown")
}

// DepthOf is how many colours a capable terminal of this name has.
func DepthOf(terminal string) text.Depth {
	terminal = strings.ToLower(terminal)
	switch {
	case slices.ContainsFunc(trueColourNames, func(part string) bool { return strings.Contains(terminal, part) }):
		return text.TrueColour
	case strings.Contains(terminal, "256color"):
		return text.Colours256
	}
	return text.Colours16
}
