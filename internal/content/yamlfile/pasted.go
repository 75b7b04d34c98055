package yamlfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// noBreakSpace matches one in a line's indent, or after its field's colon.
var noBreakSpace = regexp.MustCompile(`^[ -]*(?:[\w-]+:)?\x{a0}`)

// reportPasting explains a syntax error that comes of copying from a web page.
// The parser stops at such a line, or at the next that is not blank or a comment.
func reportPasting(lines []string, pos def.Pos, problems *problem.List) (reported bool) {
	for i, line := range slices.Backward(lines[:pos.Line]) {
		content := strings.TrimSpace(line)
		switch lead := noBreakSpace.FindString(line); {
		case strings.HasPrefix(line, "```"):
			problems.Errorf(def.Pos{File: pos.File, Line: i + 1, Column: 1}, "this is a Markdown fence, not YAML; remove each ``` line")
			return true
		case lead != "":
			problems.Errorf(def.Pos{File: pos.File, Line: i + 1, Column: utf8.RuneCountInString(lead)},
				"this is a no-break space (U+00A0), which YAML does not count as a space; type an ordinary one")
			return true
		case i+1 < pos.Line && content != "" && content[0] != '#':
			return false
		}
	}
	return false
}
