package charter

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func (s *site) listSufferers(c *command.Call) error {
	if len(s.Sufferers) == 0 {
		return world.Refusal("Nobody is waiting.")
	}
	list := newTable("Sufferer", "Ailment", "Days left", "Outlook")
	for _, sufferer := range s.Sufferers {
		ailment := text.Text("unknown")
		if sufferer.Diagnosed() {
			ailment = s.entryName(sufferer.Ailment)
		}
		if sufferer.Emergency != 0 {
			ailment = text.F("<bad>%s (urgent)</>", ailment)
		}
		list.add(s.suffererName(sufferer), ailment, number(max(sufferer.DaysLeft, 0)), s.outlook(sufferer))
	}
	c.Actor.Page(list.text(c.Actor))
	return nil
}

func (s *site) outlook(sufferer *hospice.Sufferer) text.Text {
	if worker := s.Attendant(sufferer); worker != nil {
		return text.F("With %s.", s.workerName(worker))
	}
	if err := s.Holdup(sufferer); err != nil {
		return reason(err)
	}
	if sufferer.Unlisted > 0 {
		return "Unnoticed, for want of a receptionist."
	}
	return "Waiting for a turn."
}

// bedside is a player's skill at treating by hand, out of hospice.MaxSkill.
func bedside(ch *world.Character) int {
	const perWisdom, perLevel = 30, 2
	return min(perWisdom*ch.Stat(def.Wisdom)+perLevel*ch.Level, hospice.MaxSkill)
}

func (s *site) treat(c *command.Call) error {
	ch, effort := c.Actor, &c.World().Settings.Tinker
	sufferer, err := s.chooseSufferer(c)
	switch {
	case err != nil:
		return err
	case ch.Left(world.Moves) < effort.Moves:
		return world.Refusal("You are too tired. Rest a while.")
	}
	if err := mayTravel(ch); err != nil {
		return err
	}
	if room := s.wardRoom(s.WhereIs(sufferer)); sufferer.Diagnosed() && room != ch.Room {
		return world.Refuse("That cure is made in %s.", room.Def.Name)
	}
	if sufferer.Diagnosed() && sufferer.Unlisted > 0 && s.Obstacle(sufferer.Ailment) == nil {
		sufferer.Unlisted = 0
		world.Act{Actor: ch, Target: s.figure(sufferer.ID), Text: s.wardName(s.Rules.Expertise[sufferer.Ailment].Ward)}.Show("$n direct[s] $N to the $t.")
		return nil
	}
	if err := s.Treat(sufferer, bedside(ch)); err != nil {
		return err
	}
	sufferer.Unlisted = 0
	ch.Add(world.Moves, -effort.Moves)
	ch.Lag(world.Pulses(effort.Seconds) * world.Second)
	s.credit(ch)
	return nil
}

// credit tells of what a player has just done for a sufferer.
func (s *site) credit(healer *world.Character) {
	for _, what := range s.Happenings() {
		if what.Sufferer != nil {
			s.narrateCase(what, healer)
		} else {
			s.narrate(what)
		}
	}
}

// chooseSufferer finds the one named, or else the first here for whom something can be done.
func (s *site) chooseSufferer(c *command.Call) (*hospice.Sufferer, error) {
	if c.Args != "" {
		mob, err := c.Someone(c.Args)
		if err != nil {
			return nil, err
		}
		if p := world.Peek[patient](mob); p != nil {
			return p.sufferer, nil
		}
		return nil, world.Refusal("Only sufferers are treated here. Type 'sufferers' for a list.")
	}
	var here []*hospice.Sufferer
	for _, mob := range c.Actor.Room.Characters {
		if p := world.Peek[patient](mob); p != nil && c.Actor.Sees(mob) {
			here = append(here, p.sufferer)
		}
	}
	if len(here) == 0 {
		return nil, world.Refusal("No sufferer is here. Type 'sufferers' for a list.")
	}
	return here[max(0, slices.IndexFunc(here, func(sufferer *hospice.Sufferer) bool {
		return s.Attendant(sufferer) == nil && (!sufferer.Diagnosed() || s.Obstacle(sufferer.Ailment) == nil)
	}))], nil
}

// healed gives a sufferer's ailment its one chance to yield to magic.
func healed(h world.Healing) {
	p := world.Peek[patient](h.Who)
	if p == nil || h.Who.Removed() {
		return
	}
	sicken(h.Who)
	if !p.site.isRunBy(h.By.Principal()) {
		return
	}
	if err := p.site.Enchant(p.sufferer); err != nil {
		h.By.Send(reason(err))
	}
	p.site.credit(h.By)
	p.site.settle()
}
