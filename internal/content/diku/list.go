package diku

import (
	"strings"

	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// ListEntry is one file named by a list file.
type ListEntry struct {
	Name string
	Pos  def.Pos
}

// List reads an area.lst: file names in load order, up to a word that starts with "$".
func List(list source.File) []ListEntry {
	var entries []ListEntry
	pos := def.Pos{File: list.Name}
	for line := range strings.Lines(list.Text) {
		pos.Line++
		for name := range strings.FieldsSeq(line) {
			if name[0] == '$' {
				return entries
			}
			entries = append(entries, ListEntry{Name: name, Pos: pos})
		}
	}
	return entries
}
