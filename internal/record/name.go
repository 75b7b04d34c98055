package record

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const minName, maxName = 3, 16

// reservedNames would be read as something else in a command or a message, or
// would pass for the staff.
var reservedNames = strings.Fields(`
	all self myself yourself you your someone somebody something anyone everyone everybody nobody nothing none
	him her his she its they them their the and from with here room corpse door
	gold coin coins silver money
	connect create screenreader quit help look who new yes off
	north east south west down northeast northwest southeast southwest
	admin administrator builder staff immortal god server system guest player fivefold`)

// NameError says, in a sentence for a player, why a word cannot be a name. It
// never repeats the word, which may be a password.
type NameError string

func (e NameError) Error() string { return string(e) }

// ParseName returns a player's name as it is stored, or a [NameError].
func ParseName(word string) (string, error) {
	name := Key(word)
	switch {
	case strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }):
		return "", NameError("A name is one word, of the letters A to Z only.")
	case len(name) < minName || len(name) > maxName:
		return "", NameError(fmt.Sprintf("A name has %d to %d letters.", minName, maxName))
	case slices.Contains(reservedNames, name):
		return "", NameError("That word means something in the game, so it cannot be a name.")
	}
	return strings.ToUpper(name[:1]) + name[1:], nil
}
