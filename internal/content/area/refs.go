package area

import (
	"fmt"
	"maps"
	"slices"

	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// kind is what a reference names. Each kind has its own ids.
type kind string

const (
	kindRoom kind = "room"
	kindMob  kind = "mob"
	kindItem kind = "item"
	kindAny  kind = "room, mob or item"
)

var kinds = [...]kind{kindRoom, kindMob, kindItem}

// kindByKey tells from a field's name what it refers to.
func kindByKey(key string) kind {
	switch key {
	case "room", "rooms", "to", "start", "recall", "guild", "reach":
		return kindRoom
	case "mob", "mobs", "pets", "from", "talk", "defeat", "capture", "field":
		return kindMob
	case "item", "items", "key", "weapon", "kit", "mines", "fits", "giver", "receiver", "results", "fetch", "carry", "wear", "open":
		return kindItem
	}
	return kindAny
}

func (k kind) withArticle() string {
	if k == kindItem {
		return "an item"
	}
	return "a " + string(k)
}

// Lacks reports whether the field with that key refers to something that is
// surely not in the world.
func (w *World) Lacks(key string, ref def.Ref) bool {
	space, _ := ref.Split()
	return ref != "" && key != "id" && !w.unread[space] && !w.has(kindByKey(key), ref)
}

func (w *World) has(k kind, ref def.Ref) bool {
	switch k {
	case kindRoom:
		return w.Rooms[ref] != nil
	case kindMob:
		return w.Mobs[ref] != nil
	case kindItem:
		return w.Items[ref] != nil
	}
	return slices.ContainsFunc(kinds[:], func(k kind) bool { return w.has(k, ref) })
}

// Explain says that a reference which the world lacks names nothing, and what
// may have been meant. Ids in the home area, if there is one, are shown bare.
func (w *World) Explain(key string, ref def.Ref, home string) string {
	k := kindByKey(key)
	show := func(ref def.Ref) string {
		if space, id := ref.Split(); space == home {
			return id
		}
		return string(ref)
	}
	message := fmt.Sprintf("there is no %s %.130q", k, show(ref))
	for _, other := range kinds {
		if w.has(other, ref) {
			return message + "; that is the id of " + other.withArticle()
		}
	}
	if meant, found := w.nearest(k, ref); found {
		return fmt.Sprintf("%s; did you mean %q?", message, show(meant))
	}
	if space, _ := ref.Split(); space != "" && !w.spaces[space] {
		return fmt.Sprintf("%s; no area or vnum space called %.64q is loaded", message, space)
	}
	return message
}

// advisor finds what a dangling reference is a slip for. Its indexes are made
// at the first such reference.
type advisor struct {
	suggester  yamlfile.Suggester
	spaces     map[string]bool
	spaceNames []string
	inSpace    map[shelf][]string // ids, sorted
	anywhere   map[shelf]def.Ref  // the first with a bare id
}

// shelf pairs a kind with a space or an id.
type shelf struct {
	kind kind
	name string
}

func (w *World) nearest(k kind, ref def.Ref) (meant def.Ref, found bool) {
	if w.spaces == nil {
		w.makeIndexes()
	}
	space, id := ref.Split()
	if !w.spaces[space] {
		if near, ok := w.suggester.Nearest(space, w.spaceNames); ok {
			space = near
		}
	}
	if near, ok := w.suggester.Nearest(id, w.inSpace[shelf{k, space}]); ok {
		return def.NewRef(space, near), true
	}
	if meant, found = w.anywhere[shelf{k, id}]; found || space != "" {
		return meant, found
	}
	for _, space := range w.spaceNames {
		if near, ok := w.suggester.Nearest(id, w.inSpace[shelf{k, space}]); ok {
			return def.NewRef(space, near), true
		}
		if w.suggester.Spent() {
			break
		}
	}
	return "", false
}

func (w *World) makeIndexes() {
	w.spaces, w.inSpace, w.anywhere = map[string]bool{}, map[shelf][]string{}, map[shelf]def.Ref{}
	for id := range w.native {
		w.spaces[id] = true
	}
	w.shelve(kindRoom, slices.Sorted(maps.Keys(w.Rooms)))
	w.shelve(kindMob, slices.Sorted(maps.Keys(w.Mobs)))
	w.shelve(kindItem, slices.Sorted(maps.Keys(w.Items)))
	w.spaceNames = slices.Sorted(maps.Keys(w.spaces))
}

func (w *World) shelve(k kind, refs []def.Ref) {
	for _, ref := range refs {
		space, id := ref.Split()
		w.spaces[space] = true
		for _, k := range [...]kind{k, kindAny} {
			w.inSpace[shelf{k, space}] = append(w.inSpace[shelf{k, space}], id)
			if _, taken := w.anywhere[shelf{k, id}]; !taken {
				w.anywhere[shelf{k, id}] = ref
			}
		}
	}
}
