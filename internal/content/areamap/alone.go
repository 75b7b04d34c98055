package areamap

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/diku"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

const (
	classicSpace = "classic"
	// cutExit is how the classic reader warns of an exit that it has cut, and
	// the only place where it keeps the destination.
	cutExit = "room %d is in none of the files loaded; the exit %s leads nowhere"
)

// Alone reads a native or classic area file as a game of its own, in which
// exits may lead to rooms that the game lacks. It returns either the game or
// the file's errors.
func Alone(file source.File) (*def.Game, problem.List) {
	var problems problem.List
	var files []*area.File
	if ext := strings.ToLower(filepath.Ext(file.Name)); ext == ".yaml" || ext == ".yml" {
		files = append(files, area.Parse(file, &problems))
	} else {
		built := diku.Build([]*diku.File{diku.Parse(file, &problems)}, diku.Options{Space: classicSpace}, &problems)
		restoreExits(built.Areas, problems)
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

// restoreExits puts back the exits that lead out of a classic file.
func restoreExits(areas []*def.Area, warnings problem.List) {
	var rooms []*def.Room // in the file's order
	for _, a := range areas {
		rooms = append(rooms, a.Rooms...)
	}
	for _, warning := range warnings {
		var vnum int
		var way string
		if _, err := fmt.Sscanf(warning.Message, cutExit, &vnum, &way); err != nil {
			continue
		}
		next, _ := slices.BinarySearchFunc(rooms, warning.Pos.Line, func(r *def.Room, line int) int { return r.Pos.Line - line })
		direction := def.Direction(slices.Index(def.North.Names(), way))
		if next == 0 || direction < 0 {
			continue
		}
		exits := rooms[next-1].Exits
		if exits[direction] == nil {
			exits[direction] = &def.Exit{Pos: warning.Pos}
		}
		exits[direction].To = def.NewRef(classicSpace, strconv.Itoa(vnum))
	}
}
