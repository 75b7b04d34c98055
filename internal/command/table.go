// Package command is the one table of what players and mobs can do, and the
// parsing of arguments and targets.
package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Command is one row of the table.
type Command struct {
	Name    string
	Aliases []string // typed whole
	Usage   string   // what follows the name; "|" separates forms
	Summary string
	Group   string // set by [Table.Add]

	Position def.Position // the least needed
	Rank     def.Rank
	Lag      world.Pulses // after it succeeds
	// Priority decides between commands that share a prefix: the higher wins,
	// then the one added first.
	Priority int

	NeedsArgs   bool // with none, the usage is shown
	Peaceful    bool // not during a fight
	PlayersOnly bool // so nobody can be ordered to
	Whole       bool // dangerous: no prefix selects it
	Secret      bool // its arguments are never logged, and nothing that it says is snooped
	Travels     bool // if it is refused, the rest of its line is dropped
	// Setting, if set, puts the command on the page of settings, and gives its present value.
	Setting func(*world.Character) string
	// Offered says whether a prefix selects it, and lists show it, for a character. Nil is always.
	Offered func(*world.Character) bool

	// Run does it. A [world.Refusal] is shown to the actor.
	Run func(*Call) error
}

// The priorities.
const (
	Rare     = -1
	Common   = 1
	Frequent = 2
	Movement = 3
)

// Attempt is a line that a character has tried.
type Attempt struct {
	Actor      *world.Character
	Word, Args string
	Command    *Command // nil if the word is none
	Refused    bool
}

// Table finds and runs commands.
type Table struct {
	// MayRun can forbid a command that the actor's rank allows.
	MayRun world.Hook[*Call]
	// Tried tells of each line, once it has been run or refused.
	Tried world.Event[Attempt]
	// Shorthand, if set, turns a typed line into one or more commands.
	Shorthand func(ch *world.Character, line string) ([]string, error)

	commands []*Command
	byName   map[string]*Command
	byPrefix map[string][]*Command
}

// NewTable makes an empty table.
func NewTable() *Table {
	return &Table{byName: map[string]*Command{}, byPrefix: map[string][]*Command{}}
}

// Add puts commands in the table, under a heading. A name given twice is a fault in the program.
func (t *Table) Add(group string, commands ...Command) {
	for _, c := range commands {
		c.Group = group
		t.commands = append(t.commands, &c)
		for _, name := range append([]string{c.Name}, c.Aliases...) {
			if t.byName[name] != nil {
				panic(fmt.Sprintf("two commands are called %q", name))
			}
			t.byName[name] = &c
		}
		for end := 1; end < len(c.Name); end++ {
			prefix := c.Name[:end]
			t.byPrefix[prefix] = append(t.byPrefix[prefix], &c)
			slices.SortStableFunc(t.byPrefix[prefix], byPreference)
		}
	}
}

// AddFromData adds a command that a game file asks for, unless its name is taken.
func (t *Table) AddFromData(w *world.World, group string, c Command) {
	if taken := t.byName[c.Name]; taken != nil {
		w.Log(link.Warning, "a game file names a command that exists already; it is left out", "command", c.Name, "group", group)
		return
	}
	t.Add(group, c)
}

func byPreference(a, b *Command) int {
	if a.Whole != b.Whole {
		if a.Whole {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(b.Priority, a.Priority))
}

// All lists every command, in the order added.
func (t *Table) All() []*Command { return slices.Clone(t.commands) }

// Named finds a command by its whole name or an alias, whoever asks.
func (t *Table) Named(name string) *Command { return t.byName[name] }

func (c *Command) allows(ch *world.Character) bool {
	return ch.Rank() >= c.Rank && (ch.IsPlayer() || !c.PlayersOnly)
}

func (c *Command) offeredTo(ch *world.Character) bool {
	return c.allows(ch) && (c.Offered == nil || c.Offered(ch))
}

// For lists the commands that are offered to a character.
func (t *Table) For(ch *world.Character) []*Command {
	return slices.DeleteFunc(t.All(), func(c *Command) bool { return !c.offeredTo(ch) })
}

// Find is the command that a word selects for a character, or nil.
func (t *Table) Find(ch *world.Character, word string) *Command {
	word = strings.ToLower(word)
	if c := t.byName[word]; c != nil && c.allows(ch) {
		return c
	}
	for _, c := range t.byPrefix[word] {
		if c.offeredTo(ch) {
			return c
		}
	}
	return nil
}

// Expand lists the commands, at least one, that a line stands for. It is only for what a player has typed.
func (t *Table) Expand(ch *world.Character, line string) ([]string, error) {
	if t.Shorthand == nil {
		return []string{line}, nil
	}
	return t.Shorthand(ch, line)
}

// Run does what a line says, and tells the character if it could not.
func (t *Table) Run(ch *world.Character, line string) {
	if err := t.Try(ch, line); err != nil {
		ch.Send(text.Text(err.Error()))
	}
}

// Try does what a line says, or returns the refusal. It pays no heed to lag.
func (t *Table) Try(ch *world.Character, line string) error {
	word, args := Split(line)
	if word == "" || ch.Room == nil {
		return nil
	}
	c := t.Find(ch, word)
	if c == nil {
		t.Tried.Emit(Attempt{Actor: ch, Word: word, Args: args, Refused: true})
		return t.unknown(ch, word)
	}
	err := t.perform(c, &Call{Actor: ch, Args: args, Table: t, Command: c}, line)
	t.Tried.Emit(Attempt{Actor: ch, Word: word, Args: args, Command: c, Refused: err != nil})
	switch {
	case errors.Is(err, ErrUsage):
		return world.Refusal(c.UsageText())
	case err == nil:
		ch.Lag(c.Lag)
	}
	return err
}

// Loggable is as much of a line as may be logged.
func (t *Table) Loggable(ch *world.Character, line string) string {
	word, args := Split(line)
	switch c := t.Find(ch, word); {
	case c == nil:
		return ""
	case c.Secret:
		return c.Name
	case strings.HasSuffix(c.Usage, " COMMAND"):
		// It passes on a command, which may be secret itself.
		where, passed := Word(args)
		word, _ := Split(passed)
		return strings.TrimSpace(c.Name + " " + where + " " + cmp.Or(t.Loggable(ch, passed), word))
	default:
		return strings.TrimSpace(c.Name + " " + args)
	}
}

// Split parts a line into its command word and the rest. A sign such as ' is a word by itself.
func Split(line string) (word, args string) {
	line = strings.TrimSpace(line)
	if first, size := utf8.DecodeRuneInString(line); line != "" && !unicode.IsLetter(first) && !unicode.IsDigit(first) {
		return line[:size], strings.TrimSpace(line[size:])
	}
	word, args, _ = strings.Cut(line, " ")
	return word, strings.TrimSpace(args)
}

func (t *Table) unknown(ch *world.Character, word string) error {
	var names []string
	for _, c := range t.For(ch) {
		names = append(names, c.Name)
	}
	if nearest, found := text.Nearest(word, names); found {
		return world.Refuse("There is no such command. Did you mean '%s'?", nearest)
	}
	return world.Refusal("There is no such command. Type 'commands' for a list.")
}

func (c *Command) check(ch *world.Character, word, args string) error {
	switch {
	case c.Whole && !strings.EqualFold(word, c.Name) && !slices.Contains(c.Aliases, strings.ToLower(word)):
		return world.Refuse("If you mean '%s', type it in full.", c.Name)
	case ch.Position < c.Position:
		return positionRefusal(ch.Position)
	case c.Peaceful && ch.InFight():
		return world.Refusal("You cannot do that in the middle of a fight.")
	case c.NeedsArgs && args == "":
		return world.Refusal(c.UsageText())
	}
	return nil
}

func positionRefusal(position def.Position) error {
	switch position {
	case def.Sleeping:
		return world.Refusal("You are asleep. Type 'wake' first.")
	case def.Resting, def.Sitting:
		return world.Refuse("You are %s. Type 'stand' first.", position)
	}
	return world.Refuse("You are %s, and in no state for that.", position)
}

// UsageText shows each form of the command on a line of its own.
func (c *Command) UsageText() text.Text {
	var forms []text.Text
	for form := range strings.SplitSeq(c.Usage, " | ") {
		forms = append(forms, text.Text(strings.TrimSpace(c.Name+" "+form)))
	}
	return "Usage: " + text.Join(forms, "\n       ")
}
