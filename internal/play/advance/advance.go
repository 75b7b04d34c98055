// Package advance is growing stronger: levels, multiclassing, practice and training.
package advance

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Learning",
		command.Command{Name: "practice", Aliases: []string{"practise"}, Usage: "[SKILL]", Summary: "Spend a practice on a skill or spell with a teacher, or list those that you can.", PlayersOnly: true, Peaceful: true, Run: practise},
		command.Command{Name: "train", Usage: "[ATTRIBUTE]", Summary: "Spend practices to raise an attribute with a trainer.", PlayersOnly: true, Peaceful: true, Position: def.Resting, Run: train},
		command.Command{Name: "skills", Usage: "[all]", Summary: "List your skills and those soon to come, or all that your classes get.", PlayersOnly: true, Run: listSkills(false)},
		command.Command{Name: "spells", Usage: "[all]", Summary: "List your spells and those soon to come, or all that your classes get.", PlayersOnly: true, Run: listSkills(true)},
		command.Command{Name: "classes", Summary: "See the grid of classes, and where you stand in it.", PlayersOnly: true, Priority: command.Rare, Run: classes},
		command.Command{Name: "races", Summary: "List the races, and what each costs.", Priority: command.Rare, Run: races},
		command.Command{Name: "multiclass", Usage: "[CLASS]", Summary: "See what taking up another class would give and cost, and then decide.", PlayersOnly: true, Peaceful: true, Position: def.Resting, Whole: true, Run: multiclass},
	)
	w.Events.Created.On(outfit)
	w.Events.Gained.On(settle)
	w.Events.Used.On(improve)
	w.Events.Help.On(func(query *world.HelpQuery) { query.Pages = append(query.Pages, pages(w.Defs)...) })
	installGuilds(w)
}

// outfit gives a new character its first skills and its kit.
func outfit(ch *world.Character) {
	w, first := ch.World(), ch.Class()
	for _, skill := range ch.Skills() {
		if first.Skills[skill] == 1 {
			ch.Learn(skill, min(w.Settings.Players.Skill, first.Adept))
		}
	}
	var kit []*def.ItemSpawn
	for _, ref := range append([]def.Ref{first.Weapon}, first.Kit...) {
		if ref != "" {
			kit = append(kit, &def.ItemSpawn{Item: ref, Count: 1})
		}
	}
	ch.Outfit(kit, nil)
}

// settle spends a player's experience on as many advances as it pays for.
func settle(ch *world.Character) {
	if !ch.IsPlayer() {
		return
	}
	s := &ch.World().Settings.Advance
	until(ch, func() bool {
		cost := ch.Cost(s)
		if ch.Experience < cost {
			return true
		}
		ch.Experience -= cost
		return false
	})
}

// ToLevel gives a player every advance up to a level, free.
func ToLevel(ch *world.Character, level int) { until(ch, func() bool { return ch.Level >= level }) }

// until advances a player until done says so or the top is reached, and tells of it all at once.
func until(ch *world.Character, done func() bool) {
	if ch.AtTopLevel() || done() {
		return
	}
	w := ch.World()
	before, startLevel, completed := openSkills(ch), ch.Level, false
	var total class.Gains
	for more := true; more; more = !ch.AtTopLevel() && !done() {
		step := ch.Advance()
		gains := step.Gains(w.Settings, ch.Stat, w.Dice("advance").Between(step.Class.HPMin, step.Class.HPMax))
		total = class.Gains{HP: total.HP + gains.HP, Mana: total.Mana + gains.Mana, Moves: total.Moves + gains.Moves, Practices: total.Practices + gains.Practices}
		completed = completed || step.Completed
	}
	for pool, gain := range [...]int{world.HP: total.HP, world.Mana: total.Mana, world.Moves: total.Moves} {
		stat := world.Pool(pool).Stat()
		ch.SetBase(stat, ch.Base(stat)+gain)
		ch.Add(world.Pool(pool), gain)
	}
	ch.Practices += total.Practices
	ch.Sendf("<good>You advance to level %s!</> You gain %s, %d mana, %s and %s.", ch.Levels(),
		text.Count(total.HP, "hit point"), total.Mana, text.Count(total.Moves, "move"), text.Count(total.Practices, "practice"))
	if completed {
		ch.Sendf("<good>Your multiclass is complete. Your class is now %s.</>", ch.Title(class.FullName))
	}
	if ch.AtTopLevel() {
		ch.Experience = 0
		ch.Send("You have reached the top: there is no level beyond this.")
	}
	announceSkills(ch, before)
	announcePowers(ch, startLevel)
	w.Log(link.Info, "player advanced", "player", string(ch.Name), "level", ch.Levels())
	w.Events.Advanced.Emit(ch)
}

// openSkills names the skills that a player can practise now.
func openSkills(ch *world.Character) []string {
	return slices.DeleteFunc(ch.Skills(), func(skill string) bool {
		access, _ := ch.Access(skill)
		return !access.Open()
	})
}

func announceSkills(ch *world.Character, before []string) {
	if opened := slices.DeleteFunc(openSkills(ch), func(skill string) bool { return slices.Contains(before, skill) }); len(opened) > 0 {
		ch.Sendf("You can now practise %s.", def.SkillTitle(text.List(opened, "and")))
	}
}

// announcePowers tells of the race's powers that have come since a level.
func announcePowers(ch *world.Character, since int) {
	powers := slices.DeleteFunc(def.ByLevel(ch.Race.Skills), func(skill string) bool {
		return ch.Race.Skills[skill] <= since || ch.Race.Skills[skill] > ch.Level
	})
	if len(powers) > 0 {
		ch.Sendf("You come into your birthright: %s.", text.List(powers, "and"))
	}
}

func installGuilds(w *world.World) {
	members := map[def.Ref][]*def.Class{}
	for _, c := range w.Defs.Classes {
		for _, guild := range c.Guilds {
			switch {
			case c.IsBase():
				members[guild] = slices.Insert(members[guild], 0, c) // the refusal names the first
			case !c.Special:
				members[guild] = append(members[guild], c)
			}
		}
	}
	w.Hooks.MayEnter.Add(world.Early, func(step *world.Step) error {
		admitted, ch := members[step.To.Def.ID], step.Who.Principal()
		holds := func(c *def.Class) bool { return c.Special || slices.Contains(admitted, c) }
		if len(admitted) == 0 || ch.Rank() > def.Player || slices.ContainsFunc(ch.Held(), holds) {
			return nil
		}
		return world.Refuse("That guild admits only those who hold the %s class.", admitted[0].Name)
	})
}
