// Package compose is the line editor in which builders and players write long text.
package compose

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const help = `Each line that you type is added. On a line of its own:
  <command>.</>          saves               <command>.abort</>          leaves it as it was
  <command>.show</>      shows the text      <command>.clear</>          empties it
  <command>.delete N</>  takes out a line    <command>.insert N TEXT</>  adds a line before another
  <command>..TEXT</>     adds .TEXT          <command>.change N TEXT</>  replaces a line`

// Reminder is a [Draft.Prompt] for those who may not know that they are in an editor.
const Reminder text.Text = "Writing (. to finish)> "

// Draft takes a player's lines until it is closed.
type Draft struct {
	Author *world.Character
	// Purpose names what is being written, so that it can be taken up again after a lost link.
	Purpose string
	Lines   []string
	// The text has at most MaxLines lines, and fewer than MaxBytes bytes.
	MaxLines, MaxBytes int
	// Private keeps the text from staff who snoop.
	Private bool
	// Prompt, if set, replaces the game's.
	Prompt text.Text
	// Save is called on ".", and calls Close once it has succeeded.
	Save func() error
	// Aborted is said on ".abort".
	Aborted text.Text
}

// desk keeps the draft that a player has not finished with.
type desk struct{ unsaved *Draft }

// Open has the draft take the author's lines. It reports whether it has taken
// up the text of an unsaved draft with the same purpose.
func (d *Draft) Open() (resumed bool) {
	desk := world.Part[desk](d.Author)
	if left := desk.unsaved; left != nil && left.Purpose == d.Purpose {
		d.Lines, resumed = left.Lines, true
		d.Author.Send("This is the text that you left unsaved.")
	}
	desk.unsaved = d
	if len(d.Lines) > 0 || !d.Private {
		d.confide(func() error { return d.obey(".show") })
	}
	d.listen()
	return resumed
}

// Close gives the author's lines back to the game.
func (d *Draft) Close() {
	d.Author.Player.Question, world.Part[desk](d.Author).unsaved = nil, nil
	d.Author.Player.QuestionPrompt = ""
}

// Abort closes the draft, and says so.
func (d *Draft) Abort() {
	d.Close()
	d.Author.Send(d.Aborted)
}

// Text is what has been written, less empty lines at either end.
func (d *Draft) Text() string { return strings.Trim(strings.Join(d.Lines, "\n"), "\n") }

// Inset shows what a player wrote, indented so that no line of it passes for the game's own.
func Inset(written string) text.Text {
	return text.Plain("  " + strings.ReplaceAll(written, "\n", "\n  "))
}

func (d *Draft) listen() {
	d.Author.Player.QuestionPrompt = d.Prompt
	d.Author.Player.Question = func(line string) bool {
		d.listen()
		d.confide(func() error { return d.obey(strings.TrimRight(line, " ")) })
		return true
	}
}

// confide runs something whose output may show the text, and shows its refusal.
func (d *Draft) confide(run func() error) {
	if d.Private {
		defer d.Author.World().InConfidence()()
	}
	if err := run(); err != nil {
		d.Author.Send(text.Text(err.Error()))
	}
}

func (d *Draft) show() {
	if len(d.Lines) == 0 {
		d.Author.Send("It is empty.")
	}
	for i, line := range d.Lines {
		d.Author.Send(text.F("<dim>%3d</> %s", i+1, line))
	}
}

func (d *Draft) obey(line string) error {
	order, isOrder := strings.CutPrefix(line, ".")
	switch {
	case !isOrder:
		return d.splice(len(d.Lines), 0, line)
	case strings.HasPrefix(order, "."):
		return d.splice(len(d.Lines), 0, order)
	case order == "":
		return d.Save()
	}
	typed, rest, _ := strings.Cut(order, " ")
	verbs := slices.DeleteFunc([]string{"abort", "show", "clear", "delete", "insert", "change"},
		func(verb string) bool { return !text.HasPrefixFold(verb, typed) })
	if len(verbs) != 1 {
		return world.Refusal(text.Markup(help))
	}
	switch verbs[0] {
	case "abort":
		d.Abort()
		return nil
	case "clear":
		d.Lines = nil
	case "delete", "insert", "change":
		if err := d.alter(verbs[0], rest); err != nil {
			return err
		}
	}
	d.show()
	return nil
}

// alter does an order that starts with a line's number.
func (d *Draft) alter(verb, rest string) error {
	if len(d.Lines) == 0 {
		return world.Refusal("There are no lines yet.")
	}
	number, line, _ := strings.Cut(rest, " ")
	n, err := command.Number(number, 1, len(d.Lines))
	switch {
	case err != nil:
		return err
	case verb == "delete":
		d.Lines = slices.Delete(d.Lines, n-1, n)
		return nil
	case verb == "insert":
		return d.splice(n-1, 0, line)
	}
	return d.splice(n-1, 1, line)
}

// splice puts a line in the place of so many others, if the text has room for it.
func (d *Draft) splice(at, replaced int, line string) error {
	lines := slices.Replace(slices.Clone(d.Lines), at, at+replaced, line)
	if len(lines) > d.MaxLines || len(strings.Join(lines, "\n")) >= d.MaxBytes {
		return world.Refuse("That line is left out: the text may have at most %d lines and %d bytes.", d.MaxLines, d.MaxBytes)
	}
	d.Lines = lines
	return nil
}
