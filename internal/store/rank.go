package store

import (
	"fmt"

	bolt "go.etcd.io/bbolt"
)

// HasRank reports whether any player has a rank. A record that cannot be read
// does not count, since nobody can log in to it.
func (s *Store) HasRank(rank string) (found bool, err error) {
	err = transact(s.db.View, func(tx *bolt.Tx) error {
		cursor := tx.Bucket([]byte(playersBucket)).Cursor()
		for key, sealed := cursor.First(); key != nil && !found; key, sealed = cursor.Next() {
			player, err := decodePlayer(string(key), sealed)
			found = err == nil && player.Rank == rank
		}
		return nil
	})
	if err != nil {
		return false, fmt.Errorf("cannot read the players' ranks from %s: %w", s.path, err)
	}
	return found, nil
}
