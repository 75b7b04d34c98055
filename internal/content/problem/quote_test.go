package problem_test

import (
	"strings"
	"testing"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

func TestQuoting(t *testing.T) {
	repeat := strings.Repeat
	for name, c := range map[string]struct {
		text         string
		line, column int
		want         string
	}{
		"a column":      {"a\nto: lfot\n", 2, 5, "f:2:5: error: no\n    2 | to: lfot\n      |     ^\n"},
		"no column":     {"  0 0 wet", 1, 0, "f:1: error: no\n    1 |   0 0 wet\n      |   ^\n"},
		"no line":       {"a", 0, 0, "f: error: no\n"},
		"past the end":  {"a", 3, 1, "f:3:1: error: no\n"},
		"no text":       {"", 1, 1, "f:1:1: error: no\n"},
		"wide letters":  {"城: x", 1, 4, "f:1:4: error: no\n    1 | 城: x\n      |     ^\n"},
		"control bytes": {"\t\x1b[2J x\a", 1, 7, "f:1:7: error: no\n    1 |  [2J x\n      |      ^\n"},
		"a long line": {repeat("a", 500) + repeat("b", 500), 1, 501,
			"f:1:501: error: no\n    1 | ..." + repeat("a", 60) + repeat("b", 40) + "...\n      | " + repeat(" ", 63) + "^\n"},
	} {
		var problems problem.List
		problems.Errorf(def.Pos{File: "f", Line: c.line, Column: c.column}, "no")
		if got := problems.Quoting(func(string) string { return c.text }); got != c.want {
			t.Errorf("%s: got\n%swant\n%s", name, got, c.want)
		}
	}
}
