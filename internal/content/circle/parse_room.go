package circle

import (
	"slices"
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/def"
)

const (
	lastDiagonal = 9
	// tbaMUD's locks 3 and 4 are 1 and 2 again, but hidden.
	plainLocks = 2
)

func (p *parser) room(head diku.Head) *room {
	r := &room{Room: diku.Room{Head: head, Name: p.phrase("the room's name"), Description: p.phrase("the room's description")}}
	line := p.row("the room's zone, flags and sector")
	tba := len(line.words) >= wideWords+2
	recolour(tba, &r.Name, &r.Description)
	line.number("the zone")
	flags := line.flags("the room's flags", tba)
	r.flags = translate(&flags, roomFlags)
	p.noteIf(flags.take("b"), unusedDeathTraps, head.Pos)
	p.noteIf(flags != 0, unusedRoomFlags, head.Pos)
	ground, known := at(sectors, line.number("the sector"))
	p.noteIf(!known, unusedSectors, head.Pos)
	r.ground = ground

	const fields = "an exit (D0), an extra description (E) or the end of the room (S)"
	for p.ok() {
		switch field := p.next(fields); {
		case field == "S":
			for p.script() {
			}
			return r
		case field == "E":
			r.Details = append(r.Details, p.detail(tba))
		case strings.HasPrefix(field, "D"):
			p.exit(r, p.integer("the direction", strings.TrimSpace(field[1:])), tba)
		default:
			p.expected(fields, field)
		}
	}
	return r
}

func (p *parser) exit(r *room, direction int, tba bool) {
	if direction < 0 || direction > lastDiagonal {
		p.failf(p.pos(), "there is no direction %d; they run from 0 to %d", direction, lastDiagonal)
	}
	e := diku.Exit{Pos: p.pos(), Direction: def.Direction(direction)}
	e.Description, e.Keywords = p.phrase("the exit's description"), p.phrase("the door's keywords")
	recolour(tba, &e.Description, &e.Keywords)
	line := p.row("the exit's lock, key and room")
	e.Lock, e.Key, e.To = line.number("the lock"), reference(line.number("the key")), reference(line.number("the room it leads to"))
	p.file.Counts.Exits++
	if e.Direction >= def.DirectionCount {
		p.noteIf(true, unusedDiagonals, e.Pos)
		return
	}
	r.secret = slices.DeleteFunc(r.secret, func(d def.Direction) bool { return d == e.Direction }) // the later exit wins
	if e.Lock > plainLocks && e.Lock <= 2*plainLocks {
		e.Lock, r.secret = e.Lock-plainLocks, append(r.secret, e.Direction)
	}
	r.Exits = append(r.Exits, e)
}
