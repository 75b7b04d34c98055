package areamap

import (
	"math"
	"slices"

	"fivefold/internal/def"
)

const (
	maxShoves    = 16     // to straighten one link
	maxTries     = 64     // at one piece
	tryBudget    = 10_000 // places put down, over all tries at one piece
	maxTightened = 12     // passes over a piece's links
)

// arrange gives a cell to each of a set of places that flat links join. Where
// they do not fit a grid, much depends on which is put down first, so it tries
// several and keeps the neatest result.
func arrange(places []*place) {
	markLoops(places)
	tries := max(1, min(len(places), maxTries, tryBudget/len(places)))
	best, least := places[0], math.MaxInt
	for i := range tries {
		first := places[i*len(places)/tries]
		mess := grow(places, first).mess(places)
		if mess == 0 {
			return
		}
		if mess < least {
			best, least = first, mess
		}
	}
	grow(places, best)
}

// mess is 0 for a true grid, and grows with what makes a map hard to follow.
func (g *grid) mess(places []*place) (sum int) {
	const perBend, perCrossing = 30, 15 // against 1 for a cell of stretch
	for _, p := range places {
		for _, l := range p.links {
			switch {
			case l.from != p || !l.joined():
			case l.straight:
				sum += l.length() - 1
			default:
				sum += perBend + l.span()
			}
		}
	}
	for t := range g.tracks {
		if t.axis == def.North && g.tracks[trackAt(t.cell, def.East)] != nil {
			sum += perCrossing
		}
	}
	return sum
}

// grow walks out from one place, making room where a cell is taken and
// stretching where a loop does not close.
func grow(places []*place, first *place) *grid {
	for _, p := range places {
		p.placed = false
		for _, l := range p.links {
			l.straight = false
		}
	}
	g := &grid{places: map[cell]*place{}, tracks: map[track]*link{}}
	var waiting [ranks][]*link
	arrive := func(p *place) {
		for _, l := range p.links {
			if other := l.other(p); !other.placed {
				waiting[l.rank()] = append(waiting[l.rank()], l)
			} else if l.facing() && !l.straight {
				g.straighten(l)
			}
		}
	}
	g.put(first, cell{})
	arrive(first)
	for {
		rank := slices.IndexFunc(waiting[:], func(links []*link) bool { return len(links) > 0 })
		if rank < 0 {
			break
		}
		l := waiting[rank][0]
		waiting[rank] = waiting[rank][1:]
		for _, p := range []*place{l.from, l.to} {
			if !p.placed {
				g.extend(l, p)
				arrive(p)
			}
		}
	}
	for range maxTightened {
		if !g.tighten(places) {
			break
		}
	}
	return g
}

const ranks = 4

// rank orders links by how much they say of an area's shape: streets that form loops come first.
func (l *link) rank() int {
	switch {
	case !l.facing():
		return 3
	case l.oneWay || l.to.room == nil:
		return 2
	case !l.from.onALoop || !l.to.onALoop:
		return 1
	}
	return 0
}

// markLoops marks the places that remain once dead ends are pruned.
func markLoops(places []*place) {
	ways := map[*place]int{}
	for _, p := range places {
		p.onALoop = true
		for _, l := range p.links {
			if l.facing() {
				ways[p]++
			}
		}
	}
	for queue := slices.Clone(places); len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; p.onALoop && ways[p] < 2 {
			p.onALoop = false
			for _, l := range p.links {
				if l.facing() {
					ways[l.other(p)]--
					queue = append(queue, l.other(p))
				}
			}
		}
	}
}

// extend puts a new place next to the link's other end.
func (g *grid) extend(l *link, p *place) {
	known := l.other(p)
	way := l.sideAt(known)
	if known.straight(way) != nil {
		way = def.North
		for way < sides && known.straight(way) != nil {
			way++
		}
	}
	if way == sides || !g.clearBeside(known, way) {
		g.put(p, cell{g.east + 1, known.cell.y})
		return
	}
	g.put(p, known.cell.plus(step(way)))
	if l.facing() {
		g.lay(l)
	}
}

func (g *grid) clearBeside(p *place, way def.Direction) bool {
	blocker := g.obstacle(p.cell.plus(step(way)), way)
	if blocker == nil {
		return true
	}
	s := gentler(g.plan(blocker, way, false, p), g.plan(p, way.Reverse(), false, blocker))
	if s != nil {
		g.move(s.places, s.way)
	}
	return s != nil
}

// straighten moves places until the link can run straight, or else leaves them as they were.
func (g *grid) straighten(l *link) {
	var done []*shove
	for range maxShoves {
		s, ready := g.nextShove(l)
		if ready {
			g.lay(l)
			return
		}
		if s == nil {
			break
		}
		g.move(s.places, s.way)
		done = append(done, s)
	}
	for _, s := range slices.Backward(done) {
		g.move(s.places, s.way.Reverse())
	}
}

func (g *grid) nextShove(l *link) (s *shove, ready bool) {
	part := func(way def.Direction) *shove {
		return gentler(g.plan(l.to, way, false, l.from), g.plan(l.from, way.Reverse(), false, l.to))
	}
	if l.length() < 1 {
		return part(l.out), false
	}
	aside := across(l.out)
	for _, way := range aside {
		if l.to.cell.along(way) < l.from.cell.along(way) {
			return part(way), false
		}
	}
	for c := range l.between() {
		if p := g.places[c]; p != nil {
			return gentler(g.plan(p, aside[0], false, l.from, l.to), g.plan(p, aside[1], false, l.from, l.to)), false
		}
	}
	return nil, true
}

// tighten takes up or shares out the slack that stretching has left, and reports whether anything moved.
func (g *grid) tighten(places []*place) (moved bool) {
	for _, p := range places {
		for way := range sides {
			l := p.straight(way)
			if l == nil || l.length() == 1 {
				continue
			}
			for _, tow := range []bool{false, true} {
				if s := g.plan(p, way, tow, l.other(p)); s != nil && s.eases() {
					g.move(s.places, way)
					moved = true
				}
			}
		}
	}
	return moved
}
