package main

import (
	"context"
	"errors"
	"os"
	"time"

	"fivefold/internal/session"
	"fivefold/internal/store"
)

// bystanders is how many players are measured while something else goes on.
const bystanders = 1000

// beside measures the bystanders, who play, while disturb runs. The database holds others more, at this password cost.
func (b *bench) beside(others int, cost session.Cost, disturb func(*process) error, flags ...string) error {
	r, err := b.realm()
	if err != nil {
		return err
	}
	p, err := b.serve(b.populate(r, bystanders+others, func(id int) session.Cost {
		if id < bystanders {
			return session.CostTest
		}
		return cost
	}), append(flags, r.flags...)...)
	if err != nil {
		return err
	}
	defer p.stop()
	_, err = b.load(p, byTelnet(p.Telnet), cast{count: bystanders, known: true, habit: r.adventurers(bystanders)}, func() error { return disturb(p) })
	return err
}

// logins is a rush of players who all give their passwords at once, at the real cost.
func (b *bench) logins(count int) error {
	var s swarm
	defer func() { s.hangUp() }()
	return b.beside(count, session.CostNormal, func(p *process) (err error) {
		began := time.Now()
		if s, err = muster(byTelnet(p.Telnet), cast{first: bystanders, count: count, atOnce: count, known: true, habit: quietHabit}); err == nil {
			b.say("rush", "all %d in after %.0f s", count, time.Since(began).Seconds())
		}
		return err
	})
}

// stalled is clients who stop reading and go on asking for long answers.
func (b *bench) stalled(count int) error {
	const period = 40 * time.Millisecond
	return b.beside(count, session.CostTest, func(p *process) error {
		s, err := muster(byTelnet(p.Telnet), cast{first: bystanders, count: count, known: true, habit: inTurn(command{line: "socials"})})
		if err != nil {
			return err
		}
		defer s.hangUp()
		for _, deaf := range s {
			deaf.stopReading()
		}
		ctx, cancel := context.WithTimeout(b.ctx, b.duration)
		defer cancel()
		s.drive(ctx, period)
		m, err := p.scrape()
		b.say("stall", "%.0f of %d were dropped for not reading", m[`fivefold_dropped_connections_total{cause="`+string(session.DropSlowClient)+`"}`], count)
		return err
	})
}

// backup is a database of so many players besides, backed up again and again.
func (b *bench) backup(count int) error {
	return b.beside(count, session.CostTest, func(p *process) error {
		before, _ := os.ReadDir(store.BackupFolder(p.data)) // there may be none yet
		err := b.waiting(b.duration)()
		after, readErr := os.ReadDir(store.BackupFolder(p.data))
		b.say("backup", "%d made meanwhile, of %d players", len(after)-len(before), bystanders+count)
		return errors.Join(err, readErr)
	}, "--backup-every", "3s", "--backup-keep", "1000")
}
