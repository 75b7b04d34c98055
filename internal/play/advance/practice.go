package advance

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/xp"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const screenWidth = 78

func practise(c *command.Call) error {
	ch := c.Actor
	adept := ch.Adept(&c.World().Settings.Advance)
	if c.Args == "" {
		var cells []text.Text
		for _, skill := range openSkills(ch) {
			cells = append(cells, text.F("%-20s %3d%%", def.SkillTitle(skill), ch.Learned(skill)))
		}
		ch.Send(text.F("%s\nYou have %s, and can learn each skill to %d%%.",
			cmp.Or(text.Columns(cells, screenWidth), "You have nothing to practise yet."), text.Count(ch.Practices, "practice"), adept))
		return nil
	}
	skill, err := practicable(c)
	if err != nil {
		return err
	}
	if !ch.Awake() {
		return world.Refusal("You are in no state for that.")
	}
	teacher, err := c.Attendant(func(mob *world.Character) bool { return mob.Is(def.Teacher) }, "There is no teacher here. Try your guild.")
	switch {
	case err != nil:
		return err
	case ch.Learned(skill) >= adept:
		return world.Refuse("You already know %s as well as you can: %d%%.", def.SkillTitle(skill), ch.Learned(skill))
	case ch.Practices < 1:
		return world.Refusal("You have no practices left. Each advance brings more.")
	}
	ch.Practices--
	ch.Learn(skill, min(adept, ch.Learned(skill)+ch.From(def.Intelligence).Learn))
	ch.Sendf("You practise %s with %s, and know it at %d%%.", def.SkillTitle(skill), teacher.Name, ch.Learned(skill))
	return nil
}

// practicable finds the skill named, or says when or whether it will be open.
func practicable(c *command.Call) (string, error) {
	ch := c.Actor
	itself := func(name string) string { return name }
	skill, held := command.Choose(c.Args, append(openSkills(ch), ch.Skills()...), itself)
	if !held {
		return "", world.Refuse("Your classes have no such skill or spell.%s", command.Suggestion(c.Args, ch.Skills()))
	}
	switch access, _ := ch.Access(skill); {
	case access.Open():
		return skill, nil
	case access.BySublevel:
		return "", world.Refuse("You can practise %s from sublevel %d.", def.SkillTitle(skill), access.At)
	default:
		return "", world.Refuse("You can practise %s from level %d.", def.SkillTitle(skill), access.At)
	}
}

func trainingCost(ch *world.Character, stat def.Stat) int {
	if ch.IsPrime(stat) {
		return ch.World().Settings.Advance.TrainPrime
	}
	return ch.World().Settings.Advance.TrainOther
}

func train(c *command.Call) error {
	ch, limit := c.Actor, c.World().Settings.Advance.AttributeLimit
	if c.Args == "" {
		sheet := &world.Sheet{}
		for stat := range def.AttributeCount {
			price := text.Count(trainingCost(ch, stat), "practice")
			if ch.Base(stat) >= limit {
				price = "fully trained"
			}
			sheet.Addf("%-13s %2d  %s", stat, ch.Base(stat), price)
		}
		sheet.Addf("You have %s. Training stops at %d.", text.Count(ch.Practices, "practice"), limit)
		ch.Send(sheet.Text())
		return nil
	}
	index, found := command.ChooseName(c.Args, def.Strength.Names()[:def.AttributeCount])
	if !found {
		return world.Refusal("You can train strength, intelligence, wisdom, dexterity or constitution.")
	}
	stat := def.Stat(index)
	trainer, err := c.Attendant(func(mob *world.Character) bool { return mob.Is(def.Trainer) }, "There is no trainer here. Try your guild.")
	switch cost := trainingCost(ch, stat); {
	case err != nil:
		return err
	case ch.Base(stat) >= limit:
		return world.Refuse("Training cannot take your %s past %d.", stat, limit)
	case ch.Practices < cost:
		return world.Refuse("That takes %d practices, and you have %d.", cost, ch.Practices)
	default:
		ch.Practices -= cost
	}
	ch.SetBase(stat, ch.Base(stat)+1)
	ch.Sendf("You train with %s. Your %s rises to %d.", trainer.Name, stat, ch.Base(stat))
	return nil
}

// improve lets a player learn from use, the quicker for a good intelligence.
func improve(use world.SkillUse) {
	ch, w := use.Who, use.Who.World()
	learned := ch.Learned(use.Skill)
	if !ch.IsPlayer() || learned == 0 || learned >= ch.Adept(&w.Settings.Advance) {
		return
	}
	usual := w.Settings.Attributes[w.Settings.Players.Attribute].Learn
	if w.Dice("improve").Between(1, 1000) > w.Settings.Advance.ImproveChance*ch.From(def.Intelligence).Learn/usual {
		return
	}
	ch.Learn(use.Skill, learned+1)
	ch.Sendf("<good>You have become better at %s: %d%%.</>", def.SkillTitle(use.Skill), learned+1)
	ch.Award(xp.Award{Base: w.Settings.Advance.ImproveAward * ch.Level}, ch.Room.Area)
}

// listSkills shows spells or the rest, by level.
func listSkills(spells bool) func(*command.Call) error {
	const comingSoon = 5
	return func(c *command.Call) error {
		ch := c.Actor
		skills := slices.DeleteFunc(slices.Clone(c.World().Defs.Skills), func(skill *def.Skill) bool {
			_, held := ch.Access(skill.Name)
			return (skill.Kind == def.Spell) != spells || !held && ch.Learned(skill.Name) == 0
		})
		slices.SortStableFunc(skills, func(a, b *def.Skill) int {
			x, _ := ch.Access(a.Name)
			y, _ := ch.Access(b.Name)
			return cmp.Or(cmp.Compare(min(y.Beyond, 0), min(x.Beyond, 0)), cmp.Compare(x.At, y.At))
		})
		rows := [][]text.Text{{"Level", "Name", "Learned", "Use"}}
		closed := 0
		for _, skill := range skills {
			if access, _ := ch.Access(skill.Name); !access.Open() {
				if closed++; closed > comingSoon && c.Args == "" {
					continue
				}
			}
			rows = append(rows, skillRow(ch, skill))
		}
		sheet := &world.Sheet{Lines: []text.Text{ch.TableIn("%5s  %-23s %7s  %s", rows)}}
		switch {
		case len(skills) == 0:
			return world.Refusal("Your classes have none.")
		case closed > comingSoon && c.Args == "":
			sheet.Addf("And %d more to come: add 'all' to see them.", closed-comingSoon)
		}
		ch.Send(sheet.Text())
		return nil
	}
}

func skillRow(ch *world.Character, skill *def.Skill) []text.Text {
	access, held := ch.Access(skill.Name)
	level, learned := text.F("%d", access.At), text.F("%d%%", ch.Learned(skill.Name))
	switch {
	case !held:
		level = "-"
	case access.BySublevel:
		level = "/" + level
	}
	if !access.Open() && ch.Learned(skill.Name) == 0 {
		learned = "not yet"
	}
	use := text.Text("always")
	switch skill.Kind {
	case def.Spell:
		use = text.F("%d mana", ch.ManaCost(skill))
	case def.Action:
		use = text.F("type '%s'", skill.Command)
	case def.PassiveSkill:
	}
	return []text.Text{level, text.Plain(def.SkillTitle(skill.Name)), learned, use}
}
