package diku

import "fivefold/internal/def"

// head is what every mob, object and room starts with.
type head struct {
	pos  def.Pos
	vnum int
}

// areaRecord is a header with what follows it.
type areaRecord struct {
	pos       def.Pos // of the header; zero if the file has none
	name      string
	title     string // by custom "{ 5 35} Author  Area Name"
	author    string
	low, high int // levels, where they are stated apart from the title
	message   string
	recall    head

	mobs    []*mobRecord
	objects []*objectRecord
	rooms   []*roomRecord
	resets  []resetRecord
}

func (a *areaRecord) hasHeader() bool { return a.pos.Line > 0 }

// shape is the grammar of a mob or an object. It may differ between the sections of a file.
type shape int

const (
	mercShape shape = iota
	envyShape
	romShape
	oldShape   // Merc's, in ROM's #MOBOLD and #OBJOLD
	ultraShape // UltraEnvy's #NEWOBJECTS
)

func (s shape) dialect() string { return [...]string{merc, envy, rom, rom, envy}[s] }

type mobRecord struct {
	head
	shape                              shape
	keywords, short, long, description string
	race                               string
	flags                              mobBits
	alignment, level                   int
	sex, position                      string
	wealth                             int // in silver
	programs                           []program

	// The rest is ROM's alone.
	removed        mobBits
	group, hitroll int
	hp, damage     def.Dice
	attack         string
	armour         [3]int // against pierce, bash and slash
}

type mobBits struct {
	act, affect, offence, immune, resist, vulnerable bits
}

// program is a mob program, or the link between a mob and one kept elsewhere.
type program struct {
	pos               def.Pos
	mob               int // for a link in Merc's #MOBPROGS
	vnum              int // of a ROM program
	trigger, argument string
	script            string
	scriptPos         def.Pos // zero for a link
	file              string  // in Merc's MOBProgs folder
}

type objectRecord struct {
	head
	shape                 shape
	keywords, short, long string
	itemType              int    // 0 if ROM's word for it is unknown
	typeWord              string // ROM's
	extra, wear           bits
	values                [5]value
	level, weight, cost   int
	material              string
	worn                  bool // in less than perfect condition
	details               []detailRecord
	applies               []apply
}

// value is one of an object's values. Its dialect and type decide which half is set.
type value struct {
	number int
	word   string
}

// apply is a change to whoever wears an object.
type apply struct {
	pos          def.Pos
	stat, amount int
	where        byte // which of the wearer's flags gain the bits: A, I, R or V
	bits         bits
}

type detailRecord struct{ keywords, text string }

type roomRecord struct {
	head
	name, description  string
	flags              bits
	sector             int
	healRate, manaRate int
	owned              bool // by a player or a clan
	lockBits           bool // its locks are bit sets, as in #ROOMDATA
	exits              []exitRecord
	details            []detailRecord
	romOnly            def.Pos // the first thing in it that only ROM writes
}

type exitRecord struct {
	pos                   def.Pos
	direction             def.Direction
	description, keywords string
	lock, key, to         int
}

type resetRecord struct {
	pos     def.Pos
	command byte
	args    [3]int
	// last is the number that ROM adds to M and P. Elsewhere it is the start of a comment.
	last    int
	hasLast bool
}

type shopRecord struct {
	pos                     def.Pos
	keeper                  int
	buys                    [5]int
	sellPercent, buyPercent int
	opens, closes           int
}

type specialRecord struct {
	pos      def.Pos
	vnum     int
	name     string
	onObject bool
}

type helpRecord struct {
	pos            def.Pos
	level          int
	keywords, text string
}
