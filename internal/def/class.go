package def

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fivefold/internal/text"
)

// Class is a base class, a combination of two, or a special class.
// A combination takes each number that it leaves at 0 from its parents.
type Class struct {
	Pos     Pos       `yaml:"-"`
	Name    string    `yaml:"name" required:"true"`
	Who     string    `yaml:"who" required:"true"` // three letters
	Summary text.Text `yaml:"summary"`             // one line
	About   text.Text `yaml:"about"`               // a paragraph, without numbers
	// Parents names the two base classes of a combination; one twice, for a specialist.
	Parents []string `yaml:"parents"`
	// Special classes are handed out by staff.
	Special bool `yaml:"special"`

	Primes       []Stat `yaml:"prime"`
	Weapon       Ref    `yaml:"weapon"`
	Kit          []Ref  `yaml:"kit"` // what else a new character gets
	Guilds       []Ref  `yaml:"guild"`
	Adept        int    `yaml:"adept" range:"1..100"`
	CombatNumber int    `yaml:"combat_number" range:"1..2000"`
	HPMin        int    `yaml:"hp_min" range:"1..1000"`
	HPMax        int    `yaml:"hp_max" range:"1..1000"`
	ManaFactor   int    `yaml:"mana_factor" range:"1..10"`
	// Skills gives the level at which the class gets each skill or spell.
	Skills map[string]int `yaml:"skills" range:"1..1000"`
	// Own lists, in order of level, the skills that a combination does not inherit.
	Own []string `yaml:"-"`
}

// IsBase reports whether a new character may choose the class.
func (c *Class) IsBase() bool { return len(c.Parents) == 0 && !c.Special }

// Race is a people that a player may belong to.
type Race struct {
	Pos        Pos       `yaml:"-"`
	Name       string    `yaml:"name" required:"true"`
	Subraces   []string  `yaml:"subraces"` // other names that choose it
	Summary    text.Text `yaml:"summary"`  // one line
	About      text.Text `yaml:"about"`    // a paragraph, without numbers
	Adjustment int       `yaml:"adjustment" range:"0..100"`
	// Traits are innate. Bonuses to attributes are part of the starting scores.
	Traits `yaml:",inline"`
	// Skills gives the level at which the race gets each power, fully learned.
	Skills map[string]int `yaml:"skills" range:"1..1000"`
}

// Class finds a class by its name or who name, in any case.
func (g *Game) Class(name string) *Class {
	for _, c := range g.Classes {
		if strings.EqualFold(c.Name, name) || strings.EqualFold(c.Who, name) {
			return c
		}
	}
	return nil
}

// BaseClasses lists the classes that a new character may choose.
func (g *Game) BaseClasses() []*Class {
	return slices.DeleteFunc(slices.Clone(g.Classes), func(c *Class) bool { return !c.IsBase() })
}

// MatchBaseClass finds a base class by its name, its who name, or a prefix
// that fits only one.
func (g *Game) MatchBaseClass(typed string) *Class {
	if c := g.Class(typed); c != nil && c.IsBase() {
		return c
	}
	matches := slices.DeleteFunc(g.BaseClasses(), func(c *Class) bool { return !text.HasPrefixFold(c.Name, typed) })
	if len(matches) != 1 {
		return nil
	}
	return matches[0]
}

// Combination finds the class that two base classes make, in either order.
func (g *Game) Combination(a, b *Class) *Class {
	for _, c := range g.Classes {
		if len(c.Parents) != 2 {
			continue
		}
		if x, y := g.Class(c.Parents[0]), g.Class(c.Parents[1]); x == a && y == b || x == b && y == a {
			return c
		}
	}
	return nil
}

// Adept is the percentage to which a class's skills can be learned: a specialist's is set by the game.
func (g *Game) Adept(c *Class) int {
	if len(c.Parents) == 2 && c.Parents[0] == c.Parents[1] {
		return max(c.Adept, g.Settings.Advance.SpecialistAdept)
	}
	return c.Adept
}

// ByLevel lists the names in a table of levels, lowest first.
func ByLevel(levels map[string]int) []string {
	return slices.SortedFunc(maps.Keys(levels), func(a, b string) int {
		return cmp.Or(cmp.Compare(levels[a], levels[b]), cmp.Compare(a, b))
	})
}

// Race finds a race by its exact name, in any case.
func (g *Game) Race(name string) *Race {
	for _, r := range g.Races {
		if strings.EqualFold(r.Name, name) {
			return r
		}
	}
	return nil
}

// MatchRace finds a race by its name or a subrace's. An exact name wins; among
// prefixes the highest adjustment does, so that no choice is cheaper by accident.
func (g *Game) MatchRace(typed string) *Race {
	var best *Race
	for _, r := range g.Races {
		for _, name := range append([]string{r.Name}, r.Subraces...) {
			switch {
			case !text.HasPrefixFold(name, typed):
			case len(name) == len(typed):
				return r
			case best == nil || r.Adjustment > best.Adjustment:
				best = r
			}
		}
	}
	return best
}
