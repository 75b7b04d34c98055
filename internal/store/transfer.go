package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/record"
)

// maxExport is the most that is read of an exported player, in bytes.
const maxExport = 32 << 20

// ParseExport reads one player as JSON, of this format or an older one, and checks its shape.
func ParseExport(r io.Reader) (*record.Player, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxExport+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxExport:
		return nil, fmt.Errorf("it is over %d MiB", maxExport>>20)
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("it is not JSON: %w", err)
	}
	switch version := versionOf(data); {
	case version < 1:
		return nil, errors.New("it has no version, so it is not what fivefold player export writes")
	case version > record.Version:
		return nil, fmt.Errorf("it has version %d and this build reads up to %d; run a newer Fivefold", version, record.Version)
	}
	if data, err = upgradeRecord(data, migrations[:]); err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var player record.Player
	if err := decoder.Decode(&player); err != nil {
		return nil, err
	}
	return &player, checkShape(&player)
}

func checkShape(p *record.Player) error {
	_, ranked := def.Parse[def.Rank](p.Rank)
	_, placed := def.Parse[def.Position](p.Position)
	switch {
	case !ranked:
		return fmt.Errorf("there is no rank %q", p.Rank)
	case !placed:
		return fmt.Errorf("there is no position %q", p.Position)
	case p.Race == "" || len(p.Classes) == 0:
		return errors.New("it needs a race and a class")
	case p.Level < 1:
		return errors.New("its level must be 1 or more")
	case p.Gold < 0:
		return errors.New("its gold must be 0 or more")
	}
	nameless := false
	_, err := editItems(p, func(it *heldItem) { nameless = nameless || it.prototype == "" })
	if nameless {
		return errors.New("an item has no prototype")
	}
	return err
}

// Clash says what becomes of an item whose id another player holds.
type Clash int

const (
	// Renumber is for a player from another game, whose ids mean nothing here.
	Renumber Clash = iota
	// LeaveOut is for a player from this game's past, who has since parted with the item.
	LeaveOut
)

// Contested is an item that came with a player, under an id that another holds.
type Contested struct {
	Prototype, Holder string
	LeftOut           bool
}

// Admit saves a player from a file or a backup over any of that name, so that
// no item id is held twice, now or later. No game may be running on the store.
func (s *Store) Admit(player *record.Player, clash Clash) ([]Contested, error) {
	_, holders, err := s.survey()
	if err != nil {
		return nil, err
	}
	epoch, err := s.NextEpoch()
	if err != nil {
		return nil, err
	}
	var contested []Contested
	firstUnused := epoch * record.ItemsPerEpoch
	lastID, seen := firstUnused, map[uint64]bool{}
	data, err := editItems(player, func(it *heldItem) {
		other := slices.IndexFunc(holders[it.id], func(name string) bool { return record.Key(name) != record.Key(player.Name) })
		if other >= 0 {
			it.remove = clash == LeaveOut && it.removable
			contested = append(contested, Contested{it.prototype, holders[it.id][other], it.remove})
		}
		if other >= 0 || seen[it.id] || it.id == 0 || it.id >= firstUnused {
			lastID++
			it.id = lastID
		}
		seen[it.id] = true
	})
	if err != nil {
		return nil, err
	}
	var admitted record.Player
	if err := json.Unmarshal(data, &admitted); err != nil {
		return nil, err
	}
	return contested, s.Commit([]record.Player{admitted})
}
