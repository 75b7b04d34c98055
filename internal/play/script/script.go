// Package script runs the Starlark scripts of mobs, items and rooms.
//
// Events come in the middle of other features' work, so a handler is put off
// with [world.World.Soon] until that is done. Whatever a handler sets off shares
// its budget, which is a [chain].
package script

import (
	"go.starlark.net/starlark"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

type feature struct {
	world    *world.World
	table    *command.Table
	rolls    *dice.Stream
	builtins starlark.StringDict
	programs map[*def.Script]*program
	fighters world.Set[*world.Character]
	running  *run // nil while no script is
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	f := &feature{world: w, table: t, rolls: w.Dice("script"), programs: map[*def.Script]*program{}}
	f.builtins = f.newBuiltins()
	t.Add("Things", command.Command{
		Name: "use", Usage: "THING [[on] TARGET]", Summary: "Work a lever, a bell or some other thing that has a use of its own.",
		Position: def.Resting, NeedsArgs: true, PlayersOnly: true, Priority: command.Rare, Run: f.use,
	})
	t.Add("Fighting", command.Command{
		Name: "surrender", Summary: "Yield to an opponent who is willing to listen.",
		Position: def.Resting, PlayersOnly: true, Whole: true, Offered: f.maySurrender, Run: f.surrender,
	})
	world.SaveWithCharacters(w, world.Section[*world.Character, flags]{Name: "flags", Version: 1})

	w.Events.Entered.On(f.entered)
	w.Events.Stepped.On(f.stepped)
	w.Events.Said.On(f.said)
	w.Events.Shown.On(f.shown)
	w.Events.Offered.On(f.offered)
	w.Events.Gave.On(f.gave)
	w.Events.FightStarted.On(f.fightStarted)
	w.Events.Round.On(func(*world.World) { f.fightRound() })
	w.Events.Defeated.On(f.defeated)
	w.Hooks.Leaving.Add(world.Usual, f.leaving)
	w.Hooks.MayHarm.Add(world.First, f.spareStaff)
	w.Every(world.Pulses(w.Settings.NPC.Seconds)*world.Second, f.tick)
}

// isStaff covers a staff member's followers too.
func isStaff(ch *world.Character) bool { return ch.Principal().Rank() > def.Player }

// spareStaff holds for spells and commands as well as for plain damage.
func (f *feature) spareStaff(h world.Harming) error {
	if f.running != nil && isStaff(h.Victim) {
		return world.Refusal("A script cannot harm the staff.")
	}
	return nil
}
