package circle

import (
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/def"
)

const (
	vnumsPerZone = 100
	// commonLimit is the largest limit on an object that is meant to make it scarce.
	commonLimit = 50
)

func (p *parser) zone(head diku.Head) *zone {
	z := &zone{Zone: diku.Zone{Pos: head.Pos, ID: stem(p.name), Name: p.phrase("the zone's name")}}
	if tba := strings.HasSuffix(p.peek(), "~"); tba {
		z.Credits, z.Name = z.Name, p.phrase("the zone's name")
	}
	if strings.EqualFold(strings.Trim(z.Credits, " ."), "none") {
		z.Credits = ""
	}
	recolour(true, &z.Name)

	line := p.row("the zone's vnums, reset time and mode")
	z.low = head.Vnum * vnumsPerZone
	if statesLowest := len(line.words) > 3; statesLowest {
		z.low = line.number("the lowest vnum")
	}
	z.high = line.number("the highest vnum")
	line.number("the reset time")
	line.number("the reset mode")
	p.noteIf(true, unusedSchedules, p.pos())
	if len(line.words) >= wideWords+2 {
		line.flags("the zone's flags", true)
		z.MinLevel, z.MaxLevel = max(line.number("the lowest level"), 0), max(line.number("the highest level"), 0)
	}
	z.Resets = p.resets()
	return z
}

func (p *parser) resets() (resets []diku.Reset) {
	const commands = "a reset (M, O, P, G, E, D, R, T or V) or the S that ends them"
	for p.ok() && !strings.HasPrefix(p.peek(), "$") {
		line := p.row(commands)
		switch command := line.word(); command {
		case "S":
			return resets
		case "M", "O", "P", "G", "E", "D", "R":
			resets = append(resets, p.reset(command[0], line))
		case "T", "V":
			p.noteIf(true, unusedScripts, p.pos())
		default:
			p.expected(commands, command)
		}
		p.file.Counts.Resets++
	}
	return resets
}

func (p *parser) reset(command byte, line *row) diku.Reset {
	r := diku.Reset{Pos: p.pos(), Command: command}
	what := "each argument of a " + string(command) + " reset"
	// Giving and filling depend on what came before by their nature.
	p.noteIf(line.number(what) != 0 && strings.IndexByte("MOD", command) >= 0, unusedConditions, r.Pos)
	r.Args[0], r.Args[1] = line.number(what), line.number(what)
	if command != 'G' && command != 'R' {
		r.Args[2] = line.number(what)
	}
	if strings.IndexByte("GEP", command) >= 0 && r.Args[1] > commonLimit {
		r.Args[1] = 0
	}
	return r
}

// runnable leaves out the resets that have no counterpart. A removal just
// before the same object is put back only keeps it from piling up, as here.
func (b *builder) runnable(resets []diku.Reset) (kept []diku.Reset) {
	for i, r := range resets {
		switch next := resets[min(i+1, len(resets)-1)]; {
		case r.Command == 'D' && r.Args[1] >= int(def.DirectionCount) && r.Args[1] <= lastDiagonal:
		case r.Command != 'R':
			kept = append(kept, r)
		case next.Command != 'O' || next.Args[0] != r.Args[1] || next.Args[2] != r.Args[0]:
			b.note(unusedRemovals, r.Pos)
		}
	}
	return kept
}
