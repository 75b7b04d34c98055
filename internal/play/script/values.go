package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// thing is a character, an item or a room as a script holds it. It may outlive
// what it stands for: then it is false, can still be read, and cannot be acted on.
type thing interface {
	starlark.HasAttrs
	id() def.Ref
	name() text.Text
	keywords() []string
	script() *def.Script
	present() bool
	// room is where it is, or where it was when a script saw it go; else nil.
	room() *world.Room
	state() *state
}

// state is what scripts keep on a thing. It is not saved.
type state struct {
	memory   map[string]starlark.Value
	timers   []*world.Timer
	lastRoom *world.Room
	corpse   *world.Item
}

func describe(t thing) string { return t.name().Unstyled() }

// hash goes by what never changes: a player's name, and the id of all else.
func hash(t thing) (uint32, error) {
	if t.id() == "" {
		return starlark.String(t.name()).Hash()
	}
	return starlark.String(t.id()).Hash()
}

type character struct{ *world.Character }

func (c character) String() string        { return describe(c) }
func (character) Type() string            { return "character" }
func (character) Freeze()                 {}
func (c character) Truth() starlark.Bool  { return starlark.Bool(c.present()) }
func (c character) Hash() (uint32, error) { return hash(c) }
func (c character) AttrNames() []string   { return def.ScriptAttributes()[c.Type()] }
func (c character) name() text.Text       { return c.Name }
func (c character) keywords() []string    { return c.Keywords }
func (c character) present() bool         { return c.Room != nil }
func (c character) state() *state         { return world.Part[state](c.Character) }

func (c character) id() def.Ref {
	if c.Proto == nil {
		return ""
	}
	return c.Proto.ID
}

// script is nil for a mob that obeys someone, or a player could carry off one
// that hands out rewards.
func (c character) script() *def.Script {
	if c.Proto == nil || c.Master != nil {
		return nil
	}
	return c.Proto.Script
}

func (c character) room() *world.Room {
	if c.Room == nil {
		return c.state().lastRoom
	}
	return c.Room
}

type item struct{ *world.Item }

func (i item) String() string        { return describe(i) }
func (item) Type() string            { return "item" }
func (item) Freeze()                 {}
func (i item) Truth() starlark.Bool  { return starlark.Bool(i.present()) }
func (i item) Hash() (uint32, error) { return hash(i) }
func (i item) AttrNames() []string   { return def.ScriptAttributes()[i.Type()] }
func (i item) id() def.Ref           { return i.Proto.ID }
func (i item) name() text.Text       { return i.Name }
func (i item) keywords() []string    { return i.Keywords }
func (i item) script() *def.Script   { return i.Proto.Script }
func (i item) present() bool         { return i.Whereabouts() != nil }
func (i item) state() *state         { return world.Part[state](i.Item) }

func (i item) room() *world.Room {
	if place := i.Whereabouts(); place != nil {
		return place
	}
	return i.state().lastRoom
}

type room struct{ *world.Room }

func (r room) String() string        { return describe(r) }
func (room) Type() string            { return "room" }
func (room) Freeze()                 {}
func (r room) Truth() starlark.Bool  { return starlark.Bool(r.present()) }
func (r room) Hash() (uint32, error) { return hash(r) }
func (r room) AttrNames() []string   { return def.ScriptAttributes()[r.Type()] }
func (r room) id() def.Ref           { return r.Def.ID }
func (r room) name() text.Text       { return r.Def.Name }
func (room) keywords() []string      { return nil }
func (r room) script() *def.Script   { return r.Def.Script }
func (r room) present() bool         { return r.Exists() }
func (r room) room() *world.Room     { return r.Room }
func (r room) state() *state         { return world.Part[state](r.Room) }

func characterOrNone(ch *world.Character) starlark.Value {
	if ch == nil {
		return starlark.None
	}
	return character{ch}
}

func itemOrNone(it *world.Item) starlark.Value {
	if it == nil {
		return starlark.None
	}
	return item{it}
}

func roomOrNone(place *world.Room) starlark.Value {
	if place == nil {
		return starlark.None
	}
	return room{place}
}

// listOf is a copy, so a script may walk it while it changes the world.
func listOf[T any](all []T, value func(T) starlark.Value) *starlark.List {
	values := make([]starlark.Value, len(all))
	for i, one := range all {
		values[i] = value(one)
	}
	return starlark.NewList(values)
}

func stringOf(s string) starlark.Value { return starlark.String(s) }

// arg is an argument that is a thing of type T. None, or a thing that has gone,
// is no fault: the function does nothing and says so.
type arg[T thing] struct {
	value T
	given bool
	ok    bool // there is a value, and it is present
}

// Unpack implements [starlark.Unpacker].
func (a *arg[T]) Unpack(v starlark.Value) error {
	value, fits := v.(T)
	if !fits && v != starlark.None {
		wanted := "character, item or room"
		if starlark.Value(value) != nil {
			wanted = value.Type()
		}
		return fmt.Errorf("got %s, want %s", v.Type(), wanted)
	}
	*a = arg[T]{value: value, given: true, ok: fits && value.present()}
	return nil
}
