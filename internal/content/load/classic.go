package load

import (
	"slices"

	"fivefold/internal/content/area"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// ClassicWorld is classic areas on their own, as the game would load them.
type ClassicWorld struct {
	Areas []*def.Area
	Helps []*def.Help
	// Levels holds the text of the level file beside an area's file, by the latter's name.
	Levels map[string]string
	// GameAreas are the ids of the game's own areas, which others cannot take.
	GameAreas []string
}

// Classic reads the classic areas of a file, folder or list, to be converted
// for the game of opts. If the problems hold an error, the world is nil.
func Classic(opts Options, osPath string) (*ClassicWorld, problem.List) {
	// The game is only the background: its errors matter here, but not its warnings.
	background := newLoader(opts)
	stack := background.levels()
	settings := stack.Settings()
	game := background.gameWorld(stack, settings)
	classes := background.classes(background.gameFiles(classesFolder), background.maxECL(settings), game)

	l := newLoader(opts)
	l.idle.lead = "not carried over"
	l.problems = slices.DeleteFunc(background.problems, func(p problem.Problem) bool { return p.Severity != problem.Error })
	files := l.classicFiles(osPath)
	w := l.world(inSpace(files, defaultSpace), stack, settings, area.Options{Partial: true})
	l.checkAbilities(w, classes)
	if l.problems.HasErrors() {
		l.idle = idle{} // nothing is carried over
		return nil, l.report().Problems
	}

	classic := &ClassicWorld{Helps: w.helps, Levels: map[string]string{}}
	for _, f := range w.Files {
		classic.Areas = append(classic.Areas, f.Area)
	}
	for _, f := range game.Files {
		classic.GameAreas = append(classic.GameAreas, f.Area.ID)
	}
	for _, f := range files {
		if beside, found := levelBeside(f); found {
			classic.Levels[f.shown()] = parseOne(beside, &l.problems, func(text source.File, _ *problem.List) string { return text.Text })
		}
	}
	return classic, l.report().Problems
}

// classicFiles lists the areas at a path, less the native ones.
func (l *loader) classicFiles(osPath string) (files []file) {
	switch f, dir, found := l.locate(osPath); {
	case !found:
	case dir != nil:
		files = l.areasIn(dir)
	case f.is(extLevel):
		l.problems.Errorf(f.pos(), "this is a level file, not an area; put it beside its area, and it is carried with that")
	default:
		files = []file{f}
	}
	var classic []file
	for _, f := range files {
		if isYAML(f.name) {
			l.idle.note("areas that are native already", f.pos())
		} else {
			classic = append(classic, f)
		}
	}
	if len(files) > 0 && len(classic) == 0 {
		l.problems.Errorf(def.Pos{File: osPath}, "this is native YAML already, so there is nothing to convert")
	}
	return classic
}
