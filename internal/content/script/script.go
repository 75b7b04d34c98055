// Package script checks the scripts of areas without running them.
package script

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// maxProblems is how many faults of one script are reported.
const maxProblems = 20

// Names tells the checker what the game has.
type Names struct {
	// Missing says what is wrong with a reference to a "room", "mob" or "item".
	// The message is empty if nothing is.
	Missing func(kind string, ref def.Ref) (message string, severity problem.Severity)
	// MissingSpell does the same for a spell.
	MissingSpell func(name string) (message string)
}

// owner is a mob, an item or a room that has a script.
type owner struct {
	kind   string
	id     def.Ref
	script *def.Script
}

func owners(a *def.Area) (all []owner) {
	add := func(kind string, id def.Ref, script *def.Script) {
		if script != nil {
			all = append(all, owner{kind, id, script})
		}
	}
	for _, room := range a.Rooms {
		add("room", room.ID, room.Script)
	}
	for _, mob := range a.Mobs {
		add("mob", mob.ID, mob.Script)
	}
	for _, item := range a.Items {
		add("item", item.ID, item.Script)
	}
	return all
}

// Check reports the faults of every script in an area.
func Check(a *def.Area, names Names, problems *problem.List) {
	for _, owner := range owners(a) {
		c := &checker{owner: owner, names: names, problems: problems}
		c.check()
	}
}

type checker struct {
	owner
	names    Names
	problems *problem.List
	found    int
}

func (c *checker) report(at syntax.Position, severity problem.Severity, message string) {
	if c.found++; c.found <= maxProblems {
		pos := c.script.At(max(1, int(at.Line)), max(1, int(at.Col)))
		*c.problems = append(*c.problems, problem.Problem{Pos: pos, Severity: severity, Message: "script: " + message})
	}
}

func function(name string) (def.ScriptFunction, bool) {
	all := def.ScriptFunctions()
	if i := slices.IndexFunc(all, func(f def.ScriptFunction) bool { return f.Name == name }); i >= 0 {
		return all[i], true
	}
	return def.ScriptFunction{}, false
}

func (c *checker) check() {
	if len(c.script.Source) > def.MaxScriptSize {
		c.problems.Errorf(c.script.Pos, "script: it is over the limit of %d KiB", def.MaxScriptSize>>10)
		return
	}
	options := syntax.FileOptions{Set: true, While: true}
	file, err := options.Parse("script", c.script.Source, 0)
	if err != nil {
		c.syntaxError(err)
		return
	}
	isFunction := func(name string) bool { _, found := function(name); return found }
	faults, _ := errors.AsType[resolve.ErrorList](resolve.File(file, isFunction, starlark.Universe.Has))
	for _, fault := range faults {
		c.report(fault.Pos, problem.Error, explain(fault.Msg, file))
	}
	c.checkHandlers(file)
	c.checkUses(file, false)
}

func (c *checker) syntaxError(err error) {
	fault, located := errors.AsType[syntax.Error](err)
	if !located {
		fault.Msg = err.Error()
	}
	at := fault.Pos
	// The parser has read a line's end by the time it finds it out of place.
	if lines := strings.Split(c.script.Source, "\n"); strings.HasPrefix(fault.Msg, "got newline") && at.Col == 1 && at.Line > 1 {
		at.Line--
		at.Col = int32(len([]rune(lines[at.Line-1]))) + 1
	}
	c.report(at, problem.Error, fault.Msg)
}

// explain rewords an undefined name, so that the game's functions are among the suggestions.
func explain(message string, file *syntax.File) string {
	rest, undefined := strings.CutPrefix(message, "undefined: ")
	if !undefined {
		return message
	}
	name, _, _ := strings.Cut(rest, " ")
	known := map[string]bool{}
	for _, f := range def.ScriptFunctions() {
		known[f.Name] = true
	}
	for builtin := range starlark.Universe {
		known[builtin] = true
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		if id, ok := node.(*syntax.Ident); ok && scopeOf(id) != resolve.Undefined {
			known[id.Name] = true
		}
		return true
	})
	delete(known, name)
	return `nothing is called "` + name + `"` + problem.Suggest(name, slices.Sorted(maps.Keys(known)))
}

func scopeOf(id *syntax.Ident) resolve.Scope {
	if binding, ok := id.Binding.(*resolve.Binding); ok {
		return binding.Scope
	}
	return resolve.Undefined
}

func (c *checker) checkHandlers(file *syntax.File) {
	handlers := def.ScriptHandlers()
	var own []string
	for _, h := range handlers {
		if slices.Contains(h.Owners, c.kind) {
			own = append(own, h.Name)
		}
	}
	defined := 0
	for _, statement := range file.Stmts {
		d, ok := statement.(*syntax.DefStmt)
		if !ok || !text.HasPrefixFold(d.Name.Name, "on_") {
			continue
		}
		defined++
		name := d.Name.Name
		switch i := slices.IndexFunc(handlers, func(h def.ScriptHandler) bool { return h.Name == name }); {
		case i < 0 && problem.Suggest(name, own) != "":
			c.report(d.Name.NamePos, problem.Error, "there is no handler "+name+problem.Suggest(name, own))
		case !slices.Contains(own, name):
			c.report(d.Name.NamePos, problem.Error, "this "+c.kind+" cannot have "+name+", only "+text.List(own, "or"))
		case len(d.Params) != len(handlers[i].Params):
			c.report(d.Name.NamePos, problem.Error, "write "+signature(name, handlers[i].Params)+", with "+text.Count(len(handlers[i].Params), "parameter"))
		}
	}
	if defined == 0 {
		c.report(syntax.Position{}, problem.Warning, "it defines no handler, such as on_enter, so it does nothing")
	}
}

func signature(name string, params []string) string {
	return name + "(" + strings.Join(params, ", ") + ")"
}
