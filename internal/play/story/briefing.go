package story

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/play/language"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxBriefed bounds the areas whose briefing a player is known to have had. The earliest is forgotten first.
const maxBriefed = 200

type briefed struct {
	Areas []string `json:"areas"`
}

func installBriefings(w *world.World, t *command.Table) {
	t.Add("Looking", command.Command{
		Name: "briefing", Usage: " | list | AREA", Summary: "Read again the briefing of this area, or of one that you have been to.",
		PlayersOnly: true, Priority: command.Rare, Run: reread,
	})
	world.SaveWithCharacters(w, world.Section[*world.Character, briefed]{Name: "briefed", Version: version})
	w.Events.Entered.On(func(e world.Entry) {
		if e.Who.Linked() && e.Who.Room != nil && (e.From == nil || e.From.Area != e.Who.Room.Area) {
			briefOnce(e.Who)
		}
	})
}

// briefing is empty if the area has none that the reader would be given.
func briefing(area *world.Area, reader *world.Character) text.Text {
	s := area.Def.Settings
	words := s.Briefing.In(language.Of(reader))
	if words == "" {
		return ""
	}
	return text.F("<title>%s</>\n%s", cmp.Or(text.Text(s.Name), area.Def.Name).Capital(), words)
}

func briefOnce(ch *world.Character) {
	area := ch.Room.Area
	words := briefing(area, ch)
	if words == "" {
		return
	}
	had := world.Part[briefed](ch)
	if slices.Contains(had.Areas, area.Def.ID) {
		return
	}
	had.Areas = append(had.Areas[max(0, len(had.Areas)+1-maxBriefed):], area.Def.ID)
	ch.Changed()
	ch.Page(text.F("\n%s\n<dim>Type <command>briefing</> to read this again.</>", words))
}

func reread(c *command.Call) error {
	ch := c.Actor
	if words := briefing(ch.Room.Area, ch); c.Args == "" && words != "" {
		ch.Page(words)
		return nil
	}
	var known []*world.Area
	var names []text.Text
	if had := world.Peek[briefed](ch); had != nil {
		for _, area := range c.World().Areas {
			if slices.Contains(had.Areas, area.Def.ID) && briefing(area, ch) != "" {
				known, names = append(known, area), append(names, area.Def.Name)
			}
		}
	}
	list := text.Text("You have had no briefing yet.")
	if len(known) > 0 {
		list = text.F("You have had a briefing for %s.", text.List(names, "and"))
	}
	switch area := named(c.Args, known); {
	case c.Args == "":
		return world.Refuse("This area has no briefing. %s", list)
	case c.Args == "list":
		ch.Page(list)
	case area == nil:
		return world.Refuse("You know of no such briefing. %s", list)
	default:
		ch.Page(briefing(area, ch))
	}
	return nil
}

// named finds an area by its name, or by that name from any word on.
func named(typed string, areas []*world.Area) *world.Area {
	if area, found := command.Choose(typed, areas, func(a *world.Area) string { return a.Def.Name.Unstyled() }); found {
		return area
	}
	for _, area := range areas {
		for _, rest := command.Word(area.Def.Name.Unstyled()); rest != ""; _, rest = command.Word(rest) {
			if _, found := command.ChooseName(typed, []string{rest}); found {
				return area
			}
		}
	}
	return nil
}
