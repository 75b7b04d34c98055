package store

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/record"
)

func note(key, data string) record.Shared {
	return record.Shared{Key: key, Section: record.Section{Version: 1, Data: json.RawMessage(data)}}
}

func wantShared(t *testing.T, s *Store, want ...record.Shared) {
	t.Helper()
	got, err := s.Shared()
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the shared records differ (-want +got):\n%s", diff)
	}
}

func TestSharedRecordsAndDeletionsAreInThePlayersTransaction(t *testing.T) {
	s := open(t, t.TempDir())
	wantShared(t, s)
	must(t, s.Commit([]record.Player{player("Alda", 20), player("Bram", 5)}, note("note/1", `"one"`)))

	gone := player("Bram", 5)
	gone.Deleted = true
	players, changes := []record.Player{player("Alda", 25), gone}, []record.Shared{{Key: "note/1"}, note("note/2", `"two"`)}
	if s.Commit(players, append(slices.Clone(changes), note("note/3", "{"))...) == nil {
		t.Fatal("a note that is not JSON was written")
	}
	wantShared(t, s, note("note/1", `"one"`))
	if alda, bram := goldOf(t, s, "Alda"), goldOf(t, s, "Bram"); alda != 20 || bram != 5 {
		t.Errorf("after a failed commit, Alda has %d and Bram %d", alda, bram)
	}

	must(t, s.Commit(players, changes...))
	wantShared(t, s, note("note/2", `"two"`))
	if bram, err := s.Load("Bram"); bram != nil || err != nil {
		t.Errorf("the deleted player loads as %v, %v", bram, err)
	}
}

func TestSharedRecordsAreBackedUpVerifiedAndRestored(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.Commit(nil, note("note/1", `"one"`), note("note/2", `"two"`)))
	flipped := seal("note/2", []byte(`{"version":1,"data":"two"}`))
	flipped[len(flipped)-3] ^= 1
	putRaw(t, s, sharedBucket, "note/2", flipped)

	backup := filepath.Join(t.TempDir(), "copy.db")
	report, err := s.BackUp(backup)
	must(t, err)
	if want := []string{`shared record "note/2": the record is damaged`}; report.Shared != 2 || !slices.Equal(report.Faults(), want) {
		t.Errorf("the backup has %d shared records and the faults %q, want 2 and %q", report.Shared, report.Faults(), want)
	}
	dir := t.TempDir()
	_, err = Restore(dir, backup, time.Now())
	must(t, err)
	wantShared(t, open(t, dir), note("note/1", `"one"`), record.Shared{Key: "note/2", Damaged: true})
}
