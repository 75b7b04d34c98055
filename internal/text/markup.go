package text

import "strings"

// popMark ends the latest style; the runes after it each start one.
const popMark = '\ufdd0'

type style struct {
	tag string
	sgr string
}

// Order is the encoding: style i is the mark popMark+1+i.
var styles = [...]style{
	{"red", "31"}, {"green", "32"}, {"yellow", "33"}, {"blue", "34"},
	{"magenta", "35"}, {"cyan", "36"}, {"white", "37"}, {"grey", "90"},
	{"bright-red", "91"}, {"bright-green", "92"}, {"bright-yellow", "93"}, {"bright-blue", "94"},
	{"bright-magenta", "95"}, {"bright-cyan", "96"}, {"bright-white", "97"},
	{"bold", "1"}, {"underline", "4"},
	// Roles keep the game's own colours in one place.
	{"title", "1;36"}, {"exits", "32"}, {"speech", "33"}, {"tell", "95"}, {"channel", "35"},
	{"good", "92"}, {"bad", "91"}, {"dim", "90"}, {"command", "1"},
}

const (
	longestTag = len("<bright-magenta>")
	// maxNesting bounds how many styles are open at once; deeper tags stay text.
	maxNesting = 8
)

func isMark(r rune) bool {
	return r >= popMark && r <= popMark+rune(len(styles))
}

// track updates the stack of open styles with r.
func track(open []rune, r rune) []rune {
	switch {
	case r == popMark && len(open) > 0:
		return open[:len(open)-1]
	case r != popMark && isMark(r):
		return append(open, r)
	}
	return open
}

// Markup reads an author's text. "<red>" starts a style, "</>" ends the latest,
// and "<<" is a plain "<". Anything else in angle brackets is text, and a style
// left open ends with the text.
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
	for _, r := range t {
		switch {
		case r == popMark:
			b = append(b, "</>"...)
		case isMark(r):
			b = append(b, "<"+styles[r-popMark-1].tag+">"...)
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
		mark, length := readTag(rest)
		switch {
		case mark == popMark && depth > 0:
			depth--
		case mark > popMark && depth < maxNesting:
			depth++
		default:
			b.WriteByte('<')
			s = strings.TrimPrefix(rest, "<")
			continue
		}
		b.WriteRune(mark)
		s = rest[length:]
	}
	for range depth {
		b.WriteRune(popMark)
	}
	return b.String()
}

// readTag reads what follows a "<". The mark is 0 if that is no tag.
func readTag(s string) (mark rune, length int) {
	tag, _, closed := strings.Cut(s[:min(len(s), longestTag)], ">")
	if !closed {
		return 0, 0
	}
	if tag == "/" {
		return popMark, len("/>")
	}
	for i, style := range styles {
		if style.tag == tag {
			return popMark + 1 + rune(i), len(tag) + 1
		}
	}
	return 0, 0
}
