package load

import (
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/content/class"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

func (l *loader) classes(files []file, maxECL int, w class.World) *class.Set {
	opts := class.Options{Folder: file{l.root, classesFolder}.shown(), MaxECL: maxECL, World: w}
	return class.Build(parseAll(files, &l.problems, class.Parse), opts, &l.problems)
}

// vocabulary is one kind of name that areas use and the game defines.
type vocabulary struct {
	noun    string // "spell"
	kind    string // "spells on items"
	find    func(written string) (name string, found bool)
	suggest func(written string) string
}

// checkAbilities matches the spells, skills and behaviours in areas to the game's.
func (l *loader) checkAbilities(w world, classes *class.Set) {
	findSkill := func(written string) (string, bool) {
		if skill := classes.Skill(written); skill != nil {
			return skill.Name, true
		}
		return written, classes.Incomplete
	}
	spells := vocabulary{"spell", "spells on items", findSkill, classes.SuggestSkill}
	skills := vocabulary{"skill", "skills of mobs", findSkill, classes.SuggestSkill}
	behaviours := l.behaviours(classes)
	for _, f := range w.Files {
		for _, item := range f.Area.Items {
			if item.Spells != nil {
				item.Spells.Names = l.match(item.Spells.Names, spells, f, item.Pos)
			}
		}
		for _, mob := range f.Area.Mobs {
			mob.Skills = l.match(mob.Skills, skills, f, mob.Pos)
			mob.Behaviours = l.match(mob.Behaviours, behaviours, f, mob.Pos)
		}
	}
}

func (l *loader) behaviours(classes *class.Set) vocabulary {
	known := map[string]string{}
	var names []string
	for _, behaviour := range classes.Behaviours {
		known[yamlfile.Fold(behaviour.Name)] = behaviour.Name
		names = append(names, behaviour.Name)
	}
	return vocabulary{
		noun: "behaviour", kind: "behaviours of mobs",
		find: func(written string) (string, bool) {
			name, found := known[strings.TrimPrefix(yamlfile.Fold(written), "spec_")]
			return name, found || classes.Incomplete
		},
		suggest: func(written string) string { return l.suggester.Suggest(written, names) },
	}
}

// match rewrites names as the game spells them. One that it lacks is an error
// in a native area; a classic area was written for another game, and does without.
func (l *loader) match(written []string, v vocabulary, f *area.File, owner def.Pos) []string {
	var names []string
	for i, word := range written {
		switch name, found := v.find(word); {
		case found:
			names = append(names, name)
		case f.Classic:
			l.idle.noteName(v.kind, word, owner)
		case !f.Places.Faulty(&written[i]):
			l.problems.Errorf(f.Places.Of(&written[i], owner), "there is no %s %q%s", v.noun, word, v.suggest(word))
		}
	}
	return names
}
