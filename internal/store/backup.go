package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A backup in the backup folder is named KIND-STAMP.db.
const (
	scheduledKind = "scheduled"
	stampLayout   = "20060102-150405.000Z"
	backupSuffix  = ".db"
	// draftPrefix marks a copy that is not yet whole.
	draftPrefix = ".fivefold-partial-"
)

// BackupFolder is where the backups of the data folder dir are kept.
func BackupFolder(dir string) string { return filepath.Join(dir, "backups") }

func (s *Store) backupFolder() string { return BackupFolder(filepath.Dir(s.path)) }

// backupNames lists the data folder's backups of every kind, sorted.
func backupNames(dir string) (names []string) {
	entries, _ := os.ReadDir(BackupFolder(dir)) // without the folder there are none
	for _, entry := range entries {
		if !entry.IsDir() && strings.HasSuffix(entry.Name(), backupSuffix) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func hasBackups(dir string) bool { return len(backupNames(dir)) > 0 }

func backupName(kind string, at time.Time) string {
	return kind + "-" + at.UTC().Format(stampLayout) + backupSuffix
}

// BackUp copies the database as of one instant to a new file, while commits go
// on. The file gets its name only once its pages are proved whole. Records that
// were already damaged are copied too, and named in the report.
func (s *Store) BackUp(path string) (Report, error) {
	report, err := s.backUp(path)
	if err != nil {
		return Report{}, fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	return report, nil
}

func (s *Store) backUp(path string) (Report, error) {
	if _, err := os.Lstat(path); err == nil {
		return Report{}, errors.New("it exists already; name a new file")
	}
	draft, err := s.copyInto(filepath.Dir(path))
	if err != nil {
		return Report{}, err
	}
	defer func() { _ = os.Remove(draft) }()
	report, err := verify(draft, s.Pause)
	if err != nil {
		return Report{}, err
	}
	if err := publish(draft, path); err != nil {
		return Report{}, err
	}
	syncFolder(filepath.Dir(path))
	return report, nil
}

// BackUpAs is [Store.BackUp] into the backup folder, under a name made of kind and now.
func (s *Store) BackUpAs(kind string, now time.Time) (path string, report Report, err error) {
	if err := os.MkdirAll(s.backupFolder(), folderMode); err != nil {
		return "", Report{}, fmt.Errorf("cannot back up: %w", err)
	}
	path = filepath.Join(s.backupFolder(), backupName(kind, now))
	report, err = s.BackUp(path)
	return path, report, err
}

// copyInto writes the database to a draft in dir, and returns the draft's path.
func (s *Store) copyInto(dir string) (string, error) {
	draft, err := os.CreateTemp(dir, draftPrefix+"*")
	if err != nil {
		return "", err
	}
	err = transact(s.db.View, func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(draft)
		return err
	})
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		_ = os.Remove(draft.Name())
		return "", err
	}
	return draft.Name(), nil
}

// BackUpOnSchedule makes a backup of the one kind that [Store.Prune] deletes.
// It first clears away the drafts that a crash has left.
func (s *Store) BackUpOnSchedule(now time.Time) (path string, report Report, err error) {
	entries, _ := os.ReadDir(s.backupFolder()) // the backup will report a bad folder
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.Remove(filepath.Join(s.backupFolder(), entry.Name()))
		}
	}
	return s.BackUpAs(scheduledKind, now)
}

// Scheduled is a backup made by [Store.BackUpOnSchedule].
type Scheduled struct {
	Path string
	Made time.Time
}

// ScheduledBackups lists them, newest first.
func (s *Store) ScheduledBackups() (backups []Scheduled) {
	for _, name := range slices.Backward(backupNames(filepath.Dir(s.path))) {
		stamp := strings.TrimSuffix(strings.TrimPrefix(name, scheduledKind+"-"), backupSuffix)
		if made, err := time.Parse(stampLayout, stamp); err == nil && name == backupName(scheduledKind, made) {
			backups = append(backups, Scheduled{filepath.Join(s.backupFolder(), name), made})
		}
	}
	return backups
}

// Prune deletes all but keep scheduled backups, oldest first. It spares the one
// at latest, whatever the clock said, and the newest with no damaged record.
func (s *Store) Prune(keep int, latest string) (err error) {
	others := slices.DeleteFunc(s.ScheduledBackups(), func(b Scheduled) bool { return b.Path == latest })
	if len(others) < keep {
		return nil
	}
	lastGood := -1
	if !s.isUndamaged(latest) {
		lastGood = slices.IndexFunc(others, func(b Scheduled) bool { return s.isUndamaged(b.Path) })
	}
	for i, backup := range others {
		if i < keep-1 || i == lastGood {
			continue
		}
		if failure := os.Remove(backup.Path); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

func (s *Store) isUndamaged(path string) bool {
	report, err := verify(path, s.Pause)
	return err == nil && len(report.Damaged) == 0
}
