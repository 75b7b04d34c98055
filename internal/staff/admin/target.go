package admin

import (
	"errors"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/record"
	"fivefold/internal/world"
)

const noSuchPlayer = world.Refusal("There is no player of that name. Give the whole name.")

// deed is what a command does to a character, who may be offline and so in no room.
type deed func(c *command.Call, ch *world.Character) error

// mayActOn allows the actor itself, anyone of lower rank, and their followers.
func mayActOn(actor, ch *world.Character) error {
	principal := ch.Principal()
	if principal.Owner != nil {
		principal = principal.Owner
	}
	if principal != actor && principal.Rank() >= actor.Rank() {
		return world.Refuse("%s does not rank below you.", principal.Name)
	}
	return nil
}

// subordinate passes on the character named next, if the actor may act on it.
func subordinate(c *command.Call, find func(string) (*world.Character, error)) (*world.Character, error) {
	ch, err := find(c.Next())
	if err != nil {
		return nil, err
	}
	return ch, mayActOn(c.Actor, ch)
}

// apply checks ranks as they are now, which may be after a wait for the disk.
func (do deed) apply(c *command.Call, ch *world.Character) error {
	switch {
	case ch == nil:
		return noSuchPlayer
	case c.Actor.Rank() < c.Command.Rank:
		return world.Refusal("You no longer have the rank for that.")
	}
	err := mayActOn(c.Actor, ch)
	if err == nil {
		err = do(c, ch)
	}
	if errors.Is(err, command.ErrUsage) {
		return world.Refusal(c.Command.UsageText())
	}
	return err
}

// onFound makes a command of a deed on whomever find finds, or on a player who
// is offline. A player's whole name beats the start of anyone else's.
func onFound(find func(*command.Call, string) (*world.Character, error), do deed) func(*command.Call) error {
	return func(c *command.Call) error {
		typed := c.Next()
		found, missing := find(c, typed)
		onlyFound := func() error {
			switch {
			case missing != nil:
				return missing
			case found.Removed():
				return command.NobodyHere
			}
			return do.apply(c, found)
		}
		if _, err := record.ParseName(typed); err != nil || missing == nil && command.Select(typed).MatchesWhole(found.Keywords) {
			return onlyFound()
		}
		return c.World().Keeper.Lend(c.Actor, typed, func(ch *world.Character) error {
			if ch == nil {
				return onlyFound()
			}
			return do.apply(c, ch)
		})
	}
}

func onAnyone(do deed) func(*command.Call) error { return onFound((*command.Call).Anyone, do) }

func onPlayer(do deed) func(*command.Call) error { return onFound((*command.Call).OnlinePlayer, do) }

// onNamed makes a command of a deed on another player, online or not, whose whole name is given.
func onNamed(do deed) func(*command.Call) error {
	return func(c *command.Call) error {
		name, err := otherName(c)
		if err != nil {
			return err
		}
		return c.World().Keeper.Lend(c.Actor, name, func(ch *world.Character) error { return do.apply(c, ch) })
	}
}

const notYourself = world.Refusal("You cannot do that to yourself.")

func otherName(c *command.Call) (string, error) {
	typed := c.Next()
	if strings.EqualFold(typed, string(c.Actor.Name)) || strings.EqualFold(typed, "self") || strings.EqualFold(typed, "me") {
		return "", notYourself
	}
	name, err := record.ParseName(typed)
	if err != nil {
		return "", noSuchPlayer
	}
	return name, nil
}

// roomOf is where a character is, or would come back to.
func roomOf(ch *world.Character) *world.Room {
	if ch.Room != nil {
		return ch.Room
	}
	if room := ch.World().Room(ch.Player.SavedRoom); room != nil {
		return room
	}
	return ch.World().Start
}

// place finds a room by its reference, or by someone who is in it.
func place(c *command.Call, typed string) (room *world.Room, by *world.Character, err error) {
	found, err := resolve(c, typed, "room", c.World().Defs.Rooms)
	if err == nil {
		return c.World().Room(found.ID), nil, nil
	}
	if ch, missing := c.Anyone(typed); missing == nil {
		return ch.Room, ch, nil
	}
	return nil, nil, err
}
