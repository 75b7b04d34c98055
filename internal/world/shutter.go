package world

import (
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// Shutter is a door or a container's lid: exactly one of its fields is set.
type Shutter struct {
	Exit *Exit
	Item *Item
}

// Opening is an intent to open a shutter, or to turn its key.
type Opening struct {
	Who     *Character
	Shutter Shutter
}

// Name is the shutter as in a sentence.
func (s Shutter) Name() text.Text {
	if s.Exit != nil {
		return "the " + text.Plain(s.Exit.Def.Door.Name)
	}
	return s.Item.Name
}

// Lock is how the shutter is defined.
func (s Shutter) Lock() *def.Lock {
	if s.Exit != nil {
		return &s.Exit.Def.Door.Lock
	}
	return s.Item.Lid()
}

// State is how far it is shut.
func (s Shutter) State() def.LockState {
	if s.Exit != nil {
		return s.Exit.State
	}
	return s.Item.Lock
}

// SetState opens, closes or locks it.
func (s Shutter) SetState(state def.LockState) {
	if s.Exit != nil {
		s.Exit.SetState(state)
		return
	}
	s.Item.Lock = state
	s.Item.Changed()
}

// Show tells of an act on the shutter, which is $t, and tells whoever is behind
// a door what it does: "opens".
func (s Shutter) Show(actor *Character, t text.Template, seenFromBehind string) {
	Act{Actor: actor, Text: s.Name()}.Show(t)
	if s.Exit == nil {
		return
	}
	if back := s.Exit.OtherSide(); back != nil {
		back.From.Send(text.F("%s %s.", Shutter{Exit: back}.Name(), seenFromBehind).Capital())
	}
}
