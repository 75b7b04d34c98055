package post

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

type board struct {
	name, summary   string
	toRead, toWrite def.Rank
}

const announcements = "announcements"

var boards = [...]board{
	{name: announcements, summary: "Word from the staff.", toWrite: def.Builder},
	{name: "general", summary: "Anything at all."},
	{name: "market", summary: "Things for sale, things wanted, company sought."},
	{name: "stories", summary: "Tales, verses and obituaries."},
	{name: "staff", summary: "For the staff alone.", toRead: def.Builder, toWrite: def.Builder},
}

func boardsFor(reader *world.Character) []board {
	return slices.DeleteFunc(slices.Clone(boards[:]), func(b board) bool { return reader.Rank() < b.toRead })
}

func findBoard(reader *world.Character, typed string) (board, error) {
	open := boardsFor(reader)
	b, found := command.Choose(typed, open, func(b board) string { return b.name })
	if found {
		return b, nil
	}
	var names []string
	for _, b := range open {
		names = append(names, b.name)
	}
	return b, world.Refuse("The boards are %s.", text.List(names, "and"))
}

// Each note has a key of its own in the commons, so that damage loses only one.
const (
	notePrefix  = "note/"
	counterKey  = "notes/last"
	noteVersion = 1
)

type note struct {
	message
	Board string `json:"board"`
	// Staff says that the author could not be ignored.
	Staff bool `json:"staff,omitempty"`
}

func noteKey(number int) string { return notePrefix + strconv.Itoa(number) }

// pinboard is the notes of all the boards, by number. No number is used twice.
type pinboard struct {
	commons *world.Commons
	notes   []*note
	last    int
}

func loadPinboard(commons *world.Commons) *pinboard {
	p := &pinboard{commons: commons}
	p.last, _ = world.Shared[int](commons, counterKey, noteVersion)
	for _, key := range commons.Keys(notePrefix) {
		number, _ := strconv.Atoi(strings.TrimPrefix(key, notePrefix))
		p.last = max(p.last, number)
		if n, readable := world.Shared[note](commons, key, noteVersion); readable {
			p.notes = append(p.notes, &n)
		}
	}
	slices.SortFunc(p.notes, func(a, b *note) int { return cmp.Compare(a.Number, b.Number) })
	return p
}

func (p *pinboard) on(b board) []*note {
	return slices.DeleteFunc(slices.Clone(p.notes), func(n *note) bool { return n.Board != b.name })
}

func (p *pinboard) find(number int) *note {
	at, found := slices.BinarySearchFunc(p.notes, number, func(n *note, number int) int { return cmp.Compare(n.Number, number) })
	if !found {
		return nil
	}
	return p.notes[at]
}

// pin numbers a note and puts it up. The oldest come off a board that holds too many.
func (p *pinboard) pin(n *note, b board, room int) {
	p.last++
	n.Number, n.Board = p.last, b.name
	p.notes = append(p.notes, n)
	world.Share(p.commons, noteKey(n.Number), noteVersion, n)
	world.Share(p.commons, counterKey, noteVersion, p.last)
	pinned := p.on(b)
	for _, old := range pinned[:max(0, len(pinned)-room)] {
		p.unpin(old.Number)
	}
}

func (p *pinboard) unpin(number int) {
	p.notes = slices.DeleteFunc(p.notes, func(n *note) bool { return n.Number == number })
	p.commons.Forget(noteKey(number))
}

// marks are the numbers, in order, of the notes still up that a player has read.
type marks struct {
	Read []int `json:"read"`
}

func isNew(reader *world.Character, n *note) bool {
	if !n.Staff && slices.Contains(reader.Player.Ignored, n.From) {
		return false
	}
	var read bool
	if m := world.Peek[marks](reader); m != nil {
		_, read = slices.BinarySearch(m.Read, n.Number)
	}
	return !read
}

func (p *pinboard) unread(reader *world.Character, among ...board) (unread []*note) {
	for _, b := range among {
		for _, n := range p.notes {
			if n.Board == b.name && isNew(reader, n) {
				unread = append(unread, n)
			}
		}
	}
	return unread
}

func (p *pinboard) markRead(reader *world.Character, notes ...*note) {
	m := world.Part[marks](reader)
	m.Read = slices.DeleteFunc(m.Read, func(number int) bool { return p.find(number) == nil })
	for _, n := range notes {
		m.Read = append(m.Read, n.Number)
	}
	slices.Sort(m.Read)
	m.Read = slices.Compact(m.Read)
	reader.Changed()
}
