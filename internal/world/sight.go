package world

import (
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// SeesIn reports whether the character has the eyes and the light to see a room.
func (ch *Character) SeesIn(room *Room) bool {
	return !ch.Has(def.Blind) && (room == nil || ch.Has(def.DarkVision) || !room.Dark())
}

// Sees reports whether the character can make out another who is in sight.
func (ch *Character) Sees(other *Character) bool {
	switch {
	case ch == other:
		return true
	case ch.Has(def.Blind), !ch.Has(def.Infravision) && !ch.SeesIn(ch.Room):
		return false
	}
	return ch.Detects(other)
}

// Detects reports whether no stealth or magic keeps another from the character, given light.
func (ch *Character) Detects(other *Character) bool {
	switch {
	case other.HiddenFrom(ch):
		return false
	case ch == other, ch == other.Master, other.Has(def.Outlined), ch.Rank() > other.Rank():
		return true
	case other.Has(def.Invisible) && !ch.Has(def.DetectInvisible):
		return false
	}
	return !other.Has(def.Hidden) || ch.Has(def.DetectHidden) || other.InFight()
}

// SeesItem reports whether the character can make out an item. One's own things
// can be found by touch, and so can one's corpse, which is where one's lamp is.
func (ch *Character) SeesItem(it *Item) bool {
	switch outer := it.Outermost(); {
	case outer.Carrier == ch, outer.Owner == ch:
		return true
	case it.Flags.Has(def.Unseen) && !ch.Has(def.DetectInvisible):
		return false
	}
	return ch.SeesIn(ch.Room)
}

// NameOf is what the character would call another.
func (ch *Character) NameOf(other *Character) text.Text {
	if !ch.Sees(other) {
		return "someone"
	}
	return other.Name
}

// ItemName is what the character would call an item.
func (ch *Character) ItemName(it *Item) text.Text {
	if !ch.SeesItem(it) {
		return "something"
	}
	return it.Name
}

// Notices reports whether the character would remark another's coming and going.
func (ch *Character) Notices(other *Character) bool {
	return ch.Sees(other) && (!other.Has(def.Sneaking) || ch.Has(def.DetectHidden) || ch.SameParty(other))
}

// MaySpeak says why the character cannot make a sound, or returns nil.
func (ch *Character) MaySpeak() error {
	if ch.Has(def.Mute) || ch.Room.Flags.Has(def.Silent) {
		return Refusal("You move your lips, but no sound comes.")
	}
	return nil
}
