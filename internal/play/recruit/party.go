package recruit

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func installParty(w *world.World) {
	registry := RegistryOf(w)
	w.Hooks.Defeat.Add(world.First, spare)
	w.Hooks.MayDismiss.Add(world.Usual, func(o world.Ordering) error {
		if As(o.Follower) != nil {
			return world.Refusal("A recruit is not dismissed: 'bench' it, or 'release' it for good.")
		}
		return nil
	})
	w.Events.Entered.On(func(e world.Entry) {
		if r := world.Peek[roster](e.Who.Principal()); r != nil {
			registry.strays.Add(r)
		}
	})
	w.Events.Round.On(func(*world.World) {
		for _, r := range registry.strays.Drain() {
			if !r.owner.Removed() && !r.gather() {
				registry.strays.Add(r)
			}
		}
	})
}

// gather has those of the party who fell behind catch up, and reports whether all have.
func (r *roster) gather() (together bool) {
	together = true
	for _, recruit := range r.party() {
		switch {
		case recruit.Beside(r.owner):
		case recruit.InFight() || recruit.Has(def.Held|def.Asleep):
			together = false
		default:
			recruit.Position = def.Standing
			recruit.MoveTo(r.owner.Room)
			world.Act{Actor: recruit.Character, Target: r.owner}.ShowOthers("$n catches up with $N.")
		}
	}
	return together
}

// spare takes a felled recruit out of the party before anyone gains by it.
func spare(d *world.Defeat) error {
	recruit := As(d.Victim)
	if recruit == nil {
		return nil
	}
	world.Act{Actor: d.Victim}.ShowOnlookers("<bad>$n is felled, and crawls out of the fight.</>")
	if !recruit.Beside(recruit.Owner) {
		recruit.Owner.Sendf("<bad>%s has been felled, and crawls back to your baggage.</>", recruit.Name)
	}
	recruit.Set(world.HP, 1)
	recruit.leaveField()
	return world.ErrSpared
}

func (r *Recruit) takeField() {
	r.InParty, r.Position = true, def.Standing
	if r.Has(def.Asleep) { // the bench is no cure for a sleeping spell
		r.Position = def.Sleeping
	}
	r.Serve(r.Owner)
	r.MoveTo(r.Owner.Room)
	r.Changed()
	world.Act{Actor: r.Character, Target: r.Owner}.ShowOthers("$n falls in beside $N.")
}

func (r *Recruit) leaveField() {
	r.InParty, r.Position = false, def.Standing
	r.Withdraw()
	r.Follow(nil)
	r.Changed()
}

func mayChangeParty(owner *world.Character) error {
	fighting := func(r *Recruit) bool { return r.InFight() }
	if owner.InFight() || slices.ContainsFunc(Of(owner), fighting) {
		return world.Refusal("The party cannot be changed during a fight.")
	}
	return nil
}

func (r *Recruit) atHand() error {
	switch {
	case r.Stabled:
		return world.Refuse("%s is at the stable.", r.Name)
	case r.InParty && !r.Beside(r.Owner):
		return world.Refuse("%s has not caught up with you.", r.Name)
	}
	return nil
}

func field(c *command.Call, r *Recruit) error {
	limit := c.World().Settings.Recruits.PartyLimit
	switch {
	case r.InParty:
		return world.Refuse("%s is in your party already.", r.Name)
	case len(rosterOf(c.Actor).party()) >= limit:
		return world.Refuse("Your party is full, at %s. Bench one first.", text.Count(limit, "recruit"))
	}
	if err := cmp.Or(r.atHand(), mayChangeParty(c.Actor)); err != nil {
		return err
	}
	r.takeField()
	return nil
}

func bench(c *command.Call, r *Recruit) error {
	if !r.InParty {
		return world.Refuse("%s is not in your party.", r.Name)
	}
	if err := mayChangeParty(c.Actor); err != nil {
		return err
	}
	world.Act{Actor: r.Character, Target: c.Actor}.ShowOthers("$n drops back to $N's baggage.")
	r.leaveField()
	return nil
}

func mayUseStable(owner *world.Character) error {
	if !owner.Room.Flags.Has(def.Stable) && len(owner.Room.Def.Pets) == 0 {
		return world.Refusal("There is no stable here.")
	}
	return mayChangeParty(owner)
}

func stable(c *command.Call, r *Recruit) error {
	if err := cmp.Or(mayUseStable(c.Actor), r.atHand()); err != nil {
		return err
	}
	fee := max(r.Level, 1) * c.World().Settings.Recruits.StableFee
	if err := c.Pay(fee); err != nil {
		return err
	}
	r.leaveField()
	r.Stabled = true
	r.Properties[hoursUnfed] = 0
	c.Actor.Sendf("You pay %d gold. %s will be kept fed until you <command>unstable</> it, at any stable.", fee, r.Name.Capital())
	return nil
}

func unstable(c *command.Call, r *Recruit) error {
	if !r.Stabled {
		return world.Refuse("%s is not at a stable.", r.Name)
	}
	if err := mayUseStable(c.Actor); err != nil {
		return err
	}
	r.Stabled = false
	r.Changed()
	c.Actor.Sendf("%s is led out, and rejoins your baggage.", r.Name)
	return nil
}

func release(c *command.Call, r *Recruit) error {
	if err := cmp.Or(r.atHand(), mayChangeParty(c.Actor)); err != nil {
		return err
	}
	c.Confirm(string(text.F("Release %s for good?", r.Name)), func() error {
		if r.Removed() {
			return world.Refusal("It has gone already.")
		}
		if err := mayChangeParty(c.Actor); err != nil {
			return err
		}
		c.Actor.Sendf("You release %s.", r.Name)
		r.Leave()
		return nil
	})
	return nil
}
