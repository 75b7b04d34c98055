package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fivefold/internal/content/areamap"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

type mapCommand struct {
	Area       string `arg:"" help:"The id or name of one of the game's areas, or the path of a native or classic area file."`
	Out        string `placeholder:"FILE" help:"The file to write, in place of standard output. Only an SVG is ever overwritten."`
	gameFlags  `embed:""`
	worldFlags `embed:""`
}

func (c *mapCommand) Run() error {
	find := c.inGame
	if slices.Contains([]string{".yaml", ".yml", ".are"}, strings.ToLower(filepath.Ext(c.Area))) {
		find = c.inFile
	}
	game, area, err := find()
	if err != nil {
		return err
	}
	picture, err := areamap.SVG(game, area)
	if err != nil {
		return err
	}
	if c.Out == "" {
		return printText(string(picture))
	}
	if err := checkReplaceable("--out", c.Out); err != nil {
		return err
	}
	if err := os.WriteFile(c.Out, picture, 0o644); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	return printText(fmt.Sprintf("Wrote a map of %s to %s.\n", text.Count(len(area.Rooms), "room"), c.Out))
}

func (c *mapCommand) inGame() (*def.Game, *def.Area, error) {
	game, _, err := c.load(c.worldFlags)
	if err != nil {
		return nil, nil, err
	}
	var ids, names []string
	for _, area := range game.Areas {
		ids, names = append(ids, area.ID), append(names, area.Name.Unstyled())
	}
	stems := make([]string, len(ids)) // a classic area's id, less its vnum space
	for i, id := range ids {
		stems[i] = id[strings.LastIndex(id, "/")+1:]
	}
	known := slices.Concat(ids, stems, names)
	if i := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, c.Area) }); i >= 0 {
		return game, game.Areas[i%len(ids)], nil
	}
	if _, err := os.Stat(c.Area); err == nil {
		return c.inFile()
	}
	hint := problem.Suggest(c.Area, known)
	if hint == "" {
		hint = fmt.Sprintf("; give an id such as %q, or the path of an area file", ids[0])
	}
	return nil, nil, fmt.Errorf("there is no area %q%s", c.Area, hint)
}

// inFile reads a file alone. If it holds several areas, the first with rooms is drawn.
func (c *mapCommand) inFile() (*def.Game, *def.Area, error) {
	if info, err := os.Stat(c.Area); errors.Is(err, fs.ErrNotExist) {
		return nil, nil, fmt.Errorf("there is no file %s", c.Area)
	} else if err == nil && info.IsDir() {
		return nil, nil, fmt.Errorf("%s is a folder; name a file in it, or add it with --areas and name an area", c.Area)
	}
	file, err := source.Read(os.DirFS(filepath.Dir(c.Area)), filepath.Base(c.Area), c.Area)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", c.Area, err)
	}
	game, problems := areamap.Alone(file)
	if game == nil {
		printProblems(problems)
		return nil, nil, fmt.Errorf("%s has %s to mend", c.Area, text.Count(len(problems), "error"))
	}
	for _, area := range game.Areas {
		if len(area.Rooms) > 0 {
			return game, area, nil
		}
	}
	return nil, nil, fmt.Errorf("%s has no rooms to draw", c.Area)
}

// maxPrologue is how far into an SVG its first element may start.
const maxPrologue = 4096

var svgStart = regexp.MustCompile(`^\x{FEFF}?(?:\s|<\?[^>]*>|<!--(?s:.*?)-->|<!DOCTYPE svg[^>]*>)*<svg[\s>]`)

// checkReplaceable refuses a path that holds anything but an SVG.
func checkReplaceable(flag, path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var start bytes.Buffer
	if err == nil && info.Mode().IsRegular() {
		var file *os.File
		if file, err = os.Open(path); err == nil {
			_, err = start.ReadFrom(io.LimitReader(file, maxPrologue))
			err = errors.Join(err, file.Close())
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", flag, err)
	}
	if !svgStart.Match(start.Bytes()) {
		return fmt.Errorf("%s: %s is there already and is not an SVG; choose another name", flag, path)
	}
	return nil
}
