package session

import (
	"slices"
	"strings"
	"unicode"

	"fivefold/internal/text"
)

const minName, maxName = 3, 16

// reservedNames would be read as something else in a command or a message, or
// would pass for the staff.
var reservedNames = strings.Fields(`
	all self myself yourself you your someone somebody something anyone everyone everybody nobody nothing none
	him her his she its they them their the and from with here room corpse door
	gold coin coins silver money
	connect create quit help look who new yes off
	north east south west down northeast northwest southeast southwest
	admin administrator builder staff immortal god server system guest player fivefold`)

// parseName returns a name as it is stored. Its refusals never repeat what was
// typed, which may be a password.
func parseName(typed string) (string, error) {
	word := tidy(typed)
	name := strings.ToLower(word)
	switch {
	case strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }):
		return "", refusal("A name is one word, of the letters A to Z only.")
	case len(name) < minName || len(name) > maxName:
		return "", refusal(text.F("A name has %d to %d letters.", minName, maxName))
	case slices.Contains(reservedNames, name):
		return "", refusal("That word means something in the game, so it cannot be a name.")
	}
	return string(text.Text(name).Capital()), nil
}
