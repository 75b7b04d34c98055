package circle

import (
	"regexp"
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// maxFaults is how many errors one file may have before the rest goes unread.
const maxFaults = 50

type parser struct {
	scanner
	file     *File
	problems *problem.List
}

// Parse reads one file, of the part that its extension names. It never returns
// nil, and may be called in parallel with separate problem lists.
func Parse(file source.File, problems *problem.List) *File {
	p := &parser{scanner{name: file.Name, rest: file.Text}, &File{Name: file.Name}, problems}
	switch partOf(file.Name) {
	case "wld":
		p.file.rooms = readRecords(p, "a room", p.room)
	case "mob":
		p.file.mobs = readRecords(p, "a mob", p.mob)
	case "obj":
		p.file.objects = readRecords(p, "an object", p.object)
	case "zon":
		p.file.zones = readRecords(p, "a zone", p.zone)
	case "shp":
		p.file.shops = p.shops()
	default:
		p.file.Failed = true
		problems.Errorf(def.Pos{File: file.Name}, "the files of a CircleMUD world end in .%s", strings.Join(Parts(), ", ."))
	}
	counts := &p.file.Counts
	counts.Rooms, counts.Mobs, counts.Objects, counts.Shops = len(p.file.rooms), len(p.file.mobs), len(p.file.objects), len(p.file.shops)
	return p.file
}

// recordStart matches the first line of a record. A shop's ends in a tilde.
var recordStart = regexp.MustCompile(`^#\s*(\d+)~?$`)

// readRecords reads up to the end mark. After a faulty record it goes on at the next.
func readRecords[R any](p *parser, noun string, read func(diku.Head) *R) (records []*R) {
	for faults := 0; !strings.HasPrefix(p.peek(), "$"); {
		if p.peek() == "" {
			if !p.file.Failed {
				p.problems.Warnf(p.pos(), `the file ends without "$"; it may have been cut short`)
			}
			break
		}
		line := p.next(noun)
		start, head := p.scanner, diku.Head{Pos: p.pos()}
		if parts := recordStart.FindStringSubmatch(line); parts == nil {
			p.expected(noun+`, which starts with a line such as "#3001"`, line)
		} else {
			head.Vnum = p.integer("the vnum", parts[1])
		}
		if record := read(head); p.ok() {
			records = append(records, record)
			continue
		}
		*p.problems = append(*p.problems, *p.fault)
		p.file.Failed, p.file.lost = true, append(p.file.lost, head.Vnum)
		if faults++; faults == maxFaults {
			p.problems.Errorf(p.fault.Pos, "after %d errors, the rest of the file was not read", maxFaults)
			break
		}
		p.scanner = start
		for p.peek() != "" && !recordStart.MatchString(p.peek()) {
			p.advance()
		}
	}
	return records
}

func (p *parser) noteIf(present bool, kind string, pos def.Pos) {
	if present && p.ok() {
		p.file.unused = append(p.file.unused, diku.Unused{Kind: kind, Pos: pos})
	}
}

// script reads a line that attaches a DG script, if one is next.
func (p *parser) script() (found bool) {
	if found = strings.HasPrefix(p.peek(), "T "); found {
		p.advance()
		p.noteIf(true, unusedScripts, p.pos())
	}
	return found
}

func (p *parser) detail(tba bool) diku.Detail {
	d := diku.Detail{Keywords: p.phrase("the keywords of an extra description"), Text: p.phrase("an extra description")}
	recolour(tba, &d.Keywords, &d.Text)
	return d
}

func (p *parser) names() diku.Names {
	return diku.Names{Keywords: p.phrase("the keywords"), Short: p.phrase("the short description"), Long: p.phrase("the long description")}
}

// status reads a set of affects.
func (p *parser) status(r *row, tba bool) def.Status {
	set := r.flags("the affects", tba)
	if !tba {
		set <<= 1
	}
	status := translate(&set, affects)
	p.noteIf(set != 0, unusedAffects, p.pos())
	return status
}

func (p *parser) attack(number int) attackType {
	attack, known := at(attackTypes, number)
	p.noteIf(!known, unusedAttacks, p.pos())
	return attack
}

// reference turns each way of writing "none" into -1.
func reference(vnum int) int {
	const unsignedNone = 65535
	if vnum <= 0 || vnum == unsignedNone {
		return -1
	}
	return vnum
}
