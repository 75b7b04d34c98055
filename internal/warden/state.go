package warden

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fivefold/internal/text"
)

const (
	stateFile     = "bans.json"
	formatVersion = 1
)

// The settings of the lock.
const lockOff, lockNew, lockAll = "off", "new", "all"

// state is the bans, oldest first, and the lock.
type state struct {
	Format int    `json:"format"`
	Lock   string `json:"lock"`
	Bans   []ban  `json:"bans"`
}

func readState(path string) (*state, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return &state{Format: formatVersion, Lock: lockOff}, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the bans: %w", err)
	}
	s := new(state)
	err = s.decode(data)
	switch {
	case s.Format > formatVersion:
		return nil, fmt.Errorf("%s has format %d and this build reads up to %d; run a newer Fivefold", path, s.Format, formatVersion)
	case err != nil:
		return nil, fmt.Errorf("%s is damaged (%w); mend it, or move it away to start with no bans and no lock", path, err)
	}
	return s, nil
}

func (s *state) decode(data []byte) error {
	if err := json.Unmarshal(data, s); err != nil {
		return err
	}
	// A misspelt field would otherwise lift every ban in silence.
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(state)); err != nil {
		return err
	}
	if s.Format < 1 {
		return errors.New("it has no format number")
	}
	if lockNotice(s.Lock) == "" {
		return errors.New("its lock is not off, new or all")
	}
	for i, b := range s.Bans {
		t, err := parseTarget(b.String())
		if err != nil || b.Name != "" && b.Range.IsValid() {
			return fmt.Errorf("ban %d needs one name, or one range that is not too wide", i+1)
		}
		s.Bans[i].target = t
	}
	return nil
}

// current is a copy of the state to change, less the bans that have run out.
func (w *Warden) current() *state {
	s, now := *w.state.Load(), w.config.Now()
	s.Bans = slices.DeleteFunc(slices.Clone(s.Bans), func(b ban) bool { return b.over(now) })
	return &s
}

// adopt puts a state in force once it is on disk.
func (w *Warden) adopt(s *state) error {
	if err := replace(filepath.Join(w.config.Dir, stateFile), s); err != nil {
		return err
	}
	w.state.Store(s)
	return nil
}

// Locked says who is kept out: new characters, and players who are not staff.
func (w *Warden) Locked() (toNewcomers, toPlayers bool) {
	lock := w.state.Load().Lock
	return lock != lockOff, lock == lockAll
}

func lockNotice(lock string) text.Text {
	switch lock {
	case lockOff:
		return "The game is open to everyone."
	case lockNew:
		return "The game is closed to new characters."
	case lockAll:
		return "The game is closed to all but the staff. Those who are playing may stay."
	}
	return ""
}

func (w *Warden) setLock(typed string) (text.Text, error) {
	s := w.current()
	if typed == "" {
		return lockNotice(s.Lock), nil
	}
	if s.Lock = strings.ToLower(typed); lockNotice(s.Lock) == "" {
		return "", refusal("The lock is one of new, all and off.")
	}
	return lockNotice(s.Lock), w.adopt(s)
}
