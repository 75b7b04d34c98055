package load

import (
	"cmp"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/circle"
	"fivefold/internal/content/diku"
	"fivefold/internal/content/level"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

const (
	nativeDialect  = "native"
	unknownDialect = "unknown"
)

// world is the linked areas, and the help pages that came with them.
type world struct {
	*area.World
	helps   []*def.Help
	severed []def.Ref // classic rooms with an exit that leads outside the files
	whole   bool      // every file was found and read
}

// parsedArea is one file, read as one of these.
type parsedArea struct {
	native  *area.File
	classic *diku.File
	circle  *circle.File
}

func parseArea(text source.File, problems *problem.List) parsedArea {
	switch refused := refusal(text); {
	case refused != "":
		problems.Errorf(def.Pos{File: text.Name, Line: 1}, "%s", refused)
		return parsedArea{classic: &diku.File{Name: text.Name, Dialect: unknownDialect, Failed: true}}
	case isYAML(text.Name):
		return parsedArea{native: area.Parse(text, problems)}
	case circle.IsPart(text.Name):
		return parsedArea{circle: circle.Parse(text, problems)}
	}
	return parsedArea{classic: diku.Parse(text, problems)}
}

func (p parsedArea) row(name string) AreaRow {
	if p.native != nil {
		return newRow(name, nativeDialect, p.native.Counts)
	}
	if p.circle != nil {
		return newRow(name, circle.Dialect, area.Counts(p.circle.Counts))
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
	spaces := map[string]*vnumSpace{}
	for i, f := range files {
		l.rows = append(l.rows, parsed[i].row(f.name))
		if classic := parsed[i].classic; classic != nil {
			classic.ReadProgram = f.in.readProgram
		}
		if parsed[i].native == nil {
			spaces[f.space] = cmp.Or(spaces[f.space], &vnumSpace{first: f.file})
			if failed := spaces[f.space].add(parsed[i]); failed {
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
		} else if space := spaces[f.space]; !space.built {
			built := l.buildClassic(f.space, space, settings)
			for _, a := range built.Areas {
				areas = append(areas, area.Classic(a))
			}
			w.helps, w.severed = append(w.helps, built.Helps...), append(w.severed, built.Severed...)
		}
	}
	l.tune(areas, files, stack, settings)
	w.World = area.Link(areas, opts, &l.problems)
	l.linked = w
	return w
}

func (l *loader) checkNotASpace(f *area.File, spaces map[string]*vnumSpace) {
	if a := f.Area; spaces[a.ID] != nil {
		l.problems.Errorf(f.Places.Of(&a.ID, a.Pos), "%q is also the vnum space of %s; give this area another `id`", a.ID, spaces[a.ID].first.shown())
	}
}

// vnumSpace is the files that share their vnums.
type vnumSpace struct {
	first   file
	classic []*diku.File
	circle  []*circle.File
	built   bool
}

func (s *vnumSpace) add(p parsedArea) (failed bool) {
	if p.circle != nil {
		s.circle = append(s.circle, p.circle)
		return p.circle.Failed
	}
	s.classic = append(s.classic, p.classic)
	return p.classic.Failed
}

func (l *loader) buildClassic(name string, space *vnumSpace, settings *def.Settings) diku.World {
	// The rate is 0 only if the level files are at fault.
	opts := diku.Options{Space: name, SilverPerGold: max(1, settings.Classic.SilverPerGold)}
	built, zones := diku.Build(space.classic, opts, &l.problems), circle.Build(space.circle, opts, &l.problems)
	built.Areas, space.built = append(built.Areas, zones.Areas...), true
	for _, unused := range append(built.Unused, zones.Unused...) {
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
