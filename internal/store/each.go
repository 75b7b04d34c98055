package store

import (
	"fmt"

	bolt "go.etcd.io/bbolt"

	"fivefold/internal/record"
)

// Each calls visit for every record, in order of key, as of one instant. A
// record that cannot be read comes as a nil player and the reason.
// visit must not use the store.
func (s *Store) Each(visit func(key string, player *record.Player, unreadable error)) error {
	err := transact(s.db.View, func(tx *bolt.Tx) error {
		return tx.Bucket([]byte(playersBucket)).ForEach(func(key, sealed []byte) error {
			player, err := decodePlayer(string(key), sealed)
			visit(string(key), player, err)
			return nil
		})
	})
	if err != nil {
		return fmt.Errorf("cannot read the players in %s: %w", s.path, err)
	}
	return nil
}
