package text

import (
	"fmt"
	"slices"
	"strings"
)

// List joins words as prose: "a", "a or b", "a, b or c".
func List[S ~string](words []S, conjunction string) string {
	var b strings.Builder
	for i, word := range words {
		switch {
		case i == 0:
		case i == len(words)-1:
			b.WriteString(" " + conjunction + " ")
		default:
			b.WriteString(", ")
		}
		b.WriteString(string(word))
	}
	return b.String()
}

// Count is a number with its regular noun: "1 hour", "2 hours".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// HasPrefixFold reports whether s starts with a non-empty prefix, in any case.
func HasPrefixFold(s, prefix string) bool {
	return prefix != "" && len(prefix) <= len(s) && strings.EqualFold(s[:len(prefix)], prefix)
}

// Columns lays cells out in rows of equal columns, within width.
func Columns(cells []Text, width int) Text {
	const gap = 2
	widest := 0
	for _, cell := range cells {
		widest = max(widest, cell.Width())
	}
	perRow := max(1, (width+gap)/(widest+gap))
	var b strings.Builder
	for i, cell := range cells {
		switch {
		case i == len(cells)-1:
			b.WriteString(string(cell))
		case i%perRow == perRow-1:
			b.WriteString(string(cell) + "\n")
		default:
			b.WriteString(string(cell.Pad(widest + gap)))
		}
	}
	return Text(b.String())
}

// Nearest finds the candidate that word is most likely a slip for, ignoring
// case. The first of equally near ones wins.
func Nearest(word string, candidates []string) (nearest string, found bool) {
	typed := []rune(strings.ToLower(word))
	best := min(3, (len(typed)+1)/3) + 1
	for _, candidate := range candidates {
		meant := []rune(strings.ToLower(candidate))
		if max(len(typed)-len(meant), len(meant)-len(typed)) >= best {
			continue
		}
		if d := distance(typed, meant); d < best {
			nearest, found, best = candidate, true, d
		}
	}
	return nearest, found
}

// distance counts the insertions, deletions, changes and swaps from a to b.
func distance(a, b []rune) int {
	// A mistyped command is measured against hundreds, so the rows of short words stay on the stack.
	n := len(b) + 1
	cells := append(make([]int, 0, 64), make([]int, 3*n)...)
	older, previous, row := cells[:n], cells[n:2*n], cells[2*n:]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			change := previous[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// Table lays rows out in columns, each as wide as its widest cell.
func Table(rows [][]Text) Text {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.Width())
		}
	}
	lines := make([]Text, len(rows))
	for n, row := range rows {
		for i, cell := range row {
			lines[n] += cell.Pad(widths[i] + 1)
		}
		lines[n] = Text(strings.TrimRight(string(lines[n]), " "))
	}
	return Join(lines, "\n")
}

// IsSmallWord reports whether a word is one that joins the words of a name, and names nothing itself.
func IsSmallWord(word string) bool {
	return slices.Contains([]string{"a", "an", "the", "some", "of", "and", "or", "in", "on", "at", "to", "by", "for", "from", "with"}, strings.ToLower(word))
}
