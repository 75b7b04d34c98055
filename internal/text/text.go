// Package text is the styled text that the game emits and the edge renders.
//
// Only authors write markup: [Markup] and the format of [F] read it. What a
// player types passes through [Clean] and is only ever an argument.
package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Text is UTF-8 with "\n" line breaks and balanced style marks. The marks are
// noncharacters and private characters, which [Clean] removes from all outside input.
type Text string

// F formats like fmt.Sprintf. Markup is read in the format and nowhere else.
func F(format string, args ...any) Text {
	if !strings.Contains(format, "<") {
		return Text(fmt.Sprintf(format, args...)) // this form lets go vet check the callers
	}
	return Text(fmt.Sprintf(replaceTags(format), args...))
}

// Plain makes unstyled text of s, keeping its line breaks.
func Plain(s string) Text {
	return Text(strip(s, true))
}

// Clean makes one line of outside input safe to store and show: no control
// bytes, style marks, direction overrides or invalid UTF-8.
func Clean(s string) string {
	return strip(s, false)
}

func strip(s string, keepBreaks bool) string {
	if printableASCII(s) == len(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' && keepBreaks:
			return r
		case r == '\t':
			return ' '
		case unprintable(r), isMark(r):
			return -1
		}
		return r
	}, s)
}

// printableASCII is the length of the run of it that s starts with.
func printableASCII(s string) int {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return i
		}
	}
	return len(s)
}

func unprintable(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	return r == utf8.RuneError || r == '\ufeff' ||
		unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Unstyled is the text without its styles.
func (t Text) Unstyled() string {
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return -1
		}
		return r
	}, string(t))
}

// Width is the number of terminal columns that one line takes.
func (t Text) Width() int {
	return uniseg.StringWidth(t.Unstyled())
}

// Pad adds spaces on the right until the text is width columns wide.
func (t Text) Pad(width int) Text {
	return t + Text(strings.Repeat(" ", max(0, width-t.Width())))
}

// Capital raises the first letter.
func (t Text) Capital() Text {
	for i, r := range t {
		if isMark(r) {
			continue
		}
		if upper := unicode.ToUpper(r); upper != r {
			return t[:i] + Text(upper) + t[i+utf8.RuneLen(r):]
		}
		break
	}
	return t
}

// Join puts sep between the parts.
func Join(parts []Text, sep string) Text {
	size := 0
	for _, part := range parts {
		size += len(part) + len(sep)
	}
	var b strings.Builder
	b.Grow(size)
	for i, part := range parts {
		if i > 0 {
			b.WriteString(sep)
		}
		b.WriteString(string(part))
	}
	return Text(b.String())
}

// Lines splits the text at its line breaks. A style that spans a break is
// closed and opened again, so that each line stands alone.
func (t Text) Lines() []Text {
	var lines []Text
	var open []style
	for line := range strings.SplitSeq(string(t), "\n") {
		reopened := ""
		for _, style := range open {
			reopened += style.marks()
		}
		for _, r := range line {
			open = track(open, r)
		}
		lines = append(lines, Text(reopened+line+strings.Repeat(string(popMark), len(open))))
	}
	return lines
}
