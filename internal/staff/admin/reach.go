package admin

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func installReach(w *world.World, t *command.Table) {
	t.Add("Staff",
		command.Command{Name: "at", Usage: "ROOM COMMAND | SOMEONE COMMAND", Summary: "Do one thing somewhere else.", Rank: def.Builder, NeedsArgs: true, Peaceful: true, Run: at},
		command.Command{Name: "purge", Usage: "[MOB|ITEM]", Summary: "Destroy a mob or an item here, or all that belong to no player.", Rank: def.Builder, Whole: true, Run: purge},
		command.Command{Name: "peace", Summary: "Stop the fights in this room.", Rank: def.Builder, Run: peace},
		command.Command{Name: "invis", Usage: "[on|off]", Summary: "Hide from everyone of lower rank.", Rank: def.Builder, Run: invis},
		command.Command{Name: "transfer", Usage: "SOMEONE [ROOM]", Summary: "Bring someone here, or send them to a room.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: onAnyone(transfer)},
		command.Command{Name: "force", Usage: "SOMEONE COMMAND", Summary: "Make someone do something that they could do themselves.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: force},
		command.Command{Name: "echo", Usage: "here WORDS | all WORDS", Summary: "Show a line to this room, or to everyone.", Rank: def.Admin, NeedsArgs: true, Run: echo},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, bool]{
		Name: "unseen", Version: 1,
		Save: func(ch *world.Character) *bool {
			if ch.IsPlayer() && ch.Player.Unseen {
				return new(true)
			}
			return nil
		},
		Load: func(ch *world.Character, unseen *bool) { ch.Player.Unseen = *unseen },
	})
}

func at(c *command.Call) error {
	ch := c.Actor
	room, by, err := place(c, c.Next())
	if err == nil && by != nil {
		err = mayActOn(ch, by)
	}
	word, _ := command.Split(c.Args)
	switch {
	case err != nil:
		return err
	case word == "":
		return command.ErrUsage
	case c.Table.Find(ch, word) == c.Command:
		return world.Refusal("One place at a time.")
	}
	home, seat := ch.Room, ch.Seat
	ch.SlipTo(room)
	defer func() {
		if ch.Room != nil {
			ch.SlipTo(home)
			if seat != nil && seat.Room == home && ch.Position < def.Standing {
				ch.Seat = seat
			}
		}
	}()
	return c.Table.Try(ch, c.Args)
}

func transfer(c *command.Call, ch *world.Character) error {
	to := c.Actor.Room
	if c.Args != "" {
		var err error
		if to, _, err = place(c, c.Args); err != nil {
			return err
		}
	}
	c.Actor.Sendf("You transfer %s to %s.", ch.Name, roomLabel(to))
	if ch.Room == nil {
		ch.Player.SavedRoom = to.Def.ID
		return nil
	}
	if ch != c.Actor {
		world.Act{Actor: c.Actor, Target: ch}.ShowTo(ch, "$n has transferred you.")
	}
	ch.Teleport(to)
	ch.Changed()
	return nil
}

func force(c *command.Call) error {
	ch, err := subordinate(c, c.Anyone)
	if err != nil {
		return err
	}
	word, _ := command.Split(c.Args)
	switch forced := c.Table.Find(ch, word); {
	case word == "":
		return command.ErrUsage
	case ch == c.Actor:
		return notYourself
	case forced == nil:
		return world.Refuse("%s has no such command.", ch.Name)
	case forced.Whole || forced.Rank > def.Player:
		return world.Refuse("Nobody can be forced to use '%s'.", forced.Name)
	case ch.IsPlayer() && ch.Player.Question != nil:
		return world.Refuse("%s is in the middle of answering a question.", ch.Name)
	}
	act := world.Act{Actor: c.Actor, Target: ch, Text: text.Plain(c.Args)}
	act.ShowTo(c.Actor, "You force $N to '$t'.")
	act.ShowTo(ch, "$n forces you to '$t'.")
	err = c.Table.Try(ch, c.Args)
	if ch.IsPlayer() && ch.Player.Question != nil {
		ch.Player.Question = nil
		ch.Send("The question is withdrawn.")
		return world.Refusal("That needs the player's own consent, so nothing was done.")
	}
	if err != nil {
		return world.Refuse("%s tries, and is told: \"%s\"", ch.Name, err.Error())
	}
	return nil
}

func purge(c *command.Call) error {
	if c.Args != "" {
		return purgeOne(c)
	}
	mobs, items := 0, 0
	for _, ch := range c.Actor.Room.Occupants() {
		if !ch.Principal().IsPlayer() && ch.Owner == nil && !ch.Removed() {
			ch.Remove()
			mobs++
		}
	}
	for _, item := range c.Floor() {
		if item.Owner == nil {
			item.Destroy()
			items++
		}
	}
	c.Actor.Sendf("You purge %s and %s.", text.Count(mobs, "mob"), text.Count(items, "item"))
	world.Act{Actor: c.Actor}.ShowOthers("$n clears the room.")
	return nil
}

func purgeOne(c *command.Call) error {
	if ch, err := c.Someone(c.Args); err == nil {
		if err := mayActOn(c.Actor, ch); err != nil {
			return err
		}
		if ch.IsPlayer() || ch.Owner != nil {
			return world.Refusal("Players, and their pets and recruits, cannot be purged.")
		}
		world.Act{Actor: c.Actor, Target: ch}.Show("$n banish[es] $N.")
		ch.Remove()
		return nil
	}
	item, err := c.Nearby(c.Args)
	switch {
	case err != nil:
		return err
	case item.Owner != nil:
		return world.Refusal("A player's corpse cannot be purged.")
	}
	world.Act{Actor: c.Actor, Item: item}.Show("$n banish[es] $p.")
	item.Destroy()
	return nil
}

func peace(c *command.Call) error {
	beyond := func(ch *world.Character) bool { return ch != nil && mayActOn(c.Actor, ch) != nil }
	for _, ch := range c.Actor.Room.Occupants() {
		if !beyond(ch) && !beyond(ch.Opponent) && !slices.ContainsFunc(ch.Attackers(), beyond) {
			ch.Fight(nil)
		}
	}
	world.Act{Actor: c.Actor}.Show("$n call[s] for peace.")
	return nil
}

func invis(c *command.Call) error {
	on, err := c.Switch(c.Actor.Player.Unseen)
	if err != nil {
		return err
	}
	c.Actor.Player.Unseen = on
	c.Actor.Changed()
	if on {
		c.Actor.Send("You are now hidden from everyone of lower rank.")
	} else {
		c.Actor.Send("You can be seen again.")
	}
	return nil
}

func echo(c *command.Call) error {
	scope := strings.ToLower(c.Next())
	if c.Args == "" || scope != "here" && scope != "all" {
		return command.ErrUsage
	}
	c.World().SendPlayers(text.Plain(c.Args), func(ch *world.Character) bool { return scope == "all" || ch.Beside(c.Actor) })
	return nil
}
