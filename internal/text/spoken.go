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

var (
	// drawn matches a rule, a bar, a row of dots or a stroke of a picture.
	drawn = regexp.MustCompile(`[-=_*#~+|/\\^\x{2500}-\x{259f}]{3,}|\.{4,}`)
	gap   = regexp.MustCompile(`\s{2,}`)
)

// Spoken is the text for a screen reader: without what is drawn in characters,
// and with a comma for each gap between columns.
func (t Text) Spoken() Text {
	if !strings.Contains(string(t), "  ") && !drawn.MatchString(string(t)) {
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

func spokenLine(line string) Text {
	cells := gap.Split(strings.TrimSpace(drawn.ReplaceAllString(line, " ")), -1)
	for i, cell := range cells[:len(cells)-1] {
		if !strings.ContainsAny(cell[len(cell)-1:], ".,;:!?") {
			cells[i] += ","
		}
	}
	return Text(strings.Join(cells, " "))
}
