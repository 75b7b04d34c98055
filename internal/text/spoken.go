package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Phrases is [Table] for a listener: each row after the first is a line, and each
// cell is said after its heading. Empty cells, and the headings "Name" and "#", go unsaid.
func Phrases(rows [][]Text) Text {
	var lines []Text
	for _, row := range rows[min(1, len(rows)):] {
		var phrases []Text
		for i, cell := range row {
			said, heading := strings.TrimSpace(cell.Unstyled()), ""
			if i < len(rows[0]) {
				heading = strings.ToLower(strings.TrimSpace(rows[0][i].Unstyled()))
			}
			switch {
			case said == "":
			case slices.Contains([]string{"", "name", "#"}, heading):
				phrases = append(phrases, Text(said))
			default:
				phrases = append(phrases, Text(heading+" "+said))
			}
		}
		lines = append(lines, Join(phrases, ", ").Capital())
	}
	return Join(lines, "\n")
}

const stroke = `[-=*#~+|/\\^\x{2500}-\x{259f}]`

var (
	// drawn matches a rule, a bar, a row of dots or a stroke of a picture.
	// One inside a word, such as a key's fingerprint, is left alone.
	drawn = regexp.MustCompile(`\B` + stroke + `{3,}|` + stroke + `{3,}\B|\.{4,}|_{3,}`)
	gap   = regexp.MustCompile(`\s{2,}`)
)

// Spoken is the text for a screen reader: without what is drawn in characters,
// and with a comma for each gap between columns.
func (t Text) Spoken() Text {
	if !mayBeDrawn(t) {
		return t
	}
	var lines []Text
	for _, line := range t.Lines() {
		plain := line.Unstyled()
		if !strings.Contains(plain, "  ") && !drawn.MatchString(plain) {
			lines = append(lines, line)
		} else if strings.ContainsFunc(plain, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			lines = append(lines, spokenLine(plain))
		}
	}
	return Join(lines, "\n")
}

// mayBeDrawn spares most prose the regular expression: it looks for a gap, or three signs together.
func mayBeDrawn(t Text) bool {
	signs := 0
	for _, r := range t {
		switch {
		case isMark(r):
		case unicode.IsLetter(r) || unicode.IsSpace(r):
			signs = 0
		default:
			if signs++; signs == 3 {
				return true
			}
		}
	}
	return strings.Contains(string(t), "  ")
}

func spokenLine(line string) Text {
	cells := gap.Split(strings.TrimSpace(drawn.ReplaceAllString(line, " ")), -1)
	for i, cell := range cells[:len(cells)-1] {
		if !strings.ContainsAny(cell[len(cell)-1:], ".,;:!?") {
			cells[i] += ","
		}
	}
	return Text(strings.Join(cells, " "))
}
