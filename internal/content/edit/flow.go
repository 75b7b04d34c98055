package edit

import "strings"

func (p page) replaceInFlow(old, with *node) string {
	written := flow(with)
	if old.start == old.end {
		written = " " + written
		if p.text[old.lead-1] != ':' {
			written = ":" + written
		}
	}
	return p.splice(old.start, old.end, written)
}

// pastComma is the end of an entry, with the comma that follows on its line.
func (p page) pastComma(n *node) int {
	if next := p.past(n.end, " \t"); p.at(next) == ',' {
		return next + 1
	}
	return n.end
}

func (p page) insertInFlow(previous, n *node) string {
	parent, at := previous.parent, previous.end
	written := flowEntry(parent.kind, n)
	if !p.isBracket(parent.body) { // one pair in a list needs no braces, but two do
		return p.splice(parent.body, at, "{"+p.text[parent.body:at]+", "+written+"}")
	}
	if !p.startsLine(previous.head) {
		return p.splice(at, at, ", "+written)
	}
	written = "\n" + spaces(p.columnOf(previous.head)) + written
	end := p.lineEnd(at)
	switch comma := p.pastComma(previous); {
	case !p.endsLine(comma):
		return p.splice(at, at, ","+written)
	case comma > at:
		return p.splice(end, end, written+",")
	}
	return p.splice(at, end, ","+p.text[at:end]+written)
}

func (p page) removeFromFlow(n *node) string {
	siblings, i, end := n.parent.children, n.index(), p.pastComma(n)
	isLast := i == len(siblings)-1
	if comma := p.nextToken(n.end); end == n.end && p.at(comma) == ',' { // it starts a later line
		p = page{p.splice(comma, comma+1, " ")}
	}
	switch {
	case p.startsLine(n.head) && p.endsLine(end):
		return p.splice(p.lineStart(n.head), p.nextLine(end), "")
	case isLast && i > 0 && !strings.Contains(p.text[siblings[i-1].end:n.head], "#"):
		return p.splice(siblings[i-1].end, n.end, "")
	case p.endsLine(end):
		return p.splice(len(strings.TrimRight(p.text[:n.head], " \t")), end, "")
	}
	return p.splice(n.head, p.past(end, " \t"), "")
}
