package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	folderMode = 0o700
	fileMode   = 0o600
	// lockWait is how long another process may hold the file before Open gives up.
	lockWait = 500 * time.Millisecond
	// mapHeadroom is how far the file can grow before bbolt must map it again.
	mapHeadroom = 1 << 30
	// growthStep replaces the 16 MiB by which bbolt grows a file with a large map.
	growthStep = 64 << 10
)

// ErrLocked marks a database that another process has open.
var ErrLocked = errors.New("locked by another server")

// Open opens the database in the data folder dir, making both if need be.
// A file that is locked, damaged or not ours is refused and left untouched,
// and so is a folder that has backups but no database.
func Open(dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	// Lstat, so that a link to a disk that is not mounted is not taken for a first start.
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) && !hasBackups(dir) {
		if err := create(path); err != nil {
			return nil, fmt.Errorf("cannot create %s: %w; choose a writable folder with --data", path, err)
		}
	}
	return OpenExisting(dir)
}

// OpenExisting is [Open], but fails if there is no database yet.
func OpenExisting(dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	if err := inspect(path); err != nil {
		return nil, explain(path, err)
	}
	db, err := bolt.Open(path, fileMode, &bolt.Options{Timeout: lockWait, InitialMmapSize: mapSize(path)})
	if err != nil {
		return nil, explain(path, err)
	}
	db.AllocSize = growthStep
	s := &Store{db: db, path: path}
	if err := s.migrate(migrations[:]); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// OpenReadOnly opens a database or a backup by its path, and never changes it.
func OpenReadOnly(path string) (*Store, error) {
	if err := inspect(path); err != nil {
		return nil, explain(path, err)
	}
	db, err := bolt.Open(path, fileMode, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err != nil {
		return nil, explain(path, err)
	}
	return &Store{db: db, path: path}, nil
}

// mapSize reserves address space, because a commit that outgrows the map waits
// for any backup under way. Windows would grow the file to match, and a 32-bit
// system has none to spare.
func mapSize(path string) int {
	info, err := os.Stat(path)
	if err != nil || runtime.GOOS == "windows" || strconv.IntSize < 64 {
		return 0
	}
	return int(info.Size()) + mapHeadroom
}

func explain(path string, err error) error {
	const restore = "restore a backup with fivefold restore FILE, or move the file away to start with no players"
	var damaged damage
	var newer newerFormat
	dir, isBackup := filepath.Dir(path), filepath.Base(path) != FileName
	switch {
	case isBackup && errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no file %s", path)
	case isBackup && (errors.Is(err, errForeign) || errors.As(err, &damaged)):
		return fmt.Errorf("%s is damaged or is no backup: %w; try another", path, err)
	case errors.Is(err, fs.ErrNotExist) && hasBackups(dir):
		return fmt.Errorf("%s is missing, but there are backups in %s; bring one back with fivefold restore FILE, "+
			"or move that folder away to start with no players", path, BackupFolder(dir))
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no database at %s; check --data, or run the server once to make one", path)
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is %w; stop that one, or choose another folder with --data", path, ErrLocked)
	case errors.Is(err, errForeign):
		return fmt.Errorf("%s is %w; move it away, or choose another folder with --data", path, err)
	case errors.As(err, &newer):
		return fmt.Errorf("%s is too new: %w; run a newer Fivefold", path, err)
	case errors.As(err, &damaged):
		return fmt.Errorf("%s is damaged: %w; %s", path, err, restore)
	}
	return fmt.Errorf("cannot open %s: %w; check that it is a file that this user may read and write", path, err)
}

// create builds a database under another name and then gives it its own, so
// that a crash leaves either no database or a whole one.
func create(path string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, FileName+".new-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := draft.Close(); err != nil {
		return err
	}
	if err := initialise(draft.Name()); err != nil {
		return err
	}
	if err := publish(draft.Name(), path); err != nil {
		return err
	}
	syncFolder(dir)
	return nil
}

func initialise(path string) error {
	db, err := bolt.Open(path, fileMode, &bolt.Options{Timeout: lockWait})
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bolt.Tx) error {
		if _, err := tx.CreateBucket([]byte(playersBucket)); err != nil {
			return err
		}
		meta, err := tx.CreateBucket([]byte(metaBucket))
		if err != nil {
			return err
		}
		return errors.Join(putNumber(meta, formatKey, formatVersion), putNumber(meta, epochKey, 0))
	})
	return errors.Join(err, db.Close())
}

// publish prefers a link, which cannot replace a database that another server
// made meanwhile. The rename is for file systems that have no links.
func publish(draft, path string) error {
	if os.Link(draft, path) == nil {
		return nil
	}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(draft, path)
}

// syncFolder makes a new name durable, on the systems that can sync a folder.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
