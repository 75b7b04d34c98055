package world

import (
	"slices"
	"strings"

	"fivefold/internal/record"
)

// directory finds the players in the world by name, or by the start of one.
type directory struct {
	byKey map[string]*Character
	keys  []string // sorted
}

func (d *directory) add(name string, ch *Character) {
	key := record.Key(name)
	if at, found := slices.BinarySearch(d.keys, key); !found {
		d.keys = slices.Insert(d.keys, at, key)
	}
	d.byKey[key] = ch
}

func (d *directory) remove(name string) {
	key := record.Key(name)
	if at, found := slices.BinarySearch(d.keys, key); found {
		d.keys = slices.Delete(d.keys, at, at+1)
	}
	delete(d.byKey, key)
}

// Player finds a player in the world by exact name, or nil.
func (w *World) Player(name string) *Character { return w.names.byKey[record.Key(name)] }

// PlayersStarting lists, by name, the players in the world whose names start so.
func (w *World) PlayersStarting(prefix string) (found []*Character) {
	prefix = record.Key(prefix)
	first, _ := slices.BinarySearch(w.names.keys, prefix)
	for _, key := range w.names.keys[first:] {
		if !strings.HasPrefix(key, prefix) {
			break
		}
		found = append(found, w.names.byKey[key])
	}
	return found
}
