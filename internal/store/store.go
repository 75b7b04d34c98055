// Package store keeps the players, and what they share, on disk, in one bbolt file.
package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"

	"fivefold/internal/record"
)

// FileName is the database's name in the data folder.
const FileName = "fivefold.db"

// formatVersion is the layout that this build writes. It rises with the records'.
const formatVersion = record.Version

// The buckets, and the keys in the meta bucket.
const (
	metaBucket    = "fivefold"
	playersBucket = "players"
	formatKey     = "format"
	epochKey      = "epoch"
)

// A commit pauses between players, about maxPauses times at most. Otherwise a big one
// takes a core for ten milliseconds, and on a small machine the commands pile up.
const (
	commitPause                = time.Millisecond
	playersPerPause, maxPauses = 8, 40
)

var commitBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Store is an open database. Any goroutine may use it.
type Store struct {
	db   *bolt.DB
	path string
	// Pause, if set before any backup, is called between the records that one checks.
	Pause func()
}

// Load reads a player by name, in any case. It returns nil, nil if there is
// none. A record that cannot be trusted gives [record.ErrDamaged] and is kept.
func (s *Store) Load(name string) (*record.Player, error) {
	key := record.Key(name)
	var player *record.Player
	err := transact(s.db.View, func(tx *bolt.Tx) (err error) {
		if sealed := tx.Bucket([]byte(playersBucket)).Get([]byte(key)); sealed != nil {
			player, err = decodePlayer(key, sealed)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read a player from %s: %w", s.path, err)
	}
	return player, nil
}

func decodePlayer(key string, sealed []byte) (*record.Player, error) {
	data, intact := unseal(key, sealed)
	if !intact {
		return nil, fmt.Errorf("%w: its checksum is wrong", record.ErrDamaged)
	}
	data, err := upgradeRecord(data, migrations[:])
	if err != nil {
		return nil, err
	}
	// A field of another type does not stop the decoder, so even a newer
	// record that does not fit gives up its version.
	var player record.Player
	err = json.Unmarshal(data, &player)
	switch {
	case player.Version > record.Version:
		return nil, fmt.Errorf("the record has version %d and this build reads up to %d; run a newer Fivefold",
			player.Version, record.Version)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", record.ErrDamaged, err)
	case player.Version < 1 || record.Key(player.Name) != key:
		return nil, fmt.Errorf("%w: its version or name is wrong", record.ErrDamaged)
	}
	return &player, nil
}

// Commit saves all that it is given or none of it. Players are stamped with
// [record.Version]. After a failure it may be tried again.
func (s *Store) Commit(players []record.Player, shared ...record.Shared) error {
	// The values must last only until the transaction ends.
	values := commitBuffers.Get().(*bytes.Buffer)
	defer commitBuffers.Put(values)
	values.Reset()
	err := transact(s.db.Update, func(tx *bolt.Tx) error {
		bucket := tx.Bucket([]byte(playersBucket))
		var player record.Player // one copy on the heap serves them all
		for i := range players {
			if player = players[i]; i > 0 && i%max(playersPerPause, len(players)/maxPauses) == 0 {
				time.Sleep(commitPause)
			}
			if player.FormerName != "" {
				if err := bucket.Delete([]byte(record.Key(player.FormerName))); err != nil {
					return fmt.Errorf("player %q: %w", player.FormerName, err)
				}
			}
			if err := putPlayer(bucket, &player, values); err != nil {
				return fmt.Errorf("player %q: %w", player.Name, err)
			}
		}
		for _, entry := range shared {
			if err := putShared(tx, entry); err != nil {
				return fmt.Errorf("%q: %w", entry.Key, err)
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", s.path, err)
	}
	return nil
}

func putPlayer(bucket *bolt.Bucket, player *record.Player, values *bytes.Buffer) error {
	if player.Deleted {
		return bucket.Delete([]byte(record.Key(player.Name)))
	}
	player.Version = record.Version
	key := record.Key(player.Name)
	sealed, err := sealJSON(values, key, player)
	if err != nil {
		return err
	}
	return bucket.Put([]byte(key), sealed)
}

// NextEpoch raises a stored counter and returns it, starting at 1. A server
// calls it once as it starts, so that its item ids repeat no earlier run's.
func (s *Store) NextEpoch() (uint64, error) {
	var epoch uint64
	err := transact(s.db.Update, func(tx *bolt.Tx) error {
		meta := tx.Bucket([]byte(metaBucket))
		last, intact := getNumber(meta, epochKey)
		if !intact {
			return record.ErrDamaged
		}
		epoch = last + 1
		return putNumber(meta, epochKey, epoch)
	})
	if err != nil {
		return 0, fmt.Errorf("cannot count this start in %s: %w", s.path, err)
	}
	return epoch, nil
}

// Close waits for what is under way and releases the file.
func (s *Store) Close() error {
	if err := s.db.Close(); err != nil {
		return fmt.Errorf("cannot close %s: %w", s.path, err)
	}
	return nil
}

// transact runs work in a transaction. bbolt answers a bad page with a panic
// or a memory fault; both become errors here.
func transact(within func(func(*bolt.Tx) error) error, work func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damage(fmt.Sprintf("a page cannot be read: %v", cause))
		}
	}()
	return within(work)
}

func put(bucket *bolt.Bucket, key string, data []byte) error {
	return bucket.Put([]byte(key), seal(key, data))
}

func putNumber(bucket *bolt.Bucket, key string, n uint64) error {
	return put(bucket, key, binary.BigEndian.AppendUint64(nil, n))
}

func getNumber(bucket *bolt.Bucket, key string) (n uint64, intact bool) {
	data, intact := unseal(key, bucket.Get([]byte(key)))
	if !intact || len(data) != binary.Size(n) {
		return 0, false
	}
	return binary.BigEndian.Uint64(data), true
}
