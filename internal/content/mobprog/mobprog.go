// Package mobprog translates the mob programs of Merc and ROM into Starlark.
//
// Each program becomes a function, and each trigger a few lines in one of the
// handlers, which call it. Either dialect's syntax is taken in any program.
package mobprog

import (
	"fmt"
	"slices"
	"strings"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// Program is a trigger and the commands that it runs.
type Program struct {
	Pos      def.Pos
	Trigger  string // "greet_prog" in Merc, "greet" in ROM
	Argument string
	Body     Body
}

// Body is the text of a program.
type Body struct {
	Pos  def.Pos // of its first line
	Text string
}

// World is what a translation needs to know of the files around a mob.
type World interface {
	// Has reports whether there is a "mob", "object" or "room" with the vnum.
	Has(kind string, vnum int) bool
	// Ref is what a script calls the thing with a vnum.
	Ref(vnum int) def.Ref
	// Routine finds one of ROM's numbered programs.
	Routine(vnum int) (Body, bool)
	// Markup turns a line with classic colour codes into markup.
	Markup(line string) string
	// Status gives the states among classic affect bits.
	Status(bits int) def.Status
	// ItemKind reads a classic item type, given as a number or a word.
	ItemKind(written string) (def.ItemKind, bool)
	// Gold converts ROM's silver.
	Gold(silver int) int
	// Unused notes something that cannot be carried over.
	Unused(kind string, pos def.Pos)
}

// Translate makes one script of a mob's programs, or nil if none can run.
// What is faulty is left out with a warning.
func Translate(programs []Program, world World, problems *problem.List) *def.Script {
	t := &translator{World: world, problems: problems, routines: map[int]*function{}, counts: map[string]int{}, wanted: map[string]bool{}}
	var triggers []trigger
	for _, program := range programs {
		if translated, ok := t.trigger(program); ok {
			triggers = append(triggers, translated)
		}
	}
	if len(triggers) == 0 {
		return nil
	}
	script := t.assemble(slices.Concat(t.handlers(triggers), t.functions), programs[0].Pos)
	if len(script.Source) > def.MaxScriptSize {
		problems.Warnf(programs[0].Pos, "this mob's programs come to over %d KiB; they are left out", def.MaxScriptSize>>10)
		return nil
	}
	return script
}

type translator struct {
	World
	problems  *problem.List
	functions []*function
	routines  map[int]*function // nil for one that is faulty or under way
	calling   []int             // the routines under way
	counts    map[string]int    // of the functions named after each trigger
	wanted    map[string]bool   // the helpers that are called
}

// line is one line of Starlark, and where it came from.
type line struct {
	code string
	pos  def.Pos
}

// function is one Starlark function.
type function struct {
	name   string
	params []string
	lines  []line // indented within the function
	pos    def.Pos
}

// callWith is a call that passes None for each parameter that has no value.
func (f *function) callWith(values map[string]string) string {
	args := []string{"me"}
	for _, param := range f.params[1:] {
		if value := values[param]; value != "" {
			args = append(args, value)
		} else {
			args = append(args, "None")
		}
	}
	return f.name + "(" + strings.Join(args, ", ") + ")"
}

const indent = "    "

// helper is a call of one of the [helpers].
func (t *translator) helper(name string, args ...string) string {
	t.wanted[name] = true
	return name + "(" + strings.Join(args, ", ") + ")"
}

func (t *translator) assemble(functions []*function, pos def.Pos) *def.Script {
	var lines []line
	for _, f := range functions {
		lines = append(lines, line{fmt.Sprintf("def %s(%s):", f.name, strings.Join(f.params, ", ")), f.pos})
		for _, l := range f.lines {
			lines = append(lines, line{indent + l.code, l.pos})
		}
		lines = append(lines, line{"", f.pos})
	}
	for _, h := range helpers {
		if t.wanted[h.name] {
			for code := range strings.SplitSeq(h.source+"\n", "\n") {
				lines = append(lines, line{code, pos})
			}
		}
	}
	script := &def.Script{Pos: pos}
	var source strings.Builder
	for _, l := range lines[:len(lines)-1] {
		source.WriteString(l.code + "\n")
		script.Origins = append(script.Origins, l.pos)
	}
	script.Source = source.String()
	return script
}

// helpers are added to a script that uses them. Each takes None for a thing.
var helpers = []struct{ name, source string }{
	{"keyword", `def keyword(thing, unseen = "someone"):
    if not sees(thing):
        return unseen
    return thing.keywords[0] if thing.id else thing.name`},
	{"title", `def title(thing, unseen = "someone"):
    return thing.name if sees(thing) else unseen`},
	{"article", `def article(thing):
    return "an" if thing and thing.keywords[0][0] in "aeiou" else "a"`},
	{"vnum", `def vnum(thing):
    number = thing.id.split(":")[-1] if thing else ""
    return int(number) if number.isdigit() else 0`},
	{"posture", `def posture(who):
    if who.foe:
        return 6
    return {"dead": 0, "dying": 1, "incapacitated": 2, "stunned": 3, "sleeping": 4, "standing": 7}.get(who.position, 5)`},
	{"anyone", `def anyone(name):
    found = everyone(name)
    return found[0] if found else None`},
	// A mob and an object may share a vnum. These say which is meant, to a reader and to whatever renames them.
	{"as_mob", `def as_mob(id):
    return id`},
	{"as_item", `def as_item(id):
    return id`},
	{"room_of", `def room_of(thing):
    return thing.room if thing else None`},
}
