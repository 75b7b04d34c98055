package world

import (
	"fivefold/internal/def"
	"fivefold/internal/link"
)

// Successor is an empty world to take this one's place. It goes on with this
// one's dice, item ids and time of day.
func (w *World) Successor(defs *def.Game) *World {
	next := New(defs, Options{Seed: w.seed})
	next.streams, next.lastItemID, next.Sky = w.streams, w.lastItemID, w.Sky
	next.Commons = w.Commons
	Part[builds](next).lastID = Part[builds](w).lastID
	return next
}

// Relog queues a line that another world logged.
func (w *World) Relog(entry link.Log) { w.logs = append(w.logs, entry) }
