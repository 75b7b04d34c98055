package workshop

import (
	"fmt"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/link"
)

// reboot reads the whole game afresh, classes and settings too.
func (w *Workshop) reboot(build link.Build) (*def.Game, []string) {
	w.tried = w.fingerprint()
	game, report := load.Game(w.opts)
	if game == nil {
		return nil, faults(report.Problems)
	}
	for _, race := range build.Races {
		if game.Race(race) == nil {
			return nil, []string{fmt.Sprintf("Someone who is playing has the race %s, which the files no longer define.", race)}
		}
	}
	for _, class := range build.Classes {
		if game.Class(class) == nil {
			return nil, []string{fmt.Sprintf("Someone who is playing has the class %s, which the files no longer define.", class)}
		}
	}
	w.running, w.loaded = game, w.tried
	return game, notes(w.newWarnings(report.Problems))
}
