package workshop

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/edit"
	"fivefold/internal/content/load"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/link"
)

// maxUndo bounds the changes that one builder can take back.
const maxUndo = 50

const newAreaHeading = "# yaml-language-server: $schema=area.schema.json\n"

// revision is one change to one file. A nil side is a file that is not there.
type revision struct {
	path          string
	before, after []byte
	area, summary string
}

// refusal is an error that is a sentence for the builder.
type refusal string

func (r refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

const builtIn = refusal("The built-in game cannot be changed. Make a copy with 'fivefold init DIR', and serve that with --game DIR.")

func (w *Workshop) change(build link.Build) (*def.Game, []string) {
	r, err := w.draft(build)
	if err != nil {
		return nil, []string{err.Error()}
	}
	game, told := w.commit(r)
	if game != nil && !bytes.Equal(r.before, r.after) {
		history := w.history[build.Who]
		w.history[build.Who] = append(history[max(0, len(history)+1-maxUndo):], r)
	}
	return game, told
}

func (w *Workshop) undo(build link.Build) (*def.Game, []string) {
	history := w.history[build.Who]
	if len(history) == 0 {
		return nil, []string{"You have no change to undo."}
	}
	last := history[len(history)-1]
	if build.Limited && !slices.Contains(build.Granted, last.area) {
		return nil, []string{fmt.Sprintf("Your latest change was to the area %s, which is no longer granted to you.", last.area)}
	}
	game, told := w.commit(revision{path: last.path, before: last.after, after: last.before})
	if game == nil {
		return nil, told
	}
	w.history[build.Who] = history[:len(history)-1]
	return game, append([]string{"Undone: " + last.summary}, told...)
}

// draft works out what a build would make of its file.
func (w *Workshop) draft(build link.Build) (r revision, err error) {
	r.area, r.summary = build.Area, build.Summary
	if build.NewArea {
		if r.path, err = w.newPath(build.Area); err != nil {
			return r, err
		}
		text, err := edit.Apply("", build.Changes)
		r.after = []byte(newAreaHeading + text)
		return r, err
	}
	if r.path, err = w.pathOf(build.Area); err != nil {
		return r, err
	}
	if r.before, err = os.ReadFile(r.path); err != nil || sha256.Sum256(r.before) != w.loaded[r.path] {
		return r, refuse("%s has changed on disk. Type 'reload' to take that up first.", r.path)
	}
	text, err := edit.Apply(source.Decode(r.before), build.Changes)
	r.after = savedLike(r.before, text)
	return r, err
}

// savedLike gives text a UTF-8 file's own byte order mark and line ends. Other encodings become UTF-8.
func savedLike(original []byte, text string) []byte {
	const mark = "\ufeff"
	if bytes.Contains(original, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if bytes.HasPrefix(original, []byte(mark)) {
		text = mark + text
	}
	return []byte(text)
}

func (w *Workshop) pathOf(id string) (string, error) {
	at := slices.IndexFunc(w.running.Areas, func(a *def.Area) bool { return a.ID == id })
	if at < 0 {
		return "", refuse("There is no area %q.", id)
	}
	path := filepath.Clean(w.running.Areas[at].Pos.File)
	_, onDisk := w.loaded[path]
	switch ext := strings.ToLower(filepath.Ext(path)); {
	case ext != ".yaml" && ext != ".yml":
		return "", refuse("%s is a classic area, which cannot be changed in place. Turn it into YAML with 'fivefold convert PATH --out DIR', and load that.", filepath.Base(path))
	case !onDisk:
		return "", builtIn
	}
	return path, nil
}

// newPath puts a new area among the game's own, or else in the first folder given with --areas.
func (w *Workshop) newPath(id string) (string, error) {
	if err := area.CheckID(id); err != nil {
		return "", err
	}
	candidates := []string{w.gameFolder("areas")}
	for _, given := range w.opts.Areas {
		candidates = append(candidates, given.Path)
	}
	for _, dir := range candidates {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			path := filepath.Join(dir, id+".yaml")
			if _, err := os.Lstat(path); err == nil {
				return "", refuse("There is a file %s already.", path)
			}
			return path, nil
		}
	}
	return "", builtIn
}

// commit writes a revision, if the whole game is sound with it.
func (w *Workshop) commit(r revision) (*def.Game, []string) {
	files := w.fingerprint()
	game, warnings, faults := w.read(load.Drafts{r.path: r.after})
	if game == nil {
		return nil, faults
	}
	if err := r.write(); err != nil {
		return nil, []string{err.Error()}
	}
	if files[r.path] = sha256.Sum256(r.after); r.after == nil {
		delete(files, r.path)
	}
	w.loaded, w.tried = files, maps.Clone(files)
	return w.adopt(game, warnings)
}

// write replaces the file at one stroke, unless it is no longer what the revision started from.
func (r revision) write() error {
	path, mode := r.path, fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".fivefold-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", r.path, err)
	}
	defer func() { _ = os.Remove(temp.Name()) }() // it is gone if all went well
	_, err = temp.Write(r.after)
	if err = errors.Join(err, temp.Chmod(mode), temp.Sync(), temp.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", r.path, err)
	}
	switch now, err := os.ReadFile(path); {
	case errors.Is(err, fs.ErrNotExist) != (r.before == nil) || !bytes.Equal(now, r.before):
		return refuse("%s has been changed since, by someone else or on disk, so it is left as it is.", r.path)
	case r.after == nil:
		return os.Remove(path)
	}
	return os.Rename(temp.Name(), path)
}
