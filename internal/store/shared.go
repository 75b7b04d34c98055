package store

import (
	"encoding/json"
	"fmt"

	bolt "go.etcd.io/bbolt"

	"fivefold/internal/record"
)

// sharedBucket holds what belongs to no player. It is made when it is first needed.
const sharedBucket = "shared"

// Shared reads all that belongs to no player, in order of key. What is damaged is marked, and kept.
func (s *Store) Shared() (all []record.Shared, err error) {
	err = transact(s.db.View, func(tx *bolt.Tx) error {
		bucket := tx.Bucket([]byte(sharedBucket))
		if bucket == nil {
			return nil
		}
		return bucket.ForEach(func(key, sealed []byte) error {
			all = append(all, decodeShared(string(key), sealed))
			return nil
		})
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read the boards in %s: %w", s.path, err)
	}
	return all, nil
}

func decodeShared(key string, sealed []byte) record.Shared {
	var section record.Section
	if data, intact := unseal(key, sealed); !intact || json.Unmarshal(data, &section) != nil {
		return record.Shared{Key: key, Damaged: true}
	}
	return record.Shared{Key: key, Section: section}
}

func putShared(tx *bolt.Tx, shared record.Shared) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(sharedBucket))
	if err != nil {
		return err
	}
	if shared.Data == nil {
		return bucket.Delete([]byte(shared.Key))
	}
	data, err := json.Marshal(shared.Section)
	if err != nil {
		return err
	}
	return put(bucket, shared.Key, data)
}
