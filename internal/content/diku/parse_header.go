package diku

import (
	"regexp"
	"strings"

	"fivefold/internal/def"
)

// readHeader reads #AREA: Merc's one string, or ROM's three and a range of vnums.
func (p *parser) readHeader(area *areaRecord) {
	area.title = p.phrase("the area's title")
	if p.peek() == '#' || p.atEnd() || !p.ok() {
		p.file.notROM = p.file.notROM || p.ok()
		return
	}
	if ackHeader.MatchString(p.text[p.offset:]) {
		p.refuse(p.offset, "ACK!", "it has keyed lines under #AREA")
		return
	}
	area.name = p.phrase("a section, or ROM's area name")
	area.title = p.phrase("the area's credits")
	p.proved[rom] = p.proved[rom] || p.ok()
	p.skipNumbers("the area's lowest vnum", "the area's highest vnum")
}

// readKeyedHeader reads #AREADATA.
func (p *parser) readKeyedHeader(area *areaRecord) {
	for p.ok() {
		pos := p.pos()
		key := strings.ToLower(p.word(`a key of #AREADATA, or "End"`))
		// Derived servers reuse Merc's keys, so a value of another form makes a key unknown.
		ahead := p.scanner
		switch numeric := ahead.atNumber(); {
		case key == "end":
			return
		case key == "name":
			area.name = p.phrase("the area's name")
		case key == "credits":
			area.title = p.string("the area's credits")
			p.hinted[rom] = true
		case key == "vnums":
			p.skipNumbers("the area's lowest vnum", "the area's highest vnum")
		case key == "author":
			area.author = p.phrase("the area's author")
		case key == "levels" && numeric:
			area.low, area.high = p.number("the area's lowest level"), p.number("the area's highest level")
		case key == "recall" && numeric:
			area.recall = head{pos, p.number("the recall room")}
		case key == "reset" && !numeric:
			area.message = p.string("the reset message")
		default:
			p.skipValue()
			p.noteUnused(unusedAreaKeys, pos)
		}
	}
}

// skipValue passes over the value of an unknown key: a string, numbers, or else the line.
func (p *parser) skipValue() {
	switch line := p.lineAhead(); {
	case strings.Contains(line, "~"):
		p.string("the key's value")
	case strings.TrimSpace(line) == "" || !p.atNumber():
		p.restOfLine()
	default:
		for p.atNumber() {
			p.number("the key's value")
		}
	}
}

var helpStart = regexp.MustCompile(`^[ \t]*-?\d+[ \t][^~\n]*~`)

func nextHelp(s *scanner) (helpRecord, bool) {
	help := helpRecord{pos: s.pos(), level: s.number("a help's level"), keywords: s.string("the help's keywords")}
	if strings.HasPrefix(help.keywords, "$") {
		return help, false
	}
	help.text = s.string("the help's text")
	return help, true
}

var socialsEnd = regexp.MustCompile(`^[ \t]*#0`)

// nextSocial passes over a social and returns where it was.
func nextSocial(s *scanner) (def.Pos, bool) {
	const messages = 8
	pos := s.pos()
	if strings.HasPrefix(s.lineAhead(), "#0") {
		s.offset += len("#0")
		return pos, false
	}
	s.word(`a social's name, or "#0"`)
	s.restOfLine()
	for range messages {
		if s.atEnd() || strings.HasPrefix(s.lineAhead(), "#0") || strings.TrimSpace(s.restOfLine()) == "#" {
			break
		}
	}
	return pos, true
}
