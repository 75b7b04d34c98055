// Package load is the one door through which the server and the command line
// read a game: it finds the files, has each read, and joins what they define.
package load

import (
	"cmp"
	"io/fs"
	"slices"

	"fivefold/internal/content/area"
	"fivefold/internal/content/help"
	"fivefold/internal/content/level"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// Options say which game to load.
type Options struct {
	// Game holds the folders areas, classes, helps and configs.
	Game fs.FS
	// GameName is shown before the names of its files. The built-in game has none.
	GameName string
	// Areas are loaded after the game's own.
	Areas []AreaPath
	// Difficulty names a level file in configs; "normal" unless stated.
	Difficulty string
	// Levels are paths of level files to lay over the difficulty, in order.
	Levels []string
	// Scenarios are paths of scenario or campaign files, or folders of them, to offer as charters.
	Scenarios []string
	// StartRoom replaces the start that an area states.
	StartRoom def.Ref
	Drafts    Drafts
}

// Drafts stand in for files on disk, by path. A nil one is a file that is gone.
type Drafts map[string][]byte

// AreaPath is a file or folder of areas, native or classic.
type AreaPath struct {
	Space string // of classic vnums; "classic" unless stated
	Path  string
}

// Report is what was read, and what is wrong with it.
type Report struct {
	Areas    []AreaRow    // in load order
	Problems problem.List // by file and line
}

// AreaRow counts one file's records, as written.
type AreaRow struct {
	File    string // without its folder
	Dialect string // "native" for YAML

	Rooms, Mobs, Objects, Exits, Resets, Shops, Helps int
}

// Game loads a whole game. If the report holds an error the game is nil.
func Game(opts Options) (*def.Game, Report) {
	l := newLoader(opts)
	game, _ := l.game()
	if l.problems.HasErrors() {
		game = nil
	}
	return game, l.report()
}

// Levels reads the base level file, the difficulty and the operator's files.
// The stack is never nil, but is sound only if the list holds no error.
func Levels(opts Options) (*level.Stack, problem.List) {
	l := newLoader(opts)
	stack := l.levels()
	return stack, l.report().Problems
}

// loader is one run over a game's files.
type loader struct {
	opts      Options
	root      *folder            // of the game
	folders   map[string]*folder // on disk, by path
	problems  problem.List
	rows      []AreaRow
	linked    world                      // the latest
	tuned     map[*def.Area]*level.Stack // the areas that have a level file
	idle      idle
	suggester yamlfile.Suggester
}

func newLoader(opts Options) *loader {
	return &loader{opts: opts, root: openFolder(opts.Game, ".", opts.GameName, opts.Drafts), folders: map[string]*folder{}, tuned: map[*def.Area]*level.Stack{}}
}

func (l *loader) game() (*def.Game, *level.Stack) {
	stack := l.levels()
	if l.root.err != nil {
		return nil, stack
	}
	game := &def.Game{Settings: stack.Settings()}
	maxECL := l.maxECL(game.Settings)

	areaFiles, allFound := l.gameAreas()
	world := l.world(areaFiles, stack, game.Settings, area.Options{Partial: !allFound})
	game.Rooms, game.Mobs, game.Items = world.Rooms, world.Mobs, world.Items
	game.StartRoom = l.startRoom(world)
	game.Charters = l.charters(stack, world)

	classes := l.classes(l.gameFiles(classesFolder), maxECL, world)
	game.Classes, game.Races, game.Skills = classes.Classes, classes.Races, classes.Skills
	game.Behaviours = classes.Behaviours
	l.checkAbilities(world, classes)
	l.checkStories(world, classes)
	l.checkScripts(world, classes, !allFound)

	for _, f := range parseAll(l.gameFiles(helpsFolder), &l.problems, help.Parse) {
		game.Helps = append(game.Helps, f.Helps...)
		game.Socials = append(game.Socials, f.Socials...)
	}
	for _, f := range world.Files {
		game.Areas = append(game.Areas, f.Area)
	}
	game.Helps = append(game.Helps, world.helps...)
	help.CheckPages(game.Helps, &l.problems)
	help.CheckSocials(game.Socials, &l.problems)
	return game, stack
}

func (l *loader) report() Report {
	l.idle.report(&l.problems)
	return Report{l.rows, inOrder(l.problems)}
}

// inOrder sorts problems and drops repeats, which a file read twice would give.
func inOrder(problems problem.List) problem.List {
	seen := make(map[problem.Problem]bool, len(problems))
	problems = slices.DeleteFunc(problems, func(p problem.Problem) bool {
		repeated := seen[p]
		seen[p] = true
		return repeated
	})
	slices.SortStableFunc(problems, func(a, b problem.Problem) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Pos.Column, b.Pos.Column))
	})
	return problems
}
