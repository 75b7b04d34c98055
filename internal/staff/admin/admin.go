// Package admin is the commands by which the staff look after a game.
package admin

import (
	"maps"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/advance"
	"fivefold/internal/rules/xp"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	maxTicks = 240
	// maxLoaded bounds what load may pile up in one pack or room.
	maxLoaded = 200
	maxAward  = 2_000_000_000
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Staff",
		command.Command{Name: "goto", Usage: "ROOM | SOMEONE", Summary: "Go to a room, such as harbour:gate, or to someone.", Rank: def.Builder, NeedsArgs: true, Run: goTo},
		command.Command{Name: "load", Usage: "mob REF | item REF [LEVEL]", Summary: "Make a mob or an item.", Rank: def.Builder, NeedsArgs: true, Run: load},
		command.Command{Name: "advance", Usage: "PLAYER LEVEL", Summary: "Give a player every advance up to a level.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: onPlayer(advanceTo)},
		command.Command{Name: "award", Usage: "PLAYER XP", Summary: "Give experience, without the modifier or the cap.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: onPlayer(award)},
		command.Command{Name: "set", Usage: "SOMEONE FIELD VALUE | SOMEONE SKILL PERCENT", Summary: "Change a character. The fields: " + strings.Join(fieldNames(), ", ") + ".", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: onAnyone(set)},
		command.Command{Name: "restore", Usage: "SOMEONE", Summary: "Heal, feed and cure someone.", Rank: def.Admin, NeedsArgs: true, Run: onAnyone(restore)},
		command.Command{Name: "slay", Usage: "SOMEONE", Summary: "Kill someone here outright. Nobody gains by it.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: slay},
		command.Command{Name: "tick", Usage: "[N]", Summary: "Run the whole game on by so many hours.", Rank: def.Admin, Whole: true, Run: tick},
	)
	installSurvey(t)
	installReach(w, t)
	installSnoop(w, t)
	installDiscipline(w, t)
	installShutdown(w, t)
}

// resolve finds what a reference names. A bare id is looked for in the actor's
// own area first, then anywhere if it is the only one.
func resolve[T any](c *command.Call, typed, kind string, all map[def.Ref]*T) (*T, error) {
	typed = strings.ToLower(typed)
	here, _ := c.Actor.Room.Def.ID.Split()
	for _, ref := range []def.Ref{def.Ref(typed), def.NewRef(here, typed)} {
		if found := all[ref]; found != nil {
			return found, nil
		}
	}
	var known, sameID []string
	for _, ref := range slices.Sorted(maps.Keys(all)) {
		known = append(known, string(ref))
		if _, id := ref.Split(); id == typed {
			sameID = append(sameID, string(ref))
		}
	}
	switch len(sameID) {
	case 0:
		return nil, world.Refuse("There is no %s of that name.%s", kind, command.Suggestion(typed, known))
	case 1:
		return all[def.Ref(sameID[0])], nil
	}
	return nil, world.Refuse("Which do you mean: %s?", text.List(sameID[:min(len(sameID), 10)], "or"))
}

func goTo(c *command.Call) error {
	room, _, err := place(c, c.Args)
	if err == nil {
		c.Actor.Teleport(room)
	}
	return err
}

func load(c *command.Call) error {
	ch, w := c.Actor, c.World()
	kind, typed := strings.ToLower(c.Next()), c.Next()
	switch {
	case typed == "":
		return command.ErrUsage
	case text.HasPrefixFold("mobile", kind):
		proto, err := resolve(c, typed, "mob", w.Defs.Mobs)
		if err != nil {
			return err
		}
		if len(ch.Room.Characters) >= maxLoaded {
			return world.Refuse("This room holds %d characters already. Purge some first.", maxLoaded)
		}
		mob := w.NewMob(proto, ch.Room.Area.Def.Settings)
		mob.Outfit(proto.Wears, proto.Carries)
		mob.MoveTo(ch.Room)
		w.Events.Spawned.Emit(mob)
		world.Act{Actor: ch, Target: mob}.Show("$n call[s] up $N.")
		return nil
	case text.HasPrefixFold("item", kind), text.HasPrefixFold("object", kind):
		return loadItem(c, typed)
	}
	return command.ErrUsage
}

func loadItem(c *command.Call, typed string) error {
	proto, err := resolve(c, typed, "item", c.World().Defs.Items)
	level := 0
	if err == nil && c.Args != "" {
		level, err = command.Number(c.Args, 1, def.MaxLevel)
	}
	if err != nil {
		return err
	}
	if max(len(c.Actor.Items), len(c.Actor.Room.Items)) >= maxLoaded {
		return world.Refuse("You, or this room, have %d items already. Purge some first.", maxLoaded)
	}
	item := c.World().NewItem(proto, level)
	if item.Flags.Has(def.Fixed) || proto.Kind == def.KindMoney {
		item.DropIn(c.Actor.Room)
	} else {
		item.GiveTo(c.Actor)
	}
	world.Act{Actor: c.Actor, Item: item}.Show("$n call[s] up $p.")
	return nil
}

func advanceTo(c *command.Call, ch *world.Character) error {
	if c.Args == "" {
		return command.ErrUsage
	}
	level, err := command.Number(c.Args, 1, c.World().Settings.Advance.TopLevel-ch.Adjustment())
	switch {
	case err != nil:
		return err
	case level <= ch.Level:
		return world.Refuse("%s is level %d already, and levels are never lost.", ch.Name, ch.Level)
	}
	advance.ToLevel(ch, level)
	c.Actor.Sendf("%s is now level %s.", ch.Name, ch.Levels())
	return nil
}

func award(c *command.Call, ch *world.Character) error {
	if c.Args == "" {
		return command.ErrUsage
	}
	amount, err := command.Number(c.Args, 1, maxAward)
	if err != nil {
		return err
	}
	gain := ch.Award(xp.Award{Base: amount, Unscaled: true, Uncapped: true}, roomOf(ch).Area)
	c.Actor.Sendf("%s gains %d experience, and is level %s.", ch.Name, gain, ch.Levels())
	return nil
}

func restore(c *command.Call, ch *world.Character) error {
	ch.EndAffects(def.Ailments)
	ch.Refill()
	ch.Changed()
	c.World().Events.Restored.Emit(ch)
	act := world.Act{Actor: c.Actor, Target: ch}
	act.ShowTo(c.Actor, "You restore $N.")
	if ch != c.Actor {
		act.ShowTo(ch, "$n has restored you.")
	}
	return nil
}

func slay(c *command.Call) error {
	victim, err := subordinate(c, c.Someone)
	if err != nil {
		return err
	}
	world.Act{Actor: c.Actor, Target: victim}.Show("$n strike[s] $N down.")
	c.World().Defeat(victim, nil)
	return nil
}

func tick(c *command.Call) error {
	hours := 1
	if c.Args != "" {
		var err error
		if hours, err = command.Number(c.Args, 1, maxTicks); err != nil {
			return err
		}
	}
	c.Actor.Sendf("You move the game on by %s.", text.Count(hours, "hour"))
	c.World().Skip(c.World().Hours(hours))
	return nil
}
