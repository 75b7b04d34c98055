package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/term"

	"fivefold/internal/simulate"
	"fivefold/internal/simulate/report"
	"fivefold/internal/text"
)

type simulateCommand struct {
	Class      []string `placeholder:"BUILD" help:"A class, a combination, or base classes in the order taken, as warrior+cleric. Repeats. All of them if left out."`
	Race       string   `default:"human" help:"The bots' race."`
	From       int      `default:"1" placeholder:"LEVEL" help:"The level to start at. Above 1, a bot is handed its skills and gear."`
	To         int      `placeholder:"LEVEL" help:"The level to reach; the top if left out."`
	Hunt       []string `placeholder:"AREA" help:"Hunt only in the area of this id. Repeats."`
	Reach      int      `default:"10" placeholder:"LEVELS" help:"Attack no mob more than so far above the bot's level (${default}). 0 keeps to even fights."`
	Seed       uint64   `default:"1" help:"The same seed gives the same report."`
	Patience   int      `default:"5" placeholder:"HOURS" help:"Hours of play without an advance after which a bot is stuck (${default})."`
	Jobs       int      `placeholder:"N" help:"Bots that play at once; one for each processor if left out."`
	Detail     bool     `help:"Show each level of each build, not bands of ten."`
	JSON       bool     `name:"json" help:"Print one JSON object."`
	Chart      string   `placeholder:"FILE" help:"Write a chart as well. Only an SVG is ever overwritten."`
	Trace      bool     `help:"Show on standard error all that one bot types and is told."`
	Strict     bool     `help:"Fail if any target is missed, and not only if a bot is stuck."`
	gameFlags  `embed:""`
	worldFlags `embed:""`
}

func (c *simulateCommand) Run() error {
	if err := c.checkChart(); err != nil {
		return err
	}
	game, _, err := c.load(c.worldFlags)
	if err != nil {
		return err
	}
	opts := simulate.Options{
		Classes: c.Class, Race: c.Race, From: c.From, To: c.To, Seed: c.Seed, Hunt: c.Hunt, Reach: c.Reach,
		Patience: c.Patience, Jobs: cmp.Or(c.Jobs, runtime.GOMAXPROCS(0)),
	}
	progress, trace := progressOn(os.Stderr), bufio.NewWriter(os.Stderr)
	if c.Trace {
		opts.Trace, progress = trace, func(simulate.Progress) {}
	}
	simulation, err := simulate.New(game, opts)
	if err != nil {
		return usageError{err}
	}
	found := simulation.Run(progress)
	if err := errors.Join(trace.Flush(), c.show(found)); err != nil {
		return err
	}
	return c.verdict(found)
}

// checkChart finds a bad path before the run, and not after it.
func (c *simulateCommand) checkChart() error {
	if c.Chart == "" {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(c.Chart)); err != nil || !info.IsDir() {
		return fmt.Errorf("--chart: there is no folder %s", filepath.Dir(c.Chart))
	}
	return checkReplaceable("--chart", c.Chart)
}

func (c *simulateCommand) show(found *report.Report) (err error) {
	if c.JSON {
		err = printJSON(found)
	} else {
		err = printText(found.Text(c.Detail))
	}
	if c.Chart != "" {
		if failed := os.WriteFile(c.Chart, found.Chart(), 0o644); failed != nil {
			err = errors.Join(err, fmt.Errorf("--chart: %w", failed))
		}
	}
	return err
}

func (c *simulateCommand) verdict(found *report.Report) error {
	stuck := 0
	for _, build := range found.Builds {
		if build.Stuck != nil {
			stuck++
		}
	}
	switch {
	case stuck > 0:
		return fmt.Errorf("%s got stuck; follow one with --class and --trace", text.Count(stuck, "bot"))
	case c.Strict && found.Missed() > 0:
		return fmt.Errorf("the game misses %s", text.Count(found.Missed(), "target"))
	}
	return nil
}

// progressOn gives a line to each build that finishes. On a terminal it counts the levels as well.
func progressOn(out *os.File) func(simulate.Progress) {
	terminal := term.IsTerminal(int(out.Fd()))
	return func(p simulate.Progress) {
		line := fmt.Sprintf("[%d/%d] %s: level %d", p.Done, p.All, p.Build, p.Level)
		if terminal {
			_, _ = fmt.Fprintf(out, "\r%-60s", line) // progress is no reason to stop
			line = ""
		}
		if p.Finished {
			_, _ = fmt.Fprintln(out, line)
		}
	}
}
