package recruit

import (
	"cmp"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func recruits(c *command.Call) error {
	switch word, rest := command.Word(c.Args); {
	case word == "":
		c.Actor.Send(listing(c.Actor))
		return nil
	case strings.EqualFold(word, "add"):
		return c.Table.Try(c.Actor, "field "+rest)
	case strings.EqualFold(word, "remove"):
		return c.Table.Try(c.Actor, "bench "+rest)
	}
	return onRecruit(review)(c)
}

func (r *Recruit) place() text.Text {
	switch {
	case r.InParty:
		return "in party"
	case r.Stabled:
		return "stabled"
	}
	return "benched"
}

func listing(owner *world.Character) text.Text {
	all := Of(owner)
	rows := [][]text.Text{{"#", "Name", " Level", " Health", " Hunger", " Where"}}
	for i, r := range all {
		rows = append(rows, []text.Text{text.F("%d", i+1), r.Name.Capital(), text.F(" %d", r.Level),
			text.F(" %d/%d", r.Left(world.HP), r.Max(world.HP)), " " + r.hunger(), " " + r.place()})
	}
	table := owner.Table(rows)
	if len(all) == 0 {
		table = text.F("You have no recruits. Type <command>help recruits</> to learn how to capture one.")
	}
	return text.F("%s\nCaptured: %d · in party: %d", table, len(all), len(rosterOf(owner).party()))
}

func review(c *command.Call, r *Recruit) error {
	sheet := &world.Sheet{}
	sheet.Addf("<title>%s</>, %s; %s.", r.Name.Capital(), r.place(), r.hunger())
	if r.Name != r.Proto.Name {
		sheet.Addf("It is %s.", r.Proto.Name)
	}
	sheet.Addf("Level %d, with %d of %d experience toward the next.", r.Level, r.Experience, r.Cost(&c.World().Settings.Advance))
	if r.FightingLevel() < r.Level {
		sheet.Addf("It fights at level %d, since it can go no higher than you.", r.FightingLevel())
	}
	sheet.Addf("Health %d/%d  Armour %d  Attack: %s, %s", r.Left(world.HP), r.Max(world.HP), r.Stat(def.Armour), r.Proto.Attack.Noun, r.NaturalDamage())
	if len(r.Proto.Skills) > 0 {
		sheet.Addf("Skills: %s.", text.List(r.Proto.Skills, "and"))
	}
	if traits := r.Traits().Describe(); len(traits) > 0 {
		sheet.Addf("Nature: %s.", strings.Join(traits, "; "))
	}
	for _, item := range r.Equipment() {
		sheet.Addf("  %s, %s", item.Name, world.Place(item.Worn))
	}
	for _, item := range r.Pack() {
		sheet.Addf("  %s, carried", item.Name)
	}
	if r.Gold() > 0 {
		sheet.Addf("  %d gold", r.Gold())
	}
	c.Actor.Send(sheet.Text())
	return nil
}

func arm(c *command.Call, r *Recruit) error {
	c.Skip("with")
	if c.Args == "" {
		return command.ErrUsage
	}
	item, err := c.Carried(c.Args)
	if err = cmp.Or(r.atHand(), err); err != nil {
		return err
	}
	if item.Flags.Has(def.NoDrop) {
		return world.Refuse("You cannot let go of %s: it is cursed.", item.Name)
	}
	if err := r.MayCarry(item, c.Actor); err != nil {
		return err
	}
	item.GiveTo(r.Character)
	switch slot := r.FreeSlot(item); {
	case item.Proto.Wear == 0:
		c.Actor.Sendf("%s takes %s to carry.", r.Name, item.Name)
	case slot == def.NotWorn:
		c.Actor.Sendf("%s carries %s, having something in its place already.", r.Name, item.Name)
	case r.MayUse(item) != nil:
		c.Actor.Sendf("%s carries %s, but cannot use it.", r.Name, item.Name)
	default:
		item.Wear(slot)
		c.Actor.Sendf("%s now uses %s, %s.", r.Name, item.Name, world.Place(slot))
	}
	return nil
}

func strip(c *command.Call, r *Recruit) error {
	if err := r.atHand(); err != nil {
		return err
	}
	selector := command.Select(cmp.Or(c.Args, "all"))
	gold := 0
	if c.Args == "" || selector.Matches([]string{"gold", "coins"}) {
		gold = min(r.Gold(), c.Actor.GoldRoom())
	}
	none := world.Refuse("%s has nothing like that.", r.Name)
	if gold > 0 {
		r.AddGold(-gold)
		c.Actor.AddGold(gold)
		c.Actor.Sendf("You take %d gold from %s.", gold, r.Name)
		none = nil
	}
	items := command.Pick(selector, r.Items, func(it *world.Item) []string { return it.Keywords })
	return c.Each(items, none, func(it *world.Item) error {
		if it.Flags.Has(def.NoDrop) || it.Worn != def.NotWorn && it.Flags.Has(def.NoRemove) {
			return world.Refuse("%s will not come away: it is cursed.", it.Name)
		}
		if err := c.Actor.MayCarry(it, c.Actor); err != nil {
			return err
		}
		it.GiveTo(c.Actor)
		c.Actor.Sendf("You take %s from %s.", it.Name, r.Name)
		return nil
	})
}
