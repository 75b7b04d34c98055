package diku

import (
	"fmt"
	"math"
	"regexp"
	"strings"
)

// layout is the grammar of one section.
type layout[R any] struct {
	// next reads a record, or else the section's end.
	next func(*scanner) (record R, found bool)
	// start matches where reading can go on after a fault. A section without it
	// has a record to a line, and may have comment lines.
	start *regexp.Regexp
}

// reading is what came of a section under one layout.
type reading[R any] struct {
	records []R
	faults  []fault
	end     int
}

// read reads from a copy of the scanner, up to the section's end or so many faults.
func (l layout[R]) read(s scanner, faultLimit int) reading[R] {
	var r reading[R]
	for more := true; more; {
		for s.peek() == '*' && l.start == nil {
			s.restOfLine()
		}
		start := s.offset
		s.subject = subject{}
		record, found := l.next(&s)
		switch {
		case !s.ok():
			f := l.explain(&s, start)
			r.faults = append(r.faults, f)
			more = len(r.faults) < faultLimit && l.resume(&s, start, f.offset)
		case found:
			r.records = append(r.records, record)
		default:
			more = false
		}
	}
	r.end = s.offset
	return r
}

// explain takes the scanner's fault and adds its likely cause.
func (l layout[R]) explain(s *scanner, start int) fault {
	f := *s.fault
	s.fault = nil
	switch {
	case f.offset < start: // only blank space was left
	case f.offset == start && startsSection(s.text[start:]):
		f.message += "; the section before this one was never ended"
	case l.start == nil:
		f.offset = start // a line that is too short shows its fault on the next
	default:
		// A string that ran over the start of a record has lost its tilde.
		at, read := start, s.text[start:f.offset]
		for line := range strings.Lines(read[:strings.LastIndexByte(read, '~')+1]) {
			if at > start && l.startsAt(s.text[at:]) {
				f.message += fmt.Sprintf("; a ~ may be missing before line %d", s.posAt(at).Line)
				break
			}
			at += len(line)
		}
	}
	return f
}

// resume moves to the first record that starts after a fault. It reports false
// if the section or the file ends first.
func (l layout[R]) resume(s *scanner, start, faultOffset int) bool {
	s.offset = start
	for line := range strings.Lines(s.text[start:]) {
		rest := s.text[s.offset:]
		if startsSection(rest) {
			return false
		}
		if s.offset > start && s.offset+len(line) > faultOffset && l.startsAt(rest) {
			return true
		}
		s.offset += len(line)
	}
	return false
}

func (l layout[R]) startsAt(rest string) bool {
	return l.start == nil || l.start.MatchString(rest[:min(len(rest), maxLookahead)])
}

// numberedStart wants a string after the vnum, since descriptions too have lines like "#1".
var numberedStart = regexp.MustCompile(`^[ \t]*#(?:0\s*(?:#|$)|\d+[ \t]*\n[^~\n]*\n?~)`)

// numbered is the layout of records that start "#vnum", up to "#0".
func numbered[R any](noun string, read func(*scanner, head) R) layout[R] {
	next := func(s *scanner) (record R, found bool) {
		h := head{pos: s.pos()}
		start := s.offset
		if !s.accept('#') || !s.atNumber() {
			s.offset = start
			s.expected(`"#" and a vnum, or "#0"`)
			return record, false
		}
		h.vnum = s.number("the vnum")
		if h.vnum < 0 || h.vnum == math.MaxInt32 {
			s.failf(start, "a vnum must be from 1 to %d", math.MaxInt32-1)
		}
		if h.vnum == 0 || !s.ok() {
			return record, false
		}
		s.subject = subject{noun, h.vnum}
		record = read(s, h)
		if s.peek() != '#' {
			s.expected(`the next record or "#0"`)
		}
		return record, true
	}
	return layout[R]{next, numberedStart}
}

// readSection reads a section that is the same in every dialect.
func readSection[R any](p *parser, l layout[R]) []R {
	return adopt(p, l.read(p.scanner, maxFaults))
}

func adopt[R any](p *parser, r reading[R]) []R {
	p.offset = r.end
	for _, f := range r.faults {
		p.report(f)
	}
	return r.records
}

// bestReading reads a section in the first shape that fits all of it. If none
// does, it prefers the one that fits most records, then one that agrees with
// the rest of the file, then the one that got furthest.
func bestReading[R any](p *parser, shapes []shape, layoutOf func(shape) layout[R]) (best reading[R], chosen shape) {
	for _, sh := range shapes {
		if r := layoutOf(sh).read(p.scanner, 1); len(r.faults) == 0 {
			return r, sh
		}
	}
	for i, sh := range shapes {
		r := layoutOf(sh).read(p.scanner, maxFaults)
		var better bool
		switch {
		case i == 0:
			better = true
		case len(r.records) != len(best.records):
			better = len(r.records) > len(best.records)
		case p.agrees(sh) != p.agrees(chosen):
			better = p.agrees(sh)
		default:
			better = r.faults[0].offset > best.faults[0].offset
		}
		if better {
			best, chosen = r, sh
		}
	}
	return best, chosen
}
