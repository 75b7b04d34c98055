package build

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	// maxIDWords and maxWordLetters keep an id that is made from a name easy to type.
	maxIDWords     = 3
	maxWordLetters = 16
	// maxChoices bounds the ids offered when several fit.
	maxChoices = 10
)

// areaIDPattern admits only what is a safe file name everywhere.
var areaIDPattern = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,31}$`)

var smallWords = []string{"a", "an", "the", "some", "of", "and", "in", "on", "at", "to"}

func findArea(defs *def.Game, id string) *def.Area {
	if i := slices.IndexFunc(defs.Areas, func(a *def.Area) bool { return a.ID == id }); i >= 0 {
		return defs.Areas[i]
	}
	return nil
}

func areaIDs(defs *def.Game) (ids []string) {
	for _, a := range defs.Areas {
		ids = append(ids, a.ID)
	}
	return ids
}

// local is a reference as an area's own file writes it.
func local(ref def.Ref, area string) string {
	if space, id := ref.Split(); space == area {
		return id
	}
	return string(ref)
}

func bare(ref def.Ref) string {
	_, id := ref.Split()
	return id
}

// catalogue is how to find one kind of definition.
type catalogue[T any] struct {
	noun, list string // "mob", and "mobs" as a file names the list
	all        func(*def.Game) map[def.Ref]*T
	of         func(*def.Area) []*T
	identify   func(*T) (def.Ref, text.Text)
}

var (
	rooms = catalogue[def.Room]{"room", "rooms",
		func(g *def.Game) map[def.Ref]*def.Room { return g.Rooms },
		func(a *def.Area) []*def.Room { return a.Rooms },
		func(r *def.Room) (def.Ref, text.Text) { return r.ID, r.Name }}
	mobs = catalogue[def.Mob]{"mob", "mobs",
		func(g *def.Game) map[def.Ref]*def.Mob { return g.Mobs },
		func(a *def.Area) []*def.Mob { return a.Mobs },
		func(m *def.Mob) (def.Ref, text.Text) { return m.ID, m.Name }}
	items = catalogue[def.Item]{"item", "items",
		func(g *def.Game) map[def.Ref]*def.Item { return g.Items },
		func(a *def.Area) []*def.Item { return a.Items },
		func(i *def.Item) (def.Ref, text.Text) { return i.ID, i.Name }}
)

func nameWords(name text.Text) []string {
	plain := strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(name.Unstyled()))
	words := strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(smallWords, word) })
}

// freshID makes an id from a name, for the area that the builder is in.
func (k catalogue[T]) freshID(j job, name string) string {
	words := slices.DeleteFunc(nameWords(text.Markup(name)), func(word string) bool { return len(word) > maxWordLetters })
	stem := strings.Join(words[:min(len(words), maxIDWords)], "-")
	if stem == "" || stem == "new" {
		stem = k.noun
	}
	id := stem
	for n := 2; k.all(j.World().Defs)[def.NewRef(j.here(), id)] != nil; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}

// find takes a reference, an id in this area, or a word of one name in this area.
func (k catalogue[T]) find(j job, typed string) (*T, error) {
	if typed == "" {
		return nil, command.ErrUsage
	}
	typed = strings.ToLower(typed)
	all := k.all(j.World().Defs)
	space, _ := j.Actor.Room.Def.ID.Split()
	for _, ref := range []def.Ref{def.Ref(typed), def.NewRef(space, typed)} {
		if found := all[ref]; found != nil {
			return found, nil
		}
	}
	var known, fitting []string
	var found *T
	for _, a := range j.World().Defs.Areas {
		for _, thing := range k.of(a) {
			ref, name := k.identify(thing)
			known = append(known, local(ref, space))
			if a.ID == j.here() && slices.Contains(nameWords(name), typed) {
				found, fitting = thing, append(fitting, bare(ref))
			}
		}
	}
	switch len(fitting) {
	case 0:
		if i := slices.IndexFunc(known, func(ref string) bool { return bare(def.Ref(ref)) == typed }); i >= 0 {
			typed = known[i]
		}
		return nil, world.Refuse("There is no %s with that id.%s", k.noun, command.Suggestion(typed, known))
	case 1:
		return found, nil
	}
	return nil, world.Refuse("Which do you mean: %s?", text.List(fitting[:min(len(fitting), maxChoices)], "or"))
}

// home is the area that defines a thing.
func (k catalogue[T]) home(defs *def.Game, thing *T) *def.Area {
	return defs.Areas[slices.IndexFunc(defs.Areas, func(a *def.Area) bool { return slices.Contains(k.of(a), thing) })]
}

// path leads to a thing in its area's file.
func (k catalogue[T]) path(ref def.Ref, steps ...string) []string {
	return below([]string{k.list, bare(ref)}, steps...)
}

// show lists those of the area that the builder is in.
func (k catalogue[T]) show(j job) error {
	var rows [][]text.Text
	for _, thing := range k.of(j.Actor.Room.Area.Def) {
		ref, name := k.identify(thing)
		rows = append(rows, []text.Text{text.Plain("  " + bare(ref)), name})
	}
	if len(rows) == 0 {
		return world.Refuse("The area %s has no %s yet. Make one with '%s new'.", j.here(), k.list, k.noun)
	}
	j.Actor.Page(text.F("The %s of %s:\n%s", k.list, j.here(), text.Table(rows)))
	return nil
}
