package edit

import (
	"slices"
	"strings"
)

// dashWidth is how far an entry of a block list stands from its dash.
func (p page) dashWidth(n *node) int {
	if p.endsLine(n.lead) {
		return len("- ")
	}
	return max(n.start-n.head, len("- "))
}

func (p page) replaceInBlock(old, with *node, s style) string {
	margin := p.columnOf(old.head)
	if old.parent.kind == list {
		s.dashWidth = p.dashWidth(old)
	}
	if old.kind == list && old.stacked && old.parent.kind == mapping {
		s.dashIndent = p.columnOf(old.children[0].head) - margin
	}
	written := s.value(old.parent.kind, with, margin)
	first, _, isBlock := strings.Cut(written, "\n")
	if !isBlock && !old.stacked && old.start < old.end {
		return p.splice(old.start, old.end, strings.TrimLeft(written, " "))
	}
	return p.splice(old.lead, p.lineEnd(old.end), first+p.remark(old)+written[len(first):])
}

// remark is the comment beside an entry of a block, with the blanks before it.
func (p page) remark(n *node) string {
	from := n.end
	switch {
	case n.start < n.end && p.endsLine(n.lead):
		from = n.lead
	case n.stacked && n.kind == scalar:
		from = p.past(n.body, "|>+-123456789")
	case n.stacked:
		return ""
	}
	return strings.TrimRight(p.text[from:p.lineEnd(from)], " \t")
}

func (p page) insertInBlock(previous, n *node, s style) string {
	parent, gap := previous.parent, ""
	if parent.kind == list {
		s.dashWidth = p.dashWidth(previous)
		if previous.kind == mapping && previous.stacked && n.kind == mapping {
			n.stacked = true
		}
	}
	isSpaced := func(n *node) bool { return p.followsGap(n.head) }
	if s.gaps && (n.holdsThings() || parent.kind == list && n.isThing()) ||
		parent.kind == list && slices.ContainsFunc(parent.children[1:], isSpaced) {
		gap = "\n"
	}
	at, margin := p.below(previous), p.columnOf(previous.head)
	return p.splice(at, at, gap+spaces(margin)+s.entry(parent.kind, n, margin)+"\n")
}

func (p page) removeFromBlock(n *node) string {
	from, to := p.lineStart(n.head), p.below(n)
	if !p.startsLine(n.head) { // the next field moves up to the dash
		return p.splice(n.head, p.past(to, blanks), "")
	}
	// One of the gaps on either side goes too.
	isFirst, isLast := n.index() == 0, n.index() == len(n.parent.children)-1
	if above := p.lineStart(max(from-1, 0)); from > 0 && p.isBlankLine(above) && (isLast || p.isBlankLine(to)) {
		from = above
	} else if isFirst && !isLast && p.isBlankLine(to) {
		to = p.nextLine(to)
	}
	return p.splice(from, to, "")
}

// enlistInBlock puts a dash before a mapping, and moves its lines over to make room.
func (p page) enlistInBlock(n *node, s style) string {
	dash, from := "-"+spaces(s.dashWidth-1), n.start
	shift := s.dashWidth
	if !p.startsLine(n.start) {
		margin := p.columnOf(n.head) + s.dashIndent
		dash, from = "\n"+spaces(margin)+dash, n.lead
		shift += s.dashIndent
	}
	lines := strings.Split(p.text[n.start:n.end], "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] != "" {
			lines[i] = spaces(shift) + lines[i]
		}
	}
	return p.splice(from, n.end, dash+strings.Join(lines, "\n"))
}
