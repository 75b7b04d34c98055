package shorthand

import (
	"regexp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/travel"
	"fivefold/internal/world"
)

// The bounds on what one line may come to.
const (
	maxCommands = 50
	maxDepth    = 8
	// maxBytes counts all the text that aliases put together on the way.
	maxBytes = 16 << 10
)

// expansion is one line being turned into commands.
type expansion struct {
	table    *command.Table
	player   *world.Character
	bodies   map[string]string
	commands []string
	// within are the aliases being expanded, outermost first.
	within []string
	bytes  int
}

// expand does all or nothing: a line that breaks a bound runs no command.
func expand(table *command.Table, player *world.Character, line string) ([]string, error) {
	x := expansion{table: table, player: player, bodies: aliasesOf(player)}
	if word, _ := command.Split(line); word == ";" {
		return []string{line}, nil // it is short for gtell
	}
	for line != "" {
		next, rest := cut(line)
		if next != line && x.takesRest(next) {
			next, rest = line, ""
		}
		if err := x.add(next); err != nil {
			return nil, err
		}
		line = rest
	}
	if len(x.commands) == 0 {
		return []string{""}, nil
	}
	return x.commands, nil
}

// cut parts a line at its first lone semicolon. Before that, two stand for one.
func cut(line string) (first, rest string) {
	for at := 0; ; at += len(";;") {
		found := strings.IndexByte(line[at:], ';')
		if found < 0 {
			return strings.ReplaceAll(line, ";;", ";"), ""
		}
		if at += found; !strings.HasPrefix(line[at:], ";;") {
			return strings.ReplaceAll(line[:at], ";;", ";"), line[at+1:]
		}
	}
}

// split lists the commands of an alias.
func split(body string) (commands []string) {
	for body != "" {
		var next string
		if next, body = cut(body); strings.TrimSpace(next) != "" {
			commands = append(commands, strings.TrimSpace(next))
		}
	}
	return commands
}

// takesRest reports whether the first command of a line is owed all of it, semicolons too.
func (x *expansion) takesRest(first string) bool {
	word, args := command.Split(first)
	return args != "" && x.takesProse(strings.ToLower(word), map[string]bool{})
}

// prose matches the usage of a command whose arguments are free text.
var prose = regexp.MustCompile(`\b(WORDS|TEXT|SUBJECT|REASON|VALUE|FORMAT)\b`)

// takesProse errs towards yes: a mistyped tell must not have its second half run as a command.
func (x *expansion) takesProse(word string, asked map[string]bool) bool {
	body, isAlias := x.bodies[word]
	if !isAlias || asked[word] {
		c := x.table.Find(x.player, word)
		if c == nil {
			return !isAlias && !travel.IsSpeedwalk(word)
		}
		return c.Secret || prose.MatchString(c.Usage) || c.Rank > def.Player && strings.HasSuffix(c.Usage, "COMMAND")
	}
	asked[word] = true
	return slices.ContainsFunc(withPlaces(body), func(part string) bool {
		next, _ := command.Split(part)
		return place.MatchString(part) && x.takesProse(strings.ToLower(next), asked)
	})
}

// place matches where an alias puts what follows its name: a word of it, or all.
var place = regexp.MustCompile(`\$[1-9*]`)

// withPlaces lists an alias's commands. If it names no place for arguments, they go at its end.
func withPlaces(body string) []string {
	parts := split(body)
	if !place.MatchString(body) && len(parts) > 0 {
		parts[len(parts)-1] += " $*"
	}
	return parts
}

func (x *expansion) add(line string) error {
	word, args := command.Split(line)
	name := strings.ToLower(word)
	_, isAlias := x.bodies[name]
	switch {
	case word == "":
		return nil
	case isAlias && !slices.Contains(x.within, name):
		return x.addAlias(name, args)
	case isAlias && x.table.Named(name) == nil:
		return world.Refuse("The alias '%s' leads back to itself, so nothing was done.", name)
	case len(x.commands) == maxCommands:
		return world.Refuse("That line comes to more than %d commands, so nothing was done.", maxCommands)
	case travel.IsSpeedwalk(name):
		line = "run " + line
	}
	x.commands = append(x.commands, line)
	return nil
}

// addAlias fills in the arguments after splitting, so that a semicolon among them is only text.
func (x *expansion) addAlias(name, args string) error {
	if len(x.within) == maxDepth {
		return world.Refuse("Those aliases go more than %d deep, so nothing was done.", maxDepth)
	}
	x.within = append(x.within, name)
	words := strings.Fields(args)
	for _, part := range withPlaces(x.bodies[name]) {
		x.bytes += len(part)
		filled := place.ReplaceAllStringFunc(part, func(mark string) string {
			value := args
			if mark != "$*" {
				value = ""
				if n := int(mark[1] - '1'); n < len(words) {
					value = words[n]
				}
			}
			if x.bytes += len(value); x.bytes > maxBytes {
				return ""
			}
			return value
		})
		if x.bytes > maxBytes {
			return world.Refuse("That line comes to more than %d bytes, so nothing was done.", maxBytes)
		}
		if err := x.add(filled); err != nil {
			return err
		}
	}
	x.within = x.within[:len(x.within)-1]
	return nil
}
