package charter

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/language"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const noCharter = world.Refusal("You hold no charter. Type 'charter' to see those on offer.")

func charter(c *command.Call) error {
	verbs := []string{"list", "read", "take", "enter", "leave", "expel", "abandon"}
	i, found := command.ChooseName(cmp.Or(c.Next(), "list"), verbs)
	if !found {
		return command.ErrUsage
	}
	return [...]func(*command.Call) error{list, read, take, enter, leave, expel, abandon}[i](c)
}

func list(c *command.Call) error {
	ch, w := c.Actor, c.World()
	if len(w.Defs.Charters) == 0 && deedOf(ch) == nil {
		return world.Refusal("This game has no charters.")
	}
	offers := newTable("Charter", "Campaign", "Prize", "Standing")
	for _, offer := range w.Defs.Charters {
		standing := text.Text("open")
		switch d := deedOf(ch); {
		case d != nil && d.Scenario == offer.ID:
			standing = text.F("<good>yours</>")
		case hasWon(ch, offer):
			standing = "won"
		case offer.After != nil && !hasWon(ch, offer.After):
			standing = text.F("after %s", text.Plain(offer.After.Name))
		}
		offers.add(text.Plain(offer.Name), text.Plain(offer.Campaign), text.F("%d gold", offer.Scenario.Charter.PrizeGold), standing)
	}
	advice := text.F("Type <command>charter read NAME</> for a briefing. Charters are taken at %s, with <command>charter take NAME</>.", office(w).Def.Name)
	if deedOf(ch) != nil {
		advice = text.F("Your hospice is reached from %s, with <command>charter enter</>.", office(w).Def.Name)
	}
	ch.Page(offers.text(ch) + "\n" + advice)
	return nil
}

func named(c *command.Call) (*def.Charter, error) {
	if c.Args == "" {
		return nil, command.ErrUsage
	}
	all := c.World().Defs.Charters
	if found := scenario(c.World(), strings.ToLower(c.Args)); found != nil {
		return found, nil
	}
	if found, ok := pick(c.Args, all, func(offer *def.Charter) string { return offer.Name }); ok {
		return found, nil
	}
	return nil, world.Refusal("There is no charter of that name. Type 'charter' for a list.")
}

func read(c *command.Call) error {
	offer, err := named(c)
	if s := siteOf(c.Actor.Room); c.Args == "" && s != nil {
		offer, err = s.charter, nil
	} else if d := deedOf(c.Actor); c.Args == "" && d != nil && scenario(c.World(), d.Scenario) != nil {
		offer, err = scenario(c.World(), d.Scenario), nil
	}
	if err == nil {
		c.Actor.Page(briefing(c.Actor, offer))
	}
	return err
}

func briefing(ch *world.Character, offer *def.Charter) text.Text {
	parts := []text.Text{text.F("<title>The charter of %s</>", text.Plain(offer.Name))}
	if words := offer.Scenario.Briefing.In(language.Of(ch)); words != "" {
		parts = append(parts, text.Markup(words)+"\n")
	}
	blank := hospice.Resume(&hospice.State{}, offer.Scenario, nil)
	return text.Join(append(parts, goals(blank, terms)), "\n")
}

func mayTravel(ch *world.Character) error {
	switch {
	case ch.InFight():
		return world.Refusal("You cannot do that in the middle of a fight.")
	case ch.Position != def.Standing:
		return world.Refusal("You must be on your feet for that.")
	case ch.Has(def.Held):
		return world.Refusal("You are held fast.")
	}
	return nil
}

func atOffice(ch *world.Character) error {
	if room := office(ch.World()); ch.Room != room {
		return world.Refuse("You must be at %s for that. See 'help charters'.", room.Def.Name)
	}
	return mayTravel(ch)
}

func take(c *command.Call) error {
	ch := c.Actor
	offer, err := named(c)
	switch {
	case err != nil:
		return err
	case deedOf(ch) != nil:
		return world.Refusal("You hold a charter already. Type 'charter enter' to go to it, or 'charter abandon' to give it up.")
	case offer.After != nil && !hasWon(ch, offer.After):
		return world.Refuse("That is offered only to those who have won %s.", text.Plain(offer.After.Name))
	}
	if err := atOffice(ch); err != nil {
		return err
	}
	world.Part[papers](ch).Held = &deed{Scenario: offer.ID, Hospice: hospice.Found(offer.Scenario, c.World().Dice("charter")).State}
	world.Act{Actor: ch, Text: text.Plain(offer.Name)}.Show("$n sign[s] the charter of $t.")
	s, err := open(ch)
	if err != nil {
		return err
	}
	ch.Send(briefing(ch, offer))
	s.bringGroup()
	ch.Sendf("\nBegin with <command>build</>, <command>install</> and <command>hire</>. <command>sufferers</> says what each is waiting for.")
	return nil
}

// bringGroup takes the holder in, with those of the group who follow them and are at hand.
func (s *site) bringGroup() {
	party := s.holder.PartyIn(s.holder.Room)
	s.bring(s.holder)
	for _, member := range party {
		if member != s.holder && member.IsPlayer() && s.holder.Leads(member) && mayTravel(member) == nil && s.enrol(member) == nil {
			s.bring(member)
		}
	}
}

// enrol makes one of the holder's group a partner, unless they are one.
func (s *site) enrol(ch *world.Character) error {
	switch {
	case s.isRunBy(ch):
		return nil
	case len(s.deed.Partners) >= maxPartners:
		return world.Refuse("A charter can have only %d partners.", maxPartners)
	}
	s.deed.Partners = append(s.deed.Partners, &partner{Identity: ch.Identity()})
	s.holder.Changed()
	s.holder.Sendf("%s signs your charter as a partner, and may spend its purse.", ch.Name)
	ch.Sendf("You sign %s's charter as a partner.\n%s", s.holder.Name, briefing(ch, s.charter))
	return nil
}

func enter(c *command.Call) error {
	ch, holder := c.Actor, c.Actor
	if c.Args != "" {
		var err error
		if holder, err = c.OnlinePlayer(c.Args); err != nil {
			return err
		}
	} else if deedOf(ch) == nil {
		holder = patron(ch)
	}
	switch d := deedOf(holder); {
	case d == nil && c.Args == "":
		return noCharter
	case d == nil:
		return world.Refuse("%s holds no charter.", holder.Name)
	case holder != ch && d.partner(ch) == nil && (!holder.SameParty(ch) || !holder.Leads(ch)):
		return world.Refuse("To become a partner, you must first be in a group that %s leads.", holder.Name)
	}
	if err := atOffice(ch); err != nil {
		return err
	}
	s, err := open(holder)
	if err != nil {
		return err
	}
	if holder == ch {
		s.bringGroup()
		return nil
	}
	if err = s.enrol(ch); err == nil {
		s.bring(ch)
	}
	return err
}

// patron is the leader of a player's group if they hold a charter, or else whoever has the player as a partner.
func patron(ch *world.Character) *world.Character {
	if leader := ch.PartyLeader(); deedOf(leader) != nil {
		return leader
	}
	for _, other := range ch.World().Players() {
		if d := deedOf(other); d != nil && d.partner(ch) != nil {
			return other
		}
	}
	return ch
}

func leave(c *command.Call) error {
	if siteOf(c.Actor.Room) == nil {
		return world.Refusal("You are not in a hospice.")
	}
	if err := mayTravel(c.Actor); err != nil {
		return err
	}
	c.Actor.Send("The coach takes you back to the charter office.\n")
	c.Actor.Teleport(c.Actor.Room.Public())
	return nil
}

func expel(c *command.Call) error {
	d := deedOf(c.Actor)
	if d == nil {
		return noCharter
	}
	i := slices.IndexFunc(d.Partners, func(p *partner) bool { return strings.EqualFold(p.Name, c.Args) })
	if i < 0 {
		return world.Refusal("Give the whole name of one of your partners. 'ledger' lists them.")
	}
	name := d.Partners[i].Name
	d.Partners = slices.Delete(d.Partners, i, i+1)
	c.Actor.Changed()
	c.Actor.Sendf("You strike %s from the charter.", text.Plain(name))
	if other := c.World().Player(name); other != nil && other != c.Actor {
		other.Sendf("%s strikes you from the charter.", c.Actor.Name)
		if c.Actor.Leads(other) {
			other.Follow(nil) // or else they could sign again at once
		}
		if d.site != nil && siteOf(other.Room) == d.site {
			other.Teleport(other.Room.Public())
		}
	}
	return nil
}

func abandon(c *command.Call) error {
	ch, d := c.Actor, deedOf(c.Actor)
	if d == nil {
		return noCharter
	}
	c.Confirm("Give up your charter, and all that you have built?", func() error {
		if deedOf(ch) != d {
			return world.Refusal("That charter has ended already.")
		}
		world.Part[papers](ch).Held = nil
		ch.Changed()
		ch.Send("You give up your charter.")
		if d.site != nil {
			d.site.inside.Remove(ch)
			d.site.announce(text.F("%s has given up the charter.", ch.Name))
			d.site.inside.Add(ch)
			d.site.close()
		}
		return nil
	})
	return nil
}
