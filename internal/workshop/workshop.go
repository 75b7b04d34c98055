// Package workshop reads a running game's files again and writes builders'
// changes to them, off the loop.
package workshop

import (
	"fmt"
	"slices"
	"sync"

	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/def"
	"fivefold/internal/link"
)

// maxNotes bounds the problems that one answer lists.
const maxNotes = 20

// Workshop does one build at a time. It is safe for concurrent use.
type Workshop struct {
	opts load.Options

	mu      sync.Mutex
	running *def.Game
	loaded  fingerprints // the files that running was made from
	tried   fingerprints // as they were at the latest reading, good or bad
	warned  map[string]bool
	history map[string][]revision // by builder, oldest first
}

// New makes the workshop of a game that has just been loaded, with these warnings.
func New(opts load.Options, running *def.Game, warnings problem.List) *Workshop {
	w := &Workshop{opts: opts, running: running, history: map[string][]revision{}}
	w.loaded = w.fingerprint()
	w.tried = w.loaded
	w.newWarnings(warnings)
	return w
}

// Do carries out a build. It calls answer before it starts another, so that
// the engine gets each game in the order in which they inherit.
func (w *Workshop) Do(build link.Build, answer func(link.Built)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	built := link.Built{ID: build.ID}
	defer func() {
		if cause := recover(); cause != nil {
			built = link.Built{ID: build.ID, Notes: []string{fmt.Sprint("Something went wrong on our side: ", cause)}}
		}
		answer(built)
	}()
	switch {
	case build.Reboot:
		built.Game, built.Notes = w.reboot(build)
		built.Reboot = built.Game != nil
	case build.Undo:
		built.Game, built.Notes = w.undo(build)
	case build.Area != "":
		built.Game, built.Notes = w.change(build)
	default:
		built.Game, built.Notes = w.reload()
	}
}

func (w *Workshop) reload() (*def.Game, []string) {
	w.tried = w.fingerprint()
	game, warnings, faults := w.read(nil)
	if game == nil {
		return nil, faults
	}
	w.loaded = w.tried
	return w.adopt(game, warnings)
}

// read loads the game with drafts in place of files. With no game, it says why.
func (w *Workshop) read(drafts load.Drafts) (game *def.Game, warnings problem.List, why []string) {
	opts := w.opts
	opts.Drafts = drafts
	game, report := load.Game(opts)
	if game != nil {
		w.checkVocabulary(game, &report.Problems)
	}
	if !report.Problems.HasErrors() {
		return game, report.Problems, nil
	}
	return nil, nil, faults(report.Problems)
}

func faults(problems problem.List) []string {
	return notes(slices.DeleteFunc(problems, func(p problem.Problem) bool { return p.Severity != problem.Error }))
}

// checkVocabulary finds skills and behaviours that the files have and the running game does not.
func (w *Workshop) checkVocabulary(game *def.Game, problems *problem.List) {
	skills, behaviours := map[string]bool{}, map[string]bool{}
	for _, skill := range w.running.Skills {
		skills[skill.Name] = true
	}
	for _, behaviour := range w.running.Behaviours {
		behaviours[behaviour.Name] = true
	}
	need := func(pos def.Pos, names []string, known map[string]bool) {
		for _, name := range names {
			if !known[name] {
				problems.Errorf(pos, "%q was added to classes/ after the server started, and needs a reboot", name)
			}
		}
	}
	for _, area := range game.Areas {
		for _, mob := range area.Mobs {
			need(mob.Pos, mob.Skills, skills)
			need(mob.Pos, mob.Behaviours, behaviours)
		}
		for _, item := range area.Items {
			if item.Spells != nil {
				need(item.Pos, item.Spells.Names, skills)
			}
		}
	}
}

// adopt makes a game the running one, and says what a builder should know of it.
func (w *Workshop) adopt(game *def.Game, warnings problem.List) (*def.Game, []string) {
	told, old := notes(w.newWarnings(warnings)), w.running
	if !def.Same(&game.Classes, &old.Classes) || !def.Same(&game.Races, &old.Races) || !def.Same(&game.Skills, &old.Skills) ||
		!def.Same(&game.Behaviours, &old.Behaviours) || !def.Same(&game.Socials, &old.Socials) || !def.Same(game.Settings, old.Settings) {
		told = append(told, "Changes to classes, skills, socials and game-wide settings wait for a reboot.")
	}
	game.Inherit(old)
	w.running = game
	return game, told
}

// newWarnings leaves out those that the running game had already, wherever they have moved to.
func (w *Workshop) newWarnings(warnings problem.List) (fresh problem.List) {
	before := w.warned
	w.warned = map[string]bool{}
	for _, p := range warnings {
		key := p.Pos.File + "\n" + p.Message
		if w.warned[key] = true; !before[key] {
			fresh = append(fresh, p)
		}
	}
	return fresh
}

func notes(problems problem.List) []string {
	var lines []string
	for _, p := range problems[:min(len(problems), maxNotes)] {
		lines = append(lines, p.String())
	}
	if len(problems) > maxNotes {
		lines = append(lines, fmt.Sprintf("And %d more: 'fivefold check' lists them all.", len(problems)-maxNotes))
	}
	return lines
}
