// Package tinker is what uses the skill checks: locks, traps, mines and bombs,
// guns, lies, and fitting and merging items.
package tinker

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// action is a command that rests on a check. Its plan changes nothing, so that
// 'odds' can make it too.
type action struct {
	name, usage, summary string
	aliases              []string
	inFight              bool
	plan                 func(*command.Call) (*attempt, error)
}

func actions() []action {
	const lock = "DIRECTION | DOOR | CONTAINER"
	return []action{
		{name: "pick", usage: lock, summary: "Pick a lock, with picks.", plan: planPick},
		{name: "pry", usage: lock, summary: "Force a lock with a crowbar. It is loud.", plan: planForce(def.Crowbar)},
		{name: "smash", usage: lock, summary: "Break a lock by main strength. It is loud.", plan: planForce(def.SmashDoor)},
		{name: "blow", usage: lock, summary: "Blow a lock with a shaped charge.", plan: planBlow},
		{name: "defuse", aliases: []string{"untrap"}, usage: "DIRECTION | DOOR | THING", summary: "Disarm a trap, mine or bomb that you have spotted.", plan: planDefuse},
		{name: "plant", usage: "MINE | BOMB ROUNDS | BOMB FREQUENCY", summary: "Bury a mine, or arm a timed or remote bomb.", plan: planPlant},
		{name: "unjam", usage: "[GUN]", summary: "Clear a jammed gun or crossbow.", inFight: true, plan: planUnjam},
		{name: "repair", usage: "THING", summary: "Restore an item's condition, with a repair kit.", plan: planRepair},
		{name: "attach", usage: "PART [to] THING", summary: "Fit a part to an item.", plan: planAttach},
		{name: "merge", aliases: []string{"combine"}, usage: "THING [into] THING", summary: "Work one item into another, by a recipe.", plan: planMerge},
		{name: "lie", usage: "[to SOMEONE]", summary: "Give a false answer to a questioner.", plan: planLie},
	}
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	// None can be ordered, so that a follower does nothing that its owner could not.
	add := func(c command.Command) {
		c.PlayersOnly, c.Priority = true, command.Rare
		t.Add("Tinkering", c)
	}
	for _, a := range actions() {
		add(command.Command{
			Name: a.name, Aliases: a.aliases, Usage: a.usage, Summary: a.summary,
			Position: def.Standing, Peaceful: !a.inFight, NeedsArgs: !strings.HasPrefix(a.usage, "["),
			Run: func(c *command.Call) error {
				planned, err := a.plan(c)
				if err != nil {
					return err
				}
				return planned.make(c.Actor)
			},
		})
	}
	for _, c := range []command.Command{
		{Name: "odds", Usage: "ACTION", Summary: "Learn your chance at something, and what holds it down: 'odds pick north'.", Position: def.Resting, NeedsArgs: true, Run: odds},
		{Name: "search", Summary: "Go over the room for traps and mines.", Position: def.Standing, Peaceful: true, Run: search},
		{Name: "detonate", Usage: "FREQUENCY", Summary: "Set off the remote bombs on a frequency in this area, with a transmitter.", Position: def.Resting, NeedsArgs: true, Whole: true, Run: detonate},
		{Name: "shoot", Aliases: []string{"fire"}, Usage: "[SOMEONE]", Summary: "Shoot the gun or crossbow that you hold. An empty one is loaded instead.", Position: def.Standing, Run: shoot},
		{Name: "prime", Usage: "[AMMUNITION]", Summary: "Load the gun or crossbow that you hold.", Position: def.Resting, Run: prime},
		{Name: "detach", Usage: "PART [from THING]", Summary: "Take a part off an item.", Position: def.Resting, Peaceful: true, NeedsArgs: true, Run: detach},
		{Name: "recipes", Usage: "[THING]", Summary: "See what an item that you have goes with.", Position: def.Resting, Run: recipes},
		{Name: "ask", Usage: "[SOMEONE]", Summary: "Hear what a questioner wants to know.", Position: def.Resting, Run: ask},
		{Name: "confess", Aliases: []string{"truth"}, Usage: "[to SOMEONE]", Summary: "Give a true answer to a questioner.", Position: def.Resting, Peaceful: true, Run: confess},
	} {
		add(c)
	}
	installMorale(w)
	installLocks(w)
	installTraps(w)
	installExplosives(w)
	installGuns(w)
	installParts(w)
	installQuestioners(w)
}
