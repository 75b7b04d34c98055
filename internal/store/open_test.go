package store

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// image is the bytes of a database after change has had its way with it.
func image(t *testing.T, change func(*Store)) []byte {
	t.Helper()
	s := open(t, t.TempDir())
	change(s)
	must(t, s.Close())
	return readFile(t, s.path)
}

func foreignImage(t *testing.T, options *bolt.Options) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "other.db")
	db, err := bolt.Open(path, fileMode, options)
	must(t, err)
	must(t, db.Update(func(tx *bolt.Tx) error {
		_, err := tx.CreateBucket([]byte("invoices"))
		return err
	}))
	must(t, db.Close())
	return readFile(t, path)
}

func wantRefusal(t *testing.T, dir string, words ...string) {
	t.Helper()
	path := filepath.Join(dir, FileName)
	before := readFile(t, path)
	for _, open := range []func(string) (*Store, error){Open, OpenExisting} {
		s, err := open(dir)
		if err == nil {
			must(t, s.Close())
			t.Fatal("the database was opened")
		}
		for _, word := range append(words, path) {
			if !strings.Contains(err.Error(), word) || strings.Contains(err.Error(), "\n") {
				t.Errorf("got %q, want one line with %q", err, word)
			}
		}
	}
	if !bytes.Equal(before, readFile(t, path)) {
		t.Error("the file was changed")
	}
}

func TestNewDatabaseIsPrivateAndAlone(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game", "data")
	s := open(t, dir)
	if entries, err := os.ReadDir(dir); err != nil || len(entries) != 1 {
		t.Errorf("the folder holds %v, %v; want only the database", entries, err)
	}
	for path, want := range map[string]os.FileMode{dir: 0o700, s.path: 0o600} {
		info, err := os.Stat(path)
		must(t, err)
		if got := info.Mode().Perm(); got != want && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %o, want %o", path, got, want)
		}
	}
}

func TestOpenExistingMakesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	if _, err := OpenExisting(dir); err == nil || !strings.Contains(err.Error(), "there is no database at "+dir) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestUnusablePaths(t *testing.T) {
	for name, prepare := range map[string]func(dir, path string) error{
		"folder is a file":     func(dir, _ string) error { return os.WriteFile(dir, nil, fileMode) },
		"database is a folder": func(_, path string) error { return os.MkdirAll(path, folderMode) },
		"link to nowhere": func(dir, path string) error {
			must(t, os.Mkdir(dir, folderMode))
			return os.Symlink("absent", path)
		},
	} {
		dir := filepath.Join(t.TempDir(), "data")
		path := filepath.Join(dir, FileName)
		must(t, prepare(dir, path))
		if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want an error that names the file", name, err)
		}
	}
}

func TestLockedDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	open(t, dir)
	wantRefusal(t, dir, "locked by another server", "stop that one")
}

func TestOneOfManyFirstStartsWins(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	opened := make(chan *Store, 4)
	var starts sync.WaitGroup
	for range cap(opened) {
		starts.Go(func() {
			if s, err := Open(dir); err == nil {
				opened <- s
			} else if !strings.Contains(err.Error(), "locked") {
				t.Error(err)
			}
		})
	}
	starts.Wait()
	close(opened)
	if len(opened) != 1 {
		t.Errorf("%d servers opened the database, want 1", len(opened))
	}
	for s := range opened {
		must(t, s.Close())
	}
}

func TestBadFilesAreRefusedAndKept(t *testing.T) {
	page := os.Getpagesize()
	whole := image(t, func(s *Store) { must(t, s.Commit(crowd(500))) })
	overwritten := func(from, to int, with func([]byte)) []byte {
		data := bytes.Clone(whole)
		with(data[from:to])
		return data
	}
	zero := func(b []byte) { clear(b) }
	noise := func(b []byte) { _, _ = rand.NewChaCha8([32]byte{}).Read(b) }
	withMeta := func(key string, value []byte) []byte {
		return image(t, func(s *Store) { putRaw(t, s, metaBucket, key, value) })
	}
	const restore = "restore a backup"

	for name, tc := range map[string]struct {
		data          []byte
		cause, remedy string
	}{
		"zero length":          {nil, "empty", restore},
		"cut to 100 bytes":     {whole[:100], "header", restore},
		"cut to one page":      {whole[:page], "header", restore},
		"cut to two pages":     {whole[:2*page], "cut short", restore},
		"cut in the data":      {whole[:7*page+17], "cut short", restore},
		"first meta zeroed":    {overwritten(0, page, zero), "page 0", restore},
		"second meta zeroed":   {overwritten(page, 2*page, zero), "page 1", restore},
		"both metas zeroed":    {overwritten(0, 2*page, zero), "header", restore},
		"meta checksum wrong":  {overwritten(page+txAt, page+txAt+8, noise), "page 1", restore},
		"all data zeroed":      {overwritten(2*page, len(whole), zero), "corrupt", restore},
		"one data page zeroed": {overwritten(9*page, 10*page, zero), "corrupt", restore},
		"noise after a header": {overwritten(9*page+pageHeaderSize, 10*page, noise), "corrupt", restore},
		"keys out of order":    {bytes.ReplaceAll(whole, []byte("player0250"), []byte("zlayer0250")), "contradict", restore},
		"garbage":              {overwritten(0, len(whole), noise), "header", restore},
		"text":                 {[]byte("Dear diary\n"), "header", restore},
		"format unreadable":    {withMeta(formatKey, []byte("1")), "format", restore},
		"epoch unreadable":     {withMeta(epochKey, make([]byte, 12)), "count of starts", restore},
		"newer format":         {withMeta(formatKey, seal(formatKey, binary.BigEndian.AppendUint64(nil, 2))), "format 2", "newer Fivefold"},
		"foreign":              {foreignImage(t, nil), "another program's", "move it away"},
		"foreign, no freelist": {foreignImage(t, &bolt.Options{NoFreelistSync: true}), "another program's", "move it away"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, FileName)
			must(t, os.WriteFile(path, tc.data, fileMode))
			wantRefusal(t, dir, tc.cause, tc.remedy)

			// The refusal holds no lock that would stop a restored file from opening.
			must(t, os.WriteFile(path, whole, fileMode))
			if gold := goldOf(t, open(t, dir), "Player0499"); gold != 499 {
				t.Errorf("after restoring, gold is %d, want 499", gold)
			}
		})
	}
}

// The start of a page holds the offsets and lengths that bbolt follows blindly.
func TestNoFlippedBitCrashesOrFalsifies(t *testing.T) {
	t.Parallel()
	players := crowd(20)
	var used int
	whole := image(t, func(s *Store) {
		must(t, s.Commit(players))
		must(t, s.db.View(func(tx *bolt.Tx) error { used = int(tx.Size()); return nil }))
	})[:used]
	dir := t.TempDir()
	file, err := os.Create(filepath.Join(dir, FileName))
	must(t, err)
	defer func() { must(t, file.Close()) }()

	refused := 0
	for start := 0; start < used; start += os.Getpagesize() {
		for at := start; at < start+metaEnd; at++ {
			data := bytes.Clone(whole)
			data[at] ^= 1 << (at % 7)
			_, err := file.WriteAt(data, 0)
			must(t, err)
			s, err := Open(dir)
			if err != nil {
				refused++
				continue
			}
			for _, want := range players {
				if got, _ := s.Load(want.Name); got != nil && got.Gold != want.Gold {
					t.Errorf("byte %d: %s has %d gold, want %d", at, want.Name, got.Gold, want.Gold)
				}
			}
			must(t, s.Close())
		}
	}
	if refused == 0 {
		t.Error("no flipped bit was noticed")
	}
}

func TestLargeRecordsAndRewritesPassInspection(t *testing.T) {
	dir := t.TempDir()
	players := crowd(200)
	for round := range 5 {
		s := open(t, dir)
		for i := range players {
			players[i].Room = strings.Repeat("x", (i*997+round*4001)%20000)
			players[i].Gold = round
		}
		must(t, s.Commit(players))
		must(t, s.Close())
	}
	if gold := goldOf(t, open(t, dir), "Player0199"); gold != 4 {
		t.Errorf("gold is %d, want 4", gold)
	}
}
