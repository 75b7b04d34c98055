package main

import (
	"context"
	"io/fs"
	"os"
	"strings"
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

// stalled is clients who stop reading, and send each other long tells until the
// system's buffers and then the server's queues are full. It ends when nine in ten
// are dropped, since the last have nobody left to hear from.
func (b *bench) stalled(count int) error {
	const period, patience = 50 * time.Millisecond, 2 * time.Minute
	const dropped = `fivefold_dropped_connections_total{cause="` + string(session.DropSlowClient) + `"}`
	tells := func(id int) habit {
		return inTurn(command{line: "tell " + botName(bystanders+(id-bystanders+1)%count) + strings.Repeat(" Are you there?", 200)})(id)
	}
	return b.beside(count, session.CostTest, func(p *process) error {
		s, err := muster(byTelnet(p.Telnet), cast{first: bystanders, count: count, known: true, habit: tells})
		if err != nil {
			return err
		}
		defer s.hangUp()
		for _, deaf := range s {
			deaf.stopReading()
		}
		var m metrics
		began := time.Now()
		for err == nil && b.ctx.Err() == nil && int(m[dropped]) < count*9/10 && time.Since(began) < patience {
			ctx, cancel := context.WithTimeout(b.ctx, time.Second)
			s.drive(ctx, period, dozeUntil)
			cancel()
			m, err = p.scrape()
		}
		b.say("stall", "%.0f of %d were dropped for not reading, within %.0f s", m[dropped], count, time.Since(began).Seconds())
		return err
	})
}

// backup is a database of so many players besides, backed up again and again.
// It lasts until two more are made, so that it takes in a whole one.
func (b *bench) backup(count int) error {
	const wanted, patience = 2, 3 * time.Minute
	return b.beside(count, session.CostTest, func(p *process) (err error) {
		made := func() int {
			names, _ := fs.Glob(os.DirFS(store.BackupFolder(p.data)), "*.db") // the pattern is sound
			return len(names)
		}
		before, began := made(), time.Now()
		for err == nil && made()-before < wanted && time.Since(began) < patience {
			err = b.waiting(time.Second)()
		}
		b.say("backup", "%d made in %.0f s, of %d players", made()-before, time.Since(began).Seconds(), bystanders+count)
		return err
	}, "--backup-every", "3s", "--backup-keep", "1000")
}
