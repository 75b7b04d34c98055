package yamlfile

import (
	"reflect"

	"fivefold/internal/def"
)

// Places knows where decoded values were written, so that a later check can
// name the exact line. It goes by address: ask about the decoded struct itself,
// not a copy. The zero value knows nothing. It is not safe for concurrent use.
type Places struct {
	// Sound files are never asked about, so notes are indexed only on demand.
	pages   []page
	index   map[address]def.Pos
	indexed int              // how many of the pages
	zeros   map[address]bool // the values that were written and are zero; true if by a fault
}

// address tells values apart: a pointer to one, or a map's identity and a key.
// The pointer's type tells a struct from its first field.
type address struct{ pointer, key any }

// page is some notes on one file. A large world has millions, so they are small, and never moved.
type page struct {
	file  string
	notes []note
}

const notesPerPage = 100

type note struct {
	address      address
	line, column int32
}

// Of is where a field or list entry was written, given a pointer to it, or else fallback.
func (p *Places) Of(pointer any, fallback def.Pos) def.Pos {
	return p.find(address{pointer: pointer}, fallback)
}

// OfEntry is where a key of a map was written, or else fallback.
func (p *Places) OfEntry(table, key any, fallback def.Pos) def.Pos {
	return p.find(address{reflect.ValueOf(table).UnsafePointer(), key}, fallback)
}

// Unstated reports whether a field is zero because the file leaves it out, so
// that a default does not replace a 0 that the builder meant.
func Unstated[T comparable](p *Places, field *T) bool {
	var zero T
	_, written := p.zeros[address{pointer: field}]
	return *field == zero && !written
}

// Faulty reports whether a field is zero because what was written for it was
// refused. That has been reported, and a later check need not complain again.
func (p *Places) Faulty(pointer any) bool { return p.zeros[address{pointer: pointer}] }

// Add takes in the places of another file.
func (p *Places) Add(other *Places) {
	p.pages = append(p.pages, other.pages...)
	for a, faulty := range other.zeros {
		p.noteZero(a, faulty)
	}
}

func (p *Places) note(v reflect.Value, pos def.Pos, faulty bool) {
	a := address{pointer: v.Addr().Interface()}
	p.write(a, pos)
	if v.IsZero() {
		p.noteZero(a, faulty)
	}
}

func (p *Places) noteZero(a address, faulty bool) {
	if p.zeros == nil {
		p.zeros = map[address]bool{}
	}
	p.zeros[a] = faulty
}

func (p *Places) noteEntry(table, key reflect.Value, pos def.Pos) {
	p.write(address{table.UnsafePointer(), key.Interface()}, pos)
}

// write is only for the decoding of one file, which ends before any place is asked for.
func (p *Places) write(a address, pos def.Pos) {
	if len(p.pages) == 0 || len(p.pages[len(p.pages)-1].notes) == notesPerPage {
		p.pages = append(p.pages, page{pos.File, make([]note, 0, notesPerPage)})
	}
	last := &p.pages[len(p.pages)-1]
	last.notes = append(last.notes, note{a, int32(pos.Line), int32(pos.Column)})
}

func (p *Places) find(a address, fallback def.Pos) def.Pos {
	if p.index == nil {
		p.index = make(map[address]def.Pos, len(p.pages)*notesPerPage)
	}
	for _, page := range p.pages[p.indexed:] {
		for _, n := range page.notes {
			p.index[n.address] = def.Pos{File: page.file, Line: int(n.line), Column: int(n.column)}
		}
	}
	p.indexed = len(p.pages)
	if pos, found := p.index[a]; found {
		return pos
	}
	return fallback
}
