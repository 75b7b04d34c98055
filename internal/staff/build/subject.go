package build

import (
	"reflect"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// subject is a definition whose fields can be shown and changed.
type subject struct {
	title string // "mob mill:rat"
	area  string
	path  []string // in the area's file
	// find returns a pointer to the definition, which is nil if it has gone.
	find func(*def.Game) reflect.Value
	// withheld says why a field cannot be changed here.
	withheld map[string]string
	// prepare, if set, adds to an edit of a field, or refuses it.
	prepare func(field, *edit) error
}

const idIsFixed = "An id cannot be changed in the game, as other things refer to it."

func (k catalogue[T]) subject(defs *def.Game, thing *T) subject {
	ref, _ := k.identify(thing)
	return subject{
		title: k.noun + " " + string(ref), area: k.home(defs, thing).ID, path: k.path(ref),
		find:     func(g *def.Game) reflect.Value { return reflect.ValueOf(k.all(g)[ref]) },
		withheld: map[string]string{"id": idIsFixed},
	}
}

// root is the whole definition as it now stands.
func (s subject) root(j job) field { return fieldAt(nil, s.find(j.World().Defs), "") }

// current is a field as it now stands.
func (s subject) current(j job, f field) field {
	now, _ := s.root(j).descend(f.name()) // it has been found by that name before
	return now
}

// handle does what the rest of a command says: nothing, FIELD, FIELD VALUE or unset FIELD.
func (s subject) handle(j job) error {
	if j.Args == "" {
		j.Actor.Page(s.sheet(j))
		return nil
	}
	unsets := j.takes("unset")
	j.Skip("set")
	f, err := s.root(j).descend(j.Next())
	for err == nil && j.Args != "" && (f.isRecord() || unsets) {
		f, err = f.descend(j.Next())
	}
	if len(f.path) > 0 && s.withheld[f.path[0]] != "" {
		return world.Refuse("%s", s.withheld[f.path[0]])
	}
	switch {
	case err != nil:
		return err
	case unsets:
		return s.submit(j, f, []link.Change{deletion(f.path)}, nil)
	case j.Args != "":
		changes, err := f.assign(j.Args, s.area)
		if err != nil {
			return err
		}
		return s.submit(j, f, changes, nil)
	case f.isScript() || f.isProse() && !f.isRequired():
		return openEditor(j, s, f)
	}
	j.Actor.Sendf("%s %s", s.state(f, "is"), f.advice())
	return nil
}

// submit asks for changes to a field, and reports the value that comes of them.
func (s subject) submit(j job, f field, changes []link.Change, ended func(saved bool)) error {
	for i := range changes {
		changes[i].Path = below(s.path, changes[i].Path...)
	}
	if ended == nil {
		ended = func(bool) {}
	}
	e := edit{area: s.area, changes: changes, failed: func() { ended(false) }, done: func() {
		j.Actor.Sendf("%s", s.state(s.current(j, f), "is now"))
		ended(true)
	}}
	if s.prepare != nil {
		if err := s.prepare(f, &e); err != nil {
			return err
		}
	}
	return j.submit(e)
}

// state says what a field holds.
func (s subject) state(f field, is string) string {
	if !f.holdsValue() {
		return s.title + ": " + f.name() + " is not set."
	}
	value := f.glimpse(s.area)
	if strings.TrimRight(value, ".!?") == value {
		value += "."
	}
	return s.title + ": " + f.name() + " " + is + " " + value
}

// holdsValue is true also of a zero that means something, such as the first of several choices.
func (f field) holdsValue() bool {
	choices := f.choices()
	return f.isSet || f.value.CanInt() && (f.isRequired() || choices != nil && choices[0] != "none")
}

// sheet shows the fields that are set, and names the others.
func (s subject) sheet(j job) text.Text {
	var rows [][]text.Text
	var unset []string
	var addRows func(field)
	addRows = func(f field) {
		parts := slices.DeleteFunc(f.parts(), func(part field) bool { return !part.holdsValue() })
		for _, part := range parts {
			addRows(part)
		}
		if len(parts) == 0 {
			rows = append(rows, []text.Text{text.Plain("  " + f.name()), text.Plain(f.glimpse(s.area))})
		}
	}
	for _, f := range s.root(j).parts() {
		switch {
		case s.withheld[f.key()] != "":
		case f.holdsValue():
			addRows(f)
		default:
			unset = append(unset, f.key())
		}
	}
	lines := []text.Text{text.F("<title>%s</>", s.title).Capital()}
	if len(rows) > 0 {
		lines = append(lines, text.Table(rows))
	}
	if len(unset) > 0 {
		lines = append(lines, text.F("Not set: %s.", strings.Join(unset, ", ")))
	}
	return text.Join(lines, "\n")
}
