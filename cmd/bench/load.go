package main

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// quiet is players who all arrive in the start room, and ask about themselves.
func (b *bench) quiet(count int) error {
	return b.compare(nil, nil, cast{count: count, habit: quietHabit})
}

// crowd is quiet, with every fifth command a say that the whole room hears.
func (b *bench) crowd(count int) error {
	return b.compare(nil, nil, cast{count: count, habit: talkativeHabit})
}

// playing is players spread over the world, who walk, fight, trade and talk.
func (b *bench) playing(count int) error {
	r, err := b.realm()
	if err != nil {
		return err
	}
	return b.compare(b.populate(r, count, cheap), r.flags, cast{count: count, known: true, habit: r.adventurers(count)})
}

// ssh is quiet, over SSH with a terminal.
func (b *bench) ssh(count int) error {
	p, err := b.serve(nil)
	if err != nil {
		return err
	}
	defer p.stop()
	_, err = b.load(p, bySSH(p.SSH), cast{count: count, habit: quietHabit}, b.waiting(b.duration))
	return err
}

// compare measures Fivefold, and then the floor with as many bots and replies of the same mean size.
func (b *bench) compare(prepare func(string) error, flags []string, c cast) error {
	p, err := b.serve(prepare, flags...)
	if err != nil {
		return err
	}
	ours, err := b.load(p, byTelnet(p.Telnet), c, b.waiting(b.duration))
	p.stop()
	if err != nil || b.alone {
		return err
	}
	if p, err = b.floor(ours.replySize()); err != nil {
		return err
	}
	defer p.stop()
	empty := p.residentKiB()
	s, err := muster(byTelnet(p.Telnet), cast{count: c.count, habit: floorHabit})
	if err != nil {
		return err
	}
	defer s.hangUp()
	floor, err := b.measure(p, s, b.waiting(b.duration))
	if err != nil {
		return err
	}
	b.say("floor", "%v; CPU %.1f%%; %d KiB a player; replies of %d bytes", floor.tally, floor.cpu, (p.residentKiB()-empty)/c.count, ours.replySize())
	b.say("ratio", "p99 %.1f and CPU %.1f times the floor's", ours.percentile(0.99)/floor.percentile(0.99), ours.cpu/floor.cpu)
	return nil
}

// missesShown is how many unanswered commands are listed.
const missesShown = 10

// load measures one swarm on Fivefold while during runs, and prints the figures.
func (b *bench) load(p *process, dial dialer, c cast, during func() error) (measurement, error) {
	if err := b.waiting(time.Second)(); err != nil { // for the memory of the boot to be handed back
		return measurement{}, err
	}
	empty := p.residentKiB()
	s, err := muster(dial, c)
	if err != nil {
		return measurement{}, err
	}
	defer s.hangUp()
	var before, after metrics
	var finishProfile func() error
	m, err := b.measure(p, s, func() (err error) {
		if before, err = p.scrape(); err != nil {
			return err
		}
		finishProfile = b.profile(p, b.duration)
		err = during()
		var scrapeErr error
		after, scrapeErr = p.scrape()
		return errors.Join(err, scrapeErr)
	})
	if err != nil {
		return m, err
	}
	b.say("server", "%v; CPU %.1f%%; %d KiB a player", m.tally, m.cpu, (p.residentKiB()-empty)/c.count)
	const collections = "go_gc_duration_seconds_count"
	b.say("", "%.1f outputs a command; worst pulse %s; oldest change saved %s; %.0f collections; the bots' CPU %.0f%%",
		float64(m.reads)/float64(max(m.sent, 1)), after.worst("pulse", before), after.worst("save_age", before),
		after[collections]-before[collections], m.botsCPU)
	if len(m.tells) > 0 {
		b.say("", "tells heard in p50 %.1f ms, p99 %.1f ms; %d commands waited out a mob's blow, and are not timed",
			m.tells.percentile(0.5), m.tells.percentile(0.99), m.floored)
	}
	for _, miss := range m.missed[:min(len(m.missed), missesShown)] {
		b.say("missed", "%s", miss)
	}
	return m, finishProfile()
}

// channel times one line of chat to everyone, from sending it until the last has read it.
func (b *bench) channel(count int) error {
	p, err := b.serve(nil)
	if err != nil {
		return err
	}
	var before, after metrics
	ours, err := b.timeChat(p, count, func() (err error) { before, err = p.scrape(); return err }, func() (err error) { after, err = p.scrape(); return err })
	p.stop()
	if err != nil {
		return err
	}
	b.say("server", "reaches all in %.0f ms; holds the loop %.1f ms on average, and at worst %s",
		ours.Seconds()*1000, after.mean("command", before), after.worst("command", before))
	if b.alone {
		return nil
	}
	const promptAndName = 48
	if p, err = b.floor(promptAndName); err != nil {
		return err
	}
	defer p.stop()
	nothing := func() error { return nil }
	floor, err := b.timeChat(p, count, nothing, nothing)
	if err != nil {
		return err
	}
	b.say("floor", "reaches all in %.0f ms", floor.Seconds()*1000)
	b.say("ratio", "%.1f times the floor's", ours.Seconds()/floor.Seconds())
	return nil
}

// timeChat is the median of several lines, each from another speaker.
func (b *bench) timeChat(p *process, count int, first, last func() error) (time.Duration, error) {
	const lines, gap = 9, 500 * time.Millisecond
	s, err := muster(byTelnet(p.Telnet), cast{count: count, habit: quietHabit})
	if err != nil {
		return 0, err
	}
	defer s.hangUp()
	if err := errors.Join(b.waiting(warmUp)(), first()); err != nil {
		return 0, err
	}
	var times []time.Duration
	for i := range lines {
		words := fmt.Sprintf("This is line %d.", i)
		s.settle()
		sent := time.Now().Add(gap)
		for _, listener := range s {
			listener.expect(command{marks: []string{words}}, sent)
		}
		sleepUntil(sent)
		s[i%count].send("chat " + words)
		time.Sleep(gap)
		heard := s.settle().latencies
		if len(heard) < count {
			return 0, fmt.Errorf("only %d heard the line", len(heard))
		}
		times = append(times, heard[count-1])
	}
	slices.Sort(times)
	return times[lines/2], last()
}
