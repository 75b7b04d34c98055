package explore

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func walk(direction def.Direction) func(*command.Call) error {
	return func(c *command.Call) error { return takeStep(c.Actor, direction) }
}

func takeStep(ch *world.Character, direction def.Direction) error {
	if err := tryStep(ch, ch.Room.Exits[direction]); err != nil {
		ch.Publish(link.RoomWrongDir(direction.String()[:1]))
		return err
	}
	ch.Lag(world.Pulses(ch.World().Settings.Travel.StepLag))
	return nil
}

func tryStep(ch *world.Character, exit *world.Exit) error {
	if ch.InFight() {
		return world.Refusal("You are in a fight! Type 'flee' to break away.")
	}
	if ch.Beside(ch.Master) {
		return world.Refuse("You will not leave %s.", ch.Master.Name)
	}
	if ch.Wants(world.AutoDoor) && exit != nil && exit.To != nil && exit.Shut() && !exit.Concealed() && !ch.Has(def.Held|def.PassDoor) {
		if err := openInPassing(ch, exit); err != nil {
			return err
		}
	}
	return ch.Step(exit, false)
}

// openInPassing leaves a door that it has no key for to be refused in the usual words.
func openInPassing(ch *world.Character, exit *world.Exit) error {
	shutter := world.Shutter{Exit: exit}
	if exit.State == def.Locked && !usesKeyUnasked(ch, shutter) {
		return nil
	}
	if err := openShutter(ch, shutter); err != nil {
		return err
	}
	if ch.Room != exit.From || ch.Position != def.Standing || ch.InFight() {
		return world.Refusal("You get no further.") // the door was trapped
	}
	return nil
}

// mayPassGates keeps characters out of rooms that are not for them.
func mayPassGates(step *world.Step) error {
	ch, room := step.Who, step.To
	player := ch.Principal()
	switch {
	case !player.IsPlayer():
		if room.Flags.Has(def.NoMob | def.StaffOnly) {
			return world.Refusal("You cannot go that way.")
		}
	case player.Rank() > def.Player:
	case room.Flags.Has(def.StaffOnly):
		return world.Refusal("That way is for the staff only.")
	case player.ECL() < room.Def.MinLevel:
		return world.Refuse("You must be level %d to go there.", room.Def.MinLevel)
	case room.Def.MaxLevel > 0 && player.ECL() > room.Def.MaxLevel:
		return world.Refuse("That place is only for those up to level %d.", room.Def.MaxLevel)
	case ch.IsPlayer() && full(room):
		return world.Refusal("That room is private, and it is full.")
	}
	return nil
}

func full(room *world.Room) bool {
	return room.Flags.Has(def.Solitary) && room.PlayerCount() >= 1 || room.Flags.Has(def.Private) && room.PlayerCount() >= 2
}

// mayCrossTerrain asks only about the room ahead, so that one whose spell ends
// can still come down or ashore. A master's mobs get by as their master does.
func mayCrossTerrain(step *world.Step) error {
	if step.Exit == nil {
		return nil
	}
	ch, guide := step.Who, step.Who.Principal()
	isBoat := func(it *world.Item) bool { return it.Proto.Kind == def.KindBoat }
	switch terrain := step.To.Def.Terrain; {
	case terrain == step.From.Def.Terrain && (terrain == def.Air || !ch.IsPlayer()):
	case terrain == def.Air && !guide.Has(def.Flying):
		return world.Refusal("You would have to fly.")
	case terrain == def.DeepWater && !guide.Has(def.Flying|def.Swimming|def.Gills) && guide.Find(isBoat) == nil:
		return world.Refusal("The water is deep: you need a boat.")
	case terrain == def.Underwater && !guide.IsPlayer() && !guide.Has(def.Gills):
		return world.Refusal("You cannot breathe there.")
	}
	if ch.IsPlayer() && ch.Left(world.Moves) < stepCost(step) {
		return world.Refusal("You are too tired. Rest a while.")
	}
	return nil
}

func stepCost(step *world.Step) int {
	s := step.Who.World().Settings
	cost := (s.Terrains[int(step.From.Def.Terrain)].Moves + s.Terrains[int(step.To.Def.Terrain)].Moves) / 2
	if step.Who.Has(def.Flying) {
		cost = (cost*s.Travel.FlyingPercent + 99) / 100
	}
	return cost
}

func payForStep(step *world.Step) {
	if step.Who.IsPlayer() {
		step.Who.Add(world.Moves, -stepCost(step))
	}
}

func enter(c *command.Call) error {
	portal, err := c.NearbyFor(c.Args, func(it *world.Item) bool { return it.LeadsTo() != nil })
	switch {
	case err != nil:
		return err
	case portal.Proto.Kind != def.KindPortal:
		return world.Refuse("You cannot enter %s.", portal.Name)
	case portal.LeadsTo() == nil:
		return world.Refuse("%s leads nowhere.", portal.Name)
	case c.Actor.Beside(c.Actor.Master):
		return world.Refuse("You will not leave %s.", c.Actor.Master.Name)
	}
	return passThrough(c.Actor, portal)
}

// passThrough takes a character through a portal, and its followers after it while the portal lasts.
func passThrough(ch *world.Character, portal *world.Item) error {
	from, to := ch.Room, portal.LeadsTo()
	if ch.Has(def.Held) {
		return world.Refusal("You are held fast.")
	}
	if err := ch.MayEnter(to); err != nil {
		return err
	}
	act := world.Act{Actor: ch, Item: portal}
	act.Show("$n step[s] into $p.")
	if portal.Uses != def.Endless {
		if portal.Uses--; portal.Uses <= 0 {
			act.Show("$p gutters and is gone.")
			portal.Destroy()
		}
		portal.Changed()
	}
	ch.Teleport(to)
	for _, follower := range ch.Followers() {
		if from == to || portal.Room != from || follower.Room != from || follower.Position != def.Standing || follower.InFight() {
			continue
		}
		follower.Sendf("You follow %s.", ch.Name)
		if err := passThrough(follower, portal); err != nil {
			follower.Send(text.Text(err.Error()))
		}
	}
	return nil
}

func recall(c *command.Call) error {
	ch := c.Actor
	if ch.Room == ch.RecallRoom() {
		ch.Send("You are already there.") // no refusal, so that "recall;3n" goes on
		return nil
	}
	if err := ch.MayRecall(); err != nil {
		return err
	}
	ch.Add(world.Moves, -ch.Left(world.Moves)*c.World().Settings.Travel.RecallPercent/100)
	ch.Send("You shut your eyes and think of somewhere safe.")
	ch.Teleport(ch.RecallRoom())
	return nil
}

func drowns(ch *world.Character) bool {
	return !ch.Has(def.Gills) && !ch.Traits().Immune.Has(def.Drowning)
}

func installDrowning(w *world.World) {
	var divers world.Set[*world.Character]
	w.Events.Entered.On(func(e world.Entry) {
		if e.Who.IsPlayer() && e.Who.Room.Def.Terrain == def.Underwater {
			if !divers.Has(e.Who) && drowns(e.Who) {
				e.Who.Sendf("<bad>You cannot breathe here!</>")
			}
			divers.Add(e.Who)
		}
	})
	w.Events.Round.On(func(*world.World) {
		for _, ch := range divers.Snapshot() {
			switch {
			case ch.Room == nil || ch.Room.Def.Terrain != def.Underwater:
				divers.Remove(ch)
			case drowns(ch):
				damage := max(1, ch.Max(world.HP)*w.Settings.Travel.DrownPercent/100)
				w.Strike(world.Blow{Victim: ch, Amount: damage, Harm: def.Drowning, Told: "$N {are|is} drowning!"})
			}
		}
	})
}
