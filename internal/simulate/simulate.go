// Package simulate measures a game's balance, by having a bot play each build
// through the real engine. The same game and options give the same report.
package simulate

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"fivefold/internal/def"
	"fivefold/internal/simulate/bot"
	"fivefold/internal/simulate/report"
)

// MaxPatience bounds the hours that a bot may go without an advance.
const MaxPatience = 1000

// Options say what to simulate.
type Options struct {
	// Classes name the builds: a class, a combination, or base classes joined by +. None means all.
	Classes []string
	Race    string
	// From and To are the first level and the one to reach; a To of 0 is the top.
	From, To int
	Seed     uint64
	// Hunt holds the ids of the areas to hunt in. None means all.
	Hunt []string
	// Reach is the most levels above its own that a bot attacks.
	Reach int
	// Patience is the hours of play without an advance after which a bot is stuck.
	Patience int
	// Jobs is how many bots play at once, each in its own world.
	Jobs int
	// Trace, if set, gets all that the one bot types and is told.
	Trace io.Writer
}

// Progress is how far a simulation has got.
type Progress struct {
	Build string
	Level int
	// Finished is set when the build has stopped, at whatever level.
	Finished bool
	// Done of All builds have finished.
	Done, All int
}

// Simulation is a run whose options have been checked.
type Simulation struct {
	game   *def.Game
	builds []build
	plan   bot.Plan
	jobs   int
}

// New checks the options against the game.
func New(game *def.Game, opts Options) (*Simulation, error) {
	race := game.MatchRace(opts.Race)
	if race == nil {
		return nil, fmt.Errorf("--race: the game has no race %q", opts.Race)
	}
	top := game.Settings.Advance.TopLevel - race.Adjustment
	plan := bot.Plan{Race: race, From: opts.From, To: cmp.Or(opts.To, top), Seed: opts.Seed, Reach: opts.Reach, Patience: opts.Patience, Trace: opts.Trace}
	switch {
	case plan.To < 2 || plan.To > top:
		return nil, fmt.Errorf("--to must be from 2 to %d, the top level", top)
	case plan.From < 1 || plan.From >= plan.To:
		return nil, fmt.Errorf("--from must be from 1 to %d, below the level to reach", plan.To-1)
	case plan.Patience < 1 || plan.Patience > MaxPatience:
		return nil, fmt.Errorf("--patience must be from 1 to %d hours", MaxPatience)
	case plan.Reach < 0 || plan.Reach > def.MaxLevel:
		return nil, fmt.Errorf("--reach must be from 0 to %d levels", def.MaxLevel)
	case opts.Jobs < 1:
		return nil, errors.New("--jobs must be at least 1")
	}
	for _, id := range opts.Hunt {
		at := slices.IndexFunc(game.Areas, func(area *def.Area) bool { return strings.EqualFold(area.ID, id) })
		if at < 0 {
			var ids []string
			for _, area := range game.Areas {
				ids = append(ids, area.ID)
			}
			return nil, fmt.Errorf("--hunt: there is no area %q; there are %s", id, strings.Join(ids, ", "))
		}
		plan.Grounds = append(plan.Grounds, game.Areas[at])
	}
	builds, err := chooseBuilds(game, opts.Classes, plan.To)
	switch {
	case err != nil:
		return nil, fmt.Errorf("--class: %w", err)
	case opts.Trace != nil && len(builds) > 1:
		return nil, errors.New("--trace follows one bot: choose it with --class")
	}
	return &Simulation{game: game, builds: builds, plan: plan, jobs: min(opts.Jobs, len(builds))}, nil
}

// Run plays every build, and judges the outcome. It makes one call of progress at a time.
func (s *Simulation) Run(progress func(Progress)) *report.Report {
	r := &report.Report{Seed: s.plan.Seed, From: s.plan.From, To: s.plan.To, Builds: make([]report.Build, len(s.builds))}
	var (
		telling sync.Mutex
		done    int
		workers sync.WaitGroup
	)
	tell := func(p Progress) {
		telling.Lock()
		defer telling.Unlock()
		if p.Finished {
			done++
		}
		p.Done, p.All = done, len(s.builds)
		progress(p)
	}
	next := make(chan int)
	for range s.jobs {
		workers.Go(func() {
			for i := range next {
				r.Builds[i] = s.play(s.builds[i], tell)
			}
		})
	}
	for i := range s.builds {
		next <- i
	}
	close(next)
	workers.Wait()
	r.Judge()
	return r
}

func (s *Simulation) play(b build, tell func(Progress)) report.Build {
	played, plan := report.Build{Name: b.name(s.game), Kind: b.kind()}, s.plan
	for _, c := range b {
		played.Classes = append(played.Classes, c.Name)
	}
	plan.Classes, plan.Reached = b, func(level int) { tell(Progress{Build: played.Name, Level: level}) }
	played.Career = bot.Play(s.game, plan)
	tell(Progress{Build: played.Name, Level: played.Reached, Finished: true})
	return played
}
