package areamap

import (
	"path/filepath"
	"slices"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/diku"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

const classicSpace = "classic"

// Alone reads a native or classic area file as a game of its own, in which
// exits may lead to rooms that the game lacks. It returns either the game or
// the file's errors.
func Alone(file source.File) (*def.Game, problem.List) {
	var problems problem.List
	var files []*area.File
	if ext := strings.ToLower(filepath.Ext(file.Name)); ext == ".yaml" || ext == ".yml" {
		files = append(files, area.Parse(file, &problems))
	} else {
		built := diku.Build([]*diku.File{diku.Parse(file, &problems)}, diku.Options{Space: classicSpace, KeepExits: true}, &problems)
		for _, a := range built.Areas {
			files = append(files, area.Classic(a))
		}
	}
	world := area.Link(files, area.Options{Partial: true}, &problems)
	if problems.HasErrors() {
		return nil, slices.DeleteFunc(problems, func(p problem.Problem) bool { return p.Severity != problem.Error })
	}
	game := &def.Game{Rooms: world.Rooms, Mobs: world.Mobs, Items: world.Items}
	for _, f := range world.Files {
		game.Areas, game.StartRoom = append(game.Areas, f.Area), f.Area.Start
	}
	return game, nil
}
