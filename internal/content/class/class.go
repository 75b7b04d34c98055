// Package class reads classes, races and skills, and derives the combinations.
package class

import (
	"slices"
	"strings"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// File is one parsed class file.
type File struct {
	defined Definitions
	places  *yamlfile.Places
	failed  bool
}

// Definitions are what one class file holds.
type Definitions struct {
	Classes    []*def.Class     `yaml:"classes"`
	Races      []*def.Race      `yaml:"races"`
	Skills     []*def.Skill     `yaml:"skills"`
	Behaviours []*def.Behaviour `yaml:"behaviours"`
}

// Parse reads one class file.
func Parse(file source.File, problems *problem.List) *File {
	f := &File{}
	places, ok := yamlfile.Decode(file, &f.defined, problems)
	if !ok {
		return &File{places: &yamlfile.Places{}, failed: true}
	}
	f.places = places
	return f
}

// Set is what all the class files define together.
type Set struct {
	Classes    []*def.Class
	Races      []*def.Race
	Skills     []*def.Skill
	Behaviours []*def.Behaviour
	// Incomplete says that a file could not be read, so a name that the set
	// lacks may well be right.
	Incomplete bool

	skills     map[string]*def.Skill // by folded name and alias
	skillNames []string
	suggester  yamlfile.Suggester
}

// World is the loaded areas, as far as class files refer to them. The key is
// that of the field which holds the reference.
type World interface {
	Lacks(key string, ref def.Ref) bool
	Explain(key string, ref def.Ref, home string) string
}

// Options are what classes are checked against.
type Options struct {
	Folder string // where to report what no file defines
	MaxECL int
	World  World
}

// Build joins the class files, given in load order, checks them and derives the combinations.
func Build(files []*File, opts Options, problems *problem.List) *Set {
	b := builder{Set: &Set{}, opts: opts, places: &yamlfile.Places{}, problems: problems}
	for _, f := range files {
		b.Classes = append(b.Classes, f.defined.Classes...)
		b.Races = append(b.Races, f.defined.Races...)
		b.Skills = append(b.Skills, f.defined.Skills...)
		b.Behaviours = append(b.Behaviours, f.defined.Behaviours...)
		b.Incomplete = b.Incomplete || f.failed
		b.places.Add(f.places)
	}
	b.dropMissingRefs()
	b.checkSkills()
	b.checkBehaviours()
	b.checkClasses()
	b.deriveCombinations()
	b.checkRaces()
	return b.Set
}

type builder struct {
	*Set
	opts     Options
	places   *yamlfile.Places
	problems *problem.List
	classes  map[string]*def.Class // by name and who name, in lower case
}

// dropMissingRefs only warns, because people run the shipped classes on their own areas.
func (b *builder) dropMissingRefs() {
	yamlfile.Walk(&Definitions{Classes: b.Classes, Races: b.Races, Skills: b.Skills}, func(ref *def.Ref, site yamlfile.Site) {
		*ref = def.Ref(strings.ToLower(string(*ref)))
		if b.opts.World.Lacks(site.Key, *ref) {
			b.problems.Warnf(b.places.Of(ref, site.Pos), "left out of %s, as %s", site.Key, b.opts.World.Explain(site.Key, *ref, ""))
			*ref = ""
		}
	})
	yamlfile.Walk(&Definitions{Classes: b.Classes, Races: b.Races, Skills: b.Skills}, func(refs *[]def.Ref, _ yamlfile.Site) {
		*refs = slices.DeleteFunc(*refs, func(ref def.Ref) bool { return ref == "" })
	})
}

// claim gives a name to its owner, and returns the other that already has it, if any.
func claim[T any](taken map[string]*T, name string, owner *T) *T {
	first := taken[name]
	if first == nil && name != "" {
		taken[name] = owner
	}
	if first == owner {
		return nil
	}
	return first
}
