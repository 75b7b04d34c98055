// Package story plays the level file beside an area: its briefing, its arrivals
// and its invasions. An area's calendar runs only while a player or an invasion is in it.
package story

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

const (
	areaPrefix = "story/area/"
	version    = 1
	// maxWaiting bounds the invasions that one area has due, but not begun.
	maxWaiting = 4
)

type feature struct {
	world   *world.World
	rolls   *dice.Stream
	stories []*story
	// invaded are the stories with an invasion under way, and queue those that
	// wait to begin one. Both have the earliest first.
	invaded, queue []*story
	quietUntil     world.Pulses
	// reach is the rooms that can be walked to from the start; nil until needed.
	reach map[def.Ref]bool
	// claimants are the players in the world who have ever fought an invader.
	claimants map[claim]*world.Character
}

// story is the part of an area whose settings name a monster.
type story struct {
	*feature
	progress
	area *world.Area
	// settings are those that the story was last told by; nil if it is told no more.
	settings *def.Settings
	monsters []int
	dayEnds  *world.Timer
	// ground is where monsters may be; nil until needed.
	ground             *ground
	roaming            map[*def.Mob]*def.Mob
	arrivals, invaders world.Set[*world.Character]
}

// progress is what is saved of a story.
type progress struct {
	Today    calendar.Day         `json:"today"`
	Schedule calendar.Schedule    `json:"schedule"`
	Waiting  []calendar.Emergency `json:"waiting,omitempty"`
	Invasion *invasion            `json:"invasion,omitempty"`
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	f := &feature{world: w, rolls: w.Dice("story"), claimants: map[claim]*world.Character{}}
	installBriefings(w, t)
	f.installCommands(t)
	f.installBounties()
	installMonsters(w)
	w.Events.Started.On(func(*world.World) { f.open() })
	w.Events.Reloaded.On(func(*world.Reload) { f.retell() })
	w.Events.Entered.On(func(e world.Entry) {
		if !e.Who.IsPlayer() {
			return
		}
		if s := storyOf(e.Who.Room.Area); s != nil {
			s.wake()
		}
	})
}

func storyOf(area *world.Area) *story {
	if s := world.Peek[story](area); s != nil && s.settings != nil {
		return s
	}
	return nil
}

// open takes up each story where it was left, and pays for any invasion that cannot go on.
func (f *feature) open() {
	f.retell()
	resumed := map[string]bool{}
	for _, s := range f.invaded {
		resumed[s.area.Def.ID] = true
	}
	for _, key := range f.world.Commons.Keys(areaPrefix) {
		saved, _ := world.Shared[progress](f.world.Commons, key, version)
		if saved.Invasion != nil && !resumed[strings.TrimPrefix(key, areaPrefix)] {
			f.payOut(saved.Invasion)
			saved.Invasion = nil
			world.Share(f.world.Commons, key, version, saved)
		}
	}
}

// retell makes the stories match the areas' settings.
func (f *feature) retell() {
	before := f.stories
	f.stories, f.reach = nil, nil
	kept := map[*story]bool{}
	for _, area := range f.world.Areas {
		if monsters := area.Def.Settings.Monsters(); len(monsters) > 0 {
			s := world.Part[story](area)
			s.feature, s.area, s.monsters, s.ground, s.roaming = f, area, monsters, nil, nil
			f.stories, kept[s] = append(f.stories, s), true
		}
	}
	for _, s := range before {
		if !kept[s] {
			s.close()
		}
	}
	for _, s := range f.stories {
		s.takeUp(s.area.Def.Settings)
	}
}

func (s *story) takeUp(settings *def.Settings) {
	switch {
	case s.settings == nil:
		s.progress, _ = world.Shared[progress](s.world.Commons, areaPrefix+s.area.Def.ID, version)
		if s.Invasion != nil {
			s.takeTheField()
		}
	case s.settings != settings:
		s.Waiting = nil
		s.stopWaiting()
		sendAway(s.arrivals.Snapshot())
	}
	s.settings = settings
	if s.Invasion != nil {
		s.muster()
	}
	s.wake()
}

// close ends a story whose area, or whose monsters, a reload has taken away.
func (s *story) close() {
	if s.Invasion != nil {
		s.end(calledOff)
	}
	sendAway(s.arrivals.Snapshot())
	s.dayEnds.Stop()
	s.stopWaiting()
	s.save()
	s.settings = nil
}

func (s *story) save() {
	world.Share(s.world.Commons, areaPrefix+s.area.Def.ID, version, s.progress)
}

func (s *story) active() bool { return s.area.Occupied() || s.Invasion != nil }

// month is how long one lasts here.
func (s *story) month() world.Pulses {
	return world.Pulses(s.settings.Calendar.MonthSeconds) * world.Second
}

// dayLength is 0 for some days of a month that has fewer pulses than days.
func (s *story) dayLength() world.Pulses { return world.Pulses(s.Today.Share(int(s.month()))) }

func (s *story) wake() {
	if s.active() && !s.dayEnds.Running() {
		s.dayEnds = s.world.After(s.dayLength(), s.endDay)
	}
}

func (s *story) endDay() {
	if !s.active() {
		s.stopWaiting()
		s.save()
		return
	}
	defer s.wake()
	s.passDay()
	for s.dayLength() == 0 {
		s.passDay()
	}
}

func (s *story) passDay() {
	s.arrive(calendar.Arrivals(s.settings.Population, s.Today))
	// A random invasion is passed over if the area has one already, or one waiting.
	var drawnFrom []int
	if s.Invasion == nil && len(s.Waiting) == 0 {
		drawnFrom = s.monsters
	}
	due := s.Schedule.Due(s.Today, &s.settings.Scenario, drawnFrom, s.rolls)
	for _, e := range due {
		if len(s.Waiting) < maxWaiting {
			s.Waiting = append(s.Waiting, e)
		}
	}
	worthSaving := len(due) > 0 || s.Invasion != nil || s.Today.Ends(calendar.Month)
	s.turnPage()
	switch {
	case s.Invasion == nil:
		s.takeTurn()
	case s.Invasion.DaysLeft(s.Today) == 0:
		s.judge()
	default:
		s.muster()
	}
	if worthSaving {
		s.save()
	}
}

// turnPage moves on a day, and back to the first when the story's months are over.
func (s *story) turnPage() {
	s.Today++
	if months := s.settings.Story.Months; months == 0 || s.Today.Month() <= months {
		return
	}
	if s.Invasion != nil {
		s.Invasion.Began -= s.Today
	}
	if s.Schedule.NextRandom > 0 {
		s.Schedule.NextRandom = max(1, s.Schedule.NextRandom-s.Today)
	}
	s.Today, s.Schedule.Held = 0, nil
}

// takeTurn begins the invasion that is due, once the world has had its quiet and no area has waited longer.
func (s *story) takeTurn() {
	if len(s.Waiting) == 0 {
		return
	}
	if !slices.Contains(s.queue, s) {
		s.queue = append(s.queue, s)
	}
	if s.queue[0] != s || s.world.Now() < s.quietUntil {
		return
	}
	next := s.Waiting[0]
	s.Waiting = s.Waiting[1:]
	if err := s.begin(next); err != nil {
		s.stopWaiting()
		s.warn(err)
	}
}

func (s *story) stopWaiting() {
	s.queue = slices.DeleteFunc(s.queue, func(other *story) bool { return other == s })
}
