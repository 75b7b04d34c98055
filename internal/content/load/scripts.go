package load

import (
	"errors"
	"fmt"

	"fivefold/internal/content/class"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/script"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// programsFolder is where Merc keeps mob programs, beside its areas.
const programsFolder = "MOBProgs"

// readProgram looks a name up in the folder's listing, so no name can lead out of it.
func (f *folder) readProgram(name string) (source.File, error) {
	dir := f.sub(programsFolder)
	if dir == nil {
		return source.File{}, errors.New("there is no folder " + programsFolder + " beside the area")
	}
	program, found := dir.find(name)
	if !found {
		return source.File{}, errors.New(programsFolder + " has no such file")
	}
	return program.read()
}

// checkScripts reports the faults of scripts. With only part of the world at
// hand, a reference to another area is no more than a warning.
func (l *loader) checkScripts(w world, classes *class.Set, partial bool) {
	missingSpell := func(name string) string {
		if classes.Incomplete || classes.Skill(name) != nil {
			return ""
		}
		return fmt.Sprintf("there is no spell %.64q%s", name, classes.SuggestSkill(name))
	}
	for _, f := range w.Files {
		missing := func(kind string, ref def.Ref) (string, problem.Severity) {
			switch space, _ := ref.Split(); {
			case !w.Lacks(kind, ref):
				return "", problem.Warning
			case partial && space != f.Area.ID:
				return fmt.Sprintf("the %s %.130q is not in the files given", kind, ref), problem.Warning
			}
			return w.Explain(kind, ref, f.Area.ID), problem.Error
		}
		script.Check(f.Area, script.Names{Missing: missing, MissingSpell: missingSpell}, &l.problems)
	}
}
