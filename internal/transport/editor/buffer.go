package editor

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"fivefold/internal/session"
)

// maxMarks bounds how many accents count as part of one character, and so the work of one key.
const maxMarks = 8

// buffer is the line being typed.
type buffer struct {
	text    []byte // valid UTF-8
	cursor  int    // in bytes
	tooLong bool   // some of the line was dropped
	private bool   // some of it was typed at a prompt that keeps no history
}

func (b *buffer) insert(s string) {
	if len(b.text)+len(s) > session.MaxLine {
		b.tooLong = true
		return
	}
	b.text = slices.Insert(b.text, b.cursor, []byte(s)...)
	b.cursor += len(s)
}

func (b *buffer) cut(from, to int) {
	b.text, b.cursor = slices.Delete(b.text, from, to), from
	if len(b.text) == 0 {
		*b = buffer{}
	}
}

// previous is where the character before the cursor starts.
func (b *buffer) previous() int {
	i := b.cursor
	for range 1 + maxMarks {
		r, size := utf8.DecodeLastRune(b.text[:i])
		i -= size
		if !isMark(r) {
			break
		}
	}
	return i
}

// next is where the character at the cursor ends.
func (b *buffer) next() int {
	_, size := utf8.DecodeRune(b.text[b.cursor:])
	i := b.cursor + size
	for range maxMarks {
		r, size := utf8.DecodeRune(b.text[i:])
		if !isMark(r) {
			break
		}
		i += size
	}
	return i
}

// wordStart is where the word before the cursor starts.
func (b *buffer) wordStart() int {
	return bytes.LastIndexByte(bytes.TrimRight(b.text[:b.cursor], " "), ' ') + 1
}

// window is the part of the line around the cursor that fits in room columns,
// with "<" or ">" where there is more, and the cursor's offset in it. Its cost
// follows the room, not the length of the line.
func (b *buffer) window(room int) (shown []byte, cursor int) {
	if span(b.text, room) == len(b.text) {
		return b.text, b.cursor
	}
	room -= len("<>")
	start := 0
	if b.cursor > span(b.text, room-1) {
		// Jumping keeps most keys to a plain echo. Bytes stand in for columns,
		// since no character has more columns than bytes.
		jump := room / 2
		start = ((b.cursor-room)/jump + 1) * jump
		for start < b.cursor && !utf8.RuneStart(b.text[start]) {
			start++
		}
		shown = append(shown, '<')
	}
	end := start + span(b.text[start:], room)
	cursor = len(shown) + b.cursor - start
	shown = append(shown, b.text[start:end]...)
	if end < len(b.text) {
		shown = append(shown, '>')
	}
	return shown, cursor
}

// span is how many bytes of s fit in room columns.
func span(s []byte, room int) int {
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRune(s[i:])
		if room -= columns(r); room < 0 {
			return i
		}
		i += size
	}
	return len(s)
}

func width(s []byte) (total int) {
	for _, r := range string(s) {
		total += columns(r)
	}
	return total
}

// columns is the most room that r is likely to take. Terminals disagree about
// accents and joined emoji, and only too low a guess could make the row wrap.
func columns(r rune) int {
	const firstSkinTone, lastSkinTone = 0x1f3fb, 0x1f3ff
	switch {
	case r < utf8.RuneSelf:
		return 1
	case r >= firstSkinTone && r <= lastSkinTone:
		return 2
	}
	return min(max(uniseg.StringWidth(string(r)), 1), 2)
}

// isMark reports whether r belongs to the character before it.
func isMark(r rune) bool {
	return r >= utf8.RuneSelf && uniseg.StringWidth(string(r)) == 0
}
