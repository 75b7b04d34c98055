package lint

import (
	"fmt"
	"slices"

	"fivefold/internal/content/area"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// maxNamed is how many rooms one warning spells out.
const maxNamed = 5

// survey is what is known of each room by its exits.
type survey struct {
	entered map[def.Ref]bool // some exit leads in
	borders map[def.Ref]bool // some exit leads out of the files
	onSale  map[def.Ref]bool // mobs, as pets
}

func (l linter) survey(severed []def.Ref) survey {
	s := survey{map[def.Ref]bool{}, map[def.Ref]bool{}, map[def.Ref]bool{}}
	for _, ref := range severed {
		s.borders[ref] = l.game == nil
	}
	for _, r := range l.Rooms {
		for _, exit := range r.Exits {
			if l.Rooms[exit.To] != nil {
				s.entered[exit.To] = true
			} else if exit.To != "" {
				s.borders[r.ID] = true
			}
		}
		for _, pet := range r.Pets {
			s.onSale[pet] = true
		}
	}
	for _, i := range l.Items {
		if i.Portal != nil {
			s.entered[i.Portal.To] = true
		}
	}
	return s
}

func (l linter) checkRooms(severed []def.Ref) {
	s := l.survey(severed)
	l.floodFromStarts(s)
	cutOff := map[*area.File]bool{}
	for _, f := range l.Files {
		cutOff[f] = l.enterIfCutOff(f, s)
	}
	senders := map[node]bool{}
	for _, f := range l.Files {
		if !cutOff[f] {
			l.reportUnreached(f, s)
		}
		for _, r := range f.Area.Rooms {
			if s.entered[r.ID] && !s.borders[r.ID] && !r.Flags.Has(def.StaffOnly) && !l.hasWayOut(r, senders) {
				l.problems.Warnf(r.Pos, "the room %q has no way out; give it an exit or a portal", r.ID)
			}
		}
	}
}

// floodFromStarts begins wherever someone can be without having walked there.
func (l linter) floodFromStarts(s survey) {
	for _, f := range l.Files {
		l.flood(node{room, f.Area.Start})
		l.flood(node{room, f.Area.Recall})
		for _, r := range f.Area.Rooms {
			if r.Flags.Has(def.StaffOnly) || s.borders[r.ID] {
				l.flood(node{room, r.ID})
			}
		}
	}
	if l.game == nil {
		return
	}
	l.flood(node{room, l.game.StartRoom})
	given := func(ref *def.Ref, site yamlfile.Site) {
		switch site.Key {
		case "mob":
			l.flood(node{mob, *ref})
		case "item", "weapon", "kit":
			l.flood(node{item, *ref})
		}
	}
	yamlfile.Walk(l.game.Classes, given)
	yamlfile.Walk(l.game.Skills, given)
}

// enterIfCutOff goes into an area that nothing leads to, so that what lies
// beyond it is not reported too. It says whether it warned, which it does not
// of a lone file, as that may be entered from anywhere.
func (l linter) enterIfCutOff(f *area.File, s survey) bool {
	rooms := s.meantToBeReached(f)
	isEntered := f.Area.Start != ""
	if l.game != nil {
		isEntered = slices.ContainsFunc(f.Area.Rooms, func(r *def.Room) bool { return l.reached[node{room, r.ID}] })
	}
	if len(rooms) == 0 || isEntered {
		return false
	}
	entrance := rooms[max(0, slices.IndexFunc(rooms, leadsOn))]
	l.flood(node{room, entrance.ID})
	if l.game != nil {
		l.problems.Warnf(f.Area.Pos, "the area %q, with %s, cannot be reached from the start; add an exit between it and another area",
			f.Area.Name.Unstyled(), text.Count(len(rooms), "room"))
	}
	return l.game != nil
}

func (l linter) reportUnreached(f *area.File, s survey) {
	lost := slices.DeleteFunc(s.meantToBeReached(f), func(r *def.Room) bool { return l.reached[node{room, r.ID}] })
	if l.game != nil {
		for _, r := range lost {
			l.problems.Warnf(r.Pos, "the room %q cannot be reached from the start; add an exit to it", r.ID)
		}
		return
	}
	if len(lost) == 0 {
		return
	}
	var names []string
	for _, r := range lost[:min(len(lost), maxNamed)] {
		names = append(names, fmt.Sprintf("%q", r.ID))
	}
	if len(lost) > maxNamed {
		names = append(names, fmt.Sprintf("%d more", len(lost)-maxNamed))
	}
	l.problems.Warnf(lost[0].Pos, "%s cannot be reached from the rest of the files given: %s", text.Count(len(lost), "room"), text.List(names, "and"))
}

// meantToBeReached leaves out the rooms that classic games use as stores: a
// pet shop's stock, limbo, and sealed rooms where things wait to be fetched.
func (s survey) meantToBeReached(f *area.File) []*def.Room {
	return slices.DeleteFunc(slices.Clone(f.Area.Rooms), func(r *def.Room) bool {
		_, id := r.ID.Split()
		isStock := len(r.Mobs) > 0 && !slices.ContainsFunc(r.Mobs, func(spawn *def.MobSpawn) bool { return !s.onSale[spawn.Mob] })
		isLimbo := id == "0" || id == "1" || id == "2"
		isStore := !leadsOn(r) && len(r.Mobs)+len(r.Items) > 0
		return !s.entered[r.ID] && (isStock || f.Classic && (isLimbo || isStore))
	})
}

func leadsOn(r *def.Room) bool {
	for _, exit := range r.Exits {
		if exit.To != "" && exit.To != r.ID {
			return true
		}
	}
	return false
}

// hasWayOut counts exits, and whatever in the room can send a player elsewhere.
// senders remembers the latter, as one mob may stand in many rooms.
func (l linter) hasWayOut(r *def.Room, senders map[node]bool) bool {
	return slices.ContainsFunc(l.edges[node{room, r.ID}], func(to node) bool {
		if to.kind == room {
			return to.ref != r.ID
		}
		if _, known := senders[to]; !known {
			senders[to] = slices.ContainsFunc(l.edges[to], func(n node) bool { return n.kind == room })
		}
		return senders[to]
	})
}
