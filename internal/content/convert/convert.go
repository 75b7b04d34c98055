// Package convert turns classic areas into native YAML that loads as the same world.
package convert

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

const (
	schemaName = "area.schema.json"
	listName   = "area.lst"
	// usualStart is the vnum of the room where classic games begin.
	usualStart = "3001"
)

// File is one file to be written.
type File struct {
	Name string // without a folder
	Data []byte
}

// Result is a converted world.
type Result struct {
	Files []File
	// Start is the new name of room 3001, or else of the first room, and
	// StartVnum the old one. Both are empty if there are no rooms.
	Start     def.Ref
	StartVnum string

	Areas, Rooms, Mobs, Items, Helps int
}

// Path converts a classic file, folder or list, for the game of opts. If the
// problems hold an error, the result is nil.
func Path(opts load.Options, osPath string) (*Result, problem.List) {
	classic, problems := load.Classic(opts, osPath)
	if classic == nil {
		return nil, problems
	}
	areas := withHelps(classic.Areas, classic.Helps)
	if len(areas) == 0 {
		problems.Errorf(def.Pos{File: osPath}, "there is nothing to convert: no area, and no help")
		return nil, problems
	}
	result := &Result{Areas: len(areas), Helps: len(classic.Helps)}
	start := startRoom(areas)
	if start != nil {
		_, result.StartVnum = start.ID.Split()
	}
	carryRecruitChances(classic.Areas)
	renamed := rename(areas, classic.GameAreas)
	renamed.mendScripts(areas, &problems)
	restate(areas, &problems)
	if start != nil {
		result.Start = start.ID
	}

	known := layouts{}
	for _, a := range areas {
		result.Files = append(result.Files, File{a.ID + ".yaml", encoder{known, a.ID, renamed.vnums}.file(a)})
		result.Rooms, result.Mobs, result.Items = result.Rooms+len(a.Rooms), result.Mobs+len(a.Mobs), result.Items+len(a.Items)
	}
	if verify(result.Files, &problems); problems.HasErrors() {
		return nil, problems
	}
	result.Files = append(result.Files, loadOrder(result.Files)...)
	for _, a := range areas {
		if tuning := mobRow.ReplaceAllString(classic.Levels[a.Pos.File], ""); strings.TrimSpace(tuning) != "" {
			result.Files = append(result.Files, File{a.ID + ".level", []byte(tuning)})
		}
	}
	return result, problems
}

// withHelps gives each page to the area of its file. A file of helps alone becomes an area with no rooms.
func withHelps(areas []*def.Area, helps []*def.Help) []*def.Area {
	byFile := map[string]*def.Area{}
	for _, a := range slices.Backward(areas) {
		byFile[a.Pos.File] = a
	}
	// Pages of one topic are shown in load order, so a new area goes after that of the page before.
	areas, next := slices.Clone(areas), 0
	for _, page := range helps {
		a := byFile[page.Pos.File]
		if a == nil {
			stem := strings.TrimSuffix(filepath.Base(page.Pos.File), filepath.Ext(page.Pos.File))
			a = &def.Area{Pos: page.Pos, ID: stem, Name: text.Plain(cmp.Or(stem, "help")).Capital()}
			areas, byFile[page.Pos.File] = slices.Insert(areas, next, a), a
		}
		if a.Helps = append(a.Helps, page); len(a.Helps) == 1 {
			next = slices.Index(areas, a) + 1
		}
	}
	return areas
}

func startRoom(areas []*def.Area) (start *def.Room) {
	for _, a := range areas {
		for _, room := range a.Rooms {
			if _, vnum := room.ID.Split(); start == nil || vnum == usualStart {
				start = room
			}
		}
	}
	return start
}

// mobRow matches a level file's line about a vnum, which has no meaning once converted.
var mobRow = regexp.MustCompile(`(?im)^[ \t]*#mobs\[.*\n?`)

func carryRecruitChances(areas []*def.Area) {
	for _, a := range areas {
		for _, mob := range a.Mobs {
			_, id := mob.ID.Split()
			if vnum, err := strconv.Atoi(id); err == nil {
				mob.RecruitChance = a.Settings.Mobs[vnum].RecruitChance
			}
		}
	}
}

// loadOrder lists the files unless their names give the order, which decides who wins a world limit.
func loadOrder(files []File) []File {
	if slices.IsSortedFunc(files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) }) {
		return nil
	}
	var list []byte
	for _, f := range files {
		list = append(list, f.Name+"\n"...)
	}
	return []File{{listName, list}}
}

// verify reads the areas back, so that nothing is written which would not load.
func verify(files []File, problems *problem.List) {
	var found problem.List
	parsed := make([]*area.File, len(files))
	for i, f := range files {
		parsed[i] = area.Parse(source.File{Name: f.Name, Text: string(f.Data)}, &found)
	}
	area.Link(parsed, area.Options{}, &found)
	for _, p := range found {
		if p.Severity == problem.Error {
			problems.Errorf(p.Pos, "once converted, this would not load: %s", p.Message)
		}
	}
}
