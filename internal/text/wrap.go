package text

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Wrap breaks lines that are wider than width columns, at spaces where it can.
// A continued line keeps its indent. A width of 0 leaves the text alone.
func (t Text) Wrap(width int) Text {
	var b strings.Builder
	wrap(string(t), width, func(piece string) { b.WriteString(piece) })
	return Text(b.String())
}

// wrap passes on the wrapped text piece by piece.
func wrap(s string, width int, write func(string)) {
	if width <= 0 || fits(s, width) {
		write(s)
		return
	}
	for line := range strings.Lines(s) {
		content, broken := strings.CutSuffix(line, "\n")
		wrapLine(write, content, width)
		if broken {
			write("\n")
		}
	}
}

// fits judges by bytes, since no character takes more columns than bytes.
func fits(s string, width int) bool {
	for line := range strings.SplitSeq(s, "\n") {
		if len(line) > width {
			return false
		}
	}
	return true
}

func wrapLine(write func(string), line string, width int) {
	margin, _ := cutGap(line)
	indent := min(strings.Count(margin, " "), width/2)
	for room := width; ; room = width - indent {
		head, tail := breakLine(line, room)
		gap, tail := cutGap(tail)
		write(head)
		write(strings.ReplaceAll(gap, " ", ""))
		if tail == "" {
			return
		}
		write("\n")
		write(strings.Repeat(" ", indent))
		line = tail
	}
}

// cutGap parts s after the spaces that it starts with, and the style marks among them.
func cutGap(s string) (gap, rest string) {
	rest = strings.TrimLeftFunc(s, func(r rune) bool { return r == ' ' || isMark(r) })
	return s[:len(s)-len(rest)], rest
}

// breakLine takes as much of line as fits in width, and at least one character.
func breakLine(line string, width int) (head, tail string) {
	used, lastGap, inWord := 0, 0, false
	for i := 0; i < len(line); {
		size, columns := nextCharacter(line[i:])
		if line[i] == ' ' && inWord {
			lastGap = i
		}
		if columns > 0 {
			inWord = line[i] != ' '
		}
		if used > 0 && used+columns > width {
			if lastGap > 0 {
				i = lastGap
			}
			return line[:i], line[i:]
		}
		used += columns
		i += size
	}
	return line, ""
}

func nextCharacter(s string) (size, columns int) {
	if s[0] < utf8.RuneSelf && (len(s) == 1 || s[1] < utf8.RuneSelf) {
		return 1, 1
	}
	if r, size := utf8.DecodeRuneInString(s); isMark(r) {
		return size, 0
	}
	cluster, _, columns, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return len(cluster), columns
}
