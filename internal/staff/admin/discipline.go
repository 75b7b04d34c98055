package admin

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// sanctions are what the staff have forbidden a player.
type sanctions struct {
	Muted  bool `json:"muted,omitempty"`
	Frozen bool `json:"frozen,omitempty"`
}

func sanctionsOn(ch *world.Character) sanctions {
	if s := world.Peek[sanctions](ch); s != nil {
		return *s
	}
	return sanctions{}
}

func installDiscipline(w *world.World, t *command.Table) {
	t.Add("Staff",
		command.Command{Name: "mute", Usage: "PLAYER [on|off]", Summary: "Stop a player talking, or let them talk again.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: onNamed(mute)},
		command.Command{Name: "freeze", Usage: "PLAYER [on|off]", Summary: "Stop a player doing anything but quit, or thaw them.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: onNamed(freeze)},
		command.Command{Name: "disconnect", Usage: "PLAYER", Summary: "Save a player and put them out of the game.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: onNamed(disconnect)},
		command.Command{Name: "rename", Usage: "PLAYER NAME", Summary: "Give a player another name.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: rename},
		command.Command{Name: "resetpassword", Usage: "PLAYER", Summary: "Give a player a random password, which only you are shown.", Rank: def.Admin, NeedsArgs: true, Whole: true, Secret: true, Run: resetPassword},
		command.Command{Name: "rank", Usage: "PLAYER player|builder|admin", Summary: "Change a player's rank.", Rank: def.Admin, NeedsArgs: true, Whole: true, Run: onNamed(changeRank)},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, sanctions]{Name: "sanctions", Version: 1})
	t.MayRun.Add(world.Usual, enforce)
	w.Hooks.MayWrite.Add(world.Usual, mayTalk)
	w.Hooks.MayDelete.Add(world.Usual, func(ch *world.Character) error {
		if sanctionsOn(ch) != (sanctions{}) {
			return world.Refusal("A character who is muted or frozen cannot be deleted.")
		}
		return nil
	})
}

func mayTalk(ch *world.Character) error {
	if sanctionsOn(ch.Principal()).Muted {
		return world.Refusal("The staff have muted you.")
	}
	return nil
}

func enforce(c *command.Call) error {
	switch {
	case sanctionsOn(c.Actor).Frozen && c.Command.Name != "quit":
		return world.Refusal("The staff have frozen you. You can only quit.")
	case talks(c):
		return mayTalk(c.Actor)
	}
	return nil
}

// talks leaves out a channel's name alone, which only turns it off or on.
func talks(c *command.Call) bool {
	return c.Command.Group == "Socials" || c.Args != "" && (c.Command.Group == "Talking" || c.Command.Name == "gtell")
}

func mute(c *command.Call, ch *world.Character) error {
	return sanction(c, ch, &world.Part[sanctions](ch).Muted, "muted")
}

func freeze(c *command.Call, ch *world.Character) error {
	frozen := &world.Part[sanctions](ch).Frozen
	err := sanction(c, ch, frozen, "frozen")
	if *frozen {
		ch.Player.Question = nil
		ch.Follow(nil)
	}
	return err
}

func sanction(c *command.Call, ch *world.Character, imposed *bool, state string) error {
	on, err := c.Switch(*imposed)
	if err != nil {
		return err
	}
	*imposed = on
	ch.Changed()
	if on {
		ch.Sendf("<bad>The staff have %s you.</>", state)
		c.Actor.Sendf("%s is now %s.", ch.Name, state)
	} else {
		ch.Sendf("You are not %s now.", state)
		c.Actor.Sendf("%s is not %s now.", ch.Name, state)
	}
	return nil
}

func disconnect(c *command.Call, ch *world.Character) error {
	if ch.Room == nil {
		return world.Refuse("%s is not playing.", ch.Name)
	}
	ch.Sendf("<bad>The staff have disconnected you.</>")
	c.Actor.Sendf("You disconnect %s.", ch.Name)
	c.World().Keeper.Disconnect(ch)
	return nil
}

func rename(c *command.Call) error {
	from, err := otherName(c)
	if err != nil {
		return err
	}
	if c.Args == "" {
		return command.ErrUsage
	}
	to, err := record.ParseName(c.Args)
	if err != nil {
		return world.Refusal(err.Error())
	}
	announce := deed(func(c *command.Call, ch *world.Character) error {
		ch.Sendf("The staff have changed your name to %s. Log in by that name from now on.", to)
		c.Actor.Sendf("%s is now called %s.", ch.Name, to)
		return nil
	})
	c.World().Keeper.Consult(c.Actor, link.Petition{Plea: link.VetName, Subject: to}, func(ruling link.Ruling) error {
		if !ruling.Granted {
			return world.Refusal(ruling.Text)
		}
		return c.World().Keeper.Rename(c.Actor, from, to, func(ch *world.Character) error { return announce.apply(c, ch) })
	})
	return nil
}

func resetPassword(c *command.Call) error {
	name, err := otherName(c)
	if err != nil {
		return err
	}
	if c.Args != "" {
		return command.ErrUsage
	}
	keeper := c.World().Keeper
	keeper.MakePassword(c.Actor, func(password, hash string) error {
		reset := deed(func(c *command.Call, ch *world.Character) error {
			if !c.Actor.Linked() {
				return world.Refusal("Nobody would see the password.")
			}
			defer c.World().InConfidence()()
			// Whoever stole the old password may have added a key.
			if keys := len(ch.Player.Keys); keys > 0 {
				c.Actor.Sendf("%s loses %s.", ch.Name, text.Count(keys, "SSH key"))
			}
			ch.Player.PasswordHash, ch.Player.Keys = hash, nil
			ch.Changed()
			ch.Send("The staff have reset your password. Ask them for the new one.")
			c.Actor.Sendf("%s's password is now: %s", ch.Name, text.Plain(password))
			// The table logs a secret command without its arguments.
			c.World().Log(link.Info, link.StaffCommand, "player", string(c.Actor.Name), "line", c.Command.Name+" "+name, "outcome", link.OutcomeDone)
			return nil
		})
		return keeper.Lend(c.Actor, name, func(ch *world.Character) error { return reset.apply(c, ch) })
	})
	return nil
}

func changeRank(c *command.Call, ch *world.Character) error {
	rank, known := def.Parse[def.Rank](strings.ToLower(c.Args))
	switch {
	case !known:
		return command.ErrUsage
	case rank > c.Actor.Rank():
		return world.Refusal("You cannot raise anyone above your own rank.")
	case rank == c.Actor.Rank() && sanctionsOn(ch) != sanctions{}:
		return world.Refuse("%s is muted or frozen, and at that rank nobody could lift it. Lift it first.", ch.Name)
	}
	if rank < ch.Rank() {
		ch.Player.Question = nil // such as an open editor
	}
	ch.Player.Rank = rank
	ch.Player.Unseen = ch.Player.Unseen && rank > def.Player
	ch.Changed()
	ch.Sendf("Your rank is now %s.", rank)
	c.Actor.Sendf("%s's rank is now %s.", ch.Name, rank)
	return nil
}
