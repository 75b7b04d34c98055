package diku

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func (p *parser) readMobs(shapes ...shape) {
	r, chosen := bestReading(p, shapes, func(sh shape) layout[*mobRecord] {
		return numbered("mob", func(s *scanner, h head) *mobRecord { return readMob(s, h, sh) })
	})
	if len(r.records) > 0 {
		p.proved[chosen.dialect()] = true
	} else if len(r.faults) > 0 {
		p.refuseByMob()
	}
	area := p.area()
	area.mobs = append(area.mobs, adopt(p, r)...)
}

func readMob(s *scanner, h head, sh shape) *mobRecord {
	m := &mobRecord{head: h, shape: sh}
	readMobNames(s, m)
	if sh == romShape {
		readROMMob(s, m)
	} else {
		readMercMob(s, m)
	}
	m.programs = append(m.programs, readInlinePrograms(s)...)
	return m
}

func readMobNames(s *scanner, m *mobRecord) {
	m.keywords = s.string("the keywords")
	m.short = s.string("the short description")
	m.long = s.string("the long description")
	m.description = s.string("the description")
}

// readMercMob also reads Envy's mobs and ROM's old ones.
func readMercMob(s *scanner, m *mobRecord) {
	const goldPerSilver = 20 // ROM's rate for old mobs
	m.flags.act = s.flags("the act flags", m.shape == oldShape)
	m.flags.affect = s.flags("the affect flags", m.shape == oldShape)
	m.alignment = s.number("the alignment")
	s.letter("S", `"S" after the alignment`)
	m.level = s.number("the level")
	s.skipNumbers("the hitroll", "the armour")
	s.dice("the hit dice")
	s.dice("the damage dice")
	m.wealth = s.number("the gold") / goldPerSilver
	s.skipNumbers("the experience")
	if position := s.number("the position"); m.shape == oldShape {
		m.position = nameAt(positionNames, position)
	}
	if m.shape == envyShape {
		m.race = s.phrase("the race")
	} else {
		s.skipNumbers("the default position")
	}
	m.sex = nameAt(sexNames, s.number("the sex"))
}

// nameAt is the nth name, or the number itself if there is none.
func nameAt(names []string, n int) string {
	if n < 0 || n >= len(names) {
		return strconv.Itoa(n)
	}
	return names[n]
}

func readROMMob(s *scanner, m *mobRecord) {
	m.race = s.phrase("the race")
	m.flags.act = s.flags("the act flags", true)
	m.flags.affect = s.flags("the affect flags", true)
	m.alignment = s.number("the alignment")
	m.group = s.number("the group")
	m.level = s.number("the level")
	m.hitroll = s.number("the hitroll")
	m.hp = s.dice("the hit dice")
	s.dice("the mana dice")
	m.damage = s.dice("the damage dice")
	m.attack = s.word("the attack")
	for i := range m.armour {
		m.armour[i] = s.number("the armour")
	}
	s.skipNumbers("the armour against exotic attacks")
	m.flags.offence = s.flags("the offence flags", true)
	m.flags.immune = s.flags("the immunities", true)
	m.flags.resist = s.flags("the resistances", true)
	m.flags.vulnerable = s.flags("the vulnerabilities", true)
	m.position = s.word("the start position")
	s.word("the default position")
	m.sex = s.word("the sex")
	m.wealth = s.number("the wealth")
	s.flags("the form flags", true)
	s.flags("the body parts", true)
	s.word("the size")
	s.word("the material")
	for {
		switch pos := s.pos(); {
		case s.accept('F'):
			readRemoval(s, &m.removed)
		case s.accept('M'):
			m.programs = append(m.programs, program{pos: pos, trigger: s.word("the program's trigger"),
				vnum: s.number("the program's vnum"), argument: s.string("the program's argument")})
		default:
			return
		}
	}
}

// readRemoval reads an F line, which takes away flags that come with the race.
func readRemoval(s *scanner, removed *mobBits) {
	var unused bits
	names := []string{"act", "aff", "off", "imm", "res", "vul", "for", "par"}
	fields := []*bits{&removed.act, &removed.affect, &removed.offence, &removed.immune, &removed.resist,
		&removed.vulnerable, &unused, &unused}
	word := strings.ToLower(s.word("the flag field"))
	i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(word, name) })
	if i < 0 {
		s.failf(s.offset, "%s is no flag field; use one of %s", quote(word), strings.Join(names, ", "))
		return
	}
	*fields[i] |= s.flags("the flags to remove", true)
}

const inFileTrigger = "in_file_prog"

var programStart = regexp.MustCompile(`(?mi)^>\w+_prog\b`)

// readInlinePrograms reads Merc's ">trigger argument~ script~" blocks and their closing bar.
func readInlinePrograms(s *scanner) (programs []program) {
	for s.peek() == '>' {
		prog, start := program{pos: s.pos()}, s.offset
		s.offset++
		prog.trigger = strings.ToLower(s.triggerName())
		if prog.trigger == inFileTrigger {
			prog.file = s.string("the program's file name")
		} else {
			prog.argument = s.string("the program's argument")
			prog.scriptPos, prog.script = s.pos(), s.string("the program's script")
		}
		if programStart.MatchString(prog.script) {
			s.failf(start, "this program runs into the next; a ~ is missing")
		}
		programs = append(programs, prog)
	}
	if len(programs) > 0 {
		s.letter("|", `">" and another program, or "|"`)
	}
	return programs
}

// triggerName reads a word, leaving the tilde of an empty argument that touches it.
func (s *scanner) triggerName() string {
	word := s.word("the program's trigger")
	name, _, _ := strings.Cut(word, "~")
	s.offset -= len(word) - len(name)
	return name
}

// readPrograms reads #MOBPROGS, which holds scripts in ROM and file names in Merc.
func (p *parser) readPrograms() {
	dialect, l := merc, layout[program]{next: nextProgramFile}
	if p.peek() == '#' {
		dialect, l = rom, numbered("program", func(s *scanner, h head) program {
			return program{pos: h.pos, vnum: h.vnum, scriptPos: s.pos(), script: s.string("the script")}
		})
	}
	p.file.programs = append(p.file.programs, readSection(p, l)...)
	p.hinted[dialect] = true
}

func nextProgramFile(s *scanner) (program, bool) {
	prog := program{pos: s.pos()}
	if s.letter("MS", `"M", a mob and a file name, or "S"`) != 'M' {
		return prog, false
	}
	prog.mob, prog.file = s.number("the mob's vnum"), s.word("the program's file name")
	s.restOfLine()
	return prog, true
}
