package load

import (
	"path/filepath"
	"slices"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/class"
	"fivefold/internal/content/help"
	"fivefold/internal/content/level"
	"fivefold/internal/content/lint"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// Check reports on files without running them. A path is an area, level, class
// or help file, a folder of such files, or a whole game's folder; with no
// paths, it checks the game of opts.
//
// Files are checked against that game's settings and skills. A class file
// takes the place of the game's file of the same name. A reference to an area
// that is not among the files is only a warning. Unlike [Game], it adds the
// warnings of package lint.
func Check(opts Options, paths []string) Report {
	l := newLoader(opts)
	if len(paths) == 0 {
		l.checkGame()
		return l.report()
	}
	var files []file
	for _, osPath := range paths {
		switch f, dir, found := l.locate(osPath); {
		case !found:
		case dir == nil:
			files = append(files, f)
		case isGame(dir):
			l.checkOtherGame(dir)
		default:
			files = append(files, l.checkable(dir)...)
		}
	}
	if len(files) > 0 {
		l.checkFiles(sortByKind(files))
	}
	return l.report()
}

func isGame(dir *folder) bool {
	_, hasList := dir.find(listName)
	return !hasList && (dir.sub(areasFolder) != nil || dir.sub(classesFolder) != nil || dir.sub(configsFolder) != nil)
}

// checkGame covers the difficulties and scenarios that are not in use, too.
func (l *loader) checkGame() {
	game, stack := l.game()
	l.lint(game)
	if configs := l.root.sub(configsFolder); configs != nil {
		l.checkLevels(configs.files(extLevel), stack)
	}
}

// lint waits until there is no error, as one slip can cut off half a world. Lone files have no game.
func (l *loader) lint(game *def.Game) {
	if !l.problems.HasErrors() {
		lint.Check(l.linked.World, lint.Options{Game: game, Severed: l.linked.severed}, &l.problems)
	}
}

func (l *loader) checkOtherGame(dir *folder) {
	own := l.root
	l.root = dir
	l.checkGame()
	l.root = own
}

func (l *loader) checkable(dir *folder) []file {
	before := len(l.problems)
	files := append(l.contents(dir), dir.files(extLevel)...)
	if len(files) == 0 && len(l.problems) == before {
		l.reportEmpty(dir)
	}
	return files
}

// given is the files to check, each once.
type given struct {
	areas, classes, helps, levels []file
	names                         map[string]bool // as problems show them
}

func sortByKind(files []file) given {
	g := given{names: map[string]bool{}}
	keys := parseAll(files, new(problem.List), func(text source.File, _ *problem.List) []string {
		if !isYAML(text.Name) {
			return nil
		}
		return yamlfile.TopKeys(text)
	})
	for i, f := range files {
		has := func(wanted ...string) bool {
			return slices.ContainsFunc(keys[i], func(key string) bool { return slices.Contains(wanted, key) })
		}
		switch {
		case g.names[f.shown()]:
		case f.is(extLevel):
			g.levels = append(g.levels, f)
		case has("name", "rooms", "mobs", "items"):
			g.areas = append(g.areas, f)
		case has("classes", "races", "skills", "behaviours"):
			g.classes = append(g.classes, f)
		case has("helps", "socials"):
			g.helps = append(g.helps, f)
		case isYAML(f.name) && strings.EqualFold(filepath.Base(f.in.shown), classesFolder): // its keys cannot be read
			g.classes = append(g.classes, f)
		default:
			g.areas = append(g.areas, f)
		}
		g.names[f.shown()] = true
	}
	return g
}

func (l *loader) checkFiles(g given) {
	// The game is only the background: its errors matter here, but not its warnings.
	background := newLoader(l.opts)
	stack := background.levels()
	settings := stack.Settings()
	maxECL := background.maxECL(settings)

	w := l.world(inSpace(g.areas, defaultSpace), stack, settings, area.Options{Partial: true})
	if len(g.areas)+len(g.classes) > 0 {
		var known class.World = w
		if len(g.classes) > 0 {
			known = either{l.gameWorld(stack, settings), w}
		}
		classes := background.classes(replacing(background.gameFiles(classesFolder), g.classes), maxECL, known)
		l.checkAbilities(w, classes)
		l.checkStories(w, classes)
		l.checkScripts(w, classes, true)
	}
	for _, p := range background.problems {
		if p.Severity == problem.Error || g.names[p.Pos.File] {
			l.problems = append(l.problems, p)
		}
	}
	l.lint(nil)

	var pages []*def.Help
	var socials []*def.Social
	for i, f := range parseAll(g.helps, &l.problems, help.Parse) {
		pages, socials = append(pages, f.Helps...), append(socials, f.Socials...)
		l.rows = append(l.rows, newRow(g.helps[i].name, nativeDialect, area.Counts{Helps: len(f.Helps)}))
	}
	help.CheckPages(append(pages, w.helps...), &l.problems)
	help.CheckSocials(socials, &l.problems)
	l.checkLevels(g.levels, stack)
}

// gameWorld is the game's areas, which class files refer to. Their faults are not reported.
func (l *loader) gameWorld(stack *level.Stack, settings *def.Settings) world {
	quiet := newLoader(l.opts)
	files, _ := quiet.gameAreas()
	return quiet.world(files, stack, settings, area.Options{})
}

// either is a world that has whatever one of two has.
type either struct {
	world
	other world
}

func (e either) Lacks(key string, ref def.Ref) bool {
	return e.world.Lacks(key, ref) && e.other.Lacks(key, ref)
}

// replacing puts the given files in place of the game's that have the same names.
func replacing(game, given []file) []file {
	replaced := map[string]bool{}
	for _, f := range given {
		replaced[strings.ToLower(f.stem())] = true
	}
	return append(slices.DeleteFunc(game, func(f file) bool { return replaced[strings.ToLower(f.stem())] }), given...)
}
