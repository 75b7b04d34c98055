package areamap

import (
	"fmt"

	"fivefold/internal/def"
)

// beyond is the pixel so far out from the middle of one side of a place.
func (p *place) beyond(side def.Direction, distance int) cell {
	s, half := step(side), p.half()
	return p.centre().plus(cell{s.x * (half.x + distance), s.y * (half.y + distance)})
}

func (p point) pixel() cell {
	return cell{p.x*pitchX/2 + (p.x&1)*p.lane*laneWidth, p.y*pitchY/2 + (p.y&1)*p.lane*laneWidth}
}

// exit draws a link as it leaves one of its ends.
func (c *canvas) exit(class string, l *link, from *place, content func()) {
	tooltip := fmt.Sprintf("%s from %s to %s", l.sideAt(from), from.id, l.other(from).id)
	if l.oneWay {
		tooltip += ", one way"
	}
	if door := l.door; door != nil {
		state := door.State.String()
		if door.Flags.Has(def.Secret) {
			class, state, c.used["secret"] = class+" secret", "secret, "+state, true
		}
		tooltip += fmt.Sprintf(": %s (%s)", door.Name, state)
	}
	c.group(class, tooltip, content)
}

func (c *canvas) door(l *link, at cell) {
	if l.door != nil {
		c.symbol(l.door.State.String(), at)
	}
}

func (c *canvas) arrow(at cell, way def.Direction) {
	c.used["one-way"] = true
	c.printf(`<use href="#one-way" transform="translate(%d %d) rotate(%d)"/>`, at.x, at.y, 90*int(way-def.East))
}

func (c *canvas) polyline(points ...cell) {
	c.printf(`<path class="line" d="M`)
	for _, p := range points {
		c.printf(" %d,%d", p.x, p.y)
	}
	c.printf(`"/>`)
}

func (c *canvas) line(l *link) {
	class, doorAt := "straight", alley/2
	if !l.straight {
		class, doorAt, c.used["round"] = "round", alley/5, true
	}
	c.exit(class, l, l.from, func() {
		points := []cell{l.from.beyond(l.out, 0)}
		for _, p := range l.path {
			points = append(points, p.pixel())
		}
		c.polyline(append(points, l.to.beyond(l.in, 0))...)
		c.door(l, l.from.beyond(l.out, doorAt))
		if l.oneWay {
			c.arrow(l.to.beyond(l.in, 6), l.in.Reverse())
		}
	})
}

// stub draws a short line that ends in the number of the room it leads to.
func (c *canvas) stub(l *link, from *place) {
	side := l.sideAt(from)
	end := from.beyond(side, alley/2-9)
	c.exit("stub", l, from, func() {
		c.polyline(from.beyond(side, 0), end)
		if l.from == l.to {
			c.symbol("loop", end)
		} else {
			c.number(l.other(from).number, end)
		}
		doorAt := from.beyond(side, 6)
		if l.oneWay {
			c.arrow(doorAt, side)
			aside := step(across(side)[0])
			doorAt = doorAt.plus(cell{14 * aside.x, 14 * aside.y})
		}
		c.door(l, doorAt)
	})
}

// stair labels the top or bottom of a room with where up or down leads.
func (c *canvas) stair(l *link) {
	side := def.North
	if l.out == def.Down {
		side = def.South
	}
	class := "stair"
	if l.to.room == nil {
		class, c.used["elsewhere"] = "stair elsewhere", true
	}
	at := l.from.beyond(side, 10).plus(cell{18, 0})
	c.exit(class, l, l.from, func() {
		next := func() cell {
			at.x += 15
			return at
		}
		c.symbol(l.out.String(), at)
		if l.door != nil {
			c.door(l, next())
		}
		if l.oneWay {
			c.arrow(next(), def.East)
		}
		if l.to.number > 0 {
			c.number(l.to.number, next())
			return
		}
		lines := wrap(l.to.name, nameColumns, stairLines)
		if side == def.North {
			at.y -= (len(lines) - 1) * stairLineHeight
		}
		for i, line := range lines {
			c.text("label", at.plus(cell{9, 3 + i*stairLineHeight}), line)
		}
	})
}
