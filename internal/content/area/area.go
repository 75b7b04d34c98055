// Package area reads native areas, and links them and classic ones into one world.
package area

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"fivefold/internal/content/help"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/script"
	"fivefold/internal/content/source"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// maxIDLength bounds an id, in bytes.
const maxIDLength = 64

// File is one area on its way into the world.
type File struct {
	Area   *def.Area
	Places *yamlfile.Places
	Counts Counts
	// Classic areas come resolved and with their defaults, and are taken as they are.
	Classic bool
	// Failed says that the file could not be read, so Area has only an id.
	Failed bool
}

// Counts are a file's records, as written. Each spawn is one reset.
type Counts struct {
	Rooms, Mobs, Objects, Exits, Resets, Shops, Helps int
}

// Classic wraps an area from a classic file for [Link].
func Classic(a *def.Area) *File {
	return &File{Area: a, Places: &yamlfile.Places{}, Classic: true}
}

// Parse reads a native area, gives its bare ids the area's space and fills in its defaults.
func Parse(file source.File, problems *problem.List) *File {
	a := &def.Area{}
	places, ok := yamlfile.Decode(file, a, problems)
	if !ok {
		return &File{Area: &def.Area{Pos: def.Pos{File: file.Name}, ID: idFromName(file.Name)}, Places: places, Failed: true}
	}
	f := &File{Area: a, Places: places, Counts: count(a)}
	r := reader{a, places, problems}
	r.fillArea()
	r.settleIDs()
	r.fillQuests()
	r.checkGuide()
	script.Locate(a, file, places, problems)
	help.Tidy(a.Helps)
	return f
}

// reader finishes one decoded area.
type reader struct {
	area     *def.Area
	places   *yamlfile.Places
	problems *problem.List
}

func count(a *def.Area) Counts {
	c := Counts{Rooms: len(a.Rooms), Mobs: len(a.Mobs), Objects: len(a.Items), Helps: len(a.Helps)}
	for _, room := range a.Rooms {
		c.Exits += len(room.Exits)
	}
	yamlfile.Walk(a, func(*def.MobSpawn, yamlfile.Site) { c.Resets++ })
	yamlfile.Walk(a, func(*def.ItemSpawn, yamlfile.Site) { c.Resets++ })
	yamlfile.Walk(a, func(*def.Shop, yamlfile.Site) { c.Shops++ })
	return c
}

// CheckID says why a word cannot be an id or a vnum space.
func CheckID(id string) error {
	isStray := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	switch {
	case len(id) > maxIDLength:
		return fmt.Errorf("%.20q... is too long for an id; the limit is %d letters", id, maxIDLength)
	case id == "" || strings.ContainsFunc(id, isStray):
		return fmt.Errorf("%q is not an id, which is made of letters, digits, - and _", id)
	}
	return nil
}

func idFromName(fileName string) string {
	base := path.Base(filepath.ToSlash(fileName))
	return strings.ToLower(strings.TrimSuffix(base, path.Ext(base)))
}

func (r reader) settleIDs() {
	a := r.area
	advice := ""
	if a.ID = strings.ToLower(a.ID); a.ID == "" {
		a.ID, advice = idFromName(a.Pos.File), "; rename the file, or give the area an `id`"
	}
	if err := CheckID(a.ID); err != nil {
		r.problems.Errorf(r.places.Of(&a.ID, a.Pos), "%v%s", err, advice)
	}
	yamlfile.Walk(a, r.qualify)
}

// qualify gives a reference its full form. It empties a faulty one, so that
// nothing later reports it again.
func (r reader) qualify(ref *def.Ref, site yamlfile.Site) {
	if *ref == "" {
		return
	}
	space, id := def.Ref(strings.ToLower(string(*ref))).Split()
	err := CheckID(id)
	switch {
	case space == "" || space == r.area.ID:
		space = r.area.ID
	case site.Key == "id":
		err = fmt.Errorf("the id %.70q lies outside this area, which is %q; leave out the part before the colon", *ref, r.area.ID)
	case err == nil:
		err = CheckID(space)
	}
	*ref = def.NewRef(space, id)
	if err != nil {
		r.problems.Errorf(r.places.Of(ref, site.Pos), "%v", err)
		*ref = ""
	}
}
