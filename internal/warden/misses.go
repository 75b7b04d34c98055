package warden

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"fivefold/internal/text"
)

const missesFile = "missed-help.json"

func (w *Warden) missesPath() string { return filepath.Join(w.config.Dir, missesFile) }

// readMisses counts afresh if the file is bad, since a tally is no reason to stop a start.
func (w *Warden) readMisses() {
	var saved map[string]int
	data, err := os.ReadFile(w.missesPath())
	if err == nil {
		err = json.Unmarshal(data, &saved)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		w.config.Log.Warn().Err(err).Str("file", w.missesPath()).Msg("cannot read the failed help look-ups; counting afresh")
	}
	w.inbox.misses = map[string]int{}
	maps.Copy(w.inbox.misses, saved)
}

func (w *Warden) writeMisses() error {
	if !w.inbox.markMisses(false) {
		return nil
	}
	err := replace(w.missesPath(), w.inbox.copyMisses())
	if err != nil {
		w.inbox.markMisses(true)
	}
	return err
}

func (w *Warden) listMisses() text.Text {
	misses := w.inbox.copyMisses()
	commonestFirst := func(a, b string) int { return cmp.Or(cmp.Compare(misses[b], misses[a]), cmp.Compare(a, b)) }
	var list listing
	for _, topic := range slices.SortedFunc(maps.Keys(misses), commonestFirst) {
		if !list.offer(fmt.Sprintf("%s: %s", text.Count(misses[topic], "time"), topic)) {
			break
		}
	}
	return list.text("Nobody has looked for help in vain.")
}

func (w *Warden) clearMisses() (text.Text, error) {
	if err := replace(w.missesPath(), map[string]int{}); err != nil {
		return "", err
	}
	w.inbox.clearMisses()
	return "The failed help look-ups are cleared.", nil
}
