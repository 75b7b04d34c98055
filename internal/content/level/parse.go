package level

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// maxProblems is how many problems are listed for one file; the rest are counted.
const maxProblems = 1000

// Parse reads one level file, and checks its syntax, names, types and ranges.
// The layer is never nil, and holds whatever was sound.
func Parse(file source.File, problems *problem.List) *Layer {
	return settingsSchema().parse(file, problems)
}

type parser struct {
	scanner
	layer *Layer
	pos   def.Pos // where the definition or directive being read starts

	problems problem.List
	unlisted map[problem.Severity]int // counts those over maxProblems
	unknown  map[string]bool          // the names already warned of, in lower case
	repeated def.Pos                  // the last line warned of as a repeat
}

func (s *schema) parse(file source.File, problems *problem.List) *Layer {
	p := parser{
		scanner:  scanner{source: file.Text},
		layer:    &Layer{schema: s, file: file.Name, values: values{}},
		unlisted: map[problem.Severity]int{},
		unknown:  map[string]bool{},
	}
	for p.advance() {
		p.pos = def.Pos{File: file.Name, Line: p.line}
		if err := p.statement(); err != nil {
			p.errorf("%v", err)
		}
	}
	*problems = append(*problems, p.problems...)
	if n := p.unlisted[problem.Error]; n > 0 {
		problems.Errorf(def.Pos{File: file.Name}, "further errors are not listed (%d)", n)
	}
	if n := p.unlisted[problem.Warning]; n > 0 {
		problems.Warnf(def.Pos{File: file.Name}, "further warnings are not listed (%d)", n)
	}
	return p.layer
}

// indented counts as an indent what cannot be seen, such as a stray byte order mark.
var indented = regexp.MustCompile(`^[\s\pZ\p{Cf}]+[#%]\pL`)

// statement reads one line. An error means that the rest of it cannot be read.
func (p *parser) statement() error {
	switch line := p.rest(); {
	case isComment(line):
	case p.skip("#"):
		return p.definition()
	case p.skip("%"):
		return p.directive()
	case indented.MatchString(line):
		p.warnf("this line is indented, so it is only a comment; remove the indent to make it count")
	}
	return nil
}

// isComment knows "# like this", and rules such as "#-----" and "## Heading".
func isComment(line string) bool {
	afterSigns := strings.TrimLeft(line, "#")
	spaced := afterSigns != line && strings.IndexFunc(afterSigns, unicode.IsSpace) == 0
	return spaced || !strings.ContainsFunc(line, isNameRune)
}

func isNameRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func (p *parser) set(k key, t token) {
	value, err := k.field.read(t)
	if err != nil {
		p.errorf("%s %v", k, err)
		return
	}
	// A mistyped index repeats every field of its row; one warning is enough.
	if earlier, found := p.layer.values[k]; found && p.repeated != p.pos {
		p.repeated = p.pos
		p.warnf("%s was already set on line %d; the last value wins", k, earlier.from.Line)
	}
	p.layer.values[k] = entry{value, p.pos}
}

// checkComment warns if what follows a line's last value looks like more of it.
func (p *parser) checkComment(last token) {
	if !p.more() {
		return
	}
	if last.quoted && strings.Count(p.rest(), `"`)%2 == 1 {
		p.warnf(`the text ends at its second quote, and what follows is only a comment; use ' inside a text`)
	}
	if next := (token{text: p.word()}); last.isNumber() && next.isNumber() {
		p.warnf("the last value is %s, and the %s after it is only a comment; write a number without spaces, and name a field for each value",
			clip(last.text), clip(next.text))
	}
}

// warnUnknown warns of a name the first time that the file uses it.
func (p *parser) warnUnknown(what, name string, known []string) {
	id := what + " " + strings.ToLower(name)
	if !p.unknown[id] {
		p.unknown[id] = true
		p.warnf("unknown %s %q is ignored%s", what, clip(name), problem.Suggest(clip(name), known))
	}
}

func (p *parser) errorf(format string, args ...any) { p.report(problem.Error, format, args...) }

func (p *parser) warnf(format string, args ...any) { p.report(problem.Warning, format, args...) }

func (p *parser) report(severity problem.Severity, format string, args ...any) {
	if len(p.problems) == maxProblems {
		p.unlisted[severity]++
		return
	}
	p.problems = append(p.problems, problem.Problem{Pos: p.pos, Severity: severity, Message: fmt.Sprintf(format, args...)})
}
