package workshop

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"fivefold/internal/content/source"
	"fivefold/internal/link"
)

// settleTime lets an editor finish saving, which often takes several steps.
const settleTime = 200 * time.Millisecond

// fingerprints holds a hash of each game file on disk, by path.
type fingerprints map[string][sha256.Size]byte

// gameFolder is one of the game's folders, however its name is capitalised; "" if it has none on disk.
func (w *Workshop) gameFolder(name string) string {
	entries, _ := os.ReadDir(w.opts.GameName) // the built-in game has no name, and so no entries
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return filepath.Join(w.opts.GameName, entry.Name())
		}
	}
	return ""
}

// folders lists where the game's files are on disk.
func (w *Workshop) folders() []string {
	dirs := []string{w.gameFolder("areas"), w.gameFolder("classes"), w.gameFolder("helps"), w.gameFolder("configs")}
	paths := slices.Clone(w.opts.Scenarios)
	for _, given := range w.opts.Areas {
		paths = append(paths, given.Path)
	}
	if configs := w.gameFolder("configs"); configs != "" {
		paths = append(paths, filepath.Join(configs, "scenarios"))
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			dirs = append(dirs, filepath.Clean(path))
		} else {
			dirs = append(dirs, filepath.Dir(path))
		}
	}
	slices.Sort(dirs)
	return slices.DeleteFunc(slices.Compact(dirs), func(dir string) bool { return dir == "" })
}

func isGameFile(path string) bool {
	return !strings.ContainsAny(filepath.Base(path)[:1], ".#~") &&
		slices.Contains([]string{".yaml", ".yml", ".are", ".hlp", ".lst", ".level"}, strings.ToLower(filepath.Ext(path)))
}

// fingerprint leaves out what cannot be read; loading says what is wrong with that.
func (w *Workshop) fingerprint() fingerprints {
	files := fingerprints{}
	for _, dir := range w.folders() {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if info, err := os.Stat(path); err != nil || !isGameFile(path) || !info.Mode().IsRegular() || info.Size() > source.MaxSize {
				continue
			}
			if data, err := os.ReadFile(path); err == nil {
				files[path] = sha256.Sum256(data)
			}
		}
	}
	return files
}

// Watcher notices changes to a game's files.
type Watcher struct {
	workshop *Workshop
	events   *fsnotify.Watcher
}

// Watch starts to take note of changes. The caller must close the watcher.
func (w *Workshop) Watch() (*Watcher, error) {
	folders := w.folders()
	if len(folders) == 0 {
		return nil, errors.New("--watch has no files to watch, as the game is the built-in one; make a copy with 'fivefold init DIR' and serve that with --game DIR")
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch the game's files: %w", err)
	}
	for _, dir := range folders {
		if err := events.Add(dir); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot watch %s: %w", dir, err), events.Close())
		}
	}
	return &Watcher{w, events}, nil
}

// Close ends the watch.
func (w *Watcher) Close() error { return w.events.Close() }

// Run reloads the game after each change that the workshop did not make itself, until ctx ends.
func (w *Watcher) Run(ctx context.Context, answer func(link.Built)) {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if isGameFile(event.Name) {
				settled = time.After(settleTime)
			}
		case err := <-w.events.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) { // events were lost, so look anyway
				settled = time.After(settleTime)
			}
		case <-settled:
			if w.workshop.stale() {
				w.workshop.Do(link.Build{}, answer)
			}
		}
	}
}

func (w *Workshop) stale() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return !maps.Equal(w.fingerprint(), w.tried)
}
