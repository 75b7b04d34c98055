// Package atlas is what a seasoned player knows of a world: the ways between
// its rooms, and where its teachers, shops and fountains are.
package atlas

import (
	"iter"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// RecallSteps is how many steps a recall is taken to be worth, for the moves that it costs.
const RecallSteps = 12

// Atlas is a map of one world. It remembers its latest search, to give routes from it.
type Atlas struct {
	Shops []*Shop

	places []place
	index  map[*world.Room]int
	search int
	queue  []int
}

// Shop is a keeper, with a sample of each thing that it always has.
type Shop struct {
	Keeper *world.Character
	Wares  []*world.Item
}

type place struct {
	room *world.Room
	ways []way
	// The rest holds for the search of this number.
	search, steps, from int
	by                  *world.Exit // nil where the search began
}

type way struct {
	exit *world.Exit
	to   int
}

// New maps a world that has been stocked.
func New(w *world.World) *Atlas {
	a := &Atlas{index: map[*world.Room]int{}}
	for _, area := range w.Areas {
		for _, room := range area.Rooms {
			a.index[room] = len(a.places)
			a.places = append(a.places, place{room: room})
			if keeper := Attendant(room, func(mob *def.Mob) bool { return mob.Shop != nil }); keeper != nil {
				a.Shops = append(a.Shops, shopOf(keeper))
			}
		}
	}
	for i := range a.places {
		p := &a.places[i]
		for _, exit := range p.room.Exits {
			if exit != nil && exit.To != nil {
				p.ways = append(p.ways, way{exit, a.index[exit.To]})
			}
		}
	}
	return a
}

func shopOf(keeper *world.Character) *Shop {
	w, shop := keeper.World(), &Shop{Keeper: keeper}
	stock := keeper.Proto.Shop.Sells
	if keeper.Origin != nil {
		stock = slices.Concat(stock, keeper.Origin.Sells)
	}
	for _, spawn := range stock {
		ware := w.Sample(w.Defs.Items[spawn.Item], spawn.Level)
		listed := func(it *world.Item) bool { return it.Name == ware.Name && it.Level == ware.Level }
		if !slices.ContainsFunc(shop.Wares, listed) {
			shop.Wares = append(shop.Wares, ware)
		}
	}
	return shop
}

// Open reports whether the keeper is trading now.
func (s *Shop) Open() bool {
	terms, hour := s.Keeper.Proto.Shop, s.Keeper.World().Sky.Hour()
	switch {
	case s.Keeper.Room == nil || !s.Keeper.Awake():
		return false
	case terms.Opens <= terms.Closes:
		return terms.Closes == 0 || terms.Opens <= hour && hour <= terms.Closes
	}
	return hour >= terms.Opens || hour <= terms.Closes
}

// Attendant is the first mob in a room that has a job, or nil.
func Attendant(room *world.Room, job func(*def.Mob) bool) *world.Character {
	for _, ch := range room.Characters {
		if ch.Proto != nil && ch.Master == nil && job(ch.Proto) {
			return ch
		}
	}
	return nil
}

// Fountain is a source of sweet water in a room, or nil.
func Fountain(room *world.Room) *world.Item {
	for _, it := range room.Items {
		if it.Proto.Kind == def.KindFountain && Sweet(it) {
			return it
		}
	}
	return nil
}

// Sweet reports whether what a vessel or fountain holds quenches thirst, and does nothing else.
func Sweet(it *world.Item) bool {
	return it.Liquid.Alcohol == 0 && !it.Liquid.Salty && !it.Flags.Has(def.Tainted)
}

// Search yields the rooms that can be reached from one, nearest first, with the
// steps to each. The recall room may be nil.
func (a *Atlas) Search(from, recall *world.Room, passable func(*world.Exit) bool) iter.Seq2[*world.Room, int] {
	return func(yield func(*world.Room, int) bool) {
		a.search++
		a.queue = a.queue[:0]
		a.reach(a.index[from], 0, 0, nil)
		for next := 0; ; next++ {
			if recall != nil && (next == len(a.queue) || a.places[a.queue[next]].steps >= RecallSteps) {
				a.reach(a.index[recall], RecallSteps, 0, nil)
				recall = nil
			}
			if next == len(a.queue) {
				return
			}
			at := a.queue[next]
			p := &a.places[at]
			if !yield(p.room, p.steps) {
				return
			}
			for _, way := range p.ways {
				if a.places[way.to].search != a.search && passable(way.exit) {
					a.reach(way.to, p.steps+1, at, way.exit)
				}
			}
		}
	}
}

func (a *Atlas) reach(at, steps, from int, by *world.Exit) {
	if p := &a.places[at]; p.search != a.search {
		p.search, p.steps, p.from, p.by = a.search, steps, from, by
		a.queue = append(a.queue, at)
	}
}

// Route is a way to a room. It begins with a recall if Start is not where the search began.
type Route struct {
	Start *world.Room
	Exits []*world.Exit
}

// RouteTo is the way to a room that the latest search yielded.
func (a *Atlas) RouteTo(room *world.Room) Route {
	var route Route
	p := &a.places[a.index[room]]
	for ; p.by != nil; p = &a.places[p.from] {
		route.Exits = append(route.Exits, p.by)
	}
	slices.Reverse(route.Exits)
	route.Start = p.room
	return route
}
