package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"fivefold/internal/def"
)

// place is what a player who knows the world knows of a room.
type place struct {
	prey []string // keywords
	shop bool
}

// atlas holds places by their titles.
type atlas map[string]*place

// adventurer is the habit of playing: it walks, fights, trades and talks, by what it reads.
type adventurer struct {
	atlas        atlas
	chance       *rand.Rand
	name, friend string
	// chatOdds is one in how many commands is a line to everyone.
	chatOdds int

	here      *place // nil if unknown
	exits     []string
	neighbour string
	fighting  bool
}

// fightLag is a round, and the pulse that may pass before the next command is taken.
const fightLag = 2300 * time.Millisecond

// blows are how a character is told that a mob has knocked it down, and blowLag is the longest wait that follows.
var blows = []string{"You land hard", "You go sprawling"}

const blowLag = fightLag

// tellOpening is followed by when the tell was due, so that its hearer can time it.
const tellOpening = "Alive at "

var directions = def.North.Names()

// unable is how the game refuses a character who is in no position to act.
var unable = []string{"in no state for that", "You are asleep", "Type 'stand' first", "In your dreams"}

func marks(own ...string) []string { return append(own, unable...) }

var (
	sightMarks = marks("[Exits:", "too dark to see", "cannot see a thing")
	walkMarks  = append(slices.Clip(sightMarks),
		"You cannot go that way", "The door is", "You are in a fight", "too tired", "you need a boat", "have to fly",
		"room is private", "staff only", "must be level", "only for those", "admits only", "held fast",
	)
	killMarks = marks("Your ", "You miss", "You turn on", "nobody like that", "place of peace", "under protection", "doing your best", "their followers", "on your side", "dodges", "parries", "blocks")
	giveMarks = marks("You give", "nobody like that", "You have only", "cannot hold")
	shopMarks = marks("You buy", "You sell", "no shop here", "shut up shop", "for sale", "That costs", "cannot carry", "not carrying", "too heavy", "hands are full", "will not", "cannot", "keep only")
	sayMarks  = marks("You say", "cannot speak", "no sound")
	tellMarks = marks("You tell", "knew that already", "lost their link", "Nobody of that name")
	fleeMarks = marks("You flee", "You try to flee", "You are not fighting", "there is none", "held fast")
)

func (a *adventurer) next(due time.Time) command {
	roll := a.chance.IntN(100)
	switch {
	case a.chance.IntN(a.chatOdds) == 0:
		return command{line: "chat Is anybody selling a sword?", marks: marks("] " + a.name + ": Is anybody")}
	case a.fighting && roll < 10:
		a.fighting = false
		return command{line: "flee", marks: fleeMarks, lag: fightLag / 2}
	case a.fighting && roll < 70:
		return score
	case roll < 35:
		return a.walk()
	case roll < 45 && a.here != nil && len(a.here.prey) > 0:
		return command{line: "kill " + a.here.prey[a.chance.IntN(len(a.here.prey))], marks: killMarks, lag: fightLag}
	case roll < 55:
		return command{line: "look", marks: sightMarks}
	case roll < 65 && a.here != nil && a.here.shop:
		return command{line: "buy 1", marks: shopMarks}
	case roll < 65 && a.neighbour != "":
		return command{line: "give 1 gold " + a.neighbour, marks: giveMarks}
	case roll < 65:
		return gold
	case roll < 72:
		return command{line: "say Has anyone seen a way out of here?", marks: sayMarks}
	case roll < 75:
		return command{line: fmt.Sprintf("tell %s %s%d. And you?", a.friend, tellOpening, due.UnixMicro()), marks: tellMarks}
	case roll < 90:
		return inventory
	}
	return score
}

func (a *adventurer) walk() command {
	if len(a.exits) == 0 {
		a.exits = append(a.exits, directions...)
	}
	return command{line: a.exits[a.chance.IntN(len(a.exits))], marks: walkMarks}
}

func (a *adventurer) see(text []byte) (s sight) {
	if _, stamp, found := bytes.Cut(text, []byte("tells you '"+tellOpening)); found {
		if stamp, _, found = bytes.Cut(stamp, []byte(".")); found {
			micros, _ := strconv.ParseInt(string(stamp), 10, 64)
			s.told = time.UnixMicro(micros)
		}
	}
	s.floored = slices.ContainsFunc(blows, func(blow string) bool { return bytes.Contains(text, []byte(blow)) })
	a.lookAround(text)
	return s
}

func (a *adventurer) lookAround(text []byte) {
	switch {
	case bytes.Contains(text, []byte("defeated")), bytes.Contains(text, []byte("[Exits:")):
		a.fighting = false
	case bytes.Contains(text, []byte("You are in a fight")):
		a.fighting = true
	}
	above, rest, found := bytes.Cut(text, []byte("[Exits: "))
	if !found {
		return
	}
	a.here, a.neighbour = nil, ""
	for line := range bytes.SplitSeq(above, []byte("\n")) {
		if a.here = a.atlas[string(line)]; a.here != nil {
			break
		}
	}
	exits, below, _ := bytes.Cut(rest, []byte("]"))
	a.exits = a.exits[:0]
	for exit := range bytes.FieldsSeq(exits) {
		if i := slices.Index(directions, string(exit)); i >= 0 {
			a.exits = append(a.exits, directions[i])
		}
	}
	if _, after, found := bytes.Cut(below, []byte("\n"+namePrefix)); found {
		name, _, _ := bytes.Cut(after, []byte(" "))
		a.neighbour = namePrefix + string(name)
	}
}
