// Package diku reads the area files of Merc, Envy and ROM servers.
//
// [Parse] turns one file into records, as written. [Build] then joins the files
// of one world, resolves their vnums and translates them into definitions.
package diku

import (
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// File is one parsed area file.
type File struct {
	Name    string
	Dialect string
	Counts  Counts
	Failed  bool
}

// Counts are a file's records, as written.
type Counts struct {
	Rooms, Mobs, Objects, Exits, Resets, Shops, Helps int
}

// Options say how classic files fit into the game.
type Options struct {
	Space         string
	SilverPerGold int
}

// World is what the files of one vnum space define.
type World struct {
	Areas  []*def.Area
	Helps  []*def.Help
	Unused []Unused
}

// Unused is one occurrence of something that was read but has no effect.
type Unused struct {
	Kind string
	Pos  def.Pos
}

// Parse reads one file.
func Parse(file source.File, problems *problem.List) *File {
	problems.Errorf(def.Pos{File: file.Name}, "this build cannot read classic area files")
	return &File{Name: file.Name, Dialect: "any", Failed: true}
}

// Build joins the files of one vnum space, given in load order.
func Build(files []*File, opts Options, problems *problem.List) World {
	return World{}
}
