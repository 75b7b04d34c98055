package world

import (
	"encoding/json"
	"fmt"
	"maps"

	"fivefold/internal/record"
)

// Section is how a feature saves its state of type T with a character or an item, O.
type Section[O Holder, T any] struct {
	Name    string
	Version int
	// Save returns the state, or nil if there is nothing to save. It defaults to the owner's part.
	Save func(O) *T
	// Load takes the state back, before the owner is anywhere. It defaults to setting the part.
	Load func(O, *T)
}

type section[O Holder] struct {
	name    string
	version int
	save    func(O) (json.RawMessage, error)
	load    func(O, json.RawMessage) error
}

// SaveWithCharacters registers a section of each character's record.
func SaveWithCharacters[T any](w *World, s Section[*Character, T]) {
	w.sections = append(w.sections, s.erase())
}

// SaveWithItems registers a section of each item's record.
func SaveWithItems[T any](w *World, s Section[*Item, T]) {
	w.itemParts = append(w.itemParts, s.erase())
}

func (s Section[O, T]) erase() section[O] {
	if s.Save == nil {
		s.Save = func(owner O) *T { return Peek[T](owner) }
	}
	if s.Load == nil {
		s.Load = func(owner O, state *T) { *Part[T](owner) = *state }
	}
	return section[O]{
		name: s.Name, version: s.Version,
		save: func(owner O) (json.RawMessage, error) {
			if state := s.Save(owner); state != nil {
				return json.Marshal(state)
			}
			return nil, nil
		},
		load: func(owner O, data json.RawMessage) error {
			state := new(T)
			if err := json.Unmarshal(data, state); err != nil {
				return err
			}
			s.Load(owner, state)
			return nil
		},
	}
}

func saveSections[O Holder](sections []section[O], owner O, unclaimed record.Sections) record.Sections {
	saved := maps.Clone(unclaimed)
	for _, s := range sections {
		if _, kept := unclaimed[s.name]; kept {
			continue
		}
		data, err := s.save(owner)
		if err != nil {
			panic(fmt.Sprintf("section %s is not plain data: %v", s.name, err))
		}
		if data == nil {
			continue
		}
		if saved == nil {
			saved = record.Sections{}
		}
		saved[s.name] = record.Section{Version: s.version, Data: data}
	}
	return saved
}

// loadSections returns the sections that no feature could take, to be kept as they are.
func loadSections[O Holder](sections []section[O], owner O, saved record.Sections) (unclaimed record.Sections) {
	unclaimed = maps.Clone(saved)
	for _, s := range sections {
		if part, found := saved[s.name]; found && part.Version == s.version && s.load(owner, part.Data) == nil {
			delete(unclaimed, s.name)
		}
	}
	return unclaimed
}
