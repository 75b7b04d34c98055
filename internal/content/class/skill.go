package class

import (
	"maps"
	"slices"
	"strings"

	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// Skill finds a skill by its name or an alias, however it is spelt.
func (s *Set) Skill(name string) *def.Skill { return s.skills[yamlfile.Fold(name)] }

// SuggestSkill ends a message with the skill that name is nearest to, if one is near.
func (s *Set) SuggestSkill(name string) string { return s.suggester.Suggest(name, s.skillNames) }

func (b *builder) checkSkills() {
	b.skills = map[string]*def.Skill{}
	commands := map[string]*def.Skill{}
	for _, skill := range b.Skills {
		b.nameSkill(skill, &skill.Name)
		b.checkUse(skill, commands)
		b.skillNames = append(b.skillNames, skill.Name)
	}
	// A second pass, so that a clash is laid at the alias and not at the name.
	for _, skill := range b.Skills {
		for i := range skill.Aliases {
			b.nameSkill(skill, &skill.Aliases[i])
		}
	}
}

func (b *builder) nameSkill(skill *def.Skill, name *string) {
	*name = strings.ToLower(*name)
	if first := claim(b.skills, yamlfile.Fold(*name), skill); first != nil {
		b.problems.Errorf(b.places.Of(name, skill.Pos), "%q already names the skill at %s", *name, first.Pos)
	}
}

// resolveSkills keys a table of levels by the skills' own names.
func (b *builder) resolveSkills(written map[string]int, owner def.Pos) map[string]int {
	levels := make(map[string]int, len(written))
	for _, name := range slices.Sorted(maps.Keys(written)) {
		switch skill := b.Skill(name); {
		case skill == nil && b.Incomplete:
		case skill == nil:
			b.problems.Errorf(b.places.OfEntry(written, name, owner), "there is no skill %q%s", name, b.SuggestSkill(name))
		case levels[skill.Name] != 0:
			b.problems.Errorf(b.places.OfEntry(written, name, owner), "the skill %q is listed twice, under different names", skill.Name)
		default:
			levels[skill.Name] = written[name]
		}
	}
	return levels
}
