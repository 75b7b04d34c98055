// Package diku reads the area files of Merc, Envy and ROM servers.
//
// [Parse] turns one file into records, as written. [Build] then joins the files
// of one world, resolves their vnums and translates them into definitions.
package diku

import (
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// The dialects.
const (
	merc       = "merc"
	envy       = "envy"
	rom        = "rom"
	anyDialect = "any"
)

// File is one parsed area file.
type File struct {
	Name string
	// Dialect is "merc", "envy" or "rom", or "any" if nothing in the file tells them apart.
	Dialect string
	Counts  Counts
	// Failed says that the file has an error. It still holds the records that could be read.
	Failed bool
	// ReadProgram, if the caller sets it, reads a file of the MOBProgs folder beside this one.
	ReadProgram func(name string) (source.File, error)

	areas    []*areaRecord
	helps    []helpRecord
	shops    []shopRecord
	specials []specialRecord
	programs []program // those of #MOBPROGS; the rest are with their mobs
	unused   []Unused
	palette  palette
	notROM   bool  // it has a form that ROM never writes
	lost     []int // vnums that a failed file seems to define
}

// Counts are a file's records, as written.
type Counts struct {
	Rooms, Mobs, Objects, Exits, Resets, Shops, Helps int
}

// Options say how classic files fit into the game.
type Options struct {
	// KeepExits leaves exits leading to rooms that no file has. Such a world can be drawn, but not played.
	KeepExits     bool
	Space         string // the first half of every [def.Ref]
	SilverPerGold int    // how many of ROM's silver coins make one gold
}

// World is what the files of one vnum space define. Every reference in it resolves.
type World struct {
	Areas  []*def.Area
	Helps  []*def.Help
	Unused []Unused
	// Severed lists the rooms with an exit to a vnum that no file has.
	Severed []def.Ref
}

// Unused is one occurrence of something that was read but has no effect.
type Unused struct {
	Kind string // a short plural, such as "gambling games"
	Pos  def.Pos
}

// The kinds of [Unused].
const (
	unusedProgramFiles   = "files of mob programs"
	unusedSocials        = "socials"
	unusedGames          = "gambling games"
	unusedAreaKeys       = "builder lists and other area header keys"
	unusedObjectSpecials = "specials on objects"
	unusedChangers       = "money changers"
	unusedMobClasses     = "class flags on mobs"
	unusedMobFlags       = "minor mob flags"
	unusedAffects        = "minor affect and resistance flags"
	unusedBodies         = "mob mana, sizes, materials and body parts"
	unusedPositions      = "mob positions worse than sleeping"
	unusedRaces          = "unknown races"
	unusedItemTypes      = "unknown item types"
	unusedJukeboxes      = "jukeboxes"
	unusedItemFlags      = "minor item flags"
	unusedMaterials      = "item materials and conditions"
	unusedApplies        = "applies to sex, age, height and the like"
	unusedSpellNumbers   = "unknown spell numbers"
	unusedPortals        = "portal doors and gate flags"
	unusedPostures       = "furniture postures and weight limits"
	unusedRoomFlags      = "minor room and door flags"
	unusedOwners         = "room owners and clans"
	unusedSectors        = "unknown sectors"
)
