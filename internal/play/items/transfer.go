package items

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func isContainer(it *world.Item) bool { return it.Proto.Container != nil }

// containerNamed parts the arguments into what is to be moved and the container.
func containerNamed(c *command.Call, littleWords ...string) (what, where string) {
	return c.PairBefore(func(rest string) bool {
		it, err := c.NearbyFor(rest, isContainer)
		return err == nil && isContainer(it)
	}, littleWords...)
}

func get(c *command.Call) error {
	what, from := containerNamed(c, "from")
	container, err := c.NearbyFor(from, isContainer)
	var contents []*world.Item
	if err == nil && container.Lock == def.Open {
		contents = c.Items(what, container.Contents)
	}
	// "get leather bag" means the bag, unless there is leather in it.
	if from == "" || len(contents) == 0 && len(c.Items(c.Args, c.Floor())) > 0 {
		return getFromFloor(c)
	}
	if err != nil {
		return err
	}
	if err := mayReachInto(c.Actor, container); err != nil {
		return err
	}
	none := world.Refuse("You find nothing like that in %s.", container.Name)
	if command.Select(what).Everything() {
		none = world.Refuse("You find nothing in %s.", container.Name)
	}
	return c.Each(contents, none, func(it *world.Item) error { return take(c.Actor, it) })
}

func getFromFloor(c *command.Call) error {
	items, none := c.Items(c.Args, c.Floor()), command.NotHere
	if command.Select(c.Args).Everything() {
		items = slices.DeleteFunc(items, func(it *world.Item) bool { return it.Flags.Has(def.Fixed) })
		none = "You see nothing here to take."
	}
	return c.Each(items, none, func(it *world.Item) error { return take(c.Actor, it) })
}

func inUse(furniture *world.Item) bool {
	return furniture.Room != nil && slices.ContainsFunc(furniture.Room.Characters, func(ch *world.Character) bool { return ch.Seat == furniture })
}

func mayReachInto(ch *world.Character, container *world.Item) error {
	switch {
	case container.Proto.Container == nil:
		return world.Refuse("%s is not a container.", container.Name)
	case container.Lock != def.Open:
		return world.Refuse("%s is closed.", container.Name)
	}
	return ch.World().Hooks.MayTake.Run(world.Taking{Who: ch, Item: container})
}

func take(ch *world.Character, it *world.Item) error {
	act := world.Act{Actor: ch, Item: it, Other: it.Container}
	money := it.Proto.Kind == def.KindMoney
	switch {
	case it.Flags.Has(def.Fixed):
		return act.Refuse("You cannot take $p.")
	case money && it.Uses > ch.GoldRoom():
		return act.Refuse("Your purse cannot hold $p.")
	case inUse(it):
		return act.Refuse("$p is in use.")
	case !money:
		if err := ch.MayCarry(it, ch); err != nil {
			return err
		}
	}
	if err := ch.World().Hooks.MayLift.Run(world.Taking{Who: ch, Item: it}); err != nil {
		return err
	}
	if it.Container != nil {
		act.Show("$n get[s] $p from $P.")
	} else {
		act.Show("$n get[s] $p.")
	}
	if !money {
		it.GiveTo(ch)
		return nil
	}
	if !it.IsCoins() {
		ch.Sendf("It comes to %d gold.", it.Uses)
	}
	gold, from := it.Uses, it.Container
	ch.AddGold(gold)
	it.Destroy()
	if from != nil && from.Proto.Kind == def.KindCorpse && from.Owner == nil {
		ch.World().Events.Looted.Emit(world.Haul{Who: ch, Gold: gold})
	}
	return nil
}

// Loot takes what is wanted of all that a character can see in a container, as 'get' would.
func Loot(ch *world.Character, container *world.Item, wanted func(*world.Item) bool) {
	found := slices.DeleteFunc(slices.Clone(container.Contents), func(it *world.Item) bool { return !wanted(it) || !ch.SeesItem(it) })
	if len(found) == 0 {
		return
	}
	err := mayReachInto(ch, container)
	if err == nil {
		call := command.Call{Actor: ch}
		err = call.Each(found, nil, func(it *world.Item) error { return take(ch, it) })
	}
	if err != nil {
		ch.Send(text.Text(err.Error()))
	}
}

func mayPartWith(it *world.Item) error {
	if it.Flags.Has(def.NoDrop) {
		return world.Refuse("You cannot let go of %s: it is cursed.", it.Name)
	}
	return nil
}

// notInPack shows the usage to one who names gold without a sum.
func notInPack(c *command.Call, typed string) error {
	selector := command.Select(typed)
	if !selector.Everything() && selector.MatchesWhole([]string{"all gold coin coins"}) && len(c.Items(typed, c.Actor.Items)) == 0 {
		return command.ErrUsage
	}
	return c.NotInPack(typed)
}

func drop(c *command.Call) error {
	ch := c.Actor
	amount, err := c.Coins()
	switch {
	case err != nil:
		return err
	case len(ch.Room.Items) >= world.MaxOnFloor:
		return world.Refusal("There is no room to put anything more down here.")
	case amount > 0 && c.Args != "":
		return command.ErrUsage
	case amount > 0:
		dropCoins(ch, amount)
		return nil
	}
	return c.Each(c.Items(c.Args, ch.Pack()), notInPack(c, c.Args), func(it *world.Item) error {
		if err := mayPartWith(it); err != nil {
			return err
		}
		act := world.Act{Actor: ch, Item: it}
		act.Show("$n drop[s] $p.")
		it.Litter(ch.Room)
		if it.Flags.Has(def.Melts) {
			act.Show("$p melts away.")
			it.Spill()
			it.Destroy()
		}
		return nil
	})
}

func dropCoins(ch *world.Character, amount int) {
	ch.AddGold(-amount)
	world.Act{Actor: ch, Text: text.F("%d gold", amount)}.Show("$n drop[s] $t.")
	for _, pile := range ch.Room.Items {
		if pile.IsCoins() && pile.Uses <= def.MaxGold-amount {
			pile.SetCoins(pile.Uses + amount)
			pile.Litter(ch.Room)
			return
		}
	}
	ch.World().NewCoins(amount).Litter(ch.Room)
}

func put(c *command.Call) error {
	ch := c.Actor
	if amount, err := c.Coins(); amount > 0 || err != nil {
		return world.Refusal("Gold weighs nothing, and stays in your purse.")
	}
	what, where := containerNamed(c, "in", "into", "on")
	if where == "" {
		return command.ErrUsage
	}
	container, err := c.NearbyFor(where, isContainer)
	if err != nil {
		return err
	}
	if err := mayReachInto(ch, container); err != nil {
		return err
	}
	items := c.Items(what, ch.Pack())
	if len(items) > 1 {
		items = slices.DeleteFunc(items, func(it *world.Item) bool { return it == container })
	}
	return c.Each(items, c.NotInPack(what), func(it *world.Item) error {
		act := world.Act{Actor: ch, Item: it, Other: container}
		switch {
		case it == container:
			return act.Refuse("$p will not go inside itself.")
		case container.Proto.Kind == def.KindCorpse:
			return act.Refuse("You cannot put things in $P.")
		case !fits(it, container):
			return act.Refuse("$p will not fit in $P.")
		}
		if err := mayPartWith(it); err != nil {
			return err
		}
		act.Show("$n put[s] $p in $P.")
		it.PutIn(container)
		return nil
	})
}

func fits(it, container *world.Item) bool {
	limits := container.Proto.Container
	return len(container.Contents) < world.MaxContents && nesting(it) < world.MaxNesting &&
		world.TotalWeight(container.Contents)+it.Weight() <= def.Decimal(limits.Capacity)*def.One &&
		(limits.MaxItem == 0 || it.Weight() <= def.Decimal(limits.MaxItem)*def.One)
}

func nesting(it *world.Item) (depth int) {
	for _, inner := range it.Contents {
		depth = max(depth, 1+nesting(inner))
	}
	return depth
}

func give(c *command.Call) error {
	ch := c.Actor
	amount, err := c.Coins()
	if err != nil {
		return err
	}
	what, whom := c.PairBefore(func(rest string) bool {
		_, err := c.Someone(rest)
		return err == nil
	}, "to")
	if amount > 0 {
		c.Skip("to")
		whom = c.Args
	}
	if whom == "" {
		return command.ErrUsage
	}
	receiver, err := c.Someone(whom)
	act := world.Act{Actor: ch, Target: receiver}
	switch {
	case err != nil:
		return err
	case receiver == ch:
		return world.Refusal("It is yours already.")
	case declinesGifts(receiver):
		return act.Refuse("$N politely declines.")
	case amount > receiver.GoldRoom():
		return act.Refuse("$N's purse cannot hold so much.")
	case amount > 0:
		ch.AddGold(-amount)
		receiver.AddGold(amount)
		act.Text = text.F("%d gold", amount)
		act.Show("$n give[s] $t to $N.")
		c.World().Events.Gave.Emit(world.Gift{From: ch, To: receiver, Gold: amount})
		return nil
	}
	return c.Each(c.Items(what, ch.Pack()), notInPack(c, what), func(it *world.Item) error {
		if err := mayPartWith(it); err != nil {
			return err
		}
		if err := receiver.MayCarry(it, ch); err != nil {
			return err
		}
		act.Item = it
		act.Show("$n give[s] $p to $N.")
		it.GiveTo(receiver)
		c.World().Events.Gave.Emit(world.Gift{From: ch, To: receiver, Item: it})
		return nil
	})
}

func declinesGifts(ch *world.Character) bool {
	if !ch.Protected() {
		return false
	}
	offer := &world.Offer{To: ch}
	ch.World().Events.Offered.Emit(offer)
	return !offer.Accepted
}

func sacrifice(c *command.Call) error {
	ch := c.Actor
	return c.Each(c.Items(c.Args, c.Floor()), command.NotHere, func(it *world.Item) error {
		act := world.Act{Actor: ch, Item: it}
		switch {
		case it.Owner != nil || it.Flags.Has(def.Fixed) && it.Proto.Kind != def.KindCorpse:
			return act.Refuse("You cannot destroy $p.")
		case it.Lock != def.Open:
			return act.Refuse("Open $p first.")
		case inUse(it):
			return act.Refuse("$p is in use.")
		}
		if err := c.World().Hooks.MayLift.Run(world.Taking{Who: ch, Item: it}); err != nil {
			return err
		}
		act.Show("$n dispose[s] of $p.")
		it.Spill()
		it.Destroy()
		return nil
	})
}
