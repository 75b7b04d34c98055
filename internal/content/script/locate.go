package script

import (
	"regexp"
	"slices"
	"strings"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

var (
	aliasUse    = regexp.MustCompile(`^\*([^\s,\]}]+)`)
	blockHeader = regexp.MustCompile(`^(?:[&!]\S*\s+)*([|>])`)
)

// Locate moves the position of each script in an area from its field to the
// first character of its source.
func Locate(a *def.Area, file source.File, places *yamlfile.Places, problems *problem.List) {
	var l *locator
	for _, owner := range owners(a) {
		if l == nil {
			l = &locator{strings.Split(file.Text, "\n"), map[string]def.Pos{}, problems}
		}
		s := owner.script
		s.Pos = l.start(places.Of(&s.Source, s.Pos), s.Source)
	}
}

type locator struct {
	lines    []string
	anchors  map[string]def.Pos // those looked for so far
	problems *problem.List
}

// from is the rest of a line.
func (l *locator) from(pos def.Pos) string {
	if pos.Line < 1 || pos.Line > len(l.lines) {
		return ""
	}
	line := []rune(l.lines[pos.Line-1])
	return string(line[min(max(pos.Column-1, 0), len(line)):])
}

func (l *locator) start(pos def.Pos, script string) def.Pos {
	if alias := aliasUse.FindStringSubmatch(l.from(pos)); alias != nil {
		pos = l.anchor(alias[1], pos)
	}
	written := l.from(pos)
	switch header := blockHeader.FindStringSubmatch(written); {
	case header == nil && strings.IndexAny(written, `"'`) == 0:
		pos.Column++
	case header == nil:
	case header[1] == ">":
		l.problems.Warnf(pos, "a script after > has its lines run together; write | instead")
		pos.Line++
	default:
		pos.Column = 1 + blockIndent(l.lines[pos.Line:], script)
		pos.Line++
	}
	return pos
}

// anchor finds where the value that an alias stands for is written.
func (l *locator) anchor(name string, use def.Pos) def.Pos {
	if pos, known := l.anchors[name]; known {
		return pos
	}
	for i, line := range slices.Backward(l.lines[:use.Line]) {
		if before, _, found := strings.Cut(line, "&"+name+" "); found {
			l.anchors[name] = def.Pos{File: use.File, Line: i + 1, Column: len([]rune(before)) + 1}
			return l.anchors[name]
		}
	}
	return use
}

// blockIndent is how many spaces YAML took from the start of each line.
func blockIndent(written []string, script string) int {
	for i, line := range strings.Split(script, "\n") {
		if i < len(written) && strings.TrimSpace(line) != "" {
			return max(0, len(written[i])-len(line))
		}
	}
	return 0
}
