package world

import (
	"hash/crc32"
	"slices"
)

const (
	// staggerAbove is the most things whose periodic work is done in one step.
	staggerAbove = 256
	// pieceSize is how many characters take their turns in a step, when there are more.
	pieceSize = 48
)

// Unfinished reports whether a pulse has left work for [World.Proceed].
func (c *clock) Unfinished() bool { return len(c.pieces) > 0 }

// Proceed does the next piece of that work, if there is one.
func (c *clock) Proceed() {
	if c.Unfinished() {
		piece := c.pieces[0]
		c.pieces[0], c.pieces = nil, c.pieces[1:]
		c.Guard(piece)
	}
}

// Sweep visits each of a few things at once. Many are visited a piece at a time
// before the next pulse, so that commands run in between; any may have changed by its turn.
func Sweep[T any](w *World, all []T, visit func(T)) {
	work := func(some []T) {
		for _, one := range some {
			visit(one)
		}
	}
	if len(all) <= staggerAbove {
		work(all)
		return
	}
	for some := range slices.Chunk(all, staggerAbove) {
		w.pieces = append(w.pieces, func() { work(some) })
	}
}

// SweepPlayers is [Sweep] over the players who are still in the world at their turn.
func (w *World) SweepPlayers(visit func(*Character)) {
	Sweep(w, w.Players(), func(ch *Character) {
		if !ch.removed {
			visit(ch)
		}
	})
}

// Stagger passes characters to work at once if they are few. Many are dealt out
// in pieces over the pulses of a round, so that no command waits for them all. Those
// who are in one room stay together; any may have moved, or gone, before their turn.
func (w *World) Stagger(all []*Character, work func([]*Character)) {
	if len(all) <= staggerAbove {
		work(all)
		return
	}
	pulses := int(w.Rounds(1))
	parts := make([][]*Character, pulses*(1+len(all)/(pulses*pieceSize)))
	for _, ch := range all {
		lane := 0
		if ch.Room != nil {
			lane = ch.Room.lane() % len(parts)
		}
		parts[lane] = append(parts[lane], ch)
	}
	for lane, part := range parts {
		if len(part) == 0 {
			continue
		}
		queue := func() { w.pieces = append(w.pieces, func() { work(part) }) }
		if delay := Pulses(lane % pulses); delay == 0 {
			queue()
		} else {
			w.After(delay, queue)
		}
	}
}

// lane is always the same for a room, so that its fights keep an even beat.
func (r *Room) lane() int {
	if r.laneKnown == 0 {
		r.laneKnown = 1 + int(crc32.ChecksumIEEE([]byte(r.Def.ID))>>2)
	}
	return r.laneKnown
}
