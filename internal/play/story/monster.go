package story

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/rules/dice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const invaderKeyword = "invader"

// monster is the part of a mob that a story brought.
type monster struct {
	story *story
	// kit and gold are what it came with, and all that it may take away.
	kit  []*world.Item
	gold int
	// wounds are what each player has done to an invader.
	wounds tallies
}

func installMonsters(w *world.World) {
	w.Events.Removing.On(func(ch *world.Character) {
		if m := world.Peek[monster](ch); m != nil {
			m.story.arrivals.Remove(ch)
			m.story.invaders.Remove(ch)
		}
	})
	w.Hooks.MayEnter.Add(world.Usual, func(step *world.Step) error {
		m := world.Peek[monster](step.Who)
		if m == nil || m.story.field().has[step.To] || step.Who.Master != nil && !isInvader(step.Who) {
			return nil
		}
		return world.Refusal("You cannot go that way.")
	})
	w.Events.Surveyed.On(pointOutInvaders)
}

func isInvader(ch *world.Character) bool {
	m := world.Peek[monster](ch)
	return m != nil && m.story.invaders.Has(ch)
}

// pointOutInvaders tells them from the area's own mobs of the same kind.
func pointOutInvaders(sheet *world.Sheet) {
	viewer := sheet.Viewer
	if s := storyOf(viewer.Room.Area); s == nil || s.Invasion == nil {
		return
	}
	seen := 0
	for _, ch := range viewer.Room.Characters {
		if isInvader(ch) && viewer.Sees(ch) {
			seen++
		}
	}
	if seen > 0 {
		sheet.Addf("<bad>You see %s here.</> Type <command>kill %s</>.", text.Count(seen, "invader"), invaderKeyword)
	}
}

// mayBring says why no monster of a kind can be brought, or returns nil.
func (s *story) mayBring(ref def.Ref) error {
	switch {
	case s.world.Defs.Mobs[ref] == nil:
		return world.Refuse("There is no mob '%s'.", ref)
	case len(s.field().rooms) == 0:
		return world.Refusal("No room of this area is open both to monsters and to players on foot.")
	}
	return nil
}

func (s *story) warn(err error) {
	s.world.Log(link.Warning, "an invasion could not take place", "area", s.area.Def.ID, "reason", text.Text(err.Error()).Unstyled())
}

// roamer is a prototype that wanders, but not out of the area. Being a copy, it counts toward no reset's limit.
func (s *story) roamer(ref def.Ref) *def.Mob {
	proto := s.world.Defs.Mobs[ref]
	if s.roaming[proto] == nil {
		if s.roaming == nil {
			s.roaming = map[*def.Mob]*def.Mob{}
		}
		roamer := *proto
		roamer.Flags &^= def.Sentinel | def.Roams
		roamer.Position = nil
		s.roaming[proto] = &roamer
	}
	return s.roaming[proto]
}

// bring puts a new monster somewhere on the field, as one of a band.
func (s *story) bring(ref def.Ref, band *world.Set[*world.Character], entrance text.Template) {
	proto := s.roamer(ref)
	mob := s.world.NewMob(proto, s.settings)
	mob.Outfit(proto.Wears, proto.Carries)
	*world.Part[monster](mob) = monster{story: s, kit: slices.Clone(mob.Items), gold: mob.Gold()}
	if band.Add(mob); band == &s.invaders {
		mob.Keywords = append(slices.Clone(mob.Keywords), invaderKeyword)
	}
	mob.MoveTo(dice.Pick(s.rolls, s.field().rooms))
	world.Act{Actor: mob}.ShowOnlookers(entrance)
	s.world.Events.Spawned.Emit(mob)
}

// arrive brings a day's arrivals, as far as the ceiling allows.
func (s *story) arrive(count int) {
	for range min(count, s.settings.Story.Ceiling-s.arrivals.Len()) {
		if ref := s.area.Def.Monster(dice.Pick(s.rolls, s.monsters)); s.mayBring(ref) == nil {
			s.bring(ref, &s.arrivals, "$n wanders in.")
		}
	}
}

// sendAway has monsters leave. What they were given, picked up or stole stays behind.
func sendAway(mobs []*world.Character) {
	for _, mob := range mobs {
		m := world.Part[monster](mob)
		for _, it := range m.kit {
			if it.Carrier == mob {
				it.Destroy()
			}
		}
		mob.AddGold(-min(m.gold, mob.Gold()))
		mob.Disband()
	}
}
