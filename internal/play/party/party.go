// Package party is following, groups, and orders to followers.
package party

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/talk"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Company",
		command.Command{Name: "follow", Usage: "SOMEONE | self", Summary: "Go wherever someone goes. 'follow self' stops.", Position: def.Resting, NeedsArgs: true, PlayersOnly: true, Run: follow},
		command.Command{Name: "group", Usage: " | FOLLOWER | all", Summary: "See your group, or take a follower in or out of it.", PlayersOnly: true, Priority: command.Common, Run: group},
		command.Command{Name: "dismiss", Usage: "FOLLOWER", Summary: "Stop a player from following you, or send a pet or servant away.", NeedsArgs: true, PlayersOnly: true, Whole: true, Run: dismiss},
		command.Command{Name: "gtell", Aliases: []string{";"}, Usage: "WORDS", Summary: "Speak to your group, wherever they are.", NeedsArgs: true, PlayersOnly: true, Secret: true, Run: groupTell},
		command.Command{Name: "split", Usage: "N", Summary: "Share gold with the players of your group who are here.", Position: def.Resting, NeedsArgs: true, PlayersOnly: true, Priority: command.Rare, Run: split},
		command.Command{Name: "order", Usage: "FOLLOWER COMMAND | all COMMAND", Summary: "Give an order to a creature that obeys you.", Position: def.Resting, NeedsArgs: true, PlayersOnly: true, Run: order},
	)
	w.Events.Looted.On(func(haul world.Haul) {
		if haul.Who.Wants(world.AutoSplit) {
			_ = divide(haul.Who, haul.Gold) // what cannot be shared is kept
		}
	})
	w.Events.Removing.On(func(ch *world.Character) {
		for _, follower := range ch.Followers() {
			follower.Sendf("You stop following %s.", ch.Name)
		}
	})
}

func follow(c *command.Call) error {
	ch := c.Actor
	leader, err := c.Someone(c.Args)
	act := world.Act{Actor: ch, Target: leader}
	switch {
	case err != nil:
		return err
	case leader == ch && ch.Leader == nil:
		return world.Refusal("You are following nobody.")
	case leader == ch.Leader:
		return act.Refuse("You are following $N already.")
	case leader != ch && ch.Leads(leader):
		return act.Refuse("$N is following you; you would go round in circles.")
	case leader != ch && len(leader.Followers()) >= world.MaxFollowers:
		return act.Refuse("$N has too many followers already.")
	}
	if ch.Leader != nil {
		stopFollowing(ch)
	}
	if leader != ch {
		ch.Follow(leader)
		tellBoth(act, "$n now follow[s] $N.")
	}
	return nil
}

func tellBoth(act world.Act, t text.Template) {
	act.ShowTo(act.Actor, t)
	act.ShowTo(act.Target, t)
}

func stopFollowing(ch *world.Character) {
	tellBoth(world.Act{Actor: ch, Target: ch.Leader}, "$n stop[s] following $N.")
	ch.Follow(nil)
}

func anyone(*world.Character) bool { return true }

func dismiss(c *command.Call) error {
	follower, err := c.Among(c.Args, c.Actor.Followers(), anyone, "Nobody like that is following you.")
	switch {
	case err != nil:
		return err
	case follower == c.Actor:
		return command.ErrUsage
	}
	if err := c.World().Hooks.MayDismiss.Run(world.Ordering{Master: c.Actor, Follower: follower}); err != nil {
		return err
	}
	stopFollowing(follower)
	follower.EndAffects(def.Charmed)
	if follower.Owner != nil {
		follower.Disband()
	}
	return nil
}

func group(c *command.Call) error {
	ch := c.Actor
	switch {
	case c.Args == "":
		showGroup(ch)
		return nil
	case strings.EqualFold(c.Args, "all"):
		for _, follower := range ch.Followers() {
			if !follower.Grouped {
				setGrouped(follower, true)
			}
		}
		showGroup(ch)
		return nil
	}
	member, err := c.Among(c.Args, ch.Followers(), anyone, "Only someone who follows you can join your group.")
	switch {
	case err != nil:
		return err
	case member == ch:
		return world.Refusal("You are always in your own group. To leave another's, type 'follow self'.")
	case member.Master != nil:
		return world.Refuse("%s is in your group until you dismiss it.", member.Name)
	}
	setGrouped(member, !member.Grouped)
	return nil
}

func setGrouped(member *world.Character, in bool) {
	member.Grouped = in
	act := world.Act{Actor: member, Target: member.Leader}
	if in {
		tellBoth(act, "$n join[s] $N's group.")
	} else {
		tellBoth(act, "$n leave[s] $N's group.")
	}
}

func showGroup(ch *world.Character) {
	sheet := &world.Sheet{Viewer: ch}
	sheet.Addf("<title>%s's group</>", ch.PartyLeader().Name.Capital())
	for _, member := range ch.Party() {
		sheet.Addf("  %s level %-7s %d/%dhp %d/%dm %d/%dmv", member.Name.Capital().Pad(24), member.Levels(),
			member.Left(world.HP), member.Max(world.HP), member.Left(world.Mana), member.Max(world.Mana),
			member.Left(world.Moves), member.Max(world.Moves))
	}
	ch.Send(sheet.Text())
}

func groupTell(c *command.Call) error {
	members := c.Actor.Party()
	if len(members) == 1 {
		return world.Refusal("You are not in a group.")
	}
	talk.Group(c.Actor, members, text.Plain(c.Args))
	return nil
}

func split(c *command.Call) error {
	amount, err := c.Amount(c.Next())
	if err != nil {
		return err
	}
	return divide(c.Actor, amount)
}

func divide(ch *world.Character, amount int) error {
	others := slices.DeleteFunc(ch.PartyIn(ch.Room), func(member *world.Character) bool { return member == ch || !member.IsPlayer() })
	share := amount / (len(others) + 1)
	switch {
	case len(others) == 0:
		return world.Refusal("No other player of your group is here.")
	case share == 0:
		return world.Refusal("That is too little to share.")
	case slices.ContainsFunc(others, func(member *world.Character) bool { return member.GoldRoom() < share }):
		return world.Refusal("Someone's purse cannot hold their share.")
	}
	for _, member := range others {
		ch.AddGold(-share)
		member.AddGold(share)
		member.Sendf("%s splits %d gold. Your share is %d.", ch.Name, amount, share)
	}
	ch.Sendf("You split %d gold. Your share is %d.", amount, amount-share*len(others))
	return nil
}

func order(c *command.Call) error {
	ch := c.Actor
	servants := slices.DeleteFunc(ch.Followers(), func(f *world.Character) bool { return f.Master != ch || !f.Beside(ch) })
	servants = command.Pick(command.Select(c.Next()), servants, func(f *world.Character) []string { return f.Keywords })
	c.Skip("to")
	switch {
	case c.Args == "":
		return command.ErrUsage
	case len(servants) == 0:
		return world.Refusal("Nobody like that here obeys you.")
	}
	ch.Send("You give the order.")
	for _, servant := range servants {
		if err := obey(c, servant); err != nil {
			ch.Sendf("%s tries, and is told: \"%s\"", servant.Name, err.Error())
		}
	}
	return nil
}

func obey(c *command.Call, servant *world.Character) error {
	if servant.LagLeft() > 0 {
		return world.Refusal("You are still busy.")
	}
	if err := c.World().Hooks.MayOrder.Run(world.Ordering{Master: c.Actor, Follower: servant}); err != nil {
		return err
	}
	return c.Table.Try(servant, c.Args)
}
