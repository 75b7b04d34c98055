package edit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	textWidth     = 80  // text that would pass this column is wrapped
	flowWidth     = 100 // a list or mapping that would pass this one is stacked
	defaultIndent = 2
)

// style is how new values are laid out in a block.
type style struct {
	indent     int  // of a mapping or text, from its key
	dashIndent int  // of a dash, from its key
	dashWidth  int  // of an entry, from its dash
	gaps       bool // blank lines part rooms, mobs and items
	quotesOnly bool // text is never a block
}

// entry writes a child of a list or mapping, from its dash or key at the margin to its last character.
func (s style) entry(parent kind, n *node, margin int) string {
	if parent == list {
		return "-" + s.value(parent, n, margin)
	}
	return quote(n.key, false) + ":" + s.value(parent, n, margin)
}

// value writes what follows the dash or colon.
func (s style) value(parent kind, n *node, margin int) string {
	lead, indent := " ", s.indent
	column := margin + len(n.key) + len(": ")
	if parent == list {
		lead, indent, column = spaces(s.dashWidth-1), s.dashWidth, margin+s.dashWidth
	}
	line, fits := s.inline(n, column)
	switch {
	case fits:
		return lead + line
	case n.kind == scalar:
		return lead + blockText(n.text, margin, indent)
	case parent == mapping && n.kind == list:
		indent = s.dashIndent
	}
	newLine := "\n" + spaces(margin+indent)
	if parent == mapping {
		lead = newLine
	}
	var b strings.Builder
	for i, child := range n.children {
		if i > 0 && s.gaps && n.kind == list && child.isThing() {
			b.WriteByte('\n')
		}
		b.WriteString(lead + s.entry(n.kind, child, margin+indent))
		lead = newLine
	}
	return b.String()
}

// inline writes n on one line from a column, and reports whether it reads well so.
func (s style) inline(n *node, column int) (line string, fits bool) {
	if !n.isCollection() {
		if n.bare || n.kind != scalar {
			return flow(n), true
		}
		return quote(n.text, false), s.quotesOnly || !suitsBlock(n.text, column)
	}
	line = flow(n)
	needsLines := func(n *node) bool { return n.stacked && len(n.children) > 0 || suitsBlock(n.text, 0) }
	return line, n.isEmpty() || column+utf8.RuneCountInString(line) <= flowWidth && n.find(needsLines) == nil
}

// flow writes n as it may stand between brackets.
func flow(n *node) string {
	switch {
	case n.kind == alias:
		return "*" + n.text
	case n.bare || n.kind == null:
		return n.text
	case n.kind == scalar:
		return quote(n.text, true)
	}
	entries := make([]string, len(n.children))
	for i, child := range n.children {
		entries[i] = flowEntry(n.kind, child)
	}
	if n.kind == list {
		return "[" + strings.Join(entries, ", ") + "]"
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func flowEntry(parent kind, n *node) string {
	if parent == list {
		return flow(n)
	}
	return quote(n.key, true) + ": " + flow(n)
}

var (
	plainStart = regexp.MustCompile(`^(?:[\pL\d($]|<\pL)`)
	// otherType matches what some reader of YAML would not take for text.
	otherType = regexp.MustCompile(`(?i)^(?:null|true|false|yes|no|on|off|\d[\d._:+e-]*|0[xob][\da-f_]+)$`)
)

// needsEscape reports whether a file may hold r only as an escape between double quotes.
func needsEscape(r rune) bool {
	return r != '\n' && r != '\t' && unicode.IsControl(r) || strings.ContainsRune("\u2028\u2029\ufeff\ufffd\ufffe\uffff", r)
}

// quote writes text on one line, in quotes if it needs them.
func quote(text string, bracketed bool) string {
	switch {
	case !plainStart.MatchString(text), otherType.MatchString(text),
		strings.Contains(text+" ", ": "), strings.Contains(text, " #"), strings.HasSuffix(text, " "),
		strings.ContainsAny(text, "\n\t"), strings.ContainsFunc(text, needsEscape),
		bracketed && strings.ContainsAny(text, ",[]{}?"):
		return strings.ReplaceAll(strconv.Quote(text), "\ufffd", `\ufffd`)
	}
	return text
}

// suitsBlock reports whether text that would start at a column is better written below it, and can be.
func suitsBlock(text string, column int) bool {
	switch {
	case strings.TrimSpace(text) == "", strings.ContainsFunc(text, needsEscape):
		return false
	case strings.Contains(text, "\n"):
		return !strings.HasSuffix(text, "\n\n")
	}
	return column+utf8.RuneCountInString(text) > textWidth && strings.Trim(text, blanks) == text && len(words(text)) > 1
}

func blockText(text string, margin, indent int) string {
	header := ">-"
	var lines []string
	if strings.Contains(text, "\n") {
		header = "|"
		if strings.ContainsAny(text[:1], blanks) {
			header += strconv.Itoa(indent) // or its own indent would be taken for the block's
		}
		if !strings.HasSuffix(text, "\n") {
			header += "-"
		}
		lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	} else {
		lines = wrap(text, textWidth-margin-indent)
	}
	for i, line := range lines {
		if line != "" {
			lines[i] = spaces(margin+indent) + line
		}
	}
	return strings.Join(slices.Insert(lines, 0, header), "\n")
}

// words splits a line where a folded block may: at each space that has no blank beside it.
func words(line string) []string {
	var parts []string
	start := 0
	for i := 1; i < len(line)-1; i++ {
		if line[i] == ' ' && !strings.ContainsAny(line[i-1:i], blanks) && !strings.ContainsAny(line[i+1:i+2], blanks) {
			parts, start = append(parts, line[start:i]), i+1
		}
	}
	return append(parts, line[start:])
}

func wrap(text string, width int) []string {
	var lines []string
	for _, word := range words(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
