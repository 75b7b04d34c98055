package editor

import (
	"bytes"
	"fmt"
	"slices"

	"fivefold/internal/session"
	"fivefold/internal/text"
)

const (
	eraseRow    = "\r\x1b[K"
	eraseBelow  = "\r\x1b[J"
	eraseScreen = "\x1b[H\x1b[2J"
	cursorUp    = "\x1b[%dA"

	// minRoom is the fewest columns worth typing in. A prompt that leaves fewer
	// has the input on the row below.
	minRoom = 10
)

// screen remembers what the terminal shows of the prompt and the input.
type screen struct {
	terminal session.Terminal
	prompt   text.Text     // empty once it is answered
	wishes   session.Frame // the latest, less its text
	resized  bool          // the prompt was laid out for another width
	wipe     bool          // the player asked for a clear screen

	above     int    // rows of the prompt above the cursor's
	head      []byte // the part of the prompt on the cursor's row
	headWidth int
	input     []byte // what follows it
	cursor    int    // in bytes of input
}

// show replaces the prompt and input with a frame.
func (s *screen) show(dst []byte, f session.Frame) []byte {
	dst = f.Body.Render(f.Display(s.terminal), s.erase(dst))
	s.prompt, s.wishes = f.Prompt, session.Frame{Colour: f.Colour, Charset: f.Charset}
	if f.Quiet {
		s.prompt = ""
	}
	return s.drawPrompt(dst)
}

// update shows the input as it now stands.
func (s *screen) update(dst []byte, in buffer) []byte {
	dst = s.refresh(dst)
	columns, _ := s.terminal.Size()
	// The last column stays empty, since terminals differ on when it wraps.
	shown, cursor := in.window(columns - s.headWidth - 1)
	return s.drawInput(dst, shown, cursor)
}

// commit leaves the whole line on the screen and moves below it.
func (s *screen) commit(dst, typed []byte) []byte {
	dst = s.drawInput(s.refresh(dst), typed, len(typed))
	s.prompt = ""
	s.forget()
	return append(dst, '\r', '\n')
}

func (s *screen) refresh(dst []byte) []byte {
	if s.resized || s.wipe {
		return s.drawPrompt(s.erase(dst))
	}
	return dst
}

func (s *screen) forget() {
	s.above, s.head, s.headWidth, s.input, s.cursor = 0, s.head[:0], 0, nil, 0
}

// erase removes the prompt and the input.
func (s *screen) erase(dst []byte) []byte {
	switch {
	case !s.terminal.Colour:
		dst = s.eraseRow(dst)
	case s.wipe:
		dst = append(dst, eraseScreen...)
	case s.above > 0:
		dst = append(fmt.Appendf(dst, cursorUp, s.above), eraseBelow...)
	case s.resized:
		dst = append(dst, eraseBelow...) // a narrower screen may have folded the row
	default:
		dst = s.eraseRow(dst)
	}
	s.resized, s.wipe = false, false
	s.forget()
	return dst
}

func (s *screen) eraseRow(dst []byte) []byte {
	switch {
	case len(s.head)+len(s.input) == 0:
		return dst
	case s.terminal.Colour:
		return append(dst, eraseRow...)
	}
	columns, _ := s.terminal.Size()
	return fmt.Appendf(dst, "\r%*s\r", min(s.headWidth+width(s.input), columns-1), "")
}

func (s *screen) drawPrompt(dst []byte) []byte {
	display := s.wishes.Display(s.terminal)
	rows := s.prompt.Wrap(display.Width).Lines()
	if rows[len(rows)-1].Width()+minRoom >= display.Width {
		rows = append(rows, "")
	}
	s.above = len(rows) - 1
	for _, row := range rows[:s.above] {
		dst = append(display.Render(dst, row), '\r', '\n')
	}
	last := rows[s.above]
	s.head, s.headWidth = display.Render(s.head[:0], last), last.Width()
	return append(dst, s.head...)
}

// drawInput places the cursor by writing again what lies before it, rather than
// by counting columns, so that it is right whatever width a character is given.
func (s *screen) drawInput(dst, input []byte, cursor int) []byte {
	switch {
	case cursor == s.cursor && bytes.Equal(input, s.input):
		return dst
	case s.cursor == len(s.input) && bytes.HasPrefix(input, s.input):
		dst = append(dst, input[len(s.input):]...)
	default:
		dst = append(append(s.eraseRow(dst), s.head...), input...)
	}
	if cursor < len(input) {
		dst = append(append(append(dst, '\r'), s.head...), input[:cursor]...)
	}
	s.input, s.cursor = slices.Clone(input), cursor
	return dst
}
