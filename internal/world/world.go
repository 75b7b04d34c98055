// Package world holds rooms, characters and items, and what all features need
// of them: timers, events, parties, damage and experience. One goroutine owns it.
package world

import (
	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/rules/dice"
)

// Options fix what would otherwise differ from run to run.
type Options struct {
	Seed uint64
	// Epoch is different for each run on one database, and keeps item ids unique.
	Epoch uint64
	// Shared is what the disk holds for the [Commons].
	Shared []record.Shared
	Now    record.Moment
}

// World is the whole of a running game.
type World struct {
	Parts
	Defs     *def.Game
	Settings *def.Settings
	Events   Events
	Hooks    Hooks
	Keeper   Keeper
	Commons  *Commons
	Sky      Sky
	Areas    []*Area
	// Start is where new characters begin.
	Start *Room

	clock
	outbox
	seed       uint64
	streams    map[string]*dice.Stream
	rooms      map[def.Ref]*Room
	skills     map[string]*def.Skill
	behaviours map[string]*def.Behaviour
	players    Set[*Character]
	names      directory
	mobCount   map[*def.Mob]int
	itemCount  map[*def.Item]int
	lastItemID uint64
	changed    Set[*Character]
	sections   []section[*Character]
	itemParts  []section[*Item]
	builtin    builtinItems
}

// New builds the rooms of a game, empty. Features fill them on [Events].Started.
func New(defs *def.Game, opts Options) *World {
	w := &World{
		Defs:       defs,
		Settings:   defs.Settings,
		Sky:        Sky{Hours: defs.Settings.Clock.StartHour},
		Commons:    &Commons{Now: opts.Now},
		seed:       opts.Seed,
		streams:    map[string]*dice.Stream{},
		skills:     map[string]*def.Skill{},
		behaviours: map[string]*def.Behaviour{},
		names:      directory{byKey: map[string]*Character{}},
		mobCount:   map[*def.Mob]int{},
		itemCount:  map[*def.Item]int{},
		lastItemID: opts.Epoch * record.ItemsPerEpoch,
		builtin:    newBuiltinItems(),
	}
	for _, skill := range defs.Skills {
		w.skills[skill.Name] = skill
	}
	for _, behaviour := range defs.Behaviours {
		w.behaviours[behaviour.Name] = behaviour
	}
	w.Commons.Stock(opts.Shared)
	w.layOut(defs)
	w.Every(w.Hours(1), w.passHour)
	w.Every(w.Rounds(1), func() { w.Events.Round.emitGuarded(&w.clock, w) })
	return w
}

// Dice is the stream of rolls of this name.
func (w *World) Dice(name string) *dice.Stream {
	if w.streams[name] == nil {
		w.streams[name] = dice.NewStream(w.seed, name)
	}
	return w.streams[name]
}

// Room finds a room, or nil.
func (w *World) Room(ref def.Ref) *Room { return w.rooms[ref] }

// Skill finds a skill by its exact name, or nil.
func (w *World) Skill(name string) *def.Skill { return w.skills[name] }

// Players lists the players in the world, link-dead ones included.
func (w *World) Players() []*Character { return w.players.Snapshot() }

// PlayerCount is how many [World.Players] there are.
func (w *World) PlayerCount() int { return w.players.Len() }

// Admit puts a player into the world.
func (w *World) Admit(ch *Character, room *Room) {
	w.players.Add(ch)
	w.names.add(string(ch.Name), ch)
	ch.MoveTo(room)
	Act{Actor: ch}.ShowPassing("$n has entered the game.")
	w.Events.Joined.Emit(ch)
}

// MobCount is how many mobs of a prototype are in the world, leaving out players' own.
func (w *World) MobCount(proto *def.Mob) int { return w.mobCount[proto] }

// ItemCount is how many items of a prototype there are.
func (w *World) ItemCount(proto *def.Item) int { return w.itemCount[proto] }

// TakeChanged lists, once, the players who need saving.
func (w *World) TakeChanged() []*Character { return w.changed.Drain() }
