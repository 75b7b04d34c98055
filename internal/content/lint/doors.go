package lint

import (
	"cmp"
	"fmt"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// eachDoor visits the exits that have doors, in a fixed order.
func (l linter) eachDoor(visit func(*area.File, *def.Room, def.Direction, *def.Exit)) {
	for _, f := range l.Files {
		for _, r := range f.Area.Rooms {
			for direction := range def.DirectionCount {
				if exit := r.Exits[direction]; exit != nil && exit.Door != nil {
					visit(f, r, direction, exit)
				}
			}
		}
	}
}

func (l linter) checkDoors() {
	compared := map[*def.Exit]bool{}
	l.eachDoor(func(_ *area.File, r *def.Room, direction def.Direction, exit *def.Exit) {
		far := l.Rooms[exit.To]
		if far == nil || compared[exit] {
			return
		}
		back := far.Exits[direction.Reverse()]
		if back == nil || back.To != r.ID {
			return
		}
		compared[back] = true
		if back.Door == nil {
			l.problems.Warnf(exit.Pos, "the door %s from %q is on this side only; the way back (%s) has none", direction, r.ID, back.Pos)
		} else if found := differences(exit, back); len(found) > 0 {
			l.problems.Warnf(exit.Pos, "the door %s from %q disagrees with its other side (%s) in %s", direction, r.ID, back.Pos, text.List(found, "and"))
		}
	})
}

func differences(exit, back *def.Exit) (found []string) {
	differ := func(what, here, there string) {
		if here != there {
			found = append(found, fmt.Sprintf("its %s (%s here, %s there)", what, cmp.Or(here, "none"), cmp.Or(there, "none")))
		}
	}
	// A door may well be secret from one side alone.
	flags := func(d *def.Door) string { return strings.Join(def.NamesOf(d.Flags&^def.Secret), " ") }
	if exit.OneWay && back.OneWay { // or else linking them has compared their states
		differ("state", exit.Door.State.String(), back.Door.State.String())
	}
	differ("key", string(exit.Door.Key), string(back.Door.Key))
	differ("flags", flags(exit.Door), flags(back.Door))
	return found
}

// checkKeys reports each missing key once, at the first lock that it fits.
func (l linter) checkKeys() {
	reported := map[def.Ref]bool{}
	check := func(f *area.File, key *def.Ref, pos def.Pos) {
		if l.neverLoads(node{item, *key}) && !reported[*key] {
			reported[*key] = true
			l.problems.Warnf(f.Places.Of(key, pos), "the key %q %s; put it in a room or a container, or on a mob", *key, l.nowhere())
		}
	}
	l.eachDoor(func(f *area.File, _ *def.Room, _ def.Direction, exit *def.Exit) { check(f, &exit.Door.Key, exit.Pos) })
	for _, f := range l.Files {
		for _, i := range f.Area.Items {
			if i.Container != nil && i.Container.Lid != nil && l.reached[node{item, i.ID}] {
				check(f, &i.Container.Lid.Key, i.Pos)
			}
		}
	}
}
