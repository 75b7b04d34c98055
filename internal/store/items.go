package store

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"fivefold/internal/record"
)

// heldItem is an item in a record, as an edit sees and changes it.
type heldItem struct {
	id        uint64
	prototype string
	// removable is false for an item that is in no list, as a corpse is.
	removable bool
	// remove takes a removable item out, and leaves its contents in its place.
	remove bool
}

// editItems passes each of a player's items to edit, and returns the edited
// record as JSON. Features keep items in sections of their own shapes, so an
// item is known by its form: an object with an id and a prototype.
func editItems(player *record.Player, edit func(*heldItem)) ([]byte, error) {
	data, err := json.Marshal(player)
	if err != nil {
		return nil, err
	}
	edited, err := itemEditor(edit).document(data)
	if err != nil {
		return nil, err
	}
	return json.Marshal(edited)
}

// visitItems finds the ids that editItems would but, to be quick, takes apart only the sections.
func visitItems(items []record.Item, sections record.Sections, visit func(id uint64)) error {
	for _, item := range items {
		visit(item.ID)
		if err := visitItems(item.Contents, item.Sections, visit); err != nil {
			return err
		}
	}
	for _, section := range sections {
		if len(section.Data) == 0 {
			continue
		}
		if _, err := itemEditor(func(it *heldItem) { visit(it.id) }).document(section.Data); err != nil {
			return err
		}
	}
	return nil
}

type itemEditor func(*heldItem)

// document decodes JSON, and gives it edited.
func (edit itemEditor) document(data []byte) (value any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // a float cannot hold an id
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	return edit.value(value), nil
}

func (edit itemEditor) value(value any) any {
	switch v := value.(type) {
	case map[string]any:
		edit.object(v, false)
	case []any:
		return edit.list(v)
	}
	return value
}

// object edits an object and all within it, and reports whether to remove it.
func (edit itemEditor) object(fields map[string]any, listed bool) (remove bool) {
	number, _ := fields["id"].(json.Number)
	prototype, named := fields["prototype"].(string)
	if id, err := strconv.ParseUint(number.String(), 10, 64); named && err == nil {
		item := heldItem{id: id, prototype: prototype, removable: listed}
		edit(&item)
		fields["id"], remove = item.id, item.remove
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		fields[name] = edit.value(fields[name])
	}
	return remove
}

func (edit itemEditor) list(values []any) []any {
	kept := make([]any, 0, len(values))
	for _, value := range values {
		switch v := value.(type) {
		case []any:
			value = edit.list(v)
		case map[string]any:
			if edit.object(v, true) {
				contents, _ := v["contents"].([]any)
				kept = append(kept, contents...)
				continue
			}
		}
		kept = append(kept, value)
	}
	return kept
}
