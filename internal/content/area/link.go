package area

import (
	"fivefold/internal/content/problem"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// World is every area, linked.
type World struct {
	Files []*File // those that could be used, in load order
	Rooms map[def.Ref]*def.Room
	Mobs  map[def.Ref]*def.Mob
	Items map[def.Ref]*def.Item

	native  map[string]*File // by area id
	unread  map[string]bool
	recipes map[[2]def.Ref]*def.Recipe // by giver and receiver
	advisor
}

// Options say what [Link] cannot see.
type Options struct {
	// Partial makes a warning of a reference to anything but the native areas given.
	Partial bool
	// Unread lists the spaces in which a file could not be read. A reference
	// into one is not reported, as it may well be right.
	Unread []string
}

// Link joins areas into a world: it checks the native ones' references and
// spawns, and adds the way back for their exits.
func Link(files []*File, opts Options, problems *problem.List) *World {
	rooms := 0
	for _, f := range files {
		rooms += len(f.Area.Rooms)
	}
	w := &World{
		Rooms: make(map[def.Ref]*def.Room, rooms), Mobs: map[def.Ref]*def.Mob{}, Items: map[def.Ref]*def.Item{},
		native: map[string]*File{}, unread: map[string]bool{}, recipes: map[[2]def.Ref]*def.Recipe{},
	}
	for _, space := range opts.Unread {
		w.unread[space] = true
	}
	for _, f := range files {
		w.add(f, problems)
	}
	for _, f := range w.Files {
		if !f.Classic {
			l := linker{w, reader{f.Area, f.Places, problems}}
			l.checkRefs(opts.Partial)
			l.linkExits()
			l.checkSpawns()
			l.checkTinkering()
		}
	}
	w.linkQuests(opts.Partial, problems)
	return w
}

// linker joins one native area to the world.
type linker struct {
	world *World
	reader
}

func (w *World) add(f *File, problems *problem.List) {
	a := f.Area
	switch first := w.native[a.ID]; {
	case f.Failed:
		w.unread[a.ID] = true
		return
	case f.Classic:
	case first != nil:
		problems.Errorf(f.Places.Of(&a.ID, a.Pos), "the area %q is already defined in %s; rename one file, or give it another `id`",
			a.ID, first.Area.Pos.File)
		w.unread[a.ID] = true
		return
	default:
		w.native[a.ID] = f
	}
	w.Files = append(w.Files, f)
	define(w.Rooms, a.Rooms, kindRoom, f, problems, func(r *def.Room) (*def.Ref, def.Pos) { return &r.ID, r.Pos })
	define(w.Mobs, a.Mobs, kindMob, f, problems, func(m *def.Mob) (*def.Ref, def.Pos) { return &m.ID, m.Pos })
	define(w.Items, a.Items, kindItem, f, problems, func(i *def.Item) (*def.Ref, def.Pos) { return &i.ID, i.Pos })
}

func define[T any](index map[def.Ref]*T, list []*T, k kind, f *File, problems *problem.List, identify func(*T) (*def.Ref, def.Pos)) {
	for _, thing := range list {
		id, pos := identify(thing)
		if first := index[*id]; first != nil {
			_, firstPos := identify(first)
			problems.Errorf(f.Places.Of(id, pos), "the %s %q is already defined at %s", k, *id, firstPos)
		} else if *id != "" {
			index[*id] = thing
		}
	}
}

func (l linker) checkRefs(partial bool) {
	yamlfile.Walk(l.area, func(ref *def.Ref, site yamlfile.Site) {
		if !l.world.Lacks(site.Key, *ref) {
			return
		}
		pos := l.places.Of(ref, site.Pos)
		if space, _ := ref.Split(); partial && l.world.native[space] == nil {
			l.problems.Warnf(pos, "the %s %q is not in the files given", kindByKey(site.Key), *ref)
		} else {
			l.problems.Errorf(pos, "%s", l.world.Explain(site.Key, *ref, l.area.ID))
		}
	})
}
