package diku

import (
	"fmt"
	"regexp"
	"strings"
)

// dialect names the file's dialect. Envy outranks Merc because Envy 1.0 kept Merc's mobs.
func (p *parser) dialect() string {
	switch {
	case p.proved[rom]:
		return rom
	case p.proved[envy]:
		return envy
	case p.proved[merc]:
		return merc
	case p.hinted[rom]:
		return rom
	case p.hinted[envy]:
		return envy
	case p.hinted[merc]:
		return merc
	}
	return anyDialect
}

// agrees reports whether records of this shape are to be expected, by what has been read so far.
func (p *parser) agrees(sh shape) bool {
	switch p.dialect() {
	case anyDialect:
		return !p.file.notROM || sh != romShape
	case merc:
		return sh != romShape // the objects may yet be Envy's
	}
	return sh.dialect() == p.dialect()
}

// warnOfMixedDialects points out what the file's own server would have stopped at.
func (p *parser) warnOfMixedDialects() {
	isROM := p.file.Dialect == rom
	for _, area := range p.file.areas {
		for _, room := range area.rooms {
			if !isROM && room.romOnly.Line > 0 {
				p.problems.Warnf(room.romOnly, "room %d has a field that only ROM writes, in a file of dialect %s; check it",
					room.vnum, p.file.Dialect)
			}
		}
		for _, reset := range area.resets {
			if isROM && !reset.hasLast && (reset.command == 'M' || reset.command == 'P') {
				p.problems.Warnf(reset.pos, "this %c reset lacks the fifth number that ROM requires; it loads without one", reset.command)
			}
		}
	}
}

// dialectAmong settles a file that fits any dialect by the votes of its companions.
func (f *File) dialectAmong(votes map[string]int) string {
	if f.Dialect != anyDialect {
		return f.Dialect
	}
	// Without votes, the richer grammar loses least.
	best := envy
	if votes[merc] > votes[envy] {
		best = merc
	}
	if !f.notROM && votes[rom] >= votes[best] {
		best = rom
	}
	return best
}

// refuse gives up on the file of a related server.
func (p *parser) refuse(offset int, server, evidence string) {
	p.report(fault{offset, fmt.Sprintf(
		"this looks like an area for %s (%s); only Merc, Envy and ROM 2.4 areas can be read", server, evidence)})
	p.stopped = true
}

var smaugSections = []string{"FUSSAREA", "VERSION", "AUTHOR", "RANGES", "RESETMSG", "FLAGS", "ECONOMY", "REPAIRS"}

// ackHeader matches the keyed lines that follow an ACK! area's name.
var ackHeader = regexp.MustCompile(`^(?:[A-Z] [^\n]*\n){3}`)

// refuseByMob refuses the file if the mob ahead, which fits no dialect, has a relative's act line.
func (p *parser) refuseByMob() {
	s := p.scanner
	s.accept('#')
	s.number("the vnum")
	readMobNames(&s, &mobRecord{})
	s.phrase("the race")
	s.skipSpace()
	switch fields := strings.Fields(s.lineAhead()); {
	case !s.ok():
	case len(fields) == 4 && fields[3] == "S":
		p.refuse(s.offset, "ROM 2.3", `its mobs have both a race and an "S"`)
	case len(fields) == 5:
		p.refuse(s.offset, "ROT", "its mobs have a third set of flags")
	}
}
