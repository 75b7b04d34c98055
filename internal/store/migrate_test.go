package store

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"fivefold/internal/record"
)

func renameField(from, to string) migration {
	return func(fields map[string]json.RawMessage) error {
		fields[to] = fields[from]
		delete(fields, from)
		return nil
	}
}

func rawRecord(t *testing.T, s *Store, key string) (text string, intact bool) {
	t.Helper()
	must(t, s.db.View(func(tx *bolt.Tx) error {
		var data []byte
		data, intact = unseal(key, tx.Bucket([]byte(playersBucket)).Get([]byte(key)))
		text = string(data)
		return nil
	}))
	return text, intact
}

// with is the real steps and some that are made up.
func with(steps ...migration) []migration { return append(migrations[:], steps...) }

func TestMigrationsRunInOrderOnceAfterABackup(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, s.Commit([]record.Player{player("Alda", 20)}))
	putRaw(t, s, playersBucket, "brin", []byte("rotten"))
	steps := with(renameField("gold", "coins"), renameField("coins", "purse"))
	must(t, s.migrate(steps))
	must(t, s.migrate(steps))

	alda, intact := rawRecord(t, s, "alda")
	if !intact || !strings.Contains(alda, `"purse":20`) || versionOf([]byte(alda)) != formatVersion+2 {
		t.Errorf("got %s", alda)
	}
	if _, intact := rawRecord(t, s, "brin"); intact {
		t.Error("a damaged record was sealed as good")
	}
	names := backupNames(dir)
	if len(names) != 1 {
		t.Fatalf("got the backups %q, want one", names)
	}
	if gold := goldOf(t, openBackup(t, filepath.Join(BackupFolder(dir), names[0])), "Alda"); gold != 20 {
		t.Errorf("the backup has %d gold", gold)
	}
	must(t, s.Close())
	wantRefusal(t, dir, "too new", "run a newer Fivefold")
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.Commit([]record.Player{player("Alda", 20), player("Brin", 5)}))
	err := s.migrate(with(renameField("gold", "coins"), func(fields map[string]json.RawMessage) error {
		if string(fields["coins"]) == "5" {
			return errors.New("too poor")
		}
		return nil
	}))
	wantError(t, err, `"brin"`, "too poor", "unchanged")
	if format, _ := s.number(formatKey); format != formatVersion || goldOf(t, s, "Alda") != 20 {
		t.Errorf("the database changed, to format %d", format)
	}
}

func TestNoMigrationWithoutABackup(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	write(t, BackupFolder(dir), nil)
	wantError(t, s.migrate(with(renameField("gold", "coins"))), "cannot back up", "unchanged")
}
