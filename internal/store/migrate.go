package store

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A migration changes one record's fields from one format to the next.
type migration func(fields map[string]json.RawMessage) error

// migrations[n-1] leads from format n to n+1. Raising [record.Version] takes a
// step here, and a database in testdata.
var migrations = [formatVersion - 1]migration{}

// upgradeRecord applies the steps that a record has not had. One whose version
// makes no sense is returned as it is, for the decoder to refuse.
func upgradeRecord(data []byte, steps []migration) ([]byte, error) {
	version := versionOf(data)
	if version < 1 || version > len(steps) {
		return data, nil
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return nil, err
	}
	for ; version <= len(steps); version++ {
		if err := steps[version-1](fields); err != nil {
			return nil, fmt.Errorf("the step from format %d failed: %w", version, err)
		}
	}
	fields["version"] = json.RawMessage(strconv.Itoa(version))
	return json.Marshal(fields)
}

// versionOf is 0 for what is no record.
func versionOf(data []byte) int {
	var header struct{ Version int }
	if json.Unmarshal(data, &header) != nil {
		return 0
	}
	return header.Version
}

// migrate brings an older database up to the format that steps lead to, in one
// transaction and after a backup.
func (s *Store) migrate(steps []migration) error {
	from, err := s.number(formatKey)
	to := uint64(len(steps) + 1)
	if err != nil || from >= to {
		return err
	}
	_, _, err = s.BackUpAs(fmt.Sprintf("format-%d", from), time.Now())
	if err == nil {
		err = transact(s.db.Update, func(tx *bolt.Tx) error {
			if err := upgradeRecords(tx.Bucket([]byte(playersBucket)), steps); err != nil {
				return err
			}
			return putNumber(tx.Bucket([]byte(metaBucket)), formatKey, to)
		})
	}
	if err != nil {
		return fmt.Errorf("cannot upgrade %s from format %d to %d, so it is unchanged: %w", s.path, from, to, err)
	}
	return nil
}

func upgradeRecords(players *bolt.Bucket, steps []migration) error {
	// A bucket must not be changed under a cursor.
	var keys []string
	cursor := players.Cursor()
	for key, _ := cursor.First(); key != nil; key, _ = cursor.Next() {
		keys = append(keys, string(key))
	}
	for _, key := range keys {
		data, intact := unseal(key, players.Get([]byte(key)))
		if !intact {
			continue // sealing it again would hide the damage
		}
		data, err := upgradeRecord(data, steps)
		if err != nil {
			return fmt.Errorf("player %q: %w", key, err)
		}
		if err := put(players, key, data); err != nil {
			return err
		}
	}
	return nil
}

// number reads one of the meta bucket's counters.
func (s *Store) number(key string) (n uint64, err error) {
	err = transact(s.db.View, func(tx *bolt.Tx) error {
		var intact bool
		if n, intact = getNumber(tx.Bucket([]byte(metaBucket)), key); !intact {
			return explain(s.path, damage("its "+key+" is unreadable"))
		}
		return nil
	})
	return n, err
}
