package mobprog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fivefold/internal/def"
)

const (
	// maxNesting bounds ifs within ifs, and commands within "at".
	maxNesting = 20
	// maxTerms bounds the checks that are joined in one condition.
	maxTerms = 50
	// maxCallDepth bounds programs that call programs.
	maxCallDepth = 10
)

var errNoWords = errors.New("the trigger needs some words")

// writer translates the body of one program.
type writer struct {
	*translator
	out   *function
	pos   def.Pos // of the line being read
	depth int
	open  []block
	used  map[string]bool // of the variables that $-codes stand for

	// condition is that of the latest "if", until a line that does not add to it.
	condition *condition
}

// block is an "if" that has not yet ended.
type block struct {
	pos     def.Pos
	hasElse bool
}

type condition struct {
	pos   def.Pos
	code  string
	terms int
	loose bool // its outermost operator is "or"
}

// function translates a body, or returns nil if its structure is at fault.
func (t *translator) function(name string, body Body) *function {
	w := &writer{translator: t, out: &function{name: name, pos: body.Pos}, pos: body.Pos, used: map[string]bool{}}
	for written := range strings.Lines(body.Text) {
		if err := w.read(strings.TrimSpace(written)); err != nil {
			t.problems.Warnf(w.pos, "%v; the program is left out", err)
			return nil
		}
		w.pos.Line++
	}
	w.pos = body.Pos
	w.flushCondition()
	if len(w.open) > 0 {
		t.problems.Warnf(w.open[len(w.open)-1].pos, `this "if" has no "endif"; it is taken to run to the end of the program`)
	}
	w.fillBlock()
	w.declare()
	t.functions = append(t.functions, w.out)
	return w.out
}

// declare gives the function the variables that it has used.
func (w *writer) declare() {
	f := w.out
	f.params = slices.DeleteFunc([]string{"me", "who", "target", "item", "other"}, func(name string) bool { return name != "me" && !w.used[name] })
	if w.used["bystander"] {
		f.lines = slices.Insert(f.lines, 0, line{"bystander = pick([one for one in me.room.players if sees(one)])", f.pos})
	}
}

func (w *writer) emit(format string, args ...any) {
	w.out.lines = append(w.out.lines, line{strings.Repeat(indent, w.depth) + fmt.Sprintf(format, args...), w.pos})
}

// within emits a compound statement.
func (w *writer) within(header string, body func() error) error {
	w.emit("%s:", header)
	w.depth++
	defer func() { w.depth-- }()
	return body()
}

// fillBlock keeps a block from being empty, which Starlark does not allow.
func (w *writer) fillBlock() {
	if lines := w.out.lines; len(lines) == 0 || strings.HasSuffix(lines[len(lines)-1].code, ":") {
		w.emit("pass")
	}
}

// cut takes the first word, or a phrase in quotes.
func cut(s string) (word, rest string) {
	s = strings.TrimSpace(s)
	if s != "" && (s[0] == '\'' || s[0] == '"') {
		word, rest, _ = strings.Cut(s[1:], s[:1])
	} else if i := strings.IndexAny(s, " \t"); i >= 0 {
		word, rest = s[:i], s[i:]
	} else {
		word = s
	}
	return word, strings.TrimSpace(rest)
}

func (w *writer) read(written string) error {
	if written == "" || written[0] == '*' {
		return nil
	}
	word, rest := cut(written)
	word = strings.ToLower(word)
	if word == "or" || word == "and" {
		return w.join(word, rest)
	}
	w.flushCondition()
	switch word {
	case "if":
		return w.begin(rest)
	case "else", "endif":
		return w.end(word)
	case "break", "end":
		w.emit("return")
		return nil
	}
	kept := len(w.out.lines)
	if err := w.command(written, "me.room"); err != nil {
		w.out.lines = w.out.lines[:kept]
		w.problems.Warnf(w.pos, "%v; the line is left out", err)
	}
	return nil
}

func (w *writer) begin(written string) error {
	if len(w.open) == maxNesting {
		return fmt.Errorf("ifs are nested more than %d deep", maxNesting)
	}
	code, err := w.check(written)
	w.condition = &condition{pos: w.pos, code: code, terms: 1}
	return err
}

// join works from left to right, as the classic servers do.
func (w *writer) join(operator, written string) error {
	c := w.condition
	if c == nil {
		return fmt.Errorf("%q must follow an \"if\"", operator)
	}
	if c.terms++; c.terms > maxTerms {
		return fmt.Errorf("a condition has more than %d checks", maxTerms)
	}
	if operator == "and" && c.loose {
		c.code = "(" + c.code + ")"
	}
	code, err := w.check(written)
	c.code, c.loose = c.code+" "+operator+" "+code, operator == "or"
	return err
}

func (w *writer) flushCondition() {
	c := w.condition
	if c == nil {
		return
	}
	w.out.lines = append(w.out.lines, line{strings.Repeat(indent, w.depth) + "if " + c.code + ":", c.pos})
	w.open, w.condition = append(w.open, block{pos: c.pos}), nil
	w.depth++
}

func (w *writer) end(word string) error {
	if len(w.open) == 0 {
		return fmt.Errorf("this %q has no \"if\"", word)
	}
	w.fillBlock()
	w.depth--
	last := &w.open[len(w.open)-1]
	switch {
	case word == "endif":
		w.open = w.open[:len(w.open)-1]
	case last.hasElse:
		return fmt.Errorf(`the "if" of line %d has a second "else"`, last.pos.Line)
	default:
		last.hasElse = true
		w.emit("else:")
		w.depth++
	}
	return nil
}

// routine translates one of ROM's numbered programs, once.
func (w *writer) routine(vnum int) (*function, error) {
	body, found := w.Routine(vnum)
	switch {
	case !found:
		return nil, fmt.Errorf("program %d is in none of the files loaded", vnum)
	case slices.Contains(w.calling, vnum):
		return nil, fmt.Errorf("program %d calls itself, which a script cannot", vnum)
	case len(w.calling) == maxCallDepth:
		return nil, fmt.Errorf("programs call each other more than %d deep", maxCallDepth)
	}
	if _, done := w.routines[vnum]; !done {
		w.calling = append(w.calling, vnum)
		w.routines[vnum] = w.function(fmt.Sprintf("program_%d", vnum), body)
		w.calling = w.calling[:len(w.calling)-1]
	}
	if w.routines[vnum] == nil {
		return nil, fmt.Errorf("program %d is at fault", vnum)
	}
	return w.routines[vnum], nil
}
