package load

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// maxListed is how many names one warning spells out.
const maxListed = 100

// idle gathers what was read but has no effect, to report each kind once.
type idle struct {
	lead  string // of each warning, if not the usual
	kinds map[string]*idleKind
}

type idleKind struct {
	first  def.Pos
	places map[def.Pos]bool
	names  map[string]bool
}

// note records something of a kind, such as "gambling games".
func (i *idle) note(kind string, pos def.Pos) *idleKind {
	if i.kinds == nil {
		i.kinds = map[string]*idleKind{}
	}
	if i.kinds[kind] == nil {
		i.kinds[kind] = &idleKind{pos, map[def.Pos]bool{}, map[string]bool{}}
	}
	i.kinds[kind].places[pos] = true
	return i.kinds[kind]
}

// noteName records a name that the game lacks, of a kind such as "mob behaviours".
func (i *idle) noteName(kind, name string, pos def.Pos) { i.note(kind, pos).names[name] = true }

func (i *idle) report(problems *problem.List) {
	for _, kind := range slices.Sorted(maps.Keys(i.kinds)) {
		k := i.kinds[kind]
		where := ""
		if len(k.places) > 1 {
			where = fmt.Sprintf(" (here and in %s)", text.Count(len(k.places)-1, "other place"))
		}
		if len(k.names) == 0 {
			problems.Warnf(k.first, "%s: %s%s", cmp.Or(i.lead, "read, but without effect"), kind, where)
			continue
		}
		names := slices.Sorted(maps.Keys(k.names))
		if len(names) > maxListed {
			names = append(names[:maxListed], fmt.Sprintf("%d more", len(names)-maxListed))
		}
		problems.Warnf(k.first, "%s that this game lacks are left out%s: %s", kind, where, text.List(names, "and"))
	}
}
