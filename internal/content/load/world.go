package load

import (
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/diku"
	"fivefold/internal/content/level"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

const nativeDialect = "native"

// world is the linked areas, and the help pages that came with them.
type world struct {
	*area.World
	helps []*def.Help
	whole bool // every file was found and read
}

// parsedArea is one file, read as the one or the other.
type parsedArea struct {
	native  *area.File
	classic *diku.File
}

func parseArea(text source.File, problems *problem.List) parsedArea {
	if isYAML(text.Name) {
		return parsedArea{native: area.Parse(text, problems)}
	}
	return parsedArea{classic: diku.Parse(text, problems)}
}

func (p parsedArea) row(name string) AreaRow {
	if p.native != nil {
		return newRow(name, nativeDialect, p.native.Counts)
	}
	return newRow(name, p.classic.Dialect, area.Counts(p.classic.Counts))
}

func newRow(name, dialect string, c area.Counts) AreaRow {
	return AreaRow{name, dialect, c.Rooms, c.Mobs, c.Objects, c.Exits, c.Resets, c.Shops, c.Helps}
}

// world reads and links areas. The areas of a vnum space are built together,
// and stand in the load order where its first file does.
func (l *loader) world(files []areaFile, stack *level.Stack, settings *def.Settings, opts area.Options) world {
	plain := make([]file, len(files))
	for i, f := range files {
		plain[i] = f.file
	}
	parsed := parseAll(plain, &l.problems, parseArea)

	w := world{whole: !opts.Partial}
	spaces := map[string][]*diku.File{}
	for i, f := range files {
		l.rows = append(l.rows, parsed[i].row(f.name))
		if classic := parsed[i].classic; classic != nil {
			spaces[f.space] = append(spaces[f.space], classic)
			if classic.Failed {
				opts.Unread, w.whole = append(opts.Unread, f.space), false
			}
		}
	}

	var areas []*area.File
	for i, f := range files {
		if native := parsed[i].native; native != nil {
			l.checkNotASpace(native, spaces)
			areas, w.helps = append(areas, native), append(w.helps, native.Area.Helps...)
			w.whole = w.whole && !native.Failed
		} else if parsed[i].classic == spaces[f.space][0] {
			built := l.buildClassic(f.space, spaces[f.space], settings)
			for _, a := range built.Areas {
				areas = append(areas, area.Classic(a))
			}
			w.helps = append(w.helps, built.Helps...)
		}
	}
	l.tune(areas, files, stack, settings)
	w.World = area.Link(areas, opts, &l.problems)
	return w
}

func (l *loader) checkNotASpace(f *area.File, spaces map[string][]*diku.File) {
	if a := f.Area; spaces[a.ID] != nil {
		l.problems.Errorf(f.Places.Of(&a.ID, a.Pos), "%q is also the vnum space of %s; give this area another `id`", a.ID, spaces[a.ID][0].Name)
	}
}

func (l *loader) buildClassic(space string, files []*diku.File, settings *def.Settings) diku.World {
	// The rate is 0 only if the level files are at fault.
	built := diku.Build(files, diku.Options{Space: space, SilverPerGold: max(1, settings.Classic.SilverPerGold)}, &l.problems)
	for _, unused := range built.Unused {
		l.idle.note(unused.Kind, unused.Pos)
	}
	return built
}

// startRoom is the operator's choice, or else that of the one area which states a start.
func (l *loader) startRoom(w world) def.Ref {
	if chosen := def.Ref(strings.ToLower(text.Clean(strings.TrimSpace(string(l.opts.StartRoom))))); chosen != "" {
		if w.whole && w.Lacks("start", chosen) {
			l.problems.Errorf(def.Pos{File: "--start-room"}, "%s", w.Explain("start", chosen, ""))
		}
		return chosen
	}
	var first *def.Area
	for _, f := range w.Files {
		switch a := f.Area; {
		case a.Start == "":
		case first == nil:
			first = a
		default:
			l.problems.Errorf(f.Places.Of(&a.Start, a.Pos), "%s already states a start; remove one, or choose a room with --start-room", first.Pos.File)
		}
	}
	if first != nil {
		return first.Start
	}
	if w.whole {
		l.problems.Errorf(file{l.root, areasFolder}.pos(), "no area says where new characters begin; add `start: ROOM` to one, or choose a room with --start-room")
	}
	return ""
}
