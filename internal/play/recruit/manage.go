package recruit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const minName, maxName = 2, 16

// findRecruit takes a recruit's name, or its number on the roster.
func findRecruit(c *command.Call, typed string) (*Recruit, error) {
	all := Of(c.Actor)
	if n, err := strconv.Atoi(typed); err == nil && n >= 1 && n <= len(all) {
		return all[n-1], nil
	}
	selector := command.Select(typed)
	if found := command.Pick(selector, all, func(r *Recruit) []string { return r.Keywords }); len(found) > 0 && !selector.All {
		return found[0], nil
	}
	return nil, world.Refusal("You have no such recruit. Type 'recruits' for your roster.")
}

// onRecruit makes a command whose first argument is a recruit.
func onRecruit(run func(*command.Call, *Recruit) error) func(*command.Call) error {
	return func(c *command.Call) error {
		r, err := findRecruit(c, c.Next())
		if err != nil {
			return err
		}
		return run(c, r)
	}
}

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
	table := text.Table(rows)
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

// christen keeps the kind in the name, so that a recruit cannot pass for a player.
func christen(c *command.Call, r *Recruit) error {
	name := strings.ToLower(c.Args)
	notLetter := func(letter rune) bool { return !unicode.IsLetter(letter) }
	if n := len([]rune(name)); n < minName || n > maxName || strings.ContainsFunc(name, notLetter) ||
		slices.Contains([]string{"all", "self", "me", "the", "add", "remove"}, name) {
		return world.Refuse("A name is one word of %d to %d letters, and not one that commands use.", minName, maxName)
	}
	kind := r.Proto.Name
	for _, article := range [...]string{"a ", "an ", "the "} {
		if text.HasPrefixFold(string(kind), article) {
			kind = kind[len(article):]
			break
		}
	}
	was := r.Name
	r.Rename(text.F("%s the %s", text.Plain(name).Capital(), kind))
	r.Changed()
	c.Actor.Sendf("%s is now %s.", was, r.Name)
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
