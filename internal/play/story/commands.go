package story

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/talk"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	// maxSightings bounds the rooms that one invasion is reported in.
	maxSightings = 4
	maxInvaders  = 1000
)

func (f *feature) installCommands(t *command.Table) {
	t.Add("Looking", command.Command{
		Name: "events", Usage: " | on | off", Summary: "Hear of invasions, or list those under way.",
		PlayersOnly: true, Priority: command.Rare, Run: f.events,
		Setting: func(ch *world.Character) string { return command.OnOff(talk.HearsAnnouncements(ch)) },
	})
	t.Add("Staff", command.Command{
		Name: "invasion", Usage: " | start [ENTRY [COUNT]] | end", Summary: "See this area's calendar, or start or call off an invasion of it.",
		Rank: def.Builder, PlayersOnly: true, Priority: command.Rare, Run: direct,
	})
}

func (f *feature) events(c *command.Call) error {
	ch := c.Actor
	if c.Args != "" {
		on, err := c.Switch(talk.HearsAnnouncements(ch))
		if err == nil {
			talk.TuneAnnouncements(ch, on)
		}
		return err
	}
	collect(ch, "You receive %d gold of bounty that was kept for you.")
	if len(f.invaded) == 0 {
		ch.Sendf("No invasion is under way. Type <command>history events</> for the latest.")
		return nil
	}
	sheet := &world.Sheet{Viewer: ch}
	for _, s := range f.invaded {
		s.report(sheet)
	}
	ch.Page(sheet.Text())
	return nil
}

func (s *story) report(sheet *world.Sheet) {
	i, area := s.Invasion, s.area.Def
	levels := ""
	if area.MaxLevel > 0 {
		levels = " (levels " + strconv.Itoa(area.MinLevel) + " to " + strconv.Itoa(area.MaxLevel) + ")"
	}
	sheet.Addf("<title>%s%s: %s of level %d</>", area.Name.Capital(), levels, s.foe(), s.world.Defs.Mobs[i.Mob].Level)
	goal := text.Text("enough are defeated to win")
	if needed := max(i.Needed(), 1) - i.Defeated; needed > 0 {
		goal = text.F("defeat %d more to win", needed)
	}
	sheet.Addf("  %d left, and %s to go: %s.", i.left(), inWords(s.timeLeft()), goal)
	if rooms := s.sightings(); len(rooms) > 0 {
		sheet.Addf("  Seen at: %s.", text.Join(rooms, "; "))
	}
	sheet.Addf("  The bounty is %d gold each. Your share so far is %d gold.", i.Bonus, i.Shares.of(claimOf(sheet.Viewer)))
}

func (s *story) sightings() (rooms []text.Text) {
	for _, mob := range s.invaders.Snapshot() {
		if name := mob.Room.Def.Name; len(rooms) < maxSightings && !slices.Contains(rooms, name) {
			rooms = append(rooms, name)
		}
	}
	return rooms
}

func direct(c *command.Call) error {
	s := storyOf(c.Actor.Room.Area)
	if s == nil {
		return world.Refusal("This area has no monsters. Name one in the level file beside it, as in '#expertise[1].Mob rat'.")
	}
	switch verb := strings.ToLower(c.Next()); {
	case verb == "":
		s.showCalendar(c.Actor)
	case verb == "start":
		return s.start(c)
	case verb != "end" || c.Args != "":
		return world.Refusal("Type 'invasion', 'invasion start [ENTRY [COUNT]]' or 'invasion end'.")
	case s.Invasion == nil:
		return world.Refusal("This area is not being invaded.")
	default:
		c.Actor.Send("You call off the invasion.")
		s.end(calledOff)
	}
	return nil
}

func (s *story) showCalendar(ch *world.Character) {
	sheet := &world.Sheet{Viewer: ch}
	sheet.Addf("<title>%s: %s</>", s.area.Def.Name.Capital(), s.Today)
	sheet.Addf("Arrivals: %d a month; %d here, of at most %d.", calendar.Rate(s.settings.Population, s.Today.Month()), s.arrivals.Len(), s.settings.Story.Ceiling)
	sheet.Addf("Monsters may be in %d of its %s.", len(s.field().rooms), text.Count(len(s.area.Rooms), "room"))
	for _, entry := range s.monsters {
		sheet.Addf("Entry %d: %s", entry, s.area.Def.Monster(entry))
	}
	if len(s.Waiting) > 0 {
		sheet.Addf("Due, and waiting for quiet: %s.", text.Count(len(s.Waiting), "invasion"))
	}
	if s.Invasion != nil {
		s.report(sheet)
	}
	ch.Page(sheet.Text())
}

func (s *story) start(c *command.Call) (err error) {
	if s.Invasion != nil {
		return world.Refusal("This area is being invaded already. Type 'invasion end' first.")
	}
	entry := s.monsters[0]
	if word := c.Next(); word != "" {
		if entry, err = strconv.Atoi(word); err != nil || !slices.Contains(s.monsters, entry) {
			return world.Refusal("That is no entry with a monster. Type 'invasion' for those that there are.")
		}
	}
	e := s.termsFor(entry)
	if c.Args != "" {
		if e.Size, err = command.Number(c.Args, 1, maxInvaders); err != nil {
			return err
		}
	}
	if err = s.begin(e); err == nil {
		c.Actor.Send("You have started an invasion.")
	}
	return err
}

// termsFor gives those of the first planned invasion by an entry, or else a random one's, at its greatest size.
func (s *story) termsFor(entry int) calendar.Emergency {
	usual, rows := s.settings.Emergency, s.settings.Emergencies
	for _, i := range slices.Sorted(maps.Keys(rows)) {
		if row := rows[i]; calendar.IsPlanned(row) && row.Illness == entry {
			return calendar.Emergency{Entry: entry, Size: max(row.Min, row.Max), PercWin: row.PercWin, Bonus: row.Bonus, Days: usual.Days}
		}
	}
	return calendar.Emergency{Entry: entry, Size: usual.Max, PercWin: usual.PercWin, Bonus: usual.Bonus, Days: usual.Days}
}
