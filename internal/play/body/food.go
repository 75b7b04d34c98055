package body

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func eat(c *command.Call) error {
	ch := c.Actor
	food, err := c.OwnedFor(c.Args, func(it *world.Item) bool { return it.Proto.Food != nil || it.Proto.Kind == def.KindPill })
	if err != nil {
		return err
	}
	act := world.Act{Actor: ch, Item: food}
	n, full := world.Part[needs](ch), c.World().Settings.Recovery.FullHours
	switch {
	case food.Proto.Kind == def.KindPill:
		if err := ch.MayUse(food); err != nil {
			return err
		}
		act.Show("$n swallow[s] $p.")
	case food.Proto.Food == nil:
		return act.Refuse("You cannot eat $p.")
	case ch.IsPlayer() && n.Fed >= full:
		return world.Refusal("You are too full to eat.")
	default:
		act.Show("$n eat[s] $p.")
		if n.Fed == 0 && ch.IsPlayer() {
			ch.Send("You are no longer hungry.")
		}
		n.Fed = min(full, n.Fed+max(1, food.Proto.Food.Hours))
	}
	ch.Consume(food)
	return nil
}

func isFountain(it *world.Item) bool { return it.Proto.Kind == def.KindFountain }

func isVessel(it *world.Item) bool { return it.Proto.Kind == def.KindDrink }

func holdsLiquid(it *world.Item) bool { return isFountain(it) || isVessel(it) && it.Uses != 0 }

// fountains can be found by ear and touch, so the dark does not hide them.
func fountains(c *command.Call) []*world.Item {
	return slices.DeleteFunc(c.Floor(), func(it *world.Item) bool { return !isFountain(it) })
}

// findDrink goes by a thing's name or else its liquid's. With neither, a fountain
// comes first, then what quenches thirst.
func findDrink(c *command.Call) (*world.Item, error) {
	c.Skip("from")
	named, err := c.NearbyFor(c.Args, holdsLiquid)
	if err == nil && holdsLiquid(named) {
		return named, nil
	}
	selector := command.Select(c.Args)
	sources := slices.DeleteFunc(append(fountains(c), c.Actor.Items...), func(it *world.Item) bool {
		return !holdsLiquid(it) || c.Args != "" && !selector.Matches([]string{it.Liquid.Name})
	})
	quenches := func(it *world.Item) bool { return it.Liquid.Alcohol == 0 && !it.Liquid.Salty }
	switch {
	case len(sources) > 0:
		return sources[max(0, slices.IndexFunc(sources, quenches))], nil
	case c.Args == "":
		return nil, world.Refusal("You have nothing to drink, and there is no fountain here.")
	}
	return named, err
}

func drink(c *command.Call) error {
	ch, s := c.Actor, &c.World().Settings.Recovery
	vessel, err := findDrink(c)
	if err != nil {
		return err
	}
	liquid, n := vessel.Liquid, world.Part[needs](ch)
	act := world.Act{Actor: ch, Item: vessel, Text: text.Plain(liquid.Name)}
	switch {
	case vessel.Proto.Drink == nil:
		return act.Refuse("You cannot drink from $p.")
	case vessel.Uses == 0 && !isFountain(vessel):
		return act.Refuse("$p is empty.")
	case liquid.Alcohol > 0 && IntoxicationOf(ch) == Drunk:
		return world.Refusal("You have had quite enough.")
	case liquid.Alcohol == 0 && ch.IsPlayer() && n.Watered >= s.FullHours:
		return world.Refusal("You cannot drink another drop.")
	}
	act.Show("$n drink[s] $t from $p.")
	if !isFountain(vessel) {
		vessel.Uses--
		vessel.Changed()
	}
	before := complaints(ch)
	if liquid.Salty {
		n.Watered = max(0, n.Watered-s.DraughtHours)
	} else {
		if n.Watered == 0 && ch.IsPlayer() {
			ch.Send("You are no longer thirsty.")
		}
		n.Watered = min(s.FullHours, n.Watered+s.DraughtHours)
	}
	n.Drunk += liquid.Alcohol
	for _, complaint := range complaints(ch) {
		if !slices.Contains(before, complaint) {
			ch.Sendf("You are %s.", complaint)
		}
	}
	if vessel.Flags.Has(def.Tainted) {
		ch.Sicken(vessel.Level)
	}
	return nil
}

func ownVessel(c *command.Call, typed string) (*world.Item, error) {
	vessel, err := c.OwnedFor(typed, isVessel)
	if err == nil && !isVessel(vessel) {
		return nil, world.Refuse("%s does not hold liquids.", vessel.Name)
	}
	return vessel, err
}

// vessels parts the arguments into two names, unless together they name one vessel.
func vessels(c *command.Call, littleWords ...string) (first, second string) {
	if _, err := ownVessel(c, c.Args); err == nil {
		return c.Args, ""
	}
	return c.Pair(littleWords...)
}

func fill(c *command.Call) error {
	what, from := vessels(c, "from", "at", "in")
	vessel, err := ownVessel(c, what)
	if err != nil {
		return err
	}
	if from == "" {
		if here := fountains(c); len(here) > 0 {
			return decant(c.Actor, here[0], vessel)
		}
		return world.Refusal("There is no fountain here.")
	}
	source, err := c.NearbyFor(from, holdsLiquid)
	switch {
	case err != nil:
		return err
	case !holdsLiquid(source):
		return world.Refuse("There is nothing to draw from %s.", source.Name)
	}
	return decant(c.Actor, source, vessel)
}

func pour(c *command.Call) error {
	c.Skip("out")
	from, to := vessels(c, "in", "into")
	source, err := ownVessel(c, from)
	switch {
	case err != nil:
		return err
	case source.Uses == 0:
		return world.Refuse("%s is empty.", source.Name)
	case to == "" || strings.EqualFold(to, "out"):
		world.Act{Actor: c.Actor, Item: source}.Show("$n empt[y|ies] $p onto the ground.")
		source.Uses, source.Flags = 0, source.Flags&^def.Tainted
		source.Changed()
		return nil
	}
	vessel, err := ownVessel(c, to)
	if err != nil {
		return err
	}
	return decant(c.Actor, source, vessel)
}

func decant(ch *world.Character, source, vessel *world.Item) error {
	act := world.Act{Actor: ch, Item: vessel, Other: source, Text: text.Plain(source.Liquid.Name)}
	amount := vessel.Proto.Drink.Capacity - vessel.Uses
	switch {
	case source == vessel:
		return act.Refuse("$p cannot be poured into itself.")
	case vessel.Uses > 0 && vessel.Liquid.Name != source.Liquid.Name:
		return act.Refuse("$p has something else in it. Pour that out first.")
	case amount <= 0:
		return act.Refuse("$p is full already.")
	case !isFountain(source):
		amount = min(amount, source.Uses)
		source.Uses -= amount
		source.Changed()
	}
	vessel.Uses, vessel.Liquid = vessel.Uses+amount, source.Liquid
	vessel.Flags |= source.Flags & def.Tainted
	vessel.Changed()
	act.Show("$n fill[s] $p with $t from $P.")
	return nil
}
