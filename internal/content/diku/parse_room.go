package diku

import (
	"cmp"

	"fivefold/internal/def"
)

// usualRate is the percentage at which most rooms and furniture heal.
const usualRate = 100

// readRooms needs one grammar only, as ROM's merely adds to the others.
func (p *parser) readRooms(lockBits bool) {
	area := p.area()
	for _, room := range readSection(p, numbered("room", readRoom)) {
		room.lockBits = lockBits
		area.rooms = append(area.rooms, room)
		if room.romOnly.Line > 0 {
			p.hinted[rom] = true
		}
	}
}

func readRoom(s *scanner, h head) *roomRecord {
	r := &roomRecord{head: h, healRate: usualRate, manaRate: usualRate}
	r.name, r.description = s.string("the name"), s.string("the description")
	s.skipNumbers("the area number")
	if isLetter(s.peek()) {
		r.romOnly = s.pos()
	}
	r.flags, r.sector = s.flags("the room flags", true), s.number("the sector")
	for {
		pos := s.pos()
		if s.peek() == 'T' && len(s.lineAhead()) == 1 {
			s.failf(s.offset, "T blocks are a GodWars addition and cannot be read; remove this one")
		}
		switch s.letter("DEHMCOS", `"D" (an exit), "E" (an extra description) or "S" (the room's end)`) {
		case 'D':
			r.exits = append(r.exits, readExit(s, pos))
			continue
		case 'E':
			r.details = append(r.details, readDetail(s))
			continue
		case 'H':
			r.healRate = s.number("the heal rate")
		case 'M':
			r.manaRate = s.number("the mana rate")
		case 'C', 'O':
			r.owned = s.phrase("the clan or owner") != "" || r.owned
		default:
			return r
		}
		r.romOnly = cmp.Or(r.romOnly, pos)
	}
}

func readExit(s *scanner, pos def.Pos) exitRecord {
	e := exitRecord{pos: pos, direction: def.Direction(s.number("the exit's direction"))}
	if e.direction < 0 || e.direction >= def.DirectionCount {
		s.failf(s.offset, "direction %d is unknown; exits go from 0 (north) to 5 (down)", int(e.direction))
	}
	e.description, e.keywords = s.string("the exit's description"), s.string("the door's keywords")
	e.lock, e.key, e.to = s.number("the exit's lock"), s.number("the exit's key"), s.number("the exit's destination")
	return e
}
