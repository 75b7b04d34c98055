package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	bolt "go.etcd.io/bbolt"

	"fivefold/internal/record"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func player(name string, gold int) record.Player {
	return record.Player{PasswordHash: "hash", Room: "town:square", Character: record.Character{
		Name: name, Gold: gold, Stats: map[string]int{"strength": 13},
		Items:    []record.Item{{ID: 1 << 60, Prototype: "town:bag", Contents: []record.Item{{ID: 2, Prototype: "town:bread"}}}},
		Sections: record.Sections{"bank": {Version: 3, Data: json.RawMessage(`{"gold":5}`)}},
	}}
}

func crowd(n int) []record.Player {
	players := make([]record.Player, n)
	for i := range players {
		players[i] = player(fmt.Sprintf("Player%04d", i), i)
	}
	return players
}

func goldOf(t *testing.T, s *Store, name string) int {
	t.Helper()
	p, err := s.Load(name)
	if err != nil || p == nil {
		t.Fatalf("Load(%q) = %v, %v", name, p, err)
	}
	return p.Gold
}

func putRaw(t *testing.T, s *Store, bucket, key string, value []byte) {
	t.Helper()
	must(t, s.db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte(bucket)).Put([]byte(key), value) }))
}

func TestPlayersSurviveARestart(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	saved := []record.Player{player("Alda", 20)}
	must(t, s.Commit(saved))
	must(t, s.Close())
	if saved[0].Version != 0 {
		t.Error("Commit changed its argument")
	}

	s = open(t, dir)
	got, err := s.Load("aLDA")
	must(t, err)
	saved[0].Version = record.Version
	if diff := cmp.Diff(&saved[0], got); diff != "" {
		t.Error(diff)
	}
	for _, name := range []string{"Bram", ""} {
		if got, err := s.Load(name); got != nil || err != nil {
			t.Errorf("Load(%q) = %v, %v; want nothing", name, got, err)
		}
	}
}

func TestEpochRisesAcrossRestarts(t *testing.T) {
	dir := t.TempDir()
	for want := uint64(1); want <= 3; want++ {
		s := open(t, dir)
		if got, err := s.NextEpoch(); got != want || err != nil {
			t.Errorf("NextEpoch() = %d, %v; want %d", got, err, want)
		}
		must(t, s.Close())
	}
}

func TestCommitIsAllOrNothing(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.Commit([]record.Player{player("Alda", 20)}))
	unwritable := player("Bram", 20)
	unwritable.Sections["bank"] = record.Section{Data: json.RawMessage("{")}
	err := s.Commit([]record.Player{player("Alda", 0), unwritable})
	if err == nil || !strings.Contains(err.Error(), "Bram") {
		t.Errorf("got %v, want an error that names Bram", err)
	}
	if gold := goldOf(t, s, "Alda"); gold != 20 {
		t.Errorf("Alda has %d gold after a failed commit, want 20", gold)
	}
}

func TestFailedCommitCanBeRetried(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, s.Commit([]record.Player{player("Alda", 20)}))
	batch := append(crowd(1000), player("Alda", 5))

	s.db.MaxSize = 64 << 10
	if err := s.Commit(batch); err == nil || !strings.Contains(err.Error(), s.path) {
		t.Fatalf("with no room, got %v; want an error that names the file", err)
	}
	if gold := goldOf(t, s, "Alda"); gold != 20 {
		t.Errorf("Alda has %d gold after a failed commit, want 20", gold)
	}

	s.db.MaxSize = 0
	must(t, s.Commit(batch))
	must(t, s.Close())
	s = open(t, dir)
	if alda, last := goldOf(t, s, "Alda"), goldOf(t, s, "Player0999"); alda != 5 || last != 999 {
		t.Errorf("after the retry, gold is %d and %d; want 5 and 999", alda, last)
	}
}

func TestBadRecordHurtsOnlyItsOwner(t *testing.T) {
	good := `{"version":1,"name":"Bram","gold":1}`
	for name, tc := range map[string]struct {
		value   []byte
		damaged bool
		want    string
	}{
		"changed byte":  {bytes.Replace(seal("bram", []byte(good)), []byte(`d":1`), []byte(`d":9`), 1), true, "checksum"},
		"another's":     {seal("alda", []byte(good)), true, "checksum"},
		"empty":         {[]byte{}, true, "checksum"},
		"not JSON":      {seal("bram", []byte(good[:20])), true, "JSON"},
		"no version":    {seal("bram", []byte(`{"name":"Bram"}`)), true, "version"},
		"wrong name":    {seal("bram", []byte(`{"version":1,"name":"Alda"}`)), true, "name"},
		"newer version": {seal("bram", []byte(`{"gold":{"bars":1},"version":99}`)), false, "run a newer Fivefold"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := open(t, dir)
			putRaw(t, s, playersBucket, "bram", tc.value)
			must(t, s.Close())

			s = open(t, dir)
			got, err := s.Load("Bram")
			if got != nil || err == nil || errors.Is(err, record.ErrDamaged) != tc.damaged || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("Load = %v, %v; want an error about %q, damaged=%v", got, err, tc.want, tc.damaged)
			}
			must(t, s.Commit([]record.Player{player("Alda", 20)}))
			if gold := goldOf(t, s, "Alda"); gold != 20 {
				t.Errorf("Alda has %d gold, want 20", gold)
			}
			must(t, s.db.View(func(tx *bolt.Tx) error {
				if kept := tx.Bucket([]byte(playersBucket)).Get([]byte("bram")); kept == nil || !bytes.Equal(kept, tc.value) {
					t.Errorf("the record became %q", kept)
				}
				return nil
			}))
		})
	}
}

func TestFileCutShortWhileOpenIsAnError(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.Commit(crowd(100)))
	if err := os.Truncate(s.path, int64(metaPages*os.Getpagesize())); err != nil {
		t.Skip("this system protects a mapped file:", err)
	}
	if got, err := s.Load("Player0050"); err == nil {
		t.Errorf("Load = %v, want an error", got)
	}
}

func BenchmarkCommit100(b *testing.B) {
	s, players := open(b, b.TempDir()), crowd(100)
	for b.Loop() {
		must(b, s.Commit(players))
	}
}
