package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"time"
)

// gentleRamp is how many bots log in at a time, unless a scenario is about a rush.
const gentleRamp = 32

// swarm is bots who have got in.
type swarm []*bot

// cast says who the bots of a swarm are.
type cast struct {
	first, count int // their ids
	atOnce       int // gentleRamp if 0
	// known bots are in the database already. The others create themselves, in the start room.
	known bool
	habit func(id int) habit
}

func muster(dial dialer, c cast) (swarm, error) {
	if c.atOnce == 0 {
		c.atOnce = gentleRamp
	}
	s, errs := make(swarm, c.count), make([]error, c.atOnce)
	var lanes sync.WaitGroup
	for lane := range c.atOnce {
		lanes.Go(func() {
			for i := lane; i < c.count && errs[lane] == nil; i += c.atOnce {
				name := botName(c.first + i)
				login := fmt.Sprintf("create %s %s human warrior", name, password)
				if c.known {
					login = fmt.Sprintf("connect %s %s", name, password)
				}
				s[i], errs[lane] = enter(dial, name, login, c.habit(c.first+i))
			}
		})
	}
	lanes.Wait()
	s = slices.DeleteFunc(s, func(b *bot) bool { return b == nil })
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		s.hangUp()
		return nil, fmt.Errorf("with %d in: %w", len(s), errs[i])
	}
	return s, nil
}

func (s swarm) hangUp() {
	for _, b := range s {
		b.hangUp()
	}
}

// drive has each bot act once a period, at a random moment of it, until ctx ends.
func (s swarm) drive(ctx context.Context, period time.Duration, sleepUntil func(time.Time)) {
	chance := rand.New(rand.NewPCG(1, uint64(len(s))))
	phases := make([]time.Duration, len(s))
	for i := range phases {
		phases[i] = time.Duration(chance.Int64N(int64(period)))
	}
	slices.Sort(phases)
	for beat := time.Now(); ; beat = beat.Add(period) {
		for i, b := range s {
			due := beat.Add(phases[i])
			if sleepUntil(due); ctx.Err() != nil {
				return
			}
			b.act(due)
		}
	}
}

// dozeUntil serves bots who are not timed.
func dozeUntil(t time.Time) { time.Sleep(time.Until(t)) }

// tally is what bots have seen since it was last taken.
type tally struct {
	bots, held  int
	sent, reads int
	bytes       int      // read while a reply was awaited
	floored     int      // commands that waited out a blow, and so were not timed
	tells       timings  // from when each was due until it was heard
	latencies   timings  // of commands answered within replyTimeout
	missed      []string // the others
}

// settle waits for the replies that are on their way, and takes the tally.
func (s swarm) settle() tally {
	deadline := time.Now().Add(replyTimeout)
	sum := tally{bots: len(s)}
	for _, b := range s {
		b.mu.Lock()
		for len(b.pending) > 0 && time.Now().Before(deadline) {
			b.mu.Unlock()
			time.Sleep(10 * time.Millisecond)
			b.mu.Lock()
		}
		sum.sent, sum.reads, sum.bytes = sum.sent+b.tally.sent, sum.reads+b.tally.reads, sum.bytes+b.tally.bytes
		sum.latencies = append(sum.latencies, b.tally.latencies...)
		b.miss(b.pending)
		sum.floored, sum.tells = sum.floored+b.tally.floored, append(sum.tells, b.tally.tells...)
		sum.missed = append(sum.missed, b.tally.missed...)
		b.tally, b.pending = tally{}, nil
		b.mu.Unlock()
		select {
		case <-b.ended:
		default:
			sum.held++
		}
	}
	slices.Sort(sum.latencies)
	slices.Sort(sum.tells)
	return sum
}

// timings are sorted once they are summed.
type timings []time.Duration

// percentile is the nearest-rank one, in milliseconds.
func (t timings) percentile(p float64) float64 {
	if len(t) == 0 {
		return math.NaN()
	}
	return t[int(math.Ceil(p*float64(len(t))))-1].Seconds() * 1000
}

func (t tally) percentile(p float64) float64 { return t.latencies.percentile(p) }

func (t tally) replySize() int { return t.bytes / max(t.sent, 1) }

func (t tally) String() string {
	return fmt.Sprintf("held %d of %d; %d commands, %d timeouts; p50 %.2f ms, p99 %.2f ms, p99.9 %.1f ms, worst %.1f ms",
		t.held, t.bots, t.sent, t.sent-t.floored-len(t.latencies), t.percentile(0.5), t.percentile(0.99), t.percentile(0.999), t.percentile(1))
}

// warmUp is how long bots play before they are measured.
const warmUp = 3 * time.Second

// measurement is a swarm's tally and its server's cost.
type measurement struct {
	tally
	cpu, botsCPU float64 // percent of a core
}

// measure drives a swarm at a command a second for as long as during runs.
func (b *bench) measure(p *process, s swarm, during func() error) (measurement, error) {
	play := func(during func() error) (m measurement, err error) {
		ctx, stop := context.WithCancel(b.ctx)
		var driver sync.WaitGroup
		server, bots := p.cpuMeter(), cpuMeter(os.Getpid())
		driver.Go(func() { s.drive(ctx, time.Second, sleepUntil) })
		err = during()
		m.cpu, m.botsCPU = server(), bots()
		stop()
		driver.Wait()
		m.tally = s.settle()
		return m, err
	}
	if _, err := play(b.waiting(min(warmUp, b.duration))); err != nil {
		return measurement{}, err
	}
	m, err := play(during)
	return m, errors.Join(err, b.ctx.Err())
}

func (b *bench) waiting(span time.Duration) func() error {
	return func() error {
		select {
		case <-time.After(span):
			return nil
		case <-b.ctx.Done():
			return b.ctx.Err()
		}
	}
}
