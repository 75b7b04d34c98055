package problem

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"fivefold/internal/text"
)

const (
	// maxQuoted is how many problems of a list are shown with their lines.
	maxQuoted = 1000
	// maxExcerpt is how many characters of a line are shown, and
	// maxLead how many of them may come before the caret of a line that is cut.
	maxExcerpt, maxLead = 100, 60
	ellipsis            = "..."
)

// Quoting lays the list out for a terminal: each problem with its column, and
// then the line at fault with a caret. textOf gives a file's text, or nothing.
func (l *List) Quoting(textOf func(file string) string) string {
	var out strings.Builder
	var file string
	var lines []string
	for i, p := range *l {
		place := p.Pos.String()
		if p.Pos.Line > 0 && p.Pos.Column > 0 {
			place += fmt.Sprintf(":%d", p.Pos.Column)
		}
		out.WriteString(text.Clean(fmt.Sprintf("%s: %s: %s", place, p.Severity, p.Message)) + "\n")
		if p.Pos.Line <= 0 || i >= maxQuoted {
			continue
		}
		if p.Pos.File != file {
			file, lines = p.Pos.File, strings.Split(textOf(p.Pos.File), "\n")
		}
		if p.Pos.Line <= len(lines) {
			out.WriteString(excerpt(lines[p.Pos.Line-1], p.Pos.Line, p.Pos.Column))
		}
	}
	return out.String()
}

// excerpt points at a column, or at the line's first word if that is 0.
func excerpt(line string, number, column int) string {
	if column <= 0 {
		column = len(line) - len(strings.TrimLeft(line, " \t")) + 1
	}
	before, after := splitAfter(line, column-1)
	if _, beyond := splitAfter(line, maxExcerpt); beyond != "" {
		dropped, lead := splitAfter(before, utf8.RuneCountInString(before)-maxLead)
		kept, rest := splitAfter(after, maxExcerpt-utf8.RuneCountInString(lead))
		if dropped != "" {
			before = ellipsis + lead
		}
		if rest != "" {
			after = kept + ellipsis
		}
	}
	before, after = text.Clean(before), text.Clean(after)
	if strings.TrimSpace(before+after) == "" {
		return ""
	}
	margin := fmt.Sprintf("%5d", number)
	return fmt.Sprintf("%s | %s%s\n%*s | %*s^\n", margin, before, after, len(margin), "", text.Plain(before).Width(), "")
}

// splitAfter cuts s after so many characters.
func splitAfter(s string, count int) (head, tail string) {
	for i := range s {
		if count--; count < 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}
