// Package circle reads the world files of CircleMUD 3 and tbaMUD.
//
// [Parse] turns one file into records. [Build] joins the files of a world: it
// hands package diku all that the two families share, such as vnums, exits,
// resets and prices, and adds Circle's own flags and shops to what comes back.
package circle

import (
	"path"
	"slices"
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/def"
)

// Dialect is the name of this format in reports.
const Dialect = "circle"

// Parts are the kinds of file in a world. Each is an extension, and the name of a folder.
func Parts() []string { return []string{"zon", "wld", "mob", "obj", "shp"} }

// IsPart reports whether a file is named as a part of a world.
func IsPart(name string) bool { return slices.Contains(Parts(), partOf(name)) }

func partOf(name string) string { return strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) }

// File is one parsed file of a world.
type File struct {
	Name   string
	Counts diku.Counts
	// Failed says that the file has an error. It still holds the records that could be read.
	Failed bool

	zones   []*zone
	rooms   []*room
	mobs    []*mob
	objects []*object
	shops   []*shop
	unused  []diku.Unused
	lost    []int // the vnums of the records that could not be read
}

type zone struct {
	diku.Zone
	low, high int // the vnums that it owns
}

type room struct {
	diku.Room
	flags  def.RoomFlags
	ground def.Terrain
	secret []def.Direction
}

type mob struct {
	diku.Mob
	flags   def.MobFlags
	assists def.Assists
	status  def.Status
	immune  def.Harm
	noun    string // of its attack
}

type object struct {
	diku.Object
	flags  def.ItemFlags
	wear   def.Wear
	status def.Status
	noun   string // of a weapon's attack
}

type shop struct {
	def.Shop
	keeper   int
	products []int
}

// The kinds of thing that are read but have no place in the game.
const (
	unusedScripts     = "DG scripts and their variables"
	unusedDiagonals   = "diagonal exits"
	unusedDeathTraps  = "death traps, which are ordinary rooms here"
	unusedRoomFlags   = "minor room and door flags"
	unusedSectors     = "unknown sectors"
	unusedSpecials    = "special procedures, which are in the server's source code"
	unusedGrudges     = "aggression towards one alignment"
	unusedMobFlags    = "minor mob flags"
	unusedAttributes  = "mobs' attributes and saving throws"
	unusedAffects     = "minor affect and resistance flags"
	unusedItemTypes   = "unknown item types"
	unusedWriting     = "notes and pens, which are ordinary items here"
	unusedItemFlags   = "minor item flags"
	unusedClassLimits = "class limits on items"
	unusedActions     = "items' action messages and timers"
	unusedAttacks     = "unknown attack numbers"
	unusedSpells      = "unknown spell numbers"
	unusedSchedules   = "zones' own reset times and modes"
	unusedConditions  = "resets that depend on the one before, which always run here"
	unusedRemovals    = "resets that remove an object"
	unusedShopTalk    = "shopkeepers' own messages and tempers"
	unusedShopRules   = "shops' rules on whom they serve and which keywords they buy"
	unusedShopBreaks  = "shops' breaks, through which they stay open"
	unusedSecondShops = "second shops of one keeper"
)
