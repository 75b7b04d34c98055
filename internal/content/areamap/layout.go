package areamap

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"fivefold/internal/def"
)

// minColumns is how wide a row of pieces may always be.
const minColumns = 5

// piece is a set of places that flat links join.
type piece struct {
	places []*place
	stairs []flight
	storey storey
	found  bool // its storey is known
}

type flight struct {
	to   *piece
	rise int
}

// storey says which panel a piece belongs in.
type storey struct {
	apart  bool // no exit joins it to the main piece
	height int
}

// panel is one storey, laid out.
type panel struct {
	storey
	places []*place
	size   cell
}

// layOut puts every place in a cell of a panel. The main storey comes first.
func layOut(rooms []*place) []*panel {
	pieces := split(rooms)
	stack(pieces)
	byStorey := map[storey][]*piece{}
	for _, p := range pieces {
		arrange(p.places)
		byStorey[p.storey] = append(byStorey[p.storey], p)
	}
	var panels []*panel
	for _, s := range slices.SortedFunc(maps.Keys(byStorey), compareStoreys) {
		p := pack(s, byStorey[s])
		route(p.places)
		panels = append(panels, p)
	}
	number(rooms)
	return panels
}

func compareStoreys(a, b storey) int {
	first := func(x, y bool) int {
		switch {
		case x == y:
			return 0
		case x:
			return -1
		}
		return 1
	}
	return cmp.Or(first(!a.apart, !b.apart), first(a.height >= 0, b.height >= 0), a.height*a.height-b.height*b.height)
}

// split finds the pieces. The weightiest is the main one, and comes first.
func split(rooms []*place) []*piece {
	var pieces []*piece
	weight := map[*piece]int{}
	for _, room := range rooms {
		if room.piece == nil {
			found := &piece{places: []*place{room}}
			room.piece, pieces = found, append(pieces, found)
			for i := 0; i < len(found.places); i++ {
				for _, l := range found.places[i].links {
					if next := l.other(found.places[i]); next.piece == nil {
						next.piece, found.places = found, append(found.places, next)
					}
				}
			}
		}
		weight[room.piece] += room.weight()
	}
	slices.SortStableFunc(pieces, func(a, b *piece) int { return weight[b] - weight[a] })
	return pieces
}

// weight is a room's claim to be on the main level. The start settles it, and a way in suggests the ground.
func (p *place) weight() int {
	const perWayIn, ofStart = 3, 100 * MaxRooms
	if p.start {
		return ofStart
	}
	weight := 1
	for _, l := range p.links {
		if l.to.room == nil {
			weight += perWayIn
		}
	}
	return weight
}

// stack gives each piece a storey, by the fewest stairs from the main one.
func stack(pieces []*piece) {
	for _, from := range pieces {
		for _, p := range from.places {
			for _, l := range p.stairs {
				if to := l.to.piece; to != nil {
					rise := 1
					if l.out == def.Down {
						rise = -1
					}
					from.stairs, to.stairs = append(from.stairs, flight{to, rise}), append(to.stairs, flight{from, -rise})
				}
			}
		}
	}
	for i, first := range pieces {
		if first.found {
			continue
		}
		first.found, first.storey.apart = true, i > 0
		for queue := []*piece{first}; len(queue) > 0; queue = queue[1:] {
			for _, f := range queue[0].stairs {
				if !f.to.found {
					f.to.found, f.to.storey = true, storey{i > 0, queue[0].storey.height + f.rise}
					queue = append(queue, f.to)
				}
			}
		}
	}
}

// pack sets the pieces of a storey side by side, in rows.
func pack(s storey, pieces []*piece) *panel {
	sizes := make([]cell, len(pieces))
	for i, p := range pieces {
		sizes[i] = cell{
			squeeze(p.places, func(p *place) *int { return &p.cell.x }),
			squeeze(p.places, func(p *place) *int { return &p.cell.y }),
		}
	}
	corners, size := shelve(sizes, minColumns, 0)
	packed := &panel{storey: s, size: size}
	for i, piece := range pieces {
		for _, p := range piece.places {
			p.cell, packed.places = p.cell.plus(corners[i]), append(packed.places, p)
		}
	}
	return packed
}

// squeeze numbers the columns or rows from 0, leaving out the empty ones, and counts them.
func squeeze(places []*place, coordinate func(*place) *int) int {
	used := make([]int, len(places))
	for i, p := range places {
		used[i] = *coordinate(p)
	}
	slices.Sort(used)
	used = slices.Compact(used)
	for _, p := range places {
		*coordinate(p), _ = slices.BinarySearch(used, *coordinate(p))
	}
	return len(used)
}

// shelve places rectangles in rows that make a rough square, or fill the least width.
func shelve(sizes []cell, width, gap int) (corners []cell, whole cell) {
	area := 0
	for _, size := range sizes {
		area, width = area+size.x*size.y, max(width, size.x)
	}
	width = max(width, int(math.Sqrt(float64(area))))
	var next cell
	for _, size := range sizes {
		if next.x+size.x > width {
			next = cell{0, whole.y + gap}
		}
		corners = append(corners, next)
		whole = cell{max(whole.x, next.x+size.x), max(whole.y, next.y+size.y)}
		next.x += size.x + gap
	}
	return corners, whole
}

// number counts off the rooms that neither a line nor a name can point out.
func number(rooms []*place) {
	for _, p := range rooms {
		for _, l := range p.links {
			if l.stub() && l.to != l.from {
				l.to.pointedOut, l.from.pointedOut = true, l.from.pointedOut || !l.oneWay
			}
		}
		for _, l := range p.stairs {
			l.to.pointedOut = l.to.pointedOut || l.to.namesake
		}
	}
	count := 0
	for _, p := range rooms {
		if p.pointedOut {
			count++
			p.number = count
		}
	}
}
