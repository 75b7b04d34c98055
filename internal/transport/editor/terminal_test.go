package editor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// terminal plays the editor's output on a screen of endless height.
type terminal struct {
	t        *testing.T
	width    int
	rows     [][]string // cells; the second of a wide character is empty
	row, col int
}

func (s *terminal) play(out []byte) {
	if !utf8.Valid(out) {
		s.t.Fatalf("invalid UTF-8 in %q", out)
	}
	for rest := string(out); rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case r == '\x1b':
			size = strings.IndexAny(rest, "AHJKm") + 1
			s.sequence(rest[2:size-1], rest[size-1])
		case r == '\r':
			s.col = 0
		case r == '\n':
			s.row++
		case r < ' ':
			s.t.Fatalf("control byte in %q", out)
		default:
			s.print(string(r))
		}
		rest = rest[size:]
	}
}

// cells is the cursor's row, made to reach at least n columns.
func (s *terminal) cells(n int) []string {
	for len(s.rows) <= s.row {
		s.rows = append(s.rows, nil)
	}
	for len(s.rows[s.row]) < n {
		s.rows[s.row] = append(s.rows[s.row], " ")
	}
	return s.rows[s.row]
}

func (s *terminal) print(char string) {
	columns := min(uniseg.StringWidth(char), 2)
	if columns == 0 {
		if s.col > 0 {
			s.cells(s.col)[s.col-1] += char
		}
		return
	}
	if s.col+columns > s.width {
		s.row, s.col = s.row+1, 0
	}
	copy(s.cells(s.col + columns)[s.col:], []string{char, ""}[:columns])
	s.col += columns
}

func (s *terminal) sequence(parameter string, final byte) {
	n, _ := strconv.Atoi(parameter)
	switch {
	case final == 'A':
		s.row -= cmp.Or(n, 1)
	case final == 'H':
		s.row, s.col = 0, 0
	case final == 'J' && n == 2:
		s.rows = nil
	case final == 'J', final == 'K':
		kept := s.cells(s.col)[:s.col]
		s.rows[s.row] = kept
		if final == 'J' {
			s.rows = s.rows[:s.row+1]
		}
	}
}

// String is the screen, with "|" at the cursor.
func (s *terminal) String() string {
	s.cells(s.col)
	var lines []string
	for i, cells := range s.rows {
		if i == s.row {
			cells = slices.Insert(slices.Clone(cells), s.col, "|")
		}
		lines = append(lines, strings.TrimRight(strings.Join(cells, ""), " "))
	}
	return strings.Join(lines, "\n")
}
