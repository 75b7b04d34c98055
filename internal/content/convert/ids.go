package convert

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"fivefold/internal/content/area"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// An id keeps the first words of a name, up to these limits.
const (
	maxIDWords   = 4
	maxIDLetters = 40
)

var (
	articles = []string{"a", "an", "the", "some"}
	joiners  = []string{"of", "and", "or", "in", "on", "at", "to", "by", "for", "from", "with"}
)

// slug makes an id of a name: "The Baker's Shop" gives "bakers-shop".
func slug(name, fallback string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(name))
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(articles, word) })
	for len(words) > 0 && slices.Contains(joiners, words[0]) {
		words = words[1:]
	}
	words = words[:min(len(words), maxIDWords)]
	for len(words) > 0 && (slices.Contains(joiners, words[len(words)-1]) || len(strings.Join(words, "-")) > maxIDLetters) {
		words = words[:len(words)-1]
	}
	return cmp.Or(strings.Join(words, "-"), fallback)
}

// namespace counts how often each id has been wanted.
type namespace map[string]int

// claim numbers the second and later things that want one id.
func (taken namespace) claim(wanted string) string {
	id := wanted
	for taken[id] > 0 {
		taken[wanted]++
		id = fmt.Sprintf("%s-%d", wanted, taken[wanted])
	}
	taken[id] = 1
	return id
}

// oldRef is a classic reference. Each kind has its own vnums.
type oldRef struct {
	kind string // as [area.RefersTo] names it
	ref  def.Ref
}

// renaming is the ids that took the place of vnums.
type renaming struct {
	refs  map[oldRef]def.Ref
	vnums map[any]string // by pointer to the new id
}

// rename gives the areas and all in them readable ids, and mends the references.
func rename(areas []*def.Area, reserved []string) renaming {
	r := renaming{map[oldRef]def.Ref{}, map[any]string{}}
	areaIDs := namespace{}
	for _, id := range reserved {
		areaIDs[id] = 1
	}
	for _, a := range areas {
		a.ID = areaIDs.claim(areaSlug(a))
		rooms, mobs, items := namespace{}, namespace{}, namespace{}
		for _, room := range a.Rooms {
			r.replace(&room.ID, "room", room.Name, a, rooms)
		}
		for _, mob := range a.Mobs {
			r.replace(&mob.ID, "mob", mob.Name, a, mobs)
		}
		for _, item := range a.Items {
			r.replace(&item.ID, "item", item.Name, a, items)
		}
	}
	yamlfile.Walk(areas, func(ref *def.Ref, site yamlfile.Site) {
		*ref = cmp.Or(r.refs[oldRef{area.RefersTo(site.Key), *ref}], *ref)
	})
	return r
}

// areaSlug keeps the file's name, unless that is only a zone's number.
func areaSlug(a *def.Area) string {
	switch stem := strings.ToLower(path.Base(a.ID)); {
	case !strings.ContainsFunc(stem, unicode.IsLetter):
		return slug(a.Name.Unstyled(), "area")
	case area.CheckID(stem) != nil || len(stem) > maxIDLetters:
		return slug(stem, "area")
	default:
		return stem
	}
}

func (r renaming) replace(id *def.Ref, kind string, name text.Text, home *def.Area, taken namespace) {
	_, vnum := id.Split()
	old := oldRef{kind, *id}
	*id = def.NewRef(home.ID, taken.claim(slug(name.Unstyled(), kind)))
	r.refs[old], r.vnums[id] = *id, "vnum "+vnum
}
