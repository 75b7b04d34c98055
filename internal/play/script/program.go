package script

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	// sourceName tells a script's frames from those of built-in functions.
	sourceName = "script"
	// reportInterval is the least time between two reports on one script.
	reportInterval = 60 * world.Second
	// maxCause bounds the characters of a fault that are reported.
	maxCause = 300
)

// program is a compiled script, shared by all the things that have it.
type program struct {
	script  *def.Script
	owner   def.Ref
	globals starlark.StringDict // frozen; nil if the script could not start
	mobs    []*world.Character  // those it has loaded, some perhaps gone

	quietUntil world.Pulses
	unreported int
	remarked   map[def.Pos]bool
}

// programOf compiles a thing's script on first use. It is nil if there is none.
func (f *feature) programOf(t thing) *program {
	script := t.script()
	if script == nil {
		return nil
	}
	p := f.programs[script]
	if p == nil {
		p = &program{script: script, owner: t.id(), remarked: map[def.Pos]bool{}}
		f.programs[script] = p
		c := f.newChain()
		if err := p.start(c.thread, f.builtins); err != nil {
			f.report(p, c, err)
		}
	}
	return p
}

func (p *program) start(thread *starlark.Thread, builtins starlark.StringDict) error {
	options := syntax.FileOptions{Set: true, While: true}
	file, err := options.Parse(sourceName, p.script.Source, 0)
	if err != nil {
		return err
	}
	readMarkup(file)
	compiled, err := starlark.FileProgram(file, builtins.Has)
	if err != nil {
		return err
	}
	globals, err := compiled.Init(thread, builtins)
	if err == nil {
		globals.Freeze()
		p.globals = globals
	}
	return err
}

// readMarkup styles the strings written in the source. Nothing reads markup
// after this, so what a player typed stays plain whatever a script does with it.
func readMarkup(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		if literal, ok := node.(*syntax.Literal); ok && literal.Token == syntax.STRING {
			if s, _ := literal.Value.(string); strings.Contains(s, "<") {
				literal.Value = string(text.Markup(s))
			}
		}
		return true
	})
}

// handler is the thing's function of that name, or nil.
func (f *feature) handler(t thing, name string) starlark.Callable {
	p := f.programOf(t)
	if p == nil {
		return nil
	}
	function, _ := p.globals[name].(starlark.Callable)
	return function
}

// ref gives a bare id the space of the script's owner.
func (p *program) ref(id string) def.Ref {
	ref := def.Ref(strings.ToLower(id))
	if space, bare := ref.Split(); space == "" {
		space, _ = p.owner.Split()
		return def.NewRef(space, bare)
	}
	return ref
}

// place is where the innermost of the script's own calls was written.
func (p *program) place(stack starlark.CallStack) def.Pos {
	for i := range stack {
		if pos := stack.At(i).Pos; pos.Filename() == sourceName {
			return p.script.At(int(pos.Line), int(pos.Col))
		}
	}
	return p.script.Pos
}

// report tells the log and the staff why a script was stopped.
func (f *feature) report(p *program, c *chain, err error) {
	if f.world.Now() < p.quietUntil {
		p.unreported++
		return
	}
	pos := p.script.Pos
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		pos = p.place(failure.CallStack)
	}
	if c.overrun != nil {
		err = c.overrun
	}
	cause := text.Clean(fmt.Sprintf("%.*s", maxCause, err.Error()))
	f.world.Log(link.Warning, "a script was stopped",
		"at", pos.String(), "of", string(p.owner), "cause", cause, "unreported", strconv.Itoa(p.unreported))
	if p.unreported > 0 {
		cause += fmt.Sprintf(" (and %s since the last report)", text.Count(p.unreported, "other stop"))
	}
	line := text.F("<bad>[script]</> %s: %s was stopped: %s", text.Clean(pos.String()), p.owner, cause)
	f.world.SendPlayers(line, isStaff)
	p.quietUntil, p.unreported = f.world.Now()+reportInterval, 0
}

// remark logs, once for each place, that a script names something that this
// game lacks. Classic programs often do, so it is no reason to stop.
func (r *run) remark(message, name string) {
	if pos := r.program.place(r.chain.thread.CallStack()); !r.program.remarked[pos] {
		r.program.remarked[pos] = true
		r.world.Log(link.Warning, message, "at", pos.String(), "name", text.Clean(fmt.Sprintf("%.*s", maxCause, name)))
	}
}
