// Package class is the arithmetic of classes and multiclassing, after DalekenMUD.
package class

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fivefold/internal/def"
)

// Career is a character's classes and progress. A mob's has no classes.
type Career struct {
	// Classes are the base classes in the order taken; a specialist has its first twice.
	Classes []*def.Class
	// Combination is what the first two make, or nil.
	Combination *def.Class
	Level       int
	// Sublevel is the progress in the last of Classes, or 0 with no multiclass under way.
	Sublevel int
	// Experience is what has been earned toward the next advance.
	Experience int
}

// NewCareer is a career at level 1 with these classes behind it.
func NewCareer(game *def.Game, classes ...*def.Class) (Career, error) {
	career := Career{Classes: classes, Level: 1}
	if len(classes) > 1 {
		if career.Combination = game.Combination(classes[0], classes[1]); career.Combination == nil {
			return Career{}, fmt.Errorf("the combination of %s and %s", classes[0].Name, classes[1].Name)
		}
	}
	return career, nil
}

// Learning is the class under way, or nil.
func (c *Career) Learning() *def.Class {
	if c.Sublevel == 0 {
		return nil
	}
	return c.Classes[len(c.Classes)-1]
}

func (c *Career) completed() []*def.Class {
	if c.Sublevel > 0 {
		return c.Classes[:len(c.Classes)-1]
	}
	return c.Classes
}

// Class is the class that gives the character its name and numbers; nil for a mob.
func (c *Career) Class() *def.Class {
	switch done := c.completed(); len(done) {
	case 0:
		return nil
	case 1:
		return done[0]
	}
	return c.Combination
}

// Mastered lists the classes whose skills go by level: [Career.Class], then any added later.
func (c *Career) Mastered() []*def.Class {
	done := c.completed()
	if len(done) < 2 {
		return done
	}
	return append([]*def.Class{c.Combination}, done[2:]...)
}

// Held is [Career.Mastered] and the class under way.
func (c *Career) Held() []*def.Class {
	if learning := c.Learning(); learning != nil {
		return append(slices.Clone(c.Mastered()), learning)
	}
	return c.Mastered()
}

func (c *Career) specialist() bool { return len(c.Classes) > 1 && c.Classes[0] == c.Classes[1] }

// IsPrime reports whether an attribute is prime for any class held.
func (c *Career) IsPrime(stat def.Stat) bool {
	has := func(class *def.Class) bool { return slices.Contains(class.Primes, stat) }
	return slices.ContainsFunc(c.Classes, has) || len(c.completed()) > 1 && has(c.Combination)
}

// Adept is the percentage to which skills can be learned.
func (c *Career) Adept(s *def.AdvanceSettings) int {
	adept := 0
	for _, class := range c.Held() {
		adept = max(adept, class.Adept)
	}
	if c.specialist() && len(c.completed()) > 1 {
		adept = max(adept, s.SpecialistAdept)
	}
	return adept
}

// Access is when a career gets a skill.
type Access struct {
	At         int  // the level, or the sublevel
	BySublevel bool // it comes with the class under way
	Beyond     int  // how far past At the character is; negative until it is open
}

// Open reports whether the skill can be practised now.
func (a Access) Open() bool { return a.Beyond >= 0 }

// Access finds the soonest way to a skill. It is false if no class held has it.
func (c *Career) Access(skill string) (best Access, found bool) {
	for _, class := range c.Mastered() {
		if at, has := class.Skills[skill]; has && (!found || at < best.At) {
			best, found = Access{At: at, Beyond: c.Level - at}, true
		}
	}
	if learning := c.Learning(); learning != nil {
		at, has := learning.Skills[skill]
		// A skill past the last sublevel comes by level, once the multiclass is complete.
		access := Access{At: at, BySublevel: at <= c.Level, Beyond: c.Sublevel - at}
		if has && (!found || !best.Open() && at < best.At) {
			best, found = access, true
		}
	}
	return best, found
}

// Skills names every skill of the classes held, in alphabetical order.
func (c *Career) Skills() []string {
	all := map[string]int{}
	for _, class := range c.Held() {
		maps.Copy(all, class.Skills)
	}
	return slices.Sorted(maps.Keys(all))
}

// Levels is the level as players see it: "55", or "55/12" under way.
func (c *Career) Levels() string {
	if c.Sublevel == 0 {
		return strconv.Itoa(c.Level)
	}
	return fmt.Sprintf("%d/%d", c.Level, c.Sublevel)
}

// Title names the classes: "Paladin", "Warrior/Cleric" under way, "Paladin+Thief" later.
func (c *Career) Title(name func(*def.Class) string) string {
	title := ""
	for i, class := range c.Mastered() {
		if i > 0 {
			title += "+"
		}
		title += name(class)
	}
	if learning := c.Learning(); learning != nil {
		title += "/" + name(learning)
	}
	return title
}

// FullName is a class's name, for [Career.Title].
func FullName(c *def.Class) string { return c.Name }

// WhoName is a class's three letters.
func WhoName(c *def.Class) string { return c.Who }
