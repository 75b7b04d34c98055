package areamap

import (
	"slices"

	"fivefold/internal/def"
)

// sides counts the directions that lie flat on the page.
const sides = def.Up

// place is a box on the map: a room, or where an exit leaves the area.
type place struct {
	id         def.Ref
	name       string
	room       *def.Room // nil if it is in another area
	start      bool
	shop       bool
	namesake   bool         // another room has the same name
	links      []*link      // the flat ones, in and out
	stairs     []*link      // up and down from here
	side       [sides]*link // the line that touches each side
	cell       cell
	piece      *piece
	lastShove  *shove // the latest planned that moves it
	placed     bool
	onALoop    bool
	pointedOut bool // a stub or a stair names it by number
	number     int
}

// link is an exit, with its way back if it has one.
type link struct {
	from, to *place
	out, in  def.Direction // the sides of from and to
	oneWay   bool
	door     *def.Door
	straight bool    // to lies directly beyond from, with no place between
	path     []point // how it goes round, if it is not straight; with neither, it is a stub
}

func (l *link) other(p *place) *place {
	if p == l.from {
		return l.to
	}
	return l.from
}

// sideAt is the side of p by which the link leaves it.
func (l *link) sideAt(p *place) def.Direction {
	if p == l.from {
		return l.out
	}
	return l.in
}

// joined reports whether a line can be drawn, as no other exit needs either side.
func (l *link) joined() bool { return l.from != l.to && l.to.side[l.in] == l }

// facing reports whether the link could be straight.
func (l *link) facing() bool { return l.joined() && l.in == l.out.Reverse() }

type graph struct {
	game   *def.Game
	rooms  []*place
	byID   map[def.Ref]*place
	areaOf map[def.Ref]*def.Area
}

// newGraph returns the area's rooms, in order, linked by their exits.
func newGraph(game *def.Game, area *def.Area) []*place {
	g := graph{game: game, byID: map[def.Ref]*place{}, areaOf: map[def.Ref]*def.Area{}}
	for _, a := range game.Areas {
		for _, room := range a.Rooms {
			g.areaOf[room.ID] = a
		}
	}
	named := map[string]int{}
	for _, room := range area.Rooms {
		p := &place{id: room.ID, name: room.Name.Unstyled(), room: room, start: room.ID == game.StartRoom, shop: g.hasShop(room)}
		g.rooms, g.byID[room.ID] = append(g.rooms, p), p
		named[p.name]++
	}
	// The exits that come back by the opposite side have first claim on it.
	for _, step := range []func(*place, def.Direction){g.addOpposite, g.addOther} {
		for _, p := range g.rooms {
			for d := range sides {
				if p.leadsTo(d) != "" && p.side[d] == nil {
					step(p, d)
				}
			}
		}
	}
	for _, p := range g.rooms {
		p.namesake = named[p.name] > 1
		g.addStairs(p)
		for _, l := range p.links {
			if l.from == p && l.to.side[l.in] == nil && l.to != p {
				l.to.side[l.in] = l
			}
		}
	}
	return g.rooms
}

func (g *graph) hasShop(room *def.Room) bool {
	return len(room.Pets) > 0 || slices.ContainsFunc(room.Mobs, func(spawn *def.MobSpawn) bool {
		mob := g.game.Mobs[spawn.Mob]
		return mob != nil && mob.Shop != nil
	})
}

func (p *place) leadsTo(d def.Direction) def.Ref {
	if exit := p.room.Exits[d]; exit != nil {
		return exit.To
	}
	return ""
}

func (g *graph) addOpposite(p *place, d def.Direction) {
	if to := g.byID[p.leadsTo(d)]; to != nil && to != p && to.leadsTo(d.Reverse()) == p.id {
		connect(p, d, to, d.Reverse())
	}
}

func (g *graph) addOther(p *place, d def.Direction) {
	l := g.newLink(p, d)
	if to := l.to; to.room != nil && to != p {
		for back := range sides {
			if to.leadsTo(back) == p.id && to.side[back] == nil {
				connect(p, d, to, back)
				return
			}
		}
		l.oneWay = true // as any way back is drawn apart
	}
	p.side[d], p.links = l, append(p.links, l)
	if l.to != p {
		l.to.links = append(l.to.links, l)
	}
}

func (g *graph) addStairs(p *place) {
	for _, d := range []def.Direction{def.Up, def.Down} {
		if p.leadsTo(d) != "" {
			p.stairs = append(p.stairs, g.newLink(p, d))
		}
	}
}

// newLink makes the link for one exit. It is one-way if the far room is known and does not lead back.
func (g *graph) newLink(p *place, d def.Direction) *link {
	exit := p.room.Exits[d]
	l := &link{from: p, to: g.byID[exit.To], out: d, in: d.Reverse(), door: exit.Door}
	if l.to == nil {
		l.to = &place{id: exit.To, name: g.nameElsewhere(exit.To)}
	}
	if far := g.game.Rooms[exit.To]; far != nil {
		l.oneWay = true
		for _, back := range far.Exits {
			l.oneWay = l.oneWay && back.To != p.id
		}
	}
	return l
}

func (g *graph) nameElsewhere(id def.Ref) string {
	if a := g.areaOf[id]; a != nil {
		return a.Name.Unstyled()
	}
	if space, vnum := id.Split(); space == classicSpace {
		return "room " + vnum
	}
	return string(id)
}

// connect makes one link of two exits, and shows the door of the side that is harder to pass.
func connect(from *place, out def.Direction, to *place, in def.Direction) {
	l := &link{from: from, to: to, out: out, in: in, door: from.room.Exits[out].Door}
	if back := to.room.Exits[in].Door; hindrance(back) > hindrance(l.door) {
		l.door = back
	}
	from.side[out], to.side[in] = l, l
	from.links, to.links = append(from.links, l), append(to.links, l)
}

func hindrance(door *def.Door) int {
	if door == nil {
		return 0
	}
	rank := [...]int{def.Open: 1, def.Closed: 2, def.Locked: 3}[door.State]
	if door.Flags.Has(def.Secret) {
		rank += 3
	}
	return rank
}
