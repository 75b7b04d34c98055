package tinker

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// attachments are kept as the contents of an item that is no container, so
// that they move, weigh and are saved with it.
func attachments(host *world.Item) []*world.Item {
	if host.Proto.Container != nil {
		return nil
	}
	return host.Contents
}

// fitted sums one thing that an item's attachments give.
func fitted(host *world.Item, gives func(*def.Attachment) int) (sum int) {
	for _, part := range attachments(host) {
		sum += gives(part.Proto.Attachment)
	}
	return sum
}

func fits(part, host *def.Item) bool {
	a := part.Attachment
	return a != nil && host.Container == nil && host.Attachment == nil && (slices.Contains(a.Fits, host.ID) || slices.Contains(a.Kinds, host.Kind))
}

func installParts(w *world.World) {
	w.Events.Fitting.On(func(f world.Fitting) {
		for _, part := range attachments(f.Item) {
			f.Add(&part.Proto.Traits)
		}
	})
	w.Events.Examined.On(func(sheet *world.Sheet) {
		if sheet.Item == nil {
			return
		}
		for _, part := range attachments(sheet.Item) {
			sheet.Addf("It is fitted with %s.", part.Name)
		}
	})
}

// twoItems finds two different things that the actor has, the first of them loose.
func twoItems(c *command.Call, littleWords ...string) (first, second *world.Item, err error) {
	a, b := c.PairBefore(func(rest string) bool { return len(c.Items(rest, c.Actor.Items)) > 0 }, littleWords...)
	if b == "" {
		return nil, nil, command.ErrUsage
	}
	if first, err = c.Carried(a); err != nil {
		return nil, nil, err
	}
	if second, err = c.Owned(b); second == first {
		// "merge oil oil" means another of the same.
		others := slices.DeleteFunc(slices.Clone(c.Actor.Items), func(it *world.Item) bool { return it == first })
		if others = c.Items(b, others); len(others) == 0 {
			return nil, nil, world.Refusal("That takes two different things.")
		}
		second = others[0]
	}
	if err == nil && first.Flags.Has(def.NoDrop) {
		err = world.Refuse("You cannot let go of %s: it is cursed.", first.Name)
	}
	return first, second, err
}

// botch is the price of a failed attachment or merge.
func botch(ch *world.Character, a, b *world.Item, result int) {
	a.Wither(-result)
	b.Wither(-result)
	world.Act{Actor: ch, Item: a, Other: b}.Show("$n botch[es] the job, and $p and $P are the worse for it.")
	ch.Sendf("They are now at %d%% and %d%%.", a.Condition, b.Condition)
}

func planAttach(c *command.Call) (*attempt, error) {
	ch := c.Actor
	part, host, err := twoItems(c, "to", "on", "onto")
	if err != nil {
		return nil, err
	}
	act, spec := world.Act{Actor: ch, Item: part, Other: host}, part.Proto.Attachment
	switch {
	case !fits(part.Proto, host.Proto):
		return nil, act.Refuse("$p does not fit $P. Type 'recipes' to see what does.")
	case slices.ContainsFunc(attachments(host), func(other *world.Item) bool { return other.Proto.ID == part.Proto.ID }):
		return nil, act.Refuse("$P has one of those already.")
	case spec.Trigger != def.NoTrigger && triggerOf(host) != def.NoTrigger:
		return nil, act.Refuse("$P has a detonator already.")
	case len(attachments(host)) >= c.World().Settings.Tinker.Attachments:
		return nil, act.Refuse("$P has no room for another part.")
	}
	if err := ch.MayUse(part); err != nil {
		return nil, err
	}
	return &attempt{check: spec.Check, modifier: spec.Modifier, because: "the fineness of the work", seconds: spec.Seconds, resolve: func(result int) {
		if result < 0 {
			botch(ch, part, host, result)
			return
		}
		part.PutIn(host)
		ch.Refresh()
		act.Show("$n attach[es] $p to $P.")
	}}, nil
}

func detach(c *command.Call) error {
	ch := c.Actor
	partName, hostName := c.Pair("from")
	hosts := c.Items(hostName, ch.Items)
	if len(hosts) == 0 {
		partName, hosts = c.Args, ch.Items
	}
	var parts []*world.Item
	for _, host := range hosts {
		parts = append(parts, attachments(host)...)
	}
	return c.Each(c.Items(partName, parts), world.Refusal("Nothing of yours has such a part attached."), func(part *world.Item) error {
		if err := ch.MayCarry(part, ch); err != nil {
			return err
		}
		world.Act{Actor: ch, Item: part, Other: part.Container}.Show("$n detach[es] $p from $P.")
		part.GiveTo(ch)
		ch.Refresh()
		ch.Lag(c.World().Rounds(1))
		return nil
	})
}

// fittings adds what an item can be attached to, and what can be attached to it.
func fittings(sheet *world.Sheet, w *world.World, proto *def.Item) {
	if spec := proto.Attachment; spec != nil {
		hosts := namesOf(w, spec.Fits...)
		for _, kind := range spec.Kinds {
			hosts = append(hosts, text.F("any %s", kind))
		}
		if len(hosts) > 0 {
			sheet.Addf("  attach it to %s%s", text.List(hosts, "or"), test(spec.Check, spec.Modifier))
		}
	}
	for _, area := range w.Defs.Areas {
		for _, part := range area.Items {
			if fits(part, proto) {
				sheet.Addf("  attach %s to it%s", part.Name, test(part.Attachment.Check, part.Attachment.Modifier))
			}
		}
	}
}

// namesOf names items, leaving out those whose area has gone.
func namesOf(w *world.World, refs ...def.Ref) (names []text.Text) {
	for _, ref := range refs {
		if proto := w.Defs.Items[ref]; proto != nil {
			names = append(names, proto.Name)
		}
	}
	return names
}

func test(which def.Check, modifier int) text.Text {
	switch {
	case which == def.NoCheck:
		return ""
	case modifier == 0:
		return text.F(" <dim>(%s)</>", which)
	}
	return text.F(" <dim>(%s %+d)</>", which, modifier)
}
