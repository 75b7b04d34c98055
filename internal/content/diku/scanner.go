package diku

import (
	"fmt"
	"math"
	"strings"

	"fivefold/internal/def"
)

const (
	// maxString is the longest text, in bytes.
	maxString = 256 << 10
	// maxLookahead is how much of a line is looked at to choose what to read.
	maxLookahead = 1024
	// maxQuoted is how many characters of a file a message repeats.
	maxQuoted = 40
	// maxSum is where digits and flags stop adding up. It is above every flag letter.
	maxSum = 1 << 53
)

// scanner reads the tokens of an area file. After a fault it yields zero values
// and stays where it is, so a record is read straight through and checked once.
// Each method's argument names the field, for the fault's message.
type scanner struct {
	name, text string
	offset     int
	fault      *fault
	subject    subject

	// counted is the offset up to which breaks holds the line breaks.
	counted, breaks int
}

// subject is the record being read.
type subject struct {
	noun string
	vnum int
}

type fault struct {
	offset  int
	message string
}

func (s *scanner) ok() bool { return s.fault == nil }

func (s *scanner) failf(offset int, format string, args ...any) {
	if !s.ok() {
		return
	}
	message := fmt.Sprintf(format, args...)
	if s.subject.noun != "" {
		message = fmt.Sprintf("%s %d: %s", s.subject.noun, s.subject.vnum, message)
	}
	s.fault = &fault{offset, message}
}

// expected faults the next token.
func (s *scanner) expected(what string) {
	if !s.ok() {
		return
	}
	if s.atEnd() {
		last := len(strings.TrimRight(s.text, spaces))
		s.failf(last, "expected %s, but the file ends; it may have been cut short", what)
		return
	}
	token := s.lineAhead()
	if end := strings.IndexAny(token, spaces); end >= 0 {
		token = token[:end]
	}
	s.failf(s.offset, "expected %s, found %s", what, quote(token))
}

func quote(s string) string { return fmt.Sprintf("%.*q", maxQuoted, s) }

func (s *scanner) posAt(offset int) def.Pos {
	if offset >= s.counted {
		s.breaks += strings.Count(s.text[s.counted:offset], "\n")
	} else {
		s.breaks -= strings.Count(s.text[offset:s.counted], "\n")
	}
	s.counted = offset
	return def.Pos{File: s.name, Line: s.breaks + 1}
}

// pos is where the next token starts.
func (s *scanner) pos() def.Pos {
	s.skipSpace()
	return s.posAt(s.offset)
}

const spaces = " \t\n\r\v\f"

func isSpace(c byte) bool  { return c == ' ' || c >= '\t' && c <= '\r' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return upper(c) >= 'A' && upper(c) <= 'Z' }

func upper(c byte) byte {
	if c >= 'a' && c <= 'z' {
		return c - 'a' + 'A'
	}
	return c
}

// current is the byte at the offset, or 0 at the end.
func (s *scanner) current() byte {
	if s.offset == len(s.text) {
		return 0
	}
	return s.text[s.offset]
}

func (s *scanner) skipSpace() {
	for isSpace(s.current()) {
		s.offset++
	}
}

func (s *scanner) atEnd() bool {
	s.skipSpace()
	return s.offset == len(s.text)
}

// peek is the first byte of the next token in upper case, or 0 at the end or after a fault.
func (s *scanner) peek() byte {
	if !s.ok() {
		return 0
	}
	s.skipSpace()
	return upper(s.current())
}

// accept takes the next letter if it is c, in either case.
func (s *scanner) accept(c byte) bool {
	found := s.peek() == c
	if found {
		s.offset++
	}
	return found
}

// letter takes one of the choices, or faults and returns 0.
func (s *scanner) letter(choices, what string) byte {
	c := s.peek()
	if strings.IndexByte(choices, c) < 0 {
		s.expected(what)
		return 0
	}
	s.offset++
	return c
}

// lineAhead is the start of what remains of this line.
func (s *scanner) lineAhead() string {
	line, _, _ := strings.Cut(s.text[s.offset:min(len(s.text), s.offset+maxLookahead)], "\n")
	return line
}

// restOfLine takes what remains of this line.
func (s *scanner) restOfLine() string {
	if !s.ok() {
		return ""
	}
	line, _, _ := strings.Cut(s.text[s.offset:], "\n")
	s.offset += len(line)
	return line
}

func (s *scanner) atNumber() bool {
	c := s.peek()
	if c == '-' || c == '+' {
		return s.offset+1 < len(s.text) && isDigit(s.text[s.offset+1])
	}
	return isDigit(c)
}

// number reads "12" or the sum "2|64", held to what 32 bits can count.
func (s *scanner) number(what string) int { return narrow(s.sum(what, false)) }

func narrow(n int64) int { return int(min(max(n, -math.MaxInt32), math.MaxInt32)) }

// skipNumbers passes over fields that no server uses.
func (s *scanner) skipNumbers(whats ...string) {
	for _, what := range whats {
		s.number(what)
	}
}

// flags reads a bit set, which only ROM may write as letters.
func (s *scanner) flags(what string, letters bool) bits { return bitsOf(s.sum(what, letters)) }

func (s *scanner) sum(what string, letters bool) (total int64) {
	for {
		term, found := s.term(letters)
		switch {
		case found:
		case letters:
			s.expected("a number or letters for " + what)
		default:
			s.expected("a number for " + what)
		}
		total = min(max(total+term, -maxSum), maxSum)
		if !s.ok() || s.current() != '|' {
			return total
		}
		s.offset++
	}
}

func (s *scanner) term(letters bool) (n int64, found bool) {
	sign := s.peek()
	start := s.offset
	if sign == '-' || sign == '+' {
		s.offset++
	}
	for ; s.ok() && letters && isLetter(s.current()); s.offset++ {
		n, found = min(n+int64(bit(s.current())), maxSum), true
	}
	for ; s.ok() && isDigit(s.current()); s.offset++ {
		n, found = min(n*10+int64(s.current()-'0'), maxSum), true
	}
	if !found {
		s.offset = start
	}
	if sign == '-' {
		n = -n
	}
	return n, found
}

// dice reads "3d8+20". As on the original servers any two marks may part the
// numbers, so "1d4-1" adds one.
func (s *scanner) dice(what string) def.Dice {
	var parts [3]int
	for i := range parts {
		if i > 0 {
			if c := s.peek(); c == 0 || c == '#' || c == '~' || isDigit(c) {
				s.expected("the rest of " + what + ", as in 3d8+20")
				break
			}
			s.offset++
		}
		parts[i] = s.number(what)
	}
	return def.Dice{Count: parts[0], Sides: parts[1], Bonus: parts[2]}
}

// string reads up to the next tilde.
func (s *scanner) string(what string) string {
	if s.atEnd() {
		s.expected(what)
	}
	if !s.ok() {
		return ""
	}
	text, _, closed := strings.Cut(s.text[s.offset:], "~")
	switch {
	case !closed:
		s.failf(s.offset, "no ~ ends %s", what)
	case len(text) > maxString:
		s.failf(s.offset, "%s is over the limit of %d KiB", what, maxString>>10)
	default:
		s.offset += len(text) + 1
		return text
	}
	return ""
}

// phrase reads a string that must fit on one line, which keeps one dialect's
// strings from swallowing another's numbers.
func (s *scanner) phrase(what string) string {
	s.skipSpace()
	start := s.offset
	text := strings.TrimRight(s.string(what), spaces)
	if strings.Contains(text, "\n") {
		s.offset = start
		s.expected(what + " with a ~ after it")
		return ""
	}
	return text
}

// word reads up to the next space, or what is between quotes.
func (s *scanner) word(what string) string {
	first := s.peek()
	start := s.offset
	switch first {
	case 0, '#':
		s.expected(what)
		return ""
	case '\'', '"':
		word, _, closed := strings.Cut(s.lineAhead()[1:], string(first))
		if !closed {
			s.failf(start, "the quote around %s is not closed", what)
			return ""
		}
		s.offset += len(word) + len(`""`)
		return word
	}
	for s.offset < len(s.text) && !isSpace(s.current()) {
		s.offset++
	}
	return s.text[start:s.offset]
}
