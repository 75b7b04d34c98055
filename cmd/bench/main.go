// Command bench measures a Fivefold server under load, beside a bare Go server
// that only answers. It starts both itself, on loopback, and dials nothing else.
//
// Bots send on a fixed schedule whether or not they have been answered, and
// latency counts from when a command was due, so a stall cannot hide.
//
//	bench -server bin/fivefold quiet:1000 playing:10000
//
// docs/performance.md explains each scenario.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Bounds that no flag lifts.
const (
	maxBots     = 10_000
	maxRooms    = 200_000
	maxMinutes  = 60
	maxDuration = 10 * time.Minute
)

// bench is what every scenario is given.
type bench struct {
	ctx      context.Context // its end kills the servers
	stop     context.CancelFunc
	server   string // the binary
	areas    string // a classic world, or "" for the shipped one alone
	profiles string
	duration time.Duration
	alone    bool // without the floor
	out      io.Writer
	name     string // of the scenario under way
}

// scenario is one measurement. Its size is a number of bots, rooms or minutes.
type scenario struct {
	name          string
	usual, utmost int
	run           func(b *bench, size int) error
}

var scenarios = []scenario{
	{"quiet", 1000, maxBots, (*bench).quiet},
	{"playing", 1000, maxBots, (*bench).playing},
	{"crowd", 250, 1000, (*bench).crowd},
	{"channel", maxBots, maxBots, (*bench).channel},
	{"logins", 1000, 2000, (*bench).logins},
	{"stalled", 100, 1000, (*bench).stalled},
	{"backup", maxBots, maxBots, (*bench).backup},
	{"ssh", 2000, maxBots, (*bench).ssh},
	{"rooms", 100_000, maxRooms, (*bench).rooms},
	{"churn", 10, maxMinutes, (*bench).churn},
}

// everything is what runs when no scenario is named.
const everything = "quiet:1000 playing:1000 quiet:10000 playing:10000 crowd channel logins stalled backup ssh rooms:10000 rooms churn"

func main() {
	b := &bench{out: os.Stdout}
	flag.StringVar(&b.server, "server", "bin/fivefold", "the server's `binary`")
	flag.StringVar(&b.areas, "areas", "", "a classic world's `folder`, for the bots that play; without it they play in the shipped world")
	flag.StringVar(&b.profiles, "profiles", "", "a `folder` for the server's profiles of each scenario")
	flag.DurationVar(&b.duration, "duration", 15*time.Second, "the length of each measurement")
	flag.BoolVar(&b.alone, "alone", false, "leave out the floor")
	floor := flag.Int("floor", 0, "be the bare server, with replies of so many `bytes`")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "Usage: bench [flags] [SCENARIO[:SIZE]...]\nWithout a scenario: %s\n", everything)
		flag.PrintDefaults()
	}
	flag.Parse()
	if *floor > 0 {
		exit(1, serveFloor(*floor))
	}
	jobs, err := parseJobs(flag.Args())
	if b.duration < time.Second || b.duration > maxDuration {
		err = fmt.Errorf("-duration must be from 1s to %v", maxDuration)
	}
	if err != nil {
		exit(2, err)
	}
	// The driver's own collections would be blamed on the server.
	debug.SetGCPercent(1000)
	runtime.GOMAXPROCS(max(2, runtime.GOMAXPROCS(0))) // sleepUntil keeps one
	// A closed output must not leave servers running. say notices it; the signal also comes for a dropped bot.
	signal.Ignore(syscall.SIGPIPE)
	b.ctx, b.stop = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	for _, j := range jobs {
		b.name = fmt.Sprintf("%s:%d", j.name, j.size)
		if err := j.run(b, j.size); err != nil {
			exit(1, fmt.Errorf("%s: %w", b.name, errors.Join(b.ctx.Err(), err)))
		}
		debug.FreeOSMemory()
	}
}

func exit(status int, err error) {
	fmt.Fprintln(os.Stderr, "bench:", err)
	os.Exit(status)
}

type job struct {
	scenario
	size int
}

func parseJobs(args []string) (jobs []job, err error) {
	if len(args) == 0 {
		args = strings.Fields(everything)
	}
	for _, arg := range args {
		name, size, sized := strings.Cut(arg, ":")
		i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no scenario %q; -help lists them", name)
		}
		j := job{scenarios[i], scenarios[i].usual}
		if sized {
			if j.size, err = strconv.Atoi(size); err != nil || j.size < 1 || j.size > j.utmost {
				return nil, fmt.Errorf("the size of %s must be from 1 to %d", name, j.utmost)
			}
		}
		jobs = append(jobs, j)
	}
	return jobs, nil
}

// say prints one line of a scenario's figures, and ends the run if nobody is reading.
func (b *bench) say(subject, format string, args ...any) {
	if _, err := fmt.Fprintf(b.out, "%-14s %-7s %s\n", b.name, subject, fmt.Sprintf(format, args...)); err != nil {
		b.stop()
	}
}
