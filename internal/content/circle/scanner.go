package circle

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

const (
	// maxString is the longest text, in bytes.
	maxString = 256 << 10
	// maxWords is how many words of a line are read. The rest is comment.
	maxWords = 16
	// maxQuoted is how many characters of a file a message repeats.
	maxQuoted = 40
)

// scanner reads a file line by line. After a fault it yields zero values and
// stays where it is, so a record is read straight through and checked once.
// Each method's argument names the field, for the fault's message.
type scanner struct {
	name  string
	rest  string
	line  int // the number of the latest line read
	fault *problem.Problem
}

func (s *scanner) ok() bool     { return s.fault == nil }
func (s *scanner) pos() def.Pos { return def.Pos{File: s.name, Line: max(s.line, 1)} }

func (s *scanner) failf(pos def.Pos, format string, args ...any) {
	if s.ok() {
		s.fault = &problem.Problem{Pos: pos, Severity: problem.Error, Message: fmt.Sprintf(format, args...)}
	}
}

func (s *scanner) expected(what, found string) {
	if found == "" {
		s.failf(s.pos(), "expected %s, but the line ends", what)
	}
	s.failf(s.pos(), "expected %s, but found %.*q", what, maxQuoted, found)
}

func (s *scanner) advance() (line string) {
	line, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
	return line
}

// peek passes over blank lines and comments, and returns the next line unread.
// It is empty at the end of the file, or after a fault.
func (s *scanner) peek() string {
	for s.ok() && s.rest != "" {
		line, _, _ := strings.Cut(s.rest, "\n")
		if line = strings.TrimSpace(line); line != "" && line[0] != '*' {
			return line
		}
		s.advance()
	}
	return ""
}

func (s *scanner) next(what string) string {
	line := s.peek()
	if line == "" {
		s.failf(s.pos(), "expected %s, but the file ends", what)
		return ""
	}
	s.advance()
	return line
}

// phrase reads up to a line that ends in a tilde.
func (s *scanner) phrase(what string) string {
	start, from := def.Pos{File: s.name, Line: s.line + 1}, s.rest
	for s.ok() {
		length := len(from) - len(s.rest)
		if s.rest == "" {
			s.failf(start, "%s has no ~ to end it", what)
			break
		}
		line, ended := strings.CutSuffix(strings.TrimRight(s.advance(), " \t"), "~")
		if length += len(line); length > maxString {
			s.failf(start, "%s is over the limit of %d KiB; a ~ may be missing", what, maxString>>10)
		} else if ended {
			return from[:length]
		}
	}
	return ""
}

// row is the unread words of one line.
type row struct {
	*scanner
	words []string
}

func (s *scanner) row(what string) *row {
	r := &row{scanner: s}
	for word := range strings.FieldsSeq(s.next(what)) {
		if r.words = append(r.words, word); len(r.words) == maxWords {
			break
		}
	}
	return r
}

func (r *row) word() (word string) {
	if len(r.words) > 0 {
		word, r.words = r.words[0], r.words[1:]
	}
	return word
}

func (s *scanner) integer(what, word string) int {
	n, err := strconv.ParseInt(word, 10, 32)
	if err != nil {
		s.expected("a number for "+what, word)
		return 0
	}
	return int(n)
}

func (r *row) number(what string) int { return r.integer(what, r.word()) }

// optional reads a number that older files lack.
func (r *row) optional(what string) int {
	if len(r.words) == 0 {
		return 0
	}
	return r.number(what)
}

// number reads a line that starts with one.
func (s *scanner) number(what string) int { return s.row(what).number(what) }

var dicePattern = regexp.MustCompile(`^(-?\d+)[dD](-?\d+)(?:\+?(-?\d+))?$`)

func (r *row) dice(what string) (d def.Dice) {
	word := r.word()
	parts := dicePattern.FindStringSubmatch(word)
	if parts == nil {
		r.expected(what+", such as 2d6+3", word)
		return d
	}
	d.Count, d.Sides = r.integer(what, parts[1]), r.integer(what, parts[2])
	if parts[3] != "" {
		d.Bonus = r.integer(what, parts[3])
	}
	return d
}

// flags reads a set that is one word, or four if wide. The last three are a server's own additions.
func (r *row) flags(what string, wide bool) bits {
	word := r.word()
	set, isFlags := parseBits(word)
	if !isFlags {
		r.expected("a number or letters for "+what, word)
	}
	for i := 1; wide && i < wideWords; i++ {
		if r.flags(what, false) != 0 {
			set |= unknownBit
		}
	}
	return set
}
