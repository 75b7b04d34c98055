package chart

import (
	"hash/fnv"
	"strconv"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Mappers keep a room's number in 32 signed bits. Those below firstHashed are left to classic vnums.
const (
	firstHashed = 1_000_000
	hashedCount = 2_000_000_000
	// unknown is the number of a room that cannot be made out.
	unknown = -1
)

func hashed(id string) int {
	h := fnv.New32a()
	_, _ = h.Write([]byte(id)) // a hash never fails
	return firstHashed + int(h.Sum32()%hashedCount)
}

func naturalNumber(ref def.Ref) int {
	if space, id := ref.Split(); space == "classic" {
		if vnum, err := strconv.Atoi(id); err == nil && vnum > 0 && vnum < firstHashed {
			return vnum
		}
	}
	return hashed(string(ref))
}

// numbering holds the few rooms whose natural number an earlier room has taken.
type numbering struct {
	of        *def.Game
	displaced map[def.Ref]int
}

// number is what mappers know a room by. It comes from its id, so it outlasts a reboot.
func number(w *world.World, room *world.Room) int {
	n := world.Part[numbering](w)
	if n.of != w.Defs {
		n.of, n.displaced = w.Defs, displacedRooms(w.Defs.Areas)
	}
	if moved, found := n.displaced[room.Def.ID]; found {
		return moved
	}
	return naturalNumber(room.Def.ID)
}

func displacedRooms(areas []*def.Area) map[def.Ref]int {
	taken, displaced := map[int]bool{}, map[def.Ref]int{}
	for _, area := range areas {
		for _, room := range area.Rooms {
			n := naturalNumber(room.ID)
			for taken[n] {
				n++
				displaced[room.ID] = n
			}
			taken[n] = true
		}
	}
	return displaced
}

// point is a place on the grid; y grows to the north.
type point struct{ x, y, z int }

func (p point) towards(d def.Direction) point {
	step := [...]point{def.North: {y: 1}, def.East: {x: 1}, def.South: {y: -1}, def.West: {x: -1}, def.Up: {z: 1}, def.Down: {z: -1}}[d]
	return point{p.x + step.x, p.y + step.y, p.z + step.z}
}

// grid gives each room of an area a point of its own. It is kept on the area, and goes with it.
type grid struct {
	of     *def.Game
	rooms  int
	points map[*world.Room]point
}

func coordinates(w *world.World, room *world.Room) point {
	g := world.Part[grid](room.Area)
	if g.of != w.Defs || g.rooms != len(room.Area.Rooms) {
		*g = grid{w.Defs, len(room.Area.Rooms), layOut(room.Area)}
	}
	return g.points[room]
}

// way is an exit that the layout has yet to follow.
type way struct {
	exit      *world.Exit
	direction def.Direction
}

type layout struct {
	points map[*world.Room]point
	taken  map[point]bool
	east   int // the greatest x so far
	// Secret ways are followed last, so that no gap in the grid betrays one.
	plain, secret []way
}

func layOut(area *world.Area) map[*world.Room]point {
	l := layout{points: map[*world.Room]point{}, taken: map[point]bool{}, east: -2}
	for _, seed := range area.Rooms {
		if _, placed := l.points[seed]; placed {
			continue
		}
		l.place(seed, point{x: l.east + 2}, def.East)
		for len(l.plain)+len(l.secret) > 0 {
			queue := &l.plain
			if len(l.plain) == 0 {
				queue = &l.secret
			}
			next := (*queue)[0]
			*queue = (*queue)[1:]
			if _, placed := l.points[next.exit.To]; !placed {
				l.place(next.exit.To, l.points[next.exit.From].towards(next.direction), next.direction)
			}
		}
	}
	return l.points
}

// place puts a room at the first free point from here on, and queues its exits as they were written, before any maze is shuffled.
func (l *layout) place(room *world.Room, at point, onwards def.Direction) {
	for l.taken[at] {
		at = at.towards(onwards)
	}
	l.points[room], l.taken[at], l.east = at, true, max(l.east, at.x)
	for direction := range def.DirectionCount {
		for _, exit := range room.Exits {
			switch {
			case exit == nil || exit.Def != room.Def.Exits[direction] || exit.To == nil || exit.To.Area != room.Area:
			case exit.Def.Door != nil && exit.Def.Door.Flags.Has(def.Secret):
				l.secret = append(l.secret, way{exit, direction})
			default:
				l.plain = append(l.plain, way{exit, direction})
			}
		}
	}
}
