package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

var errForeign = errors.New("another program's database")

// damage says what is wrong with the file as a whole.
type damage string

func (d damage) Error() string { return string(d) }

type newerFormat uint64

func (n newerFormat) Error() string {
	return fmt.Sprintf("it has format %d and this build reads up to %d", uint64(n), formatVersion)
}

// inspect proves, without writing, that the file is ours and whole.
func inspect(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case info.Size() == 0:
		// bbolt would make a new database of it.
		return damage("the file is empty")
	}
	db, err := bolt.Open(path, fileMode, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err != nil {
		if blamesSystem(err) {
			return err
		}
		return damage(fmt.Sprintf("its header is unreadable (%v)", err))
	}
	defer func() { _ = db.Close() }()
	if err := checkPages(path, db.Info().PageSize); err != nil {
		return err
	}
	return transact(db.View, func(tx *bolt.Tx) error {
		if err := checkFormat(tx); err != nil {
			return err
		}
		return checkTree(tx)
	})
}

// blamesSystem tells a file that cannot be reached from one with bad contents.
func blamesSystem(err error) bool {
	var pathError *fs.PathError
	var errno syscall.Errno
	return errors.Is(err, bolterrors.ErrTimeout) || errors.As(err, &pathError) || errors.As(err, &errno)
}

func checkFormat(tx *bolt.Tx) error {
	meta := tx.Bucket([]byte(metaBucket))
	if meta == nil {
		return errForeign
	}
	format, intact := getNumber(meta, formatKey)
	switch {
	case !intact || format == 0:
		return damage("its format number is unreadable")
	case format > formatVersion:
		return newerFormat(format)
	case tx.Bucket([]byte(playersBucket)) == nil:
		return damage("its table of players is missing")
	}
	if _, intact := getNumber(meta, epochKey); !intact {
		return damage("its count of starts is unreadable")
	}
	return nil
}

// checkTree finds keys out of order, and pages that are lost or freed twice.
func checkTree(tx *bolt.Tx) error {
	sound := true
	// The checker must be heard out: it reads the file until it closes the channel.
	for range tx.Check() {
		sound = false
	}
	if !sound {
		return damage("its pages contradict each other")
	}
	return nil
}
