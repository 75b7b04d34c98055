package edit

import (
	"strings"
	"unicode/utf8"
)

const blanks = " \t\n"

// page finds its way about a text by byte offsets.
type page struct{ text string }

// at is the byte at i, or 0 past the end.
func (p page) at(i int) byte {
	if i >= len(p.text) {
		return 0
	}
	return p.text[i]
}

func (p page) isBracket(i int) bool { return p.at(i) == '{' || p.at(i) == '[' }

func (p page) lineOf(i int) int { return strings.Count(p.text[:i], "\n") + 1 }

func (p page) lineStart(i int) int { return strings.LastIndexByte(p.text[:i], '\n') + 1 }

func (p page) lineEnd(i int) int {
	if length := strings.IndexByte(p.text[i:], '\n'); length >= 0 {
		return i + length
	}
	return len(p.text)
}

func (p page) nextLine(i int) int { return min(p.lineEnd(i)+1, len(p.text)) }

func (p page) columnOf(i int) int { return utf8.RuneCountInString(p.text[p.lineStart(i):i]) }

// past skips any of the characters.
func (p page) past(i int, characters string) int {
	return len(p.text) - len(strings.TrimLeft(p.text[i:], characters))
}

// startsLine reports whether only an indent comes before i on its line.
func (p page) startsLine(i int) bool { return p.past(p.lineStart(i), " \t") >= i }

// endsLine reports whether at most a comment comes after i on its line.
func (p page) endsLine(i int) bool {
	next := p.at(p.past(i, " \t"))
	return next == '\n' || next == '#'
}

func (p page) isBlankLine(start int) bool { return p.at(p.past(start, " \t")) == '\n' }

// followsGap reports whether a blank line comes before i's line and the comments above it.
func (p page) followsGap(i int) bool {
	for start := p.lineStart(i); start > 0; {
		start = p.lineStart(start - 1)
		if p.at(p.past(start, " \t")) != '#' {
			return p.isBlankLine(start)
		}
	}
	return false
}

// nextToken skips blanks and comments.
func (p page) nextToken(i int) int {
	for i = p.past(i, blanks); p.at(i) == '#'; {
		i = p.past(p.lineEnd(i), blanks)
	}
	return i
}

// pastQuoted skips the quoted scalar that opens at i.
func (p page) pastQuoted(i int) int {
	quote := p.at(i)
	for i++; i < len(p.text); i++ {
		switch c := p.text[i]; {
		case quote == '"' && c == '\\', quote == '\'' && c == quote && p.at(i+1) == quote:
			i++
		case c == quote:
			return i + 1
		}
	}
	return len(p.text)
}

// pastWords skips a scalar without escapes, which differs from its value only in blanks.
func (p page) pastWords(i int, value string) int {
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return strings.ContainsRune(blanks, r) }) {
		i = min(p.past(i, blanks)+len(word), len(p.text))
	}
	return i
}

// below is the start of the line after an entry of a block, and after any comments indented under it.
func (p page) below(n *node) int {
	next, margin := p.nextLine(n.end), p.columnOf(n.head)
	for {
		first := p.past(next, " ")
		if p.at(first) != '#' || first-next <= margin {
			return next
		}
		next = p.nextLine(first)
	}
}

func (p page) splice(from, to int, with string) string { return p.text[:from] + with + p.text[to:] }

func spaces(count int) string { return strings.Repeat(" ", count) }
