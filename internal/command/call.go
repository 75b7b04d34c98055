package command

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// ErrUsage, returned by a command, shows its usage.
var ErrUsage = errors.New("wrong arguments")

// Call is one use of a command.
type Call struct {
	Actor *world.Character
	Args  string // trimmed; what is left of them after Next
	Table *Table
	// Command is the one being run.
	Command *Command
	// Referred is set by a command that leaves its outcome, and the audit of it, to the warden.
	Referred bool
}

// World is the actor's world.
func (c *Call) World() *world.World { return c.Actor.World() }

// Next takes the first word of the arguments, or a phrase in quotes.
func (c *Call) Next() string {
	word, rest := Word(c.Args)
	c.Args = rest
	return word
}

// Word parts s into its first word or quoted phrase and the rest.
// What comes before an opening quote stays with it, as in 2.'long sword'.
func Word(s string) (word, rest string) {
	s = strings.TrimSpace(s)
	first, rest, _ := strings.Cut(s, " ")
	if at := strings.IndexAny(first, `'"`); at == 0 || at > 0 && s[at-1] == '.' {
		var phrase string
		phrase, rest, _ = strings.Cut(s[at+1:], s[at:at+1])
		first = s[:at] + phrase
	}
	return first, strings.TrimSpace(rest)
}

// Pair parts the arguments in two: around the first of the little words that
// is among them ("long sword in bag"), or else after the first word.
func (c *Call) Pair(littleWords ...string) (first, second string) {
	return c.PairBefore(func(string) bool { return true }, littleWords...)
}

// maxNameWords bounds the words that [Call.PairBefore] tries as the first name.
const maxNameWords = 8

// PairBefore is [Call.Pair], but with no little word it parts the arguments
// where the rest first names something: "long sword bag" after "sword".
func (c *Call) PairBefore(names func(second string) bool, littleWords ...string) (first, second string) {
	var words, rests []string
	for rest := c.Args; rest != "" && len(words) <= maxNameWords; {
		var word string
		word, rest = Word(rest)
		if len(words) > 0 && rest != "" && slices.Contains(littleWords, strings.ToLower(word)) {
			return strings.Join(words, " "), rest
		}
		words, rests = append(words, word), append(rests, rest)
	}
	for i, rest := range rests {
		if rest != "" && names(rest) {
			return strings.Join(words[:i+1], " "), rest
		}
	}
	return Word(c.Args)
}

// Skip drops the first word of the arguments if it is one of these and more follows.
func (c *Call) Skip(littleWords ...string) bool {
	word, rest := Word(c.Args)
	if rest == "" || !slices.Contains(littleWords, strings.ToLower(word)) {
		return false
	}
	c.Args = rest
	return true
}

// Number reads a whole number from low to high.
func Number(word string, low, high int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < low || n > high {
		return 0, world.Refuse("That must be a whole number from %d to %d.", low, high)
	}
	return n, nil
}

// Coins recognises arguments that start "5 gold" or "5 coins", and takes those
// words. The amount is 0, with no error, if they start otherwise.
func (c *Call) Coins() (int, error) {
	number, rest := Word(c.Args)
	unit, rest := Word(rest)
	if !isCoinWord(unit) || !looksNumeric(number) {
		return 0, nil
	}
	if next, after := Word(rest); strings.EqualFold(unit, "gold") && isCoinWord(next) {
		rest = after
	}
	c.Args = rest
	return c.Amount(number)
}

// looksNumeric takes in "1.5" and "1e3", so that they are refused as sums, but not "2.ring".
func looksNumeric(word string) bool {
	_, afterDot, dotted := strings.Cut(word, ".")
	return strings.ContainsAny(word, digits) && (!dotted || strings.Trim(afterDot, digits) == "")
}

const digits = "0123456789"

func isCoinWord(word string) bool {
	return slices.Contains([]string{"gold", "coin", "coins"}, strings.ToLower(word))
}

// Amount reads a sum of gold that the actor has.
func (c *Call) Amount(word string) (int, error) {
	// A number that is out of range comes back as the nearest that is in it.
	amount, _ := strconv.Atoi(word)
	switch {
	case amount < 1:
		return 0, world.Refusal("A sum of gold must be a whole number, 1 or more.")
	case amount > c.Actor.Gold():
		return 0, world.Refuse("You have only %d gold.", c.Actor.Gold())
	}
	return amount, nil
}

// Switch reads "on" or "off"; with no argument it turns the present value over.
func (c *Call) Switch(present bool) (bool, error) {
	switch strings.ToLower(c.Args) {
	case "":
		return !present, nil
	case "on":
		return true, nil
	case "off":
		return false, nil
	}
	return false, ErrUsage
}

// OnOff is a switch's value as a word.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Choose finds the option whose name is typed, or else the first whose words
// start with the words typed: "cu li" is "cure light".
func Choose[T any](typed string, options []T, name func(T) string) (chosen T, found bool) {
	typed = strings.Trim(typed, `'" `)
	i := slices.IndexFunc(options, func(option T) bool { return strings.EqualFold(name(option), typed) })
	if i < 0 {
		words := wordsOf(typed)
		i = slices.IndexFunc(options, func(option T) bool {
			full := wordsOf(name(option))
			return len(words) > 0 && len(words) <= len(full) && slices.EqualFunc(full[:len(words)], words, text.HasPrefixFold)
		})
	}
	if i < 0 {
		return chosen, false
	}
	return options[i], true
}

func wordsOf(name string) []string { return strings.Fields(strings.ReplaceAll(name, "_", " ")) }

// ChooseName is [Choose] among the values of an enumeration, by index.
func ChooseName(typed string, names []string) (index int, found bool) {
	name, found := Choose(typed, names, func(name string) string { return name })
	return slices.Index(names, name), found
}

// Skill is [Choose] among skills, by name or else by alias; nil if none fits.
func Skill(typed string, skills []*def.Skill) *def.Skill {
	if skill, found := Choose(typed, skills, func(s *def.Skill) string { return s.Name }); found {
		return skill
	}
	for _, skill := range skills {
		if _, found := ChooseName(typed, skill.Aliases); found {
			return skill
		}
	}
	return nil
}

// Direction reads a direction or the start of one.
func Direction(word string) (def.Direction, bool) {
	i, found := ChooseName(word, def.North.Names())
	return def.Direction(i), found
}

// SureDirection reads a whole direction or its first letter, which never mean anything else.
func SureDirection(word string) (def.Direction, bool) {
	direction, found := Direction(word)
	return direction, found && (len(word) == 1 || strings.EqualFold(word, direction.String()))
}

// Suggestion is " Did you mean 'x'?" for the nearest candidate, if one is near.
func Suggestion(typed string, candidates []string) string {
	if nearest, found := text.Nearest(typed, candidates); found {
		return " Did you mean '" + nearest + "'?"
	}
	return ""
}

// Confirm asks the actor a question, and does something on a yes. Any other
// line than yes or no drops the question and runs as a command.
func (c *Call) Confirm(question string, yes func() error) {
	ch := c.Actor
	ch.Sendf("%s Type <command>yes</> or <command>no</>.", question)
	ch.Player.Question = func(answer string) bool {
		answer = strings.ToLower(strings.TrimSpace(answer))
		if answer != "yes" && answer != "y" {
			ch.Send("You think better of it.")
			return answer == "no" || answer == "n"
		}
		if err := yes(); err != nil {
			ch.Send(text.Text(err.Error()))
		}
		return true
	}
}

// Each does something with every item chosen. With several, it tells of a
// refusal and goes on.
func (c *Call) Each(items []*world.Item, none error, do func(*world.Item) error) error {
	switch len(items) {
	case 0:
		return none
	case 1:
		return do(items[0])
	}
	room := c.Actor.Room // a trap on one of them may carry the actor off
	for _, item := range items {
		if item.Destroyed() || c.Actor.Room != room {
			continue
		}
		if err := do(item); err != nil {
			c.Actor.Send(text.Text(err.Error()))
		}
	}
	return nil
}
