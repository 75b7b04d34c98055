package charter

import (
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// plot is a room in which a ward can be built.
type plot struct {
	room     *world.Room
	original *def.Room
	ward     *hospice.Ward
}

// layOut finds the entrance and the plots, and puts each ward on its own or, if the map has changed, on another.
func (s *site) layOut() {
	plan := s.charter.Map
	s.entrance = s.area.Rooms[max(0, slices.IndexFunc(plan.Rooms, func(r *def.Room) bool { return r.ID == plan.Start }))]
	isPlot := func(r *def.Room) bool {
		_, id := r.ID.Split()
		return strings.HasPrefix(id, "plot")
	}
	marked := slices.ContainsFunc(plan.Rooms, isPlot)
	originals := map[*world.Room]*def.Room{}
	for i, room := range s.area.Rooms {
		if room != s.entrance && (!marked || isPlot(plan.Rooms[i])) {
			originals[room] = plan.Rooms[i]
		}
	}
	s.entrance.WayTo(func(room *world.Room) bool {
		if original := originals[room]; original != nil {
			s.plots = append(s.plots, &plot{room: room, original: original})
		}
		return false
	}, anyExit)
	var homeless []*hospice.Ward
	for _, ward := range s.Wards {
		if p := s.findPlot(func(p *plot) bool { return p.ward == nil && string(p.original.ID) == ward.Plot }); p != nil {
			s.fitOut(p, ward)
		} else {
			homeless = append(homeless, ward)
		}
	}
	for _, ward := range homeless {
		if p := s.findPlot((*plot).vacant); p != nil {
			s.fitOut(p, ward)
		}
	}
}

func anyExit(*world.Exit) bool { return true }

// way is the first exit from one room toward another, or nil. The same few are asked for all day.
func (s *site) way(from, to *world.Room) *world.Exit {
	exit, known := s.ways[[2]*world.Room{from, to}]
	if !known {
		exit = from.WayTo(func(room *world.Room) bool { return room == to }, anyExit)
		s.ways[[2]*world.Room{from, to}] = exit
	}
	return exit
}

func (p *plot) vacant() bool { return p.ward == nil }

func (s *site) findPlot(fits func(*plot) bool) *plot {
	if i := slices.IndexFunc(s.plots, fits); i >= 0 {
		return s.plots[i]
	}
	return nil
}

func (s *site) plotAt(room *world.Room) *plot {
	return s.findPlot(func(p *plot) bool { return p.room == room })
}

// fitOut makes a plot's room a ward, or with nil what it was before.
func (s *site) fitOut(p *plot, ward *hospice.Ward) {
	room := p.room.Def
	room.Name, room.Description, room.Details = p.original.Name, p.original.Description, p.original.Details
	if p.ward = ward; ward != nil {
		ward.Plot = string(p.original.ID)
		room.Name, room.Description, room.Details = "The "+titled(s.wardName(ward.Kind)), text.Markup(s.Rules.Wards[ward.Kind].Text), nil
	}
}

// roomOf is the room of a ward, by its id; the entrance for 0, or for one that the map has no place for.
func (s *site) roomOf(ward int) *world.Room {
	if p := s.findPlot(func(p *plot) bool { return p.ward != nil && p.ward.ID == ward }); p != nil {
		return p.room
	}
	return s.entrance
}
