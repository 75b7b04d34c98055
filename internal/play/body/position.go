package body

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	spellbound   = world.Refusal("You cannot wake from this sleep.")
	awakeAlready = world.Refusal("You are awake already.")
)

func settle(position def.Position) func(*command.Call) error {
	return func(c *command.Call) error {
		ch := c.Actor
		seat, err := findSeat(c)
		switch {
		case err != nil:
			return err
		case ch.Position == position && seat == ch.Seat:
			return world.Refuse("You are already %s.", position)
		case !ch.Awake() && ch.Has(def.Asleep):
			return spellbound
		}
		told := map[def.Position]text.Template{
			def.Resting: "$n settle[s] down to rest", def.Sitting: "$n sit[s] down", def.Sleeping: "$n go[es] to sleep",
		}[position]
		if !ch.Awake() && position != def.Sleeping {
			told = "$n wake[s] and sit[s] up"
		}
		if seat != nil {
			told += " on $p"
		}
		world.Act{Actor: ch, Item: seat}.Show(told + ".")
		ch.Position, ch.Seat = position, seat
		return nil
	}
}

// findSeat is the furniture named, or else that which the actor is on already.
func findSeat(c *command.Call) (*world.Item, error) {
	if c.Args == "" || strings.EqualFold(c.Args, "down") {
		return c.Actor.Seat, nil
	}
	c.Skip("on", "in", "at")
	found := c.Items(c.Args, c.Floor())
	if len(found) == 0 {
		return nil, command.NotHere
	}
	seat := found[0]
	if seat.Proto.Furniture == nil || seat.Proto.Furniture.Seats == 0 {
		return nil, world.Refuse("%s is no place to rest.", seat.Name)
	}
	taken := 0
	for _, other := range c.Actor.Room.Characters {
		if other != c.Actor && other.Seat == seat {
			taken++
		}
	}
	if taken >= seat.Proto.Furniture.Seats {
		return nil, world.Refuse("There is no more room on %s.", seat.Name)
	}
	return seat, nil
}

func stand(c *command.Call) error {
	ch := c.Actor
	told := text.Template("$n stand[s] up.")
	switch {
	case ch.Position == def.Standing:
		return world.Refusal("You are already standing.")
	case !ch.Awake() && ch.Has(def.Asleep):
		return spellbound
	case !ch.Awake():
		told = "$n wake[s] and stand[s] up."
	}
	ch.Position, ch.Seat = def.Standing, nil
	world.Act{Actor: ch}.Show(told)
	return nil
}

func wake(c *command.Call) error {
	if c.Args == "" && c.Actor.Position == def.Standing {
		return awakeAlready
	}
	if c.Args == "" || !c.Actor.Awake() {
		return stand(c)
	}
	sleeper, err := c.Someone(c.Args)
	act := world.Act{Actor: c.Actor, Target: sleeper}
	switch {
	case err != nil:
		return err
	case sleeper == c.Actor:
		return awakeAlready
	case sleeper.Awake():
		return world.Refuse("%s is awake already.", sleeper.Name)
	case sleeper.Has(def.Asleep) || sleeper.Position < def.Sleeping:
		return act.Refuse("$N cannot be woken.")
	}
	sleeper.Position = def.Resting
	act.Show("$n wake[s] $N.")
	return nil
}
