// Package bot plays one character through the real engine. It reads the world
// to decide, as a player who knows the game would, and acts only by typing.
package bot

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/engine"
	"fivefold/internal/features"
	"fivefold/internal/link"
	"fivefold/internal/simulate/atlas"
	"fivefold/internal/simulate/report"
	"fivefold/internal/world"
)

const minute = 60 * world.Second

// Plan is the career that a bot is to play.
type Plan struct {
	// Classes are base classes in the order taken, each as soon as it is open.
	Classes []*def.Class
	Race    *def.Race
	// From is the level to start at; above 1, the character is handed its skills and gear.
	From, To int
	Seed     uint64
	// Grounds are the areas to hunt in; none means all.
	Grounds []*def.Area
	// Reach is the most levels above its own that a mob may be for the bot to attack it.
	Reach int
	// Patience is the hours of play without an advance after which the bot is stuck.
	Patience int
	// Trace, if set, gets all that the bot types and is told.
	Trace io.Writer
	// Reached, if set, hears of each new level.
	Reached func(level int)
}

type bot struct {
	console
	plan  Plan
	atlas *atlas.Atlas
	judge judge
	kit   repertoire
	books books

	// barred holds the exits that turned the bot back, until it will try them again.
	barred  map[*world.Exit]world.Pulses
	corpses []*corpse
	deaths  int
	// fedUntil and wateredUntil are its own reckoning.
	fedUntil, wateredUntil world.Pulses
	// nextLesson and nextShopping keep errands from crowding out the hunt.
	nextLesson, nextShopping, nextBreak world.Pulses
	// advanced is set by an advance, until the bot has taken stock.
	advanced bool
	// hunts counts its searches for prey, and fruitless the latest run of them that found none.
	hunts, fruitless int
	// usualRate is the experience a second that its prey has lately promised.
	usualRate float64
	// trouble is the latest thing that held it up.
	trouble string
	// untaught is set while it can find no teacher.
	untaught bool
}

// Play runs a career in a world of its own, to the plan's last level or until the bot is stuck.
func Play(game *def.Game, plan Plan) report.Career {
	e := engine.New(game, world.Options{Seed: plan.Seed, Epoch: 1}, features.All())
	b := &bot{console: console{engine: e, world: e.World(), trace: plan.Trace}, plan: plan, barred: map[*world.Exit]world.Pulses{}}
	b.send(link.Create{Conn: conn, Name: name, Race: plan.Race.Name, Class: plan.Classes[0].Name})
	if b.ch = b.world.Player(name); b.ch == nil {
		return report.Career{Stuck: &report.Stuck{Why: cmp.Or(b.fault, "the game would not create the character")}}
	}
	b.atlas, b.judge = atlas.New(b.world), newJudge(b.ch)
	b.fedUntil = b.world.Hours(b.world.Settings.Recovery.FullHours / 2)
	b.wateredUntil = b.fedUntil
	b.headStart()
	b.openBooks()
	b.world.Events.Defeated.On(b.defeated)
	b.advanced = true
	for b.ch.Level < plan.To && !b.ch.AtTopLevel() {
		if why := b.hopeless(); why != "" {
			return b.closeBooks(&report.Stuck{Level: b.ch.Levels(), Room: string(b.ch.Room.Def.ID), Why: why})
		}
		before := b.world.Now()
		if b.turn(); b.world.Now() == before {
			b.wait(1)
		}
		b.turnPage()
	}
	return b.closeBooks(nil)
}

func (b *bot) hopeless() string {
	if b.fault != "" || b.world.Now()-b.books.lastAdvance < world.Pulses(b.plan.Patience)*60*minute {
		return b.fault
	}
	why := fmt.Sprintf("no advance in %d h of play: %s", b.plan.Patience, cmp.Or(b.trouble, "its kills give too little experience"))
	if !b.hasLight() {
		why += "; it has no light"
	}
	if b.untaught {
		why += "; it can reach no teacher"
	}
	return why
}

// turn does the most pressing thing.
func (b *bot) turn() {
	b.settle()
	switch {
	case b.ch.InFight():
		b.fight(nil)
	case b.ch.Position < def.Sleeping || b.ch.Has(def.Asleep|def.Held):
		b.pass(b.world.Rounds(1), resting)
	case len(b.corpses) > 0 && b.recoverCorpse():
	case b.advanced:
		b.advanced = false
		b.stand()
		b.multiclass()
		b.takeStock()
		b.dress()
	case b.wantsLesson():
		b.takeLesson()
	case b.world.Now() >= b.nextShopping:
		b.goShopping()
	default:
		b.eatAndDrink()
		b.hunt()
	}
}

func (b *bot) multiclass() {
	taken := len(b.ch.Classes)
	if taken < len(b.plan.Classes) && b.ch.MayMulticlass(&b.world.Settings.Advance, b.ch.Adjustment()) == nil {
		b.do("multiclass", b.plan.Classes[taken].Name)
		b.do("yes")
		b.advanced = len(b.ch.Classes) == taken // interrupted: it must try again
	}
}

func (b *bot) defeated(d *world.Defeat) {
	switch {
	case d.Spared:
	case d.Victim == b.ch:
		b.deaths++
		b.advanced = true
		b.books.died(d)
		b.trouble = fmt.Sprintf("it last died at %s", d.Room.Def.ID)
		if d.Victor != nil && d.Victor.Proto != nil {
			b.judge.respect(d.Victor.Proto, afterDeath)
			b.trouble += fmt.Sprintf(", to %s", d.Victor.Proto.ID)
		}
		if d.Remains != nil {
			b.corpses = append(b.corpses, &corpse{Item: d.Remains})
		}
	case d.Victor != nil && d.Victor.Principal() == b.ch:
		b.books.killed()
		b.judge.overcame(d.Victim.Proto)
	}
}

func (b *bot) stand() {
	if b.ch.Position != def.Standing {
		b.do("stand")
	}
}

func (b *bot) huntsIn(area *world.Area) bool {
	return len(b.plan.Grounds) == 0 || slices.Contains(b.plan.Grounds, area.Def)
}
