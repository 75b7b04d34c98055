package build

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// The most that the editor holds, in bytes and in lines.
const (
	maxProse = 8 << 10
	maxLines = 2000
)

const editorHelp = `Each line that you type is added. On a line of its own:
  <command>.</>          saves               <command>.abort</>          leaves it as it was
  <command>.show</>      shows the text      <command>.clear</>          empties it
  <command>.delete N</>  takes out a line    <command>.insert N TEXT</>  adds a line before another
  <command>..TEXT</>     adds .TEXT          <command>.change N TEXT</>  replaces a line`

// editor takes a builder's lines for one field, until they are saved or given up.
type editor struct {
	job      job
	subject  subject
	field    field
	original string
	lines    []string
}

// desk keeps the text that a builder has not finished with, through a lost link.
type desk struct{ unsaved *editor }

func compose(j job, s subject, f field) error {
	if err := mayChange(j.Actor, s.area); err != nil {
		return err
	}
	e := &editor{job: j, subject: s, field: f, original: f.encode(s.area).Text}
	if e.original != "" {
		e.lines = strings.Split(strings.TrimRight(e.original, "\n"), "\n")
	}
	j.Actor.Sendf("You edit the %s of %s. Type <command>.</> to save, <command>.abort</> to give up, or <command>.help</>.", f.name(), s.title)
	d := world.Part[desk](j.Actor)
	if left := d.unsaved; left != nil && left.subject.title == s.title && left.field.name() == f.name() {
		e.original, e.lines = left.original, left.lines
		j.Actor.Send("This is the text that you left unsaved.")
	}
	d.unsaved = e
	e.show()
	e.listen()
	return nil
}

func (e *editor) listen() {
	e.job.Actor.Player.Question = func(line string) bool {
		e.listen()
		if err := e.obey(strings.TrimRight(line, " ")); err != nil {
			e.job.Actor.Send(text.Text(err.Error()))
		}
		return true
	}
}

func (e *editor) close() {
	e.job.Actor.Player.Question, world.Part[desk](e.job.Actor).unsaved = nil, nil
}

func (e *editor) show() {
	if len(e.lines) == 0 {
		e.job.Actor.Send("It is empty.")
	}
	for i, line := range e.lines {
		e.job.Actor.Send(text.F("<dim>%3d</> %s", i+1, line))
	}
}

func (e *editor) obey(line string) error {
	order, isOrder := strings.CutPrefix(line, ".")
	switch {
	case !isOrder:
		return e.splice(len(e.lines), 0, line)
	case strings.HasPrefix(order, "."):
		return e.splice(len(e.lines), 0, order)
	case order == "":
		return e.save()
	}
	verb, rest, _ := strings.Cut(order, " ")
	verbs := []string{"abort", "show", "clear", "delete", "insert", "change"}
	i, err := choose(verb, "order", verbs)
	if err != nil {
		return world.Refusal(text.Markup(editorHelp))
	}
	switch verbs[i] {
	case "abort":
		e.close()
		e.job.Actor.Send("You leave it as it was.")
		return nil
	case "clear":
		e.lines = nil
	case "delete", "insert", "change":
		if err := e.alter(verbs[i], rest); err != nil {
			return err
		}
	}
	e.show()
	return nil
}

// alter does an order that starts with a line's number.
func (e *editor) alter(verb, rest string) error {
	if len(e.lines) == 0 {
		return world.Refusal("There are no lines yet.")
	}
	number, line, _ := strings.Cut(rest, " ")
	n, err := command.Number(number, 1, len(e.lines))
	switch {
	case err != nil:
		return err
	case verb == "delete":
		e.lines = slices.Delete(e.lines, n-1, n)
		return nil
	case verb == "insert":
		return e.splice(n-1, 0, line)
	}
	return e.splice(n-1, 1, line)
}

// splice puts a line in the place of so many others, if the text has room for it.
func (e *editor) splice(at, replaced int, line string) error {
	limit := maxProse
	if e.field.isScript() {
		limit = def.MaxScriptSize
	}
	lines := slices.Replace(slices.Clone(e.lines), at, at+replaced, line)
	if len(lines) > maxLines || len(strings.Join(lines, "\n")) >= limit {
		return world.Refuse("That line is left out: the text may have at most %d lines and %d bytes.", maxLines, limit)
	}
	e.lines = lines
	return nil
}

func (e *editor) save() error {
	j, s, f := e.job, e.subject, e.field
	if !s.root(j).isSet {
		return world.Refuse("The %s is no longer there. Type .show to copy your text, and .abort to leave.", s.title)
	}
	if now := s.current(j, f).encode(s.area).Text; now != e.original {
		e.original = now
		return world.Refusal("Someone has changed this text since you began. Type . again to replace theirs, or .abort to keep it.")
	}
	written := strings.Trim(strings.Join(e.lines, "\n"), "\n")
	if written == strings.Trim(e.original, "\n") {
		return e.obey(".abort")
	}
	c := deletion(f.path)
	if written != "" {
		if f.isScript() {
			written += "\n"
		}
		c = change(link.Set, f.path, scalar(written))
	}
	return s.submit(j, f, []link.Change{c}, func(saved bool) {
		if saved {
			e.close()
		} else {
			j.Actor.Sendf("You are still editing. Mend the text and type <command>.</> again, or <command>.abort</>.")
		}
	})
}
