package areamap

import (
	"cmp"
	"iter"
	"slices"

	"fivefold/internal/def"
)

// maxShoved bounds the places that move at once, which keeps the work for each exit constant.
const maxShoved = 200

// cell is a column and a row, counted east and south.
type cell struct{ x, y int }

func step(d def.Direction) cell {
	return [...]cell{def.North: {0, -1}, def.East: {1, 0}, def.South: {0, 1}, def.West: {-1, 0}}[d]
}

func (c cell) plus(o cell) cell { return cell{c.x + o.x, c.y + o.y} }

// along is how far the cell lies in a direction.
func (c cell) along(d def.Direction) int { return c.x*step(d).x + c.y*step(d).y }

func across(d def.Direction) [2]def.Direction {
	return [...]def.Direction{(d + 1) % sides, (d + 3) % sides}
}

// track is a cell as passed by a link on one axis.
type track struct {
	cell
	axis def.Direction
}

func trackAt(c cell, d def.Direction) track { return track{c, d % 2} }

// grid keeps two promises: no places share a cell, and a straight link passes through no place.
type grid struct {
	places map[cell]*place
	tracks map[track]*link
	east   int // no place lies beyond this column
}

// straight is the straight link on one side of a place, if there is one.
func (p *place) straight(d def.Direction) *link {
	if l := p.side[d]; l != nil && l.straight {
		return l
	}
	return nil
}

// length is how many cells beyond its start a facing link ends.
func (l *link) length() int { return l.to.cell.along(l.out) - l.from.cell.along(l.out) }

// between yields the cells that a link passes, once its ends are in line.
func (l *link) between() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		c := l.from.cell
		for range l.length() - 1 {
			if c = c.plus(step(l.out)); !yield(c) {
				return
			}
		}
	}
}

func (g *grid) put(p *place, c cell) {
	p.cell, p.placed, g.places[c], g.east = c, true, p, max(g.east, c.x)
}

func (g *grid) lay(l *link) {
	l.straight = true
	for c := range l.between() {
		g.tracks[trackAt(c, l.out)] = l
	}
}

// obstacle is the place that has to give way for something to enter a cell going in a direction.
func (g *grid) obstacle(c cell, d def.Direction) *place {
	if l := g.tracks[trackAt(c, across(d)[0])]; l != nil {
		return l.from
	}
	return g.places[c]
}

// shove is a set of places that can move one cell together.
type shove struct {
	places []*place
	way    def.Direction
	// What it adds to the lengths of the straight links, and to the squares
	// of those, which are least when rooms are evenly spaced.
	stretch, squares int
}

// plan finds all that must move with a place, or nil if that includes a pinned
// one. With tow, the places that are linked right behind come too.
func (g *grid) plan(first *place, way def.Direction, tow bool, pinned ...*place) *shove {
	s := &shove{way: way}
	add := func(p *place) {
		if p != nil && p.lastShove != s {
			s.places, p.lastShove = append(s.places, p), s
		}
	}
	add(first)
	for done := 0; done != len(s.places); done++ { // the list grows meanwhile
		p := s.places[done]
		if len(s.places) > maxShoved || slices.Contains(pinned, p) {
			return nil
		}
		add(g.obstacle(p.cell.plus(step(way)), way))
		for _, d := range across(way) {
			if l := p.straight(d); l != nil {
				add(l.other(p))
				for c := range l.between() {
					add(g.obstacle(c.plus(step(way)), way))
				}
			}
		}
		if l := p.straight(way.Reverse()); tow && l != nil && l.length() == 1 {
			add(l.other(p))
		}
	}
	s.measure()
	return s
}

func (s *shove) measure() {
	for _, p := range s.places {
		if l := p.straight(s.way); l != nil && l.other(p).lastShove != s {
			s.stretch, s.squares = s.stretch-1, s.squares-2*l.length()+1
		}
		if l := p.straight(s.way.Reverse()); l != nil && l.other(p).lastShove != s {
			s.stretch, s.squares = s.stretch+1, s.squares+2*l.length()+1
		}
	}
}

// eases reports whether the shove shortens the links, or evens them out at no cost.
func (s *shove) eases() bool { return cmp.Or(s.stretch, s.squares) < 0 }

// gentler picks the shove that stretches less, or else moves less. Either may be nil.
func gentler(a, b *shove) *shove {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	if cmp.Or(a.stretch-b.stretch, len(a.places)-len(b.places)) > 0 {
		return b
	}
	return a
}

func (g *grid) move(places []*place, way def.Direction) {
	var links []*link
	for _, p := range places {
		delete(g.places, p.cell)
		for d := range sides {
			if l := p.straight(d); l != nil {
				links = append(links, l)
				for c := range l.between() {
					delete(g.tracks, trackAt(c, d))
				}
			}
		}
	}
	for _, p := range places {
		g.put(p, p.cell.plus(step(way)))
	}
	for _, l := range links {
		g.lay(l)
	}
}
