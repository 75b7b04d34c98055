package diku

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// maxFaults is how many errors one file may have before the rest goes unread.
const maxFaults = 50

var sectionNames = []string{"AREA", "AREADATA", "RECALL", "HELPS", "MOBILES", "MOBOLD", "OBJECTS", "OBJOLD",
	"NEWOBJECTS", "ROOMS", "ROOMDATA", "RESETS", "SHOPS", "SPECIALS", "MOBPROGS", "SOCIALS", "GAMES"}

type parser struct {
	scanner
	file     *File
	problems *problem.List
	faults   int
	stopped  bool

	// proved holds the dialects that the file's grammar shows, and hinted
	// those suggested by details that derived servers also borrow.
	proved, hinted map[string]bool
	ultra          bool // it is UltraEnvy's
}

// Parse reads one file, whatever its dialect. It never returns nil, and may be
// called in parallel with separate problem lists.
func Parse(file source.File, problems *problem.List) *File {
	p := &parser{
		scanner:  scanner{name: file.Name, text: file.Text},
		file:     &File{Name: file.Name},
		problems: problems,
		proved:   map[string]bool{},
		hinted:   map[string]bool{},
	}
	p.readSections()
	p.file.Dialect = p.dialect()
	p.file.palette = paletteOf(file.Text, p.ultra)
	p.file.count()
	p.warnOfMixedDialects()
	if p.file.Failed {
		p.file.lost = vnumsIn(file.Text)
	}
	return p.file
}

func (p *parser) readSections() {
	if p.atEnd() {
		p.problems.Warnf(def.Pos{File: p.name, Line: 1}, "the file is empty")
		return
	}
	for !p.stopped && !p.atEnd() {
		start := p.offset
		name, length := sectionName(p.text[start:])
		if name == "$" {
			return
		}
		p.offset += length
		p.readSection(name, start)
		if !p.ok() {
			p.report(*p.fault)
			p.fault = nil
			p.skipToSection(start)
		}
	}
	if !p.file.Failed {
		p.problems.Warnf(p.posAt(len(strings.TrimRight(p.text, spaces))), `the file ends without "#$"; it may have been cut short`)
	}
}

// sectionName reads "#NAME" or "#$" from the start of s. It is empty if s has neither.
func sectionName(s string) (name string, length int) {
	rest, found := strings.CutPrefix(s, "#")
	if !found {
		return "", 0
	}
	rest = strings.TrimLeft(rest, spaces)
	end := 0
	for end < len(rest) && isLetter(rest[end]) {
		end++
	}
	if strings.HasPrefix(rest, "$") {
		end = 1
	}
	if end == 0 {
		return "", 0
	}
	return strings.ToUpper(rest[:end]), len(s) - len(rest) + end
}

func startsSection(line string) bool {
	name, _ := sectionName(strings.TrimLeft(line, " \t"))
	return name == "$" || slices.Contains(sectionNames, name) || slices.Contains(smaugSections, name)
}

// skipToSection moves to the first section that starts on a later line than from.
func (p *parser) skipToSection(from int) {
	p.offset = from
	for line := range strings.Lines(p.text[from:]) {
		if p.offset > from && startsSection(p.text[p.offset:]) {
			return
		}
		p.offset += len(line)
	}
}

func (p *parser) readSection(name string, start int) {
	switch name {
	case "AREA":
		p.readHeader(p.newArea(start))
	case "AREADATA":
		p.readKeyedHeader(p.newArea(start))
	case "RECALL":
		p.area().recall = head{p.posAt(start), p.number("the recall room")}
		p.hinted[envy] = true
	case "HELPS":
		p.file.helps = append(p.file.helps, readSection(p, layout[helpRecord]{nextHelp, helpStart})...)
	case "MOBILES":
		p.readMobs(mercShape, envyShape, romShape)
	case "MOBOLD":
		p.readMobs(oldShape)
	case "OBJECTS":
		p.readObjects(mercShape, envyShape, romShape)
	case "OBJOLD":
		p.readObjects(oldShape)
	case "NEWOBJECTS":
		p.readObjects(ultraShape)
		p.ultra, p.hinted[envy] = true, true
	case "ROOMS":
		p.readRooms(false)
	case "ROOMDATA":
		p.readRooms(true)
		p.file.notROM = true
	case "RESETS":
		area := p.area()
		area.resets = append(area.resets, readSection(p, layout[resetRecord]{next: nextReset})...)
	case "SHOPS":
		p.file.shops = append(p.file.shops, readSection(p, layout[shopRecord]{next: nextShop})...)
	case "SPECIALS":
		p.file.specials = append(p.file.specials, readSection(p, layout[specialRecord]{next: nextSpecial})...)
	case "MOBPROGS":
		p.readPrograms()
	case "SOCIALS":
		p.noteUnused(unusedSocials, readSection(p, layout[def.Pos]{nextSocial, socialsEnd})...)
		p.hinted[rom] = true
	case "GAMES":
		p.noteUnused(unusedGames, readSection(p, layout[def.Pos]{next: nextGame})...)
	case "":
		p.expected(`a section, such as "#AREA" or "#ROOMS"`)
	default:
		if slices.Contains(smaugSections, name) {
			p.refuse(start, "SMAUG", "it has a #"+name+" section")
			return
		}
		p.failf(start, "unknown section %s%s", quote("#"+name), problem.Suggest(name, sectionNames))
	}
}

// area is the area that records now belong to.
func (p *parser) area() *areaRecord {
	if len(p.file.areas) == 0 {
		p.file.areas = append(p.file.areas, &areaRecord{})
	}
	return p.file.areas[len(p.file.areas)-1]
}

// newArea starts an area. A file's first header also claims the records before it.
func (p *parser) newArea(offset int) *areaRecord {
	if p.area().hasHeader() {
		p.file.areas = append(p.file.areas, &areaRecord{})
	}
	p.area().pos = p.posAt(offset)
	return p.area()
}

func (p *parser) noteUnused(kind string, places ...def.Pos) {
	for _, pos := range places {
		p.file.unused = append(p.file.unused, Unused{kind, pos})
	}
}

func (p *parser) report(f fault) {
	if p.stopped {
		return
	}
	p.file.Failed = true
	pos := p.posAt(f.offset)
	p.problems.Errorf(pos, "%s", f.message)
	if p.faults++; p.faults == maxFaults {
		p.problems.Errorf(pos, "after %d errors, the rest of the file was not read", maxFaults)
		p.stopped = true
	}
}

func (f *File) count() {
	f.Counts = Counts{Shops: len(f.shops), Helps: len(f.helps)}
	for _, area := range f.areas {
		f.Counts.Mobs += len(area.mobs)
		f.Counts.Objects += len(area.objects)
		f.Counts.Rooms += len(area.rooms)
		f.Counts.Resets += len(area.resets)
		for _, room := range area.rooms {
			f.Counts.Exits += len(room.exits)
		}
	}
}

var vnumLine = regexp.MustCompile(`(?m)^#\d+`)

func vnumsIn(text string) (vnums []int) {
	for _, line := range vnumLine.FindAllString(text, -1) {
		if vnum, err := strconv.Atoi(line[1:]); err == nil {
			vnums = append(vnums, vnum)
		}
	}
	return vnums
}
