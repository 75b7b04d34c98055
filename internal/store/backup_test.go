package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/record"
)

func hour(n int) time.Time { return time.Date(2030, 1, 1, n, 0, 0, 0, time.UTC) }

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	must(t, os.WriteFile(path, data, fileMode))
}

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want an error with %q", err, word)
		}
	}
}

func openBackup(t *testing.T, path string) *Store {
	t.Helper()
	s, err := OpenReadOnly(path)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestACommitThatGrowsTheFileDoesNotWaitForAReader(t *testing.T) {
	s := open(t, t.TempDir())
	if mapSize(s.path) == 0 {
		t.Skip("this system reserves no address space")
	}
	reader, err := s.db.Begin(false)
	must(t, err)
	defer func() { must(t, reader.Rollback()) }()
	done := make(chan error, 1)
	go func() { done <- s.Commit(crowd(2000)) }()
	select {
	case err := <-done:
		must(t, err)
	case <-time.After(time.Minute): // only so that a failure does not hang
		t.Error("the commit waited")
	}
}

func TestABackupAmidCommitsIsOfOneInstant(t *testing.T) {
	s := open(t, t.TempDir())
	trade := func(n int) error { return s.Commit([]record.Player{player("Alda", n), player("Brin", 100-n)}) }
	must(t, trade(0))
	done := make(chan error, 1)
	go func() {
		var err error
		for n := range 30 {
			err = errors.Join(err, trade(n))
		}
		done <- err
	}()
	for n := range 5 {
		path, _, err := s.BackUpOnSchedule(hour(n))
		must(t, err)
		if b := openBackup(t, path); goldOf(t, b, "Alda")+goldOf(t, b, "Brin") != 100 {
			t.Error("the backup holds half a trade")
		}
	}
	must(t, <-done)
}

func TestRetention(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, os.Mkdir(BackupFolder(dir), folderMode))
	foreign := []string{backupName("manual", hour(0)), "notes.txt", "scheduled-by-hand.db", "20200101-000000.000Z.db"}
	for _, name := range append(foreign, draftPrefix+"1") {
		write(t, filepath.Join(BackupFolder(dir), name), nil)
	}
	backUp := func(at int, wantHours ...int) {
		t.Helper()
		path, _, err := s.BackUpOnSchedule(hour(at))
		must(t, err)
		must(t, s.Prune(2, path))
		want, got := slices.Clone(foreign), []string{}
		for _, n := range wantHours {
			want = append(want, backupName(scheduledKind, hour(n)))
		}
		entries, err := os.ReadDir(BackupFolder(dir))
		must(t, err)
		for _, entry := range entries {
			got = append(got, entry.Name())
		}
		slices.Sort(want)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("at %d, -want +got:\n%s", at, diff)
		}
	}
	backUp(2, 2)
	backUp(3, 2, 3)
	backUp(4, 3, 4)
	backUp(1, 1, 4) // the clock went back
	putRaw(t, s, playersBucket, "alda", []byte("rotten"))
	backUp(5, 4, 5)
	backUp(6, 4, 5, 6)
	backUp(7, 4, 6, 7)
	must(t, s.Commit([]record.Player{player("Alda", 1)}))
	backUp(8, 7, 8)
}

func TestRestoreKeepsTheOldFileAndTheEpoch(t *testing.T) {
	for name, c := range map[string]struct {
		harm      func([]byte) []byte
		wantEpoch uint64
	}{
		"whole":    {func(b []byte) []byte { return b }, 4},
		"headless": {func(b []byte) []byte { clear(b[:2*os.Getpagesize()]); return b }, 4},
		"empty":    {func([]byte) []byte { return nil }, 3}, // known from the later backup alone
	} {
		dir := t.TempDir()
		s := open(t, dir)
		for n := 1; n <= 3; n++ {
			_, err := s.NextEpoch()
			must(t, errors.Join(err, s.Commit([]record.Player{player("Alda", n)})))
			if n < 3 {
				_, _, err = s.BackUpOnSchedule(hour(n))
				must(t, err)
			}
		}
		must(t, s.Close())
		old := c.harm(readFile(t, s.path))
		write(t, s.path, old)

		kept, err := Restore(dir, s.ScheduledBackups()[1].Path, hour(9))
		must(t, err)
		if !bytes.Equal(readFile(t, kept), old) {
			t.Errorf("%s: the old file was not kept as it was", name)
		}
		s = open(t, dir)
		if epoch, err := s.NextEpoch(); err != nil || epoch != c.wantEpoch || goldOf(t, s, "Alda") != 1 {
			t.Errorf("%s: got epoch %d, %v; want %d, and the first backup's gold", name, epoch, err, c.wantEpoch)
		}
	}
}
