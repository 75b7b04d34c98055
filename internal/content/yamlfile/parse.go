package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

var tooDeep = fmt.Sprintf("lists and fields are nested more than %d deep", maxDepth)

// parse makes a tree of the file's one document, or reports why it cannot.
func parse(file source.File, problems *problem.List) *yaml.Node {
	file.Text = withoutControls(file, problems)
	loader, err := yaml.NewLoader(strings.NewReader(file.Text),
		yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(maxDepth))))
	var root *yaml.Node
	for err == nil {
		var document yaml.Node
		if err = loader.Load(&document); err != nil || len(document.Content) == 0 || isNull(document.Content[0]) {
			continue
		}
		if root != nil {
			problems.Errorf(def.Pos{File: file.Name, Line: document.Line, Column: document.Column},
				"a second document starts here, and a file holds only one; remove the --- or move the rest to its own file")
			return nil
		}
		root = document.Content[0]
	}
	switch {
	case !errors.Is(err, io.EOF):
		reportSyntax(file, err, problems)
		return nil
	case root == nil:
		problems.Errorf(def.Pos{File: file.Name, Line: 1, Column: 1}, "the file is empty; fill it in or remove it")
	}
	return root
}

// isForbidden covers what the YAML parser refuses without saying where, and
// what it would count as a line break though an editor does not.
func isForbidden(r rune) bool {
	switch r {
	case '\n', '\t':
		return false
	case '\u2028', '\u2029', '\ufeff', '\ufffe', '\uffff', utf8.RuneError:
		return true
	}
	return unicode.IsControl(r)
}

// withoutControls reports the first forbidden character of each line and
// removes them all, so that the rest of the file can still be checked.
func withoutControls(file source.File, problems *problem.List) string {
	if !strings.ContainsFunc(file.Text, isForbidden) {
		return file.Text
	}
	pos := def.Pos{File: file.Name}
	for line := range strings.Lines(file.Text) {
		pos.Line++
		i := strings.IndexFunc(line, isForbidden)
		if i < 0 {
			continue
		}
		pos.Column = utf8.RuneCountInString(line[:i]) + 1
		switch r, _ := utf8.DecodeRuneInString(line[i:]); r {
		case utf8.RuneError:
			problems.Errorf(pos, "a character here is damaged; type it again and save the file as UTF-8")
		case '\x1b':
			problems.Errorf(pos, "this line holds an escape character (%U); colour is written as <red>text</>", r)
		default:
			problems.Errorf(pos, "this line holds the control character %U; remove it", r)
		}
	}
	return strings.Map(func(r rune) rune {
		if isForbidden(r) {
			return -1
		}
		return r
	}, file.Text)
}

func reportSyntax(file source.File, err error, problems *problem.List) {
	fault, located := errors.AsType[*yaml.LoadError](err)
	if !located {
		problems.Errorf(def.Pos{File: file.Name}, "the file is not YAML: %v", err)
		return
	}
	lines := strings.Split(strings.TrimSuffix(file.Text, "\n"), "\n")
	cause, atOpening := explain(fault.Message)
	mark := fault.Mark
	if atOpening && fault.ContextMark.Line > 0 {
		mark = fault.ContextMark
	}
	pos := def.Pos{File: file.Name, Line: min(max(mark.Line, 1), len(lines)), Column: max(mark.Column, 1)}
	if reportPasting(lines, pos, problems) {
		return
	}
	if indentingTab(lines[pos.Line-1]) < 0 {
		problems.Errorf(pos, "%s", cause)
		return
	}
	// The parser stops at the first tab, but an editor that put one has put many.
	for i, line := range lines[pos.Line-1:] {
		if tab := indentingTab(line); tab >= 0 {
			problems.Errorf(def.Pos{File: file.Name, Line: pos.Line + i, Column: tab + 1},
				"this line is indented with a tab; YAML allows only spaces")
		}
	}
}

// indentingTab is the offset of a tab in the line's indent, or -1.
func indentingTab(line string) int {
	return strings.IndexByte(line[:len(line)-len(strings.TrimLeft(line, " \t"))], '\t')
}

// explain puts the parser's complaint in a builder's words. Something that was
// never closed is best shown at its opening.
func explain(complaint string) (cause string, atOpening bool) {
	says := func(words string) bool { return strings.Contains(complaint, words) }
	switch {
	case says("mapping values are not allowed"):
		return `there is a ": " where none can be; put text that holds one in quotes, and line up the fields of one entry`, false
	case says("expected key"), says("expected '-' indicator"), says("expected <document start>"):
		return "this does not line up with the lines above, or follows a closing quote or bracket; " +
			"check the indent, and put quotes round the whole of a text that starts with a quote, [ or {", false
	case says("expected ':'"):
		return "this line is not `field: value`; add the colon and a space, or indent it if it continues a text", true
	case says("expected ',' or ']'"):
		return "the list that opens here with [ is not closed, or lacks a comma", true
	case says("expected ',' or '}'"):
		return "the fields that open here with { are not closed, or lack a comma", true
	case says("unexpected end of stream"), says("unexpected document indicator"):
		return "the quote that opens here is never closed", true
	case says("cannot start any token"):
		return "text that starts with this character needs quotes", false
	case says("sequence entries are not allowed"):
		return `a list entry cannot start here; give it a line of its own, or put text that starts with "- " in quotes`, false
	case says("unknown escape"):
		return `between double quotes a backslash is written \\`, false
	case says("unknown anchor"):
		return "this alias names no &anchor above it; text that starts with * needs quotes", false
	case says("max depth"):
		return tooDeep, false
	}
	return "this is not YAML: " + complaint, false
}
