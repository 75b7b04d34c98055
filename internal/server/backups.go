package server

import (
	"context"
	"sync"
	"time"

	"fivefold/internal/pace"
	"fivefold/internal/store"
)

const (
	// backupGrace keeps an overdue backup clear of the rush of logins at a start.
	backupGrace = time.Minute
	backupRetry = 5 * time.Minute
	// longestRecord is the most that checking one is charged, since a longer gap is between two backups.
	longestRecord = 5 * time.Millisecond
)

// Backups is how often the server backs up its players, and how many backups it keeps.
type Backups struct {
	Every time.Duration // 0 for never
	Keep  int
}

// start makes backups on a goroutine of their own. stop waits for one under way.
func (b Backups) start(db *store.Store, log *Logger) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	if b.Every > 0 {
		db.Pause = pauser(ctx)
		running.Go(func() { b.run(ctx, db, log) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}

// pauser paces the checking of backups, which is seconds of work, until ctx ends.
func pauser(ctx context.Context) func() {
	p, resumed := pace.New(), time.Now()
	return func() {
		if ctx.Err() == nil {
			time.Sleep(p.Rest(min(time.Since(resumed), longestRecord)))
			resumed = time.Now()
		}
	}
}

func (b Backups) run(ctx context.Context, db *store.Store, log *Logger) {
	// The schedule outlives a restart, or a server restarted often would make none.
	wait := backupGrace
	if made := db.ScheduledBackups(); len(made) > 0 {
		wait = max(wait, time.Until(made[0].Made.Add(b.Every)))
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(min(wait, b.Every)):
		}
		if wait = b.Every; !b.backUp(db, log) {
			wait = backupRetry
		}
	}
}

func (b Backups) backUp(db *store.Store, log *Logger) (made bool) {
	path, report, err := db.BackUpOnSchedule(time.Now())
	if err != nil {
		log.Error().Err(err).Msg("the backup failed; will try again")
		return false
	}
	log.Info().Str("file", path).Int("players", report.Players).Msg("backed up")
	if faults := report.Faults(); len(faults) > 0 {
		log.Error().Str("file", path).Int("faults", len(faults)).Str("first", faults[0]).
			Msg("the database has faults; fivefold verify on this backup lists them")
	}
	if err := db.Prune(b.Keep, path); err != nil {
		log.Error().Err(err).Msg("cannot delete an old backup")
	}
	return true
}
