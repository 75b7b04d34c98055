package areamap

import "fivefold/internal/def"

// maxDetour is how many columns and rows apart two rooms may be for a line to go round between them.
const maxDetour = 7

// point is a corner of a path, in half cells: rooms are at even numbers, and
// the alleys between them at odd ones. Its lane sets it off from the alley's middle.
type point struct {
	cell
	lane int
}

func (l *link) stub() bool { return !l.straight && l.path == nil }

// span is how many columns and rows apart a link's ends are.
func (l *link) span() int { return abs(l.to.cell.x-l.from.cell.x) + abs(l.to.cell.y-l.from.cell.y) }

// route finds paths along the alleys for the links that are not straight.
// What is too long, or finds no free lane, is left as a stub.
func route(places []*place) {
	taken := map[point]bool{}
	for _, p := range places {
		for _, l := range p.links {
			if l.from != p || l.straight || !l.joined() || l.span() > maxDetour && l.to.room != nil {
				continue
			}
			corners := detour(l)
			lane, free := claimLane(taken, corners)
			if !free && l.to.room != nil { // a way out of the area has no number for a stub to show
				continue
			}
			for _, c := range corners {
				l.path = append(l.path, point{c, lane})
			}
		}
	}
}

// detour is the corners from just outside one room to just outside the other.
func detour(l *link) []cell {
	a, b := l.from.cell.plus(l.from.cell).plus(step(l.out)), l.to.cell.plus(l.to.cell).plus(step(l.in))
	upright := func(d def.Direction) bool { return step(d).x != 0 } // the alley on that side
	towards := func(from, to int) int {
		if to < from {
			return from - 1
		}
		return from + 1
	}
	switch out, in := upright(l.out), upright(l.in); {
	case out && !in:
		return []cell{a, {a.x, b.y}, b}
	case !out && in:
		return []cell{a, {b.x, a.y}, b}
	case out && a.x != b.x:
		return []cell{a, {a.x, towards(a.y, b.y)}, {b.x, towards(a.y, b.y)}, b}
	case !out && a.y != b.y:
		return []cell{a, {towards(a.x, b.x), a.y}, {towards(a.x, b.x), b.y}, b}
	}
	return []cell{a, b}
}

func claimLane(taken map[point]bool, corners []cell) (lane int, free bool) {
	passed := []cell{corners[0]}
	for _, corner := range corners[1:] {
		for c := passed[len(passed)-1]; c != corner; {
			c = c.plus(cell{sign(corner.x - c.x), sign(corner.y - c.y)})
			passed = append(passed, c)
		}
	}
lanes:
	for _, lane := range []int{0, 1, -1} {
		for _, c := range passed {
			if taken[point{c, lane}] {
				continue lanes
			}
		}
		for _, c := range passed {
			taken[point{c, lane}] = true
		}
		return lane, true
	}
	return 0, false
}

func abs(n int) int  { return max(n, -n) }
func sign(n int) int { return min(max(n, -1), 1) }
