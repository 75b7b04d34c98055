package text

import "strings"

const (
	longestTag = len("<bright-magenta>")
	// maxNesting bounds how many styles are open at once; deeper tags stay text.
	maxNesting = 8
)

// Markup reads an author's text. "<red>" or "<#ff8800>" starts a style, "</>"
// ends the latest, and "<<" is a plain "<". Anything else in angle brackets is
// text, and a style left open ends with the text.
func Markup(s string) Text {
	return Text(replaceTags(strip(s, true)))
}

// Escape quotes s so that [Markup] reads it as plain text.
func Escape(s string) string {
	return strings.ReplaceAll(s, "<", "<<")
}

// UnmarshalText reads markup from a game file.
func (t *Text) UnmarshalText(markup []byte) error {
	*t = Markup(strings.TrimRight(string(markup), "\n"))
	return nil
}

// MarshalText writes the markup that [Markup] reads back.
func (t Text) MarshalText() ([]byte, error) {
	var b []byte
	var open []style
	for _, r := range t {
		open = track(open, r)
		switch {
		case isCoarse(r):
		case r == popMark:
			b = append(b, "</>"...)
		case isMark(r):
			if len(open) > 0 {
				b = append(b, "<"+open[len(open)-1].tag()+">"...)
			}
		case r == '<':
			b = append(b, "<<"...)
		default:
			b = append(b, string(r)...)
		}
	}
	return b, nil
}

func replaceTags(s string) string {
	if !strings.Contains(s, "<") {
		return s
	}
	var b strings.Builder
	b.Grow(len(s))
	depth := 0
	for {
		before, rest, found := strings.Cut(s, "<")
		b.WriteString(before)
		if !found {
			break
		}
		marks, length := readTag(rest)
		switch {
		case marks == string(popMark) && depth > 0:
			depth--
		case marks > string(popMark) && depth < maxNesting:
			depth++
		default:
			b.WriteByte('<')
			s = strings.TrimPrefix(rest, "<")
			continue
		}
		b.WriteString(marks)
		s = rest[length:]
	}
	for range depth {
		b.WriteRune(popMark)
	}
	return b.String()
}

// readTag reads what follows a "<", and gives its marks; none if that is no tag.
func readTag(s string) (marks string, length int) {
	tag, _, closed := strings.Cut(s[:min(len(s), longestTag)], ">")
	if !closed {
		return "", 0
	}
	if tag == "/" {
		return string(popMark), len("/>")
	}
	if style, ok := styleOf(tag); ok {
		return style.marks(), len(tag) + 1
	}
	return "", 0
}
