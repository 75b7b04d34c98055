package class

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fivefold/internal/def"
)

// maxBaseClasses is a limit because every pair of them needs a combination.
const maxBaseClasses = 64

type pair [2]*def.Class

func (b *builder) deriveCombinations() {
	var bases []*def.Class
	var baseNames []string
	for _, c := range b.Classes {
		if c.IsBase() && b.classes[strings.ToLower(c.Name)] == c {
			bases, baseNames = append(bases, c), append(baseNames, c.Name)
		}
	}
	made := map[pair]*def.Class{}
	allKnown := !b.Incomplete
	for _, c := range b.Classes {
		if len(c.Parents) == 0 {
			continue
		}
		parents, found := b.parentsOf(c, baseNames)
		if !found {
			allKnown = false
			continue
		}
		if first := made[parents]; first != nil {
			b.problems.Errorf(b.places.Of(&c.Parents, c.Pos), "%s and %s already make %s, at %s",
				parents[0].Name, parents[1].Name, first.Name, first.Pos)
		}
		made[parents], made[pair{parents[1], parents[0]}] = c, c
		statesHP := c.HPMin != 0 || c.HPMax != 0
		derive(c, parents[0], parents[1])
		if statesHP {
			b.checkHitPoints(c)
		}
	}
	if allKnown {
		b.checkPairs(bases, made)
	}
}

func (b *builder) parentsOf(c *def.Class, baseNames []string) (parents pair, found bool) {
	switch {
	case c.Special:
		b.problems.Errorf(b.places.Of(&c.Parents, c.Pos), "a special class has no parents; remove `parents` or `special`")
		return pair{}, false
	case len(c.Parents) != len(parents):
		b.problems.Errorf(b.places.Of(&c.Parents, c.Pos), "parents must be two base classes; name one twice for a specialist")
		return pair{}, false
	}
	for i, name := range c.Parents {
		switch parent := b.classes[strings.ToLower(name)]; {
		case parent == nil && b.Incomplete:
		case parent == nil:
			b.problems.Errorf(b.places.Of(&c.Parents[i], c.Pos), "there is no class %q%s", name, b.suggester.Suggest(name, baseNames))
		case !parent.IsBase():
			b.problems.Errorf(b.places.Of(&c.Parents[i], c.Pos), "%s is not a base class, so it cannot be a parent", parent.Name)
		default:
			parents[i], c.Parents[i] = parent, parent.Name
		}
	}
	return parents, parents[0] != nil && parents[1] != nil
}

func (b *builder) checkPairs(bases []*def.Class, made map[pair]*def.Class) {
	if len(bases) > maxBaseClasses {
		b.problems.Errorf(bases[maxBaseClasses].Pos, "there can be at most %d base classes", maxBaseClasses)
		return
	}
	for i, later := range bases {
		for _, earlier := range bases[:i+1] {
			if made[pair{earlier, later}] == nil {
				b.problems.Errorf(later.Pos, "%[1]s and %[2]s have no combination; add a class with `parents: [%[1]s, %[2]s]`",
					earlier.Name, later.Name)
			}
		}
	}
}

// derive fills in what a combination leaves to its parents.
func derive(c, a, b *def.Class) {
	mean := func(x, y int) int { return (x + y + 1) / 2 }
	c.CombatNumber = cmp.Or(c.CombatNumber, mean(a.CombatNumber, b.CombatNumber))
	c.HPMin = cmp.Or(c.HPMin, mean(a.HPMin, b.HPMin))
	c.HPMax = cmp.Or(c.HPMax, mean(a.HPMax, b.HPMax))
	c.ManaFactor = cmp.Or(c.ManaFactor, mean(a.ManaFactor, b.ManaFactor))
	c.Adept = cmp.Or(c.Adept, max(a.Adept, b.Adept))
	if len(c.Primes) == 0 {
		c.Primes = union(a.Primes, b.Primes)
	}
	if len(c.Guilds) == 0 {
		c.Guilds = union(a.Guilds, b.Guilds)
	}

	levels := maps.Clone(a.Skills)
	for name, level := range b.Skills {
		levels[name] = min(level, cmp.Or(levels[name], level))
	}
	for name := range c.Skills {
		if _, inherited := levels[name]; !inherited {
			c.Own = append(c.Own, name)
		}
	}
	maps.Copy(levels, c.Skills)
	c.Skills = levels
	slices.SortFunc(c.Own, func(x, y string) int { return cmp.Or(cmp.Compare(levels[x], levels[y]), cmp.Compare(x, y)) })
}

func union[T comparable](a, b []T) []T {
	both := slices.Clone(a)
	for _, x := range b {
		if !slices.Contains(a, x) {
			both = append(both, x)
		}
	}
	return both
}
