package line

import (
	"strings"
	"unicode/utf8"

	"fivefold/internal/session"
)

// maxIdle is the largest buffer that is kept from one line to the next.
const maxIdle = 256

// Assembler gathers lines from a client that shows its own typing. It applies
// backspaces, and drops escape sequences and other control bytes. The zero
// value is ready to use.
type Assembler struct {
	keys    Keys
	typed   []byte
	tooLong bool
	// lines lends its memory to many short lines in turn. A reader that allocates
	// during a collection is made to help, and thousands doing so would stall the game.
	lines strings.Builder
}

// Feed takes a byte; ok is true if it ends a line. A line that is not valid
// UTF-8 is read as Latin-1. The only error is session.ErrLineTooLong.
func (a *Assembler) Feed(b byte) (line string, ok bool, err error) {
	switch key := a.keys.Feed(b); {
	case key == Enter:
		line, err = a.finish()
		return line, true, err
	case key == Backspace:
		a.EraseCharacter()
	case key == CtrlC, key == CtrlU:
		a.EraseLine()
	case key < ' ':
	case len(a.typed) == session.MaxLine:
		a.tooLong = true
	default:
		a.typed = append(a.typed, byte(key))
	}
	return "", false, nil
}

// EraseCharacter takes back the last character.
func (a *Assembler) EraseCharacter() {
	_, size := utf8.DecodeLastRune(a.typed)
	a.typed = a.typed[:len(a.typed)-size]
}

// EraseLine takes back all of the unfinished line.
func (a *Assembler) EraseLine() {
	a.typed, a.tooLong = a.typed[:0], false
	if cap(a.typed) > maxIdle {
		a.typed = nil
	}
}

func (a *Assembler) finish() (string, error) {
	defer a.EraseLine()
	line := a.typed
	if !utf8.Valid(line) {
		line = fromLatin1(line)
	}
	if a.tooLong || len(line) > session.MaxLine {
		return "", session.ErrLineTooLong
	}
	if len(line) > maxIdle {
		return string(line), nil
	}
	if a.lines.Len()+len(line) > a.lines.Cap() {
		a.lines.Reset()
		a.lines.Grow(maxIdle)
	}
	start := a.lines.Len()
	a.lines.Write(line)
	return a.lines.String()[start:], nil
}

func fromLatin1(latin1 []byte) []byte {
	out := make([]byte, 0, 2*len(latin1))
	for _, b := range latin1 {
		out = utf8.AppendRune(out, rune(b))
	}
	return out
}
