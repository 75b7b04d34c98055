package advance

import (
	"cmp"
	"fmt"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// pages makes the help for classes and races from their data, so that it cannot go stale.
func pages(game *def.Game) []*def.Help {
	var all []*def.Help
	for _, c := range game.Classes {
		all = append(all, &def.Help{Topic: c.Name, Keywords: []string{c.Who}, Text: classPage(game, c), SeeAlso: []string{"classes", "multiclass"}})
	}
	for _, race := range game.Races {
		all = append(all, &def.Help{Topic: race.Name, Keywords: race.Subraces, Text: racePage(game.Settings, race), SeeAlso: []string{"races", "experience"}})
	}
	return all
}

func classPage(game *def.Game, c *def.Class) text.Text {
	sheet := &world.Sheet{}
	sheet.Addf("%s\n", cmp.Or(c.About, c.Summary))
	skills, heading := c.Skills, "Skills and spells"
	if len(c.Parents) == 2 {
		skills, heading = map[string]int{}, "Its own skills, besides its parents'"
		for _, skill := range c.Own {
			skills[skill] = c.Skills[skill]
		}
		if c.Parents[0] == c.Parents[1] {
			sheet.Addf("A %s who specialises, from level %d.", c.Parents[0], game.Settings.Advance.FirstMulticlass)
		} else {
			sheet.Addf("%s and %s, in either order, from level %d.", c.Parents[0], c.Parents[1], game.Settings.Advance.FirstMulticlass)
		}
	}
	if c.Special {
		sheet.Addf("Only the staff can hand out this class.")
	}
	sheet.Addf("Prime: %s. Skills can be learned to %d%%.", statList(c.Primes), game.Adept(c))
	sheet.Addf("%s.", text.Text(numbers(c)).Capital())
	for _, ref := range c.Guilds {
		if guild := game.Rooms[ref]; guild != nil { // a reload may have removed it
			sheet.Addf("Guild: %s.", guild.Name)
		}
	}
	sheet.Addf("%s: %s.", heading, cmp.Or(byLevel(skills), "none"))
	return sheet.Text()
}

func racePage(s *def.Settings, race *def.Race) text.Text {
	sheet := &world.Sheet{}
	sheet.Addf("%s\n", cmp.Or(race.About, race.Summary))
	sheet.Addf("Nature: %s.", cmp.Or(strings.Join(race.Describe(), "; "), "nothing out of the ordinary"))
	if len(race.Skills) > 0 {
		sheet.Addf("Powers, known in full: %s.", byLevel(race.Skills))
	}
	if n := race.Adjustment; n > 0 {
		sheet.Addf("Level adjustment %+d: %d%% of the usual experience at level 1, %d%% at 10 and %d%% at 50, and a top level of %d.",
			n, 100/(1+n), 1000/(10+n), 5000/(50+n), s.Advance.TopLevel-n)
	} else {
		sheet.Addf("No level adjustment: full experience, and a top level of %d.", s.Advance.TopLevel)
	}
	return sheet.Text()
}

func numbers(c *def.Class) string {
	return fmt.Sprintf("%d-%d hit points and %d0%% of full mana a level, with combat number %d", c.HPMin, c.HPMax, c.ManaFactor, c.CombatNumber)
}

// byLevel lists skills as "kick (1), rescue (6)".
func byLevel(levels map[string]int) string {
	names := def.ByLevel(levels)
	for i, name := range names {
		names[i] = fmt.Sprintf("%s (%d)", def.SkillTitle(name), levels[name])
	}
	return strings.Join(names, ", ")
}

func statList(stats []def.Stat) string {
	names := make([]string, len(stats))
	for i, stat := range stats {
		names[i] = stat.String()
	}
	return text.List(names, "and")
}

func classList(classes []*def.Class, conjunction string) string {
	names := make([]string, len(classes))
	for i, c := range classes {
		names[i] = c.Name
	}
	return text.List(names, conjunction)
}
