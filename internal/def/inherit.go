package def

import "reflect"

// Inherit makes a newly loaded game the successor of one that is running. It
// takes over the classes, skills, socials and game-wide settings, which only a
// restart can change. Whatever in its areas is unchanged is replaced by the
// running definition itself, so that a changed pointer means a changed thing.
// It reads the running game and writes only to g.
func (g *Game) Inherit(running *Game) {
	before := map[string]*Area{}
	for _, area := range running.Areas {
		before[area.ID] = area
	}
	for _, area := range g.Areas {
		switch old := before[area.ID]; {
		case area.Settings == g.Settings:
			area.Settings = running.Settings
		case old != nil:
			reuse(&area.Settings, old.Settings)
		}
		for i, room := range area.Rooms {
			if old := running.Rooms[room.ID]; old != nil && !reuse(&area.Rooms[i], old) {
				room.inherit(old)
			}
			g.Rooms[room.ID] = area.Rooms[i]
		}
		for i, mob := range area.Mobs {
			reuse(&area.Mobs[i], running.Mobs[mob.ID])
			g.Mobs[mob.ID] = area.Mobs[i]
		}
		for i, item := range area.Items {
			reuse(&area.Items[i], running.Items[item.ID])
			g.Items[item.ID] = area.Items[i]
		}
	}
	g.Classes, g.Races, g.Skills, g.Behaviours = running.Classes, running.Races, running.Skills, running.Behaviours
	g.Socials, g.Settings = running.Socials, running.Settings
}

// inherit keeps the parts of a changed room that are as they were, so that a
// new description neither shuts its doors nor replaces its mobs.
func (r *Room) inherit(old *Room) {
	for direction, exit := range r.Exits {
		reuse(&exit, old.Exits[direction])
		r.Exits[direction] = exit
	}
	taken := map[*MobSpawn]bool{}
	for i := range r.Mobs {
		for _, spawn := range old.Mobs {
			if !taken[spawn] && reuse(&r.Mobs[i], spawn) {
				taken[spawn] = true
				break
			}
		}
	}
	if Same(&r.Items, &old.Items) {
		r.Items = old.Items
	}
	reuse(&r.Script, old.Script)
}

func reuse[T any](fresh **T, old *T) bool {
	unchanged := old != nil && Same(*fresh, old)
	if unchanged {
		*fresh = old
	}
	return unchanged
}

// Same reports whether two definitions say the same, wherever they were written.
// Only a script's position counts, since its faults are reported by line.
func Same[T any](a, b *T) bool { return same(reflect.ValueOf(a), reflect.ValueOf(b)) }

func same(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Pointer:
		return a.Pointer() == b.Pointer() || !a.IsNil() && !b.IsNil() && same(a.Elem(), b.Elem())
	case reflect.Struct:
		if a.Type() == reflect.TypeFor[Script]() {
			return reflect.DeepEqual(a.Interface(), b.Interface())
		}
		for i := range a.NumField() {
			if a.Field(i).Type() != reflect.TypeFor[Pos]() && !same(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		equal := a.Len() == b.Len()
		for i := 0; equal && i < a.Len(); i++ {
			equal = same(a.Index(i), b.Index(i))
		}
		return equal
	case reflect.Map:
		for key, value := range a.Seq2() {
			if other := b.MapIndex(key); !other.IsValid() || !same(value, other) {
				return false
			}
		}
		return a.Len() == b.Len()
	default:
		return a.Equal(b)
	}
}
