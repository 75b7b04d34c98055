package script

import (
	"go.starlark.net/starlark"

	"fivefold/internal/command"
	"fivefold/internal/world"
)

// useLag keeps a player from working an item as fast as they can type.
const useLag = world.Second / 2

func (f *feature) use(c *command.Call) error {
	usable := func(it *world.Item) bool { return f.handler(item{it}, "on_use") != nil }
	name, rest := c.Args, ""
	if _, err := c.NearbyFor(name, usable); err != nil {
		name, rest = c.PairBefore(func(rest string) bool {
			_, err := target(c, rest)
			return err == nil
		}, "on", "with", "at")
	}
	it, err := c.NearbyFor(name, usable)
	if err != nil {
		return err
	}
	if !usable(it) {
		return world.Refuse("You can think of no special way to use %s.", it.Name)
	}
	if err := c.Actor.MayUse(it); err != nil {
		return err
	}
	aim, err := target(c, rest)
	if err != nil {
		return err
	}
	c.Actor.Lag(useLag)
	r := f.newRun(item{it})
	r.user = c.Actor
	if !r.call(f.handler(r.me, "on_use"), r.me, character{c.Actor}, aim) {
		return world.Refusal("Nothing happens.")
	}
	return nil
}

// target finds a character or else an item. With no name it is None.
func target(c *command.Call, name string) (starlark.Value, error) {
	if name == "" {
		return starlark.None, nil
	}
	if ch, err := c.Someone(name); err == nil {
		return character{ch}, nil
	}
	it, err := c.Nearby(name)
	return itemOrNone(it), err
}

func (f *feature) maySurrender(ch *world.Character) bool {
	return ch.Opponent != nil && f.handler(character{ch.Opponent}, "on_surrender") != nil
}

func (f *feature) surrender(c *command.Call) error {
	ch, foe := c.Actor, c.Actor.Opponent
	act := world.Act{Actor: ch, Target: foe}
	switch {
	case foe == nil:
		return world.Refusal("You are not fighting anyone.")
	case !f.maySurrender(ch):
		return act.Refuse("$N takes no prisoners.")
	}
	ch.Lag(f.world.Rounds(1))
	act.Show("$n yield[s] to $N.")
	me := character{foe}
	if !f.newRun(me).call(f.handler(me, "on_surrender"), me, character{ch}) {
		return act.Refuse("$N fights on.")
	}
	// Followers would otherwise draw their master back in at the next round.
	for _, member := range ch.Party() {
		if member.Principal() == ch && (member.Opponent == foe || foe.Opponent == member) {
			member.LeaveFight()
		}
	}
	return nil
}
