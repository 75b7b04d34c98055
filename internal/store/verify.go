package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fivefold/internal/record"
)

// Report is what a check of every record found.
type Report struct {
	Format     uint64      `json:"format"`
	Players    int         `json:"players"` // the damaged among them
	Items      int         `json:"items"`
	Shared     int         `json:"shared,omitempty"` // records that belong to no player
	Damaged    []Damaged   `json:"damaged"`
	Duplicates []Duplicate `json:"duplicates"`
}

// Damaged is a record that cannot be read.
type Damaged struct {
	Name    string `json:"name"`
	Problem string `json:"problem"`
	Shared  bool   `json:"shared,omitempty"`
}

// Duplicate is an item id that is held more than once.
type Duplicate struct {
	ID      uint64   `json:"id"`
	Holders []string `json:"holders"`
}

// Faults describes each thing that is wrong in a line.
func (r Report) Faults() (lines []string) {
	for _, d := range r.Damaged {
		kind := "player"
		if d.Shared {
			kind = "shared record"
		}
		lines = append(lines, fmt.Sprintf("%s %q: %s", kind, d.Name, d.Problem))
	}
	for _, d := range r.Duplicates {
		lines = append(lines, fmt.Sprintf("item %d is held more than once: by %s", d.ID, strings.Join(d.Holders, " and ")))
	}
	return lines
}

// Verify checks every page and record of a database or a backup. The error is
// for the file as a whole; faults in records are in the report.
func Verify(path string) (Report, error) { return verify(path, nil) }

func verify(path string, pause func()) (report Report, err error) {
	s, err := OpenReadOnly(path)
	if err != nil {
		return Report{}, err
	}
	s.Pause = pause
	defer func() { err = errors.Join(err, s.Close()) }()
	if report, _, err = s.survey(); err != nil {
		return report, err
	}
	shared, err := s.Shared()
	report.Shared = len(shared)
	for _, entry := range shared {
		if entry.Damaged {
			report.Damaged = append(report.Damaged, Damaged{Name: entry.Key, Problem: record.ErrDamaged.Error(), Shared: true})
		}
	}
	return report, err
}

// survey reads every player's record, and also returns who holds each item id.
func (s *Store) survey() (report Report, holders map[uint64][]string, err error) {
	report, holders = Report{Damaged: []Damaged{}, Duplicates: []Duplicate{}}, map[uint64][]string{}
	if report.Format, err = s.number(formatKey); err != nil {
		return Report{}, nil, err
	}
	err = s.Each(func(key string, player *record.Player, unreadable error) {
		if report.Players++; s.Pause != nil {
			s.Pause()
		}
		if unreadable == nil {
			unreadable = visitItems(player.Items, player.Sections, func(id uint64) {
				report.Items++
				holders[id] = append(holders[id], player.Name)
			})
		}
		if unreadable != nil {
			report.Damaged = append(report.Damaged, Damaged{Name: key, Problem: unreadable.Error()})
		}
	})
	for id, names := range holders {
		if len(names) > 1 {
			report.Duplicates = append(report.Duplicates, Duplicate{id, names})
		}
	}
	slices.SortFunc(report.Duplicates, func(a, b Duplicate) int { return cmp.Compare(a.ID, b.ID) })
	return report, holders, err
}
