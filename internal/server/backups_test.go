package server

import (
	"context"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"fivefold/internal/pace"
	"fivefold/internal/store"
)

func TestBackupsAreScheduledRetriedAndPruned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, text := t.TempDir(), &sink{}
		db, err := store.Open(dir)
		check(t, err)
		defer func() { check(t, db.Close()) }()
		log := NewLogger(text)
		after := func(span time.Duration, made, failed, kept int) {
			t.Helper()
			time.Sleep(span)
			synctest.Wait()
			wantCount(t, text.String(), "backed up", made)
			wantCount(t, text.String(), "the backup failed", failed)
			if got := db.ScheduledBackups(); len(got) != kept {
				t.Errorf("got %v, want %d backups", got, kept)
			}
		}

		stop := Backups{}.start(db, log)
		after(24*time.Hour, 0, 0, 0)
		stop()

		schedule := Backups{Every: time.Hour, Keep: 2}
		check(t, os.WriteFile(store.BackupFolder(dir), nil, 0o600))
		stop = schedule.start(db, log)
		after(backupGrace, 0, 1, 0)
		check(t, os.Remove(store.BackupFolder(dir)))
		after(backupRetry, 1, 1, 1)
		after(40*time.Minute, 1, 1, 1)
		stop()

		stop = schedule.start(db, log)
		after(19*time.Minute, 1, 1, 1)
		after(time.Minute, 2, 1, 2)
		after(2*time.Hour, 4, 1, 2)
		stop()
	})
}

func TestABackupsCheckIsPacedUntilTheServerStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		pause := pauser(ctx)
		check := func() time.Duration {
			began := time.Now()
			for range 100 {
				time.Sleep(time.Millisecond)
				pause()
			}
			return time.Since(began)
		}
		if took, want := check(), time.Duration(float64(100*time.Millisecond)/min(pace.New().Share, 1)); (took - want).Abs() > 5*time.Millisecond {
			t.Errorf("100 ms of checking took %v, want %v", took, want)
		}
		if stop(); check() != 100*time.Millisecond {
			t.Error("it still pauses")
		}
	})
}
