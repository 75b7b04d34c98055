package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// gameFlags say which game a command works on.
type gameFlags struct {
	Game       string `env:"FIVEFOLD_GAME" placeholder:"DIR" help:"A folder with areas, classes, helps and configs, in place of the built-in game."`
	Difficulty string `env:"FIVEFOLD_DIFFICULTY" default:"normal" help:"The difficulty: easy, normal or hard."`
}

// worldFlags add to the game.
type worldFlags struct {
	Areas     []string `env:"FIVEFOLD_AREAS" placeholder:"[NAME=]PATH" sep:"none" help:"Add an area file or folder, native or classic. NAME is the vnum space, classic if left out. Repeats."`
	Level     []string `env:"FIVEFOLD_LEVEL" placeholder:"FILE" sep:"none" help:"A level file to lay over the difficulty. Repeats."`
	Scenario  []string `env:"FIVEFOLD_SCENARIO" placeholder:"PATH" sep:"none" help:"A scenario or campaign file, or a folder of them, to offer as charters. Repeats."`
	StartRoom string   `env:"FIVEFOLD_START_ROOM" placeholder:"REF" help:"Where new characters start and recall leads, such as classic:3001."`
}

var namedArea = regexp.MustCompile(`^([\w-]+)=(.+)$`)

func (f gameFlags) options(more worldFlags) (load.Options, error) {
	opts := load.Options{Game: load.Shipped(), Difficulty: f.Difficulty, Levels: more.Level, Scenarios: more.Scenario, StartRoom: def.Ref(more.StartRoom)}
	if f.Game != "" {
		if info, err := os.Stat(f.Game); err != nil || !info.IsDir() {
			return opts, fmt.Errorf("--game: there is no folder %s; make one with 'fivefold init %s'", f.Game, f.Game)
		}
		opts.Game, opts.GameName = os.DirFS(f.Game), f.Game
	}
	for _, area := range more.Areas {
		path := load.AreaPath{Path: area}
		if parts := namedArea.FindStringSubmatch(area); parts != nil {
			path = load.AreaPath{Space: parts[1], Path: parts[2]}
		}
		opts.Areas = append(opts.Areas, path)
	}
	return opts, nil
}

// load reads the game. If it has errors, they are printed; otherwise the warnings are returned.
func (f gameFlags) load(more worldFlags) (*def.Game, problem.List, error) {
	opts, err := f.options(more)
	if err != nil {
		return nil, nil, err
	}
	game, report := load.Game(opts)
	if game == nil {
		printProblems(report.Problems)
	}
	return game, report.Problems, verdict(report.Problems)
}

func printProblems(problems problem.List) {
	fmt.Fprint(os.Stderr, problems.Quoting(textOnDisk))
}

// textOnDisk is empty for a file that is built in, or cannot be read.
func textOnDisk(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := source.Read(os.DirFS(filepath.Dir(path)), filepath.Base(path), path)
	if err != nil {
		return ""
	}
	return file.Text
}

func countErrors(problems problem.List) (count int) {
	for _, p := range problems {
		if p.Severity == problem.Error {
			count++
		}
	}
	return count
}

func verdict(problems problem.List) error {
	if count := countErrors(problems); count > 0 {
		return fmt.Errorf("the game files have %s to mend", text.Count(count, "error"))
	}
	return nil
}

type initCommand struct {
	Dir string `arg:"" help:"The folder to write; nothing in it is overwritten."`
}

func (c *initCommand) Run() error {
	if err := load.Init(c.Dir); err != nil {
		return err
	}
	return printText(fmt.Sprintf("Wrote the game to %s. Run it with: fivefold serve --game %s\n", c.Dir, c.Dir))
}
