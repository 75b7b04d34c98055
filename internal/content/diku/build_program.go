package diku

import (
	"strconv"

	"fivefold/internal/content/mobprog"
	"fivefold/internal/def"
)

// programState gathers what #MOBPROGS sections say of mobs in any file.
type programState struct {
	routines map[int]program           // ROM's, by vnum
	attached map[int][]mobprog.Program // Merc's, by the mob's vnum
	files    map[programFile][]mobprog.Program
}

// programFile is a file of MOBProgs, as one area file names it.
type programFile struct {
	area *File
	name string
}

func newProgramState() programState {
	return programState{map[int]program{}, map[int][]mobprog.Program{}, map[programFile][]mobprog.Program{}}
}

func (p program) body() mobprog.Body { return mobprog.Body{Pos: p.scriptPos, Text: p.script} }

func (p program) inline() mobprog.Program {
	return mobprog.Program{Pos: p.pos, Trigger: p.trigger, Argument: p.argument, Body: p.body()}
}

func (t translator) gatherPrograms() {
	for _, prog := range t.file.programs {
		_, hasMob := t.mobs[prog.mob]
		switch first, taken := t.programs.routines[prog.vnum]; {
		case prog.vnum == 0 && hasMob:
			t.programs.attached[prog.mob] = append(t.programs.attached[prog.mob], t.programsIn(prog)...)
		case prog.vnum == 0:
			t.missing(prog.pos, "mob", prog.mob, "its programs are skipped")
		case taken:
			t.problems.Warnf(prog.pos, "program %d is already defined at %s; this one is skipped", prog.vnum, first.pos)
		default:
			t.programs.routines[prog.vnum] = prog
		}
	}
}

// programsIn reads the file that a link names, once.
func (t translator) programsIn(link program) []mobprog.Program {
	key := programFile{t.file, oneLine(link.file)}
	if programs, read := t.programs.files[key]; read {
		return programs
	}
	t.programs.files[key] = nil
	if t.file.ReadProgram == nil {
		t.note(unusedProgramFiles, link.pos)
		return nil
	}
	file, err := t.file.ReadProgram(key.name)
	if err != nil {
		t.problems.Warnf(link.pos, "the programs in %s are left out: %v", quote(key.name), err)
		return nil
	}
	s := &scanner{name: file.Name, text: file.Text}
	found := readInlinePrograms(s)
	if len(found) == 0 {
		s.expected(`">" and a program`)
	}
	if !s.ok() {
		t.problems.Warnf(s.posAt(s.fault.offset), "%s; the programs in this file are left out", s.fault.message)
		return nil
	}
	for _, prog := range found {
		if prog.trigger == inFileTrigger {
			t.problems.Warnf(prog.pos, "a file of programs cannot name another; this line is left out")
			continue
		}
		t.programs.files[key] = append(t.programs.files[key], prog.inline())
	}
	return t.programs.files[key]
}

// translatePrograms gives each of the file's mobs its script.
func (t translator) translatePrograms() {
	for _, area := range t.file.areas {
		for _, m := range area.mobs {
			if e := t.mobs[m.vnum]; e.record == m {
				e.def.Script = mobprog.Translate(append(t.programsOf(m), t.programs.attached[m.vnum]...), programWorld{t}, t.problems)
			}
		}
	}
}

func (t translator) programsOf(m *mobRecord) (programs []mobprog.Program) {
	for _, prog := range m.programs {
		switch routine, found := t.programs.routines[prog.vnum]; {
		case prog.trigger == inFileTrigger:
			programs = append(programs, t.programsIn(prog)...)
		case prog.scriptPos.Line > 0:
			programs = append(programs, prog.inline())
		case found:
			prog.script, prog.scriptPos = routine.script, routine.scriptPos
			programs = append(programs, prog.inline())
		default:
			t.missing(prog.pos, "program", prog.vnum, "the trigger is skipped")
		}
	}
	return programs
}

// programWorld implements [mobprog.World].
type programWorld struct{ t translator }

func (w programWorld) Has(kind string, vnum int) bool {
	switch kind {
	case "mob":
		return w.t.mobs[vnum].def != nil
	case "object":
		return w.t.items[vnum].def != nil
	}
	return w.t.rooms[vnum].def != nil
}

func (w programWorld) Ref(vnum int) def.Ref { return w.t.ref(vnum) }

func (w programWorld) Routine(vnum int) (mobprog.Body, bool) {
	routine, found := w.t.programs.routines[vnum]
	return routine.body(), found
}

func (w programWorld) Markup(line string) string {
	markup, _ := w.t.styled(line).MarshalText() // it never fails
	return string(markup)
}

func (w programWorld) Status(set int) def.Status {
	status, _ := affectFlags.translate(bitsOf(int64(set)), w.t.dialect)
	return status
}

func (w programWorld) ItemKind(written string) (def.ItemKind, bool) {
	if number, _ := strconv.Atoi(written); number != 0 {
		return kindOf(number, w.t.dialect)
	}
	return kindOf(itemTypeNamed(written), rom)
}

func (w programWorld) Gold(silver int) int {
	return (max(silver, 0) + w.t.SilverPerGold - 1) / w.t.SilverPerGold
}

func (w programWorld) Unused(kind string, pos def.Pos) { w.t.note(kind, pos) }
