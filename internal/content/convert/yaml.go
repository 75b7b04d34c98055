package convert

import (
	"regexp"
	"strconv"
	"strings"
)

// The YAML library gives up block scalars for text with a space at the end of a
// line, as much classic text has, and cannot choose a style by width. So the
// layout is done here.

const (
	lineWidth = 100
	indent    = "  "
)

type nodeKind int

const (
	wordNode nodeKind = iota // a number, name or reference
	textNode                 // a string that may need quotes or a block
	listNode
	mapNode
)

// node is a YAML value. One within a map also has its key.
type node struct {
	kind     nodeKind
	key      string
	value    string
	children []*node
	comment  string
	// stacked keeps the children on lines of their own, and spaced puts a blank line before the node.
	stacked, spaced bool
}

func word(value string) *node { return &node{kind: wordNode, value: value} }

func (n *node) isScalar() bool { return n.kind == wordNode || n.kind == textNode }

// writeMap writes the entries at a margin. The first takes lead in its place, which may hold a dash.
func writeMap(b *strings.Builder, n *node, lead, margin string) {
	for _, entry := range n.children {
		if entry.spaced {
			b.WriteByte('\n')
		}
		writeValue(b, entry, lead+entry.key+":", margin+indent)
		lead = margin
	}
}

// writeValue writes a node after its key or dash, and at the margin whatever does not fit on that line.
func writeValue(b *strings.Builder, n *node, head, margin string) {
	switch line, fits := n.inline(false); {
	case fits && (n.isScalar() || len(n.children) == 0 || len(head)+1+len(line) <= lineWidth):
		if n.comment != "" {
			line += "  # " + n.comment
		}
		b.WriteString(head + " " + line + "\n")
	case n.kind == textNode:
		writeBlock(b, n.value, head, margin)
	case n.kind == mapNode && strings.HasSuffix(head, "-"):
		writeMap(b, n, head+" ", margin)
	case n.kind == mapNode:
		b.WriteString(head + "\n")
		writeMap(b, n, margin, margin)
	default:
		b.WriteString(head + "\n")
		for _, entry := range n.children {
			if entry.spaced {
				b.WriteByte('\n')
			}
			writeValue(b, entry, margin+"-", margin+indent)
		}
	}
}

func writeBlock(b *strings.Builder, value, head, margin string) {
	b.WriteString(head + " |")
	if strings.ContainsAny(value[:1], " \t\n") {
		b.WriteString(strconv.Itoa(len(indent))) // or its own indent would be taken for the block's
	}
	value, ended := strings.CutSuffix(value, "\n")
	if !ended {
		b.WriteByte('-')
	}
	b.WriteByte('\n')
	for line := range strings.SplitSeq(value, "\n") {
		if line != "" {
			b.WriteString(margin + line)
		}
		b.WriteByte('\n')
	}
}

// inline is the node on one line, if it reads well so. Between brackets, more needs quotes.
func (n *node) inline(bracketed bool) (line string, fits bool) {
	switch {
	case n.kind == wordNode:
		return n.value, true
	case n.kind == textNode:
		return quoted(n.value, bracketed), !suitsBlock(n.value)
	case n.stacked:
		return "", false
	}
	parts := make([]string, len(n.children))
	for i, child := range n.children {
		if parts[i], fits = child.inline(true); !fits || child.comment != "" {
			return "", false
		}
		if n.kind == mapNode {
			parts[i] = child.key + ": " + parts[i]
		}
	}
	if n.kind == mapNode {
		return "{" + strings.Join(parts, ", ") + "}", true
	}
	return "[" + strings.Join(parts, ", ") + "]", true
}

// unwritable are the characters that text may hold but a YAML file may not.
const unwritable = "\ufffe\uffff"

func suitsBlock(s string) bool {
	return strings.Contains(s, "\n") && strings.TrimSpace(s) != "" && !strings.HasSuffix(s, "\n\n") && !strings.ContainsAny(s, unwritable)
}

var (
	plainStart = regexp.MustCompile(`^(?:[\pL\d($]|<\pL)`)
	// otherType matches what a YAML editor would not take for a string.
	otherType = regexp.MustCompile(`(?i)^(?:null|true|false|yes|no|on|off|[\d._:+e-]+|0[xob][\da-f_]+)$`)
)

func quoted(s string, bracketed bool) string {
	switch {
	case !plainStart.MatchString(s), otherType.MatchString(s) && s != "e",
		strings.Contains(s+" ", ": "), strings.Contains(s, " #"), strings.HasSuffix(s, " "),
		strings.ContainsAny(s, "\n\t"+unwritable), bracketed && strings.ContainsAny(s, ",[]{}?"):
		return strconv.Quote(s)
	}
	return s
}
