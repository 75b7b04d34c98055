package store

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Restore makes a copy of backup the database of the data folder dir. Whatever
// was there, whole or damaged, is kept under the path returned.
func Restore(dir, backup string, now time.Time) (kept string, err error) {
	path := filepath.Join(dir, FileName)
	if err := checkUnlocked(path); err != nil {
		return "", err
	}
	source, err := OpenReadOnly(backup)
	if err != nil {
		return "", err
	}
	// Exports and other backups hold ids from every epoch that there has been.
	epoch := max(salvageEpoch(path), salvageEpoch(backup))
	for _, name := range backupNames(dir) {
		epoch = max(epoch, salvageEpoch(filepath.Join(BackupFolder(dir), name)))
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft, err := source.draftAtEpoch(filepath.Dir(path), epoch)
	if draft != "" {
		defer func() { _ = os.Remove(draft) }()
	}
	// The lock is tried again, since a server may have started during the copy.
	if err = errors.Join(err, source.Close(), checkUnlocked(path)); err == nil {
		kept, err = replace(path, draft, now)
	}
	if err != nil {
		return "", fmt.Errorf("cannot restore to %s: %w", path, err)
	}
	return kept, nil
}

// checkUnlocked needs no sound file, since bbolt takes the lock before it reads.
func checkUnlocked(path string) error {
	db, err := bolt.Open(path, fileMode, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	switch {
	case err == nil:
		return db.Close()
	case errors.Is(err, bolterrors.ErrTimeout), errors.Is(err, fs.ErrPermission):
		return explain(path, err)
	}
	return nil
}

func (s *Store) draftAtEpoch(dir string, epoch uint64) (draft string, err error) {
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return "", err
	}
	if draft, err = s.copyInto(dir); err != nil {
		return "", err
	}
	db, err := bolt.Open(draft, fileMode, &bolt.Options{Timeout: lockWait})
	if err != nil {
		return draft, err
	}
	err = transact(db.Update, func(tx *bolt.Tx) error { return putNumber(tx.Bucket([]byte(metaBucket)), epochKey, epoch) })
	if err := errors.Join(err, db.Close()); err != nil {
		return draft, err
	}
	return draft, inspect(draft)
}

// replace gives the old file a second name before the draft takes the first.
func replace(path, draft string, now time.Time) (kept string, err error) {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		kept = filepath.Join(filepath.Dir(path), backupName("replaced", now))
		if _, err := os.Lstat(kept); err == nil {
			return "", fmt.Errorf("%s is in the way; try again", kept)
		}
		if err := publish(path, kept); err != nil {
			return "", err
		}
	}
	if err := os.Rename(draft, path); err != nil {
		return "", err
	}
	syncFolder(filepath.Dir(path))
	return kept, nil
}

// salvageEpoch finds the highest epoch written anywhere in a file, however
// damaged, or 0. bbolt puts a value right after its key, and the seal tells a
// true one from chance.
func salvageEpoch(path string) (highest uint64) {
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer func() { _ = file.Close() }()
	const entrySize, window = len(epochKey) + crc32.Size + 8, 64 << 10
	reader := bufio.NewReaderSize(file, window)
	for {
		chunk, err := reader.Peek(window)
		for rest, found := chunk, true; found; {
			if _, rest, found = bytes.Cut(rest, []byte(epochKey)); len(rest) < entrySize-len(epochKey) {
				break
			}
			if data, intact := unseal(epochKey, rest[:entrySize-len(epochKey)]); intact {
				highest = max(highest, binary.BigEndian.Uint64(data))
			}
		}
		if err != nil {
			return highest
		}
		_, _ = reader.Discard(window - entrySize) // it was just peeked at
	}
}
