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

// job is one use of a building command.
type job struct {
	*command.Call
	line string // as typed
}

func begin(c *command.Call, name string) job { return job{c, strings.TrimSpace(name + " " + c.Args)} }

// takes drops the first word of the arguments if it is this one.
func (j job) takes(word string) bool {
	first, rest := command.Word(j.Args)
	if !strings.EqualFold(first, word) {
		return false
	}
	j.Args = rest
	return true
}

// here is the id of the area that the builder stands in.
func (j job) here() string { return j.Actor.Room.Area.Def.ID }

// edit is changes to one area's file, which are made, and undone, together.
type edit struct {
	area    string
	changes []link.Change
	isNew   bool
	// done is called once the world has the changes, and failed, if set, when they are refused.
	done, failed func()
}

// submit asks for an edit, if the builder may make it.
func (j job) submit(e edit) error {
	if !e.isNew {
		if err := mayChange(j.Actor, e.area); err != nil {
			return err
		}
	}
	build := link.Build{Area: e.area, Changes: e.changes, NewArea: e.isNew, Summary: j.line}
	request(j.Actor, build, func(built link.Built, r *world.Reload) {
		if r == nil {
			j.Actor.Send(outcome(built, nil))
			if e.failed != nil {
				e.failed()
			}
			return
		}
		e.done()
		j.tellNotes(built)
	})
	return nil
}

func (j job) tellNotes(built link.Built) {
	for _, note := range built.Notes {
		j.Actor.Send(text.Plain(note))
	}
}

// say makes a done function that tells the builder something.
func (j job) say(format string, args ...any) func() {
	return func() { j.Actor.Sendf(format, args...) }
}

func undo(c *command.Call) error {
	if c.Args != "" {
		return command.ErrUsage
	}
	j := begin(c, "undo")
	stood := j.Actor.Room.Def
	build := link.Build{Undo: true, Summary: j.line, Limited: j.Actor.Rank() < def.Admin, Granted: slices.Clone(granted(j.Actor))}
	request(j.Actor, build, func(built link.Built, r *world.Reload) {
		if r == nil {
			j.Actor.Send(outcome(built, nil))
			return
		}
		for _, before := range r.Before.Areas {
			if findArea(j.World().Defs, before.ID) == nil {
				withdraw(j.Actor, before.ID)
			}
		}
		j.stayNear(stood)
		j.tellNotes(built)
	})
	return nil
}

func change(op link.Op, path []string, value link.Value) link.Change {
	return link.Change{Op: op, Path: path, Value: value}
}

func deletion(path []string) link.Change { return link.Change{Op: link.Delete, Path: path} }

// below is a path with more steps.
func below(path []string, steps ...string) []string { return slices.Concat(path, steps) }

func scalar(s string) link.Value { return link.Value{Text: s} }

func named(name, s string) link.NamedValue { return link.NamedValue{Name: name, Value: scalar(s)} }

// definition adds a thing to one of an area's lists.
func definition(list, id, name string, more ...link.NamedValue) link.Change {
	fields := append([]link.NamedValue{named("id", id), named("name", name)}, more...)
	return change(link.Append, []string{list}, link.Value{Fields: fields})
}
