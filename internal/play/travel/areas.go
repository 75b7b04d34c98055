package travel

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxWays bounds the searches that one listing makes.
const maxWays = 4

func areas(c *command.Call) error {
	ch := c.Actor
	all := slices.DeleteFunc(slices.Clone(c.World().Areas), func(a *world.Area) bool { return len(a.Rooms) == 0 })
	slices.SortStableFunc(all, func(a, b *world.Area) int {
		return cmp.Or(cmp.Compare(a.Def.MinLevel, b.Def.MinLevel), cmp.Compare(a.Def.MaxLevel, b.Def.MaxLevel))
	})
	if c.Args != "" {
		area := areaNamed(all, c.Args)
		if area == nil {
			return world.Refuse("There is no such area. Type <command>areas</> for a list.")
		}
		ch.Send(wayInto(ch, area))
		return nil
	}
	sheet := &world.Sheet{Viewer: ch}
	// The ways come first, since the list may run to a second page.
	for _, area := range worthVisiting(ch, all) {
		sheet.Lines = append(sheet.Lines, wayInto(ch, area))
	}
	if len(sheet.Lines) > 0 {
		sheet.Addf("")
	}
	listAreas(sheet, all)
	ch.Page(sheet.Text())
	return nil
}

// worthVisiting picks, from areas in order of level, the hardest of the others that suit a character, and the next above.
func worthVisiting(ch *world.Character, all []*world.Area) []*world.Area {
	picked := slices.DeleteFunc(slices.Clone(all), func(a *world.Area) bool { return !suits(a, ch) || a == ch.Room.Area })
	if next := slices.IndexFunc(all, func(a *world.Area) bool { return a.Def.MinLevel > ch.ECL() }); next >= 0 {
		picked = append(picked, all[next])
	}
	return picked[max(0, len(picked)-maxWays):]
}

func suits(a *world.Area, ch *world.Character) bool {
	return a.Def.MinLevel <= ch.ECL() && ch.ECL() <= a.Def.MaxLevel
}

func listAreas(sheet *world.Sheet, all []*world.Area) {
	spoken := sheet.Viewer.ScreenReader()
	if !spoken {
		sheet.Addf("<title>  Levels   Area</>")
	}
	// Credits that every area shares say nothing about any.
	credited := len(all) == 1 || slices.ContainsFunc(all, func(a *world.Area) bool { return a.Def.Credits != all[0].Def.Credits })
	for _, area := range all {
		levels, name := text.Text("any"), area.Def.Name
		if area.Def.MaxLevel > 0 {
			levels = text.F("%d-%d", area.Def.MinLevel, area.Def.MaxLevel)
		}
		if credited && area.Def.Credits != "" {
			name += text.F(" <dim>(%s)</>", area.Def.Credits)
		}
		switch suited := suits(area, sheet.Viewer); {
		case spoken && suited:
			sheet.Addf("%s, levels %s, suits you", name, levels)
		case spoken:
			sheet.Addf("%s, levels %s", name, levels)
		case suited:
			sheet.Addf("<good>*</> %s %s", levels.Pad(8), name)
		default:
			sheet.Addf("  %s %s", levels.Pad(8), name)
		}
	}
	if !spoken {
		sheet.Addf("A star marks those that suit you.")
	}
	sheet.Addf("Type <command>areas</> and a name for the way to any.")
}

func areaNamed(all []*world.Area, typed string) *world.Area {
	for _, matches := range []func(have, want string) bool{strings.EqualFold, text.HasPrefixFold} {
		for _, area := range all {
			if hasWords(area.Def.Name.Unstyled()+" "+area.Def.ID, typed, matches) {
				return area
			}
		}
	}
	return nil
}

// wayInto says how to reach an area: on foot, or by coach if that saves most of the walk.
func wayInto(ch *world.Character, area *world.Area) text.Text {
	name := area.Def.Name
	if area.Def.MaxLevel > 0 {
		name += text.F(", levels %d-%d", area.Def.MinLevel, area.Def.MaxLevel)
	}
	if ch.Room.Area == area {
		return text.F("%s: you are there.", name)
	}
	goals := make(map[*world.Room]bool, len(area.Rooms))
	for _, room := range area.Rooms {
		goals[room] = true
	}
	route, goal := findRoute(ch, ch.Room, goals)
	if ride := wayByCoach(ch, goals, goal != nil, len(route)); ride != "" {
		return text.F("%s: %s.", name, ride)
	}
	if goal == nil {
		return text.F("%s: there is no plain way from here, within %d steps.", name, maxSteps)
	}
	return text.F("%s: <command>run %s</>.", name, Steps(route))
}
