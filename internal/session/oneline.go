package session

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/def"
)

const (
	connectUsage = "connect NAME PASSWORD"
	createUsage  = "create NAME PASSWORD RACE CLASS"
	// maxChoiceWords is the most words that the name of a race or class may take in one line.
	maxChoiceWords = 4
	// minCreateWords is a word each for the password, the race and the class.
	minCreateWords = 3
)

const (
	errCreateUsage refusal = "To make a character with one line, type: " + createUsage
	errAmbiguous   refusal = "It is not clear where the password ends in that line. Type just the name, to be asked step by step."
)

func (l *login) connectInOneLine(args string) error {
	typedName, password := cutWord(args)
	if password == "" {
		return refusal("To log in with one line, type: " + connectUsage)
	}
	return l.connect(typedName, password)
}

func (l *login) connect(typedName, password string) error {
	name, err := parseName(typedName)
	if err != nil {
		return err
	}
	hash, known, err := l.lookUp(name)
	if err != nil {
		return err
	}
	if !known {
		return refusal("No character has that name. To make one, type just the name, or: " + createUsage)
	}
	return l.enter(name, password, hash)
}

func (l *login) createInOneLine(args string) error {
	typedName, rest := cutWord(args)
	if len(strings.Fields(rest)) < minCreateWords {
		return errCreateUsage
	}
	name, err := parseName(typedName)
	if err != nil {
		return err
	}
	wish, err := parseNewcomer(l.hub.game.Load(), rest)
	if err != nil {
		return err
	}
	_, known, err := l.lookUp(name)
	if err != nil {
		return err
	}
	if known {
		return refusal("That name is taken. Choose another or, if it is yours, type: " + connectUsage)
	}
	return l.create(name, wish)
}

// parseNewcomer reads "PASSWORD RACE CLASS", where each may hold spaces. It
// refuses to guess, since a wrong guess is a password that nobody knows.
func parseNewcomer(game *def.Game, args string) (newcomer, error) {
	readings, err := readingsOf(game, args)
	if err != nil {
		return newcomer{}, err
	}
	shortest := readings[len(readings)-1].password
	readings = slices.DeleteFunc(readings, func(n newcomer) bool { return checkPassword(n.password) != nil })
	if len(readings) == 0 {
		return newcomer{}, checkPassword(shortest)
	}
	// One word is the plain form: "opensesame wood elf" is a wood elf.
	oneWord := slices.DeleteFunc(slices.Clone(readings), func(n newcomer) bool { return strings.Contains(n.password, " ") })
	if len(oneWord) > 0 {
		readings = oneWord
	}
	if len(readings) > 1 || strings.Trim(readings[0].password, " ") != readings[0].password {
		return newcomer{}, errAmbiguous
	}
	return readings[0], nil
}

// readingsOf lists the ways in which args ends in a race and a class. There is
// at least one, or else an error.
func readingsOf(game *def.Game, args string) ([]newcomer, error) {
	var readings []newcomer
	var raceErr, classErr error
	for _, last := range endingsOf(args) {
		class, err := matchClass(game, last.ending)
		if err != nil {
			classErr = cmp.Or(classErr, err)
			continue
		}
		middles := endingsOf(last.before)
		if len(middles) == 0 {
			raceErr = cmp.Or[error](raceErr, errCreateUsage)
		}
		for _, middle := range middles {
			race, err := matchRace(game, middle.ending)
			if err != nil {
				raceErr = cmp.Or(raceErr, err)
				continue
			}
			readings = append(readings, newcomer{password: middle.before, race: race, class: class, sex: def.Neutral})
		}
	}
	if len(readings) == 0 {
		return nil, cmp.Or[error](raceErr, classErr, errCreateUsage)
	}
	return readings, nil
}

// split is a line cut at one space.
type split struct{ before, ending string }

// endingsOf cuts s before each of its last few words, the shortest ending first.
func endingsOf(s string) []split {
	var splits []split
	for rest := s; len(splits) < maxChoiceWords; {
		at := strings.LastIndexByte(strings.TrimRight(rest, " "), ' ')
		if at < 0 {
			break
		}
		rest = s[:at]
		splits = append(splits, split{before: rest, ending: tidy(s[at:])})
	}
	return splits
}

// cutWord takes the first word and one space, since any more may belong to a password.
func cutWord(s string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimLeft(s, " "), " ")
	return word, rest
}
