package simulate

import (
	"fmt"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/rules/class"
	"fivefold/internal/simulate/report"
	"fivefold/internal/text"
)

// build is base classes, in the order in which they are taken.
type build []*def.Class

// chooseBuilds reads the builds named. With none it is every base class, and
// every combination if the run goes past the first multiclass.
func chooseBuilds(game *def.Game, names []string, to int) ([]build, error) {
	if len(names) == 0 {
		for _, c := range game.Classes {
			if c.IsBase() || len(c.Parents) > 0 && to > game.Settings.Advance.FirstMulticlass {
				names = append(names, c.Name)
			}
		}
	}
	var builds []build
	for _, name := range names {
		b, err := parseBuild(game, name)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(builds, func(other build) bool { return slices.Equal(b, other) }) {
			builds = append(builds, b)
		}
	}
	slices.SortStableFunc(builds, func(a, b build) int { return a.rank() - b.rank() })
	return builds, nil
}

// parseBuild reads a class or combination, or several joined by +.
func parseBuild(game *def.Game, typed string) (b build, err error) {
	for name := range strings.SplitSeq(typed, "+") {
		c := game.Class(strings.TrimSpace(name))
		switch {
		case c == nil:
			var names []string
			for _, c := range game.BaseClasses() {
				names = append(names, c.Name)
			}
			return nil, fmt.Errorf("there is no class %q; name a combination, or one of %s", name, text.List(names, "or"))
		case c.Special:
			return nil, fmt.Errorf("%s is a class for staff, which no player can choose", c.Name)
		case c.IsBase():
			b = append(b, c)
		default:
			b = append(b, game.Class(c.Parents[0]), game.Class(c.Parents[1]))
		}
	}
	if _, err := b.career(game); err != nil {
		return nil, fmt.Errorf("%q is no career that a player could have: %w", typed, err)
	}
	return b, nil
}

// career is the build with every multiclass complete.
func (b build) career(game *def.Game) (career class.Career, err error) {
	career.Classes = b[:1]
	for _, next := range b[1:] {
		career.Level = game.Settings.Advance.TopLevel - 1
		if career, err = career.Multiclass(game, 0, next); err != nil {
			return career, err
		}
		career.Sublevel = 0
	}
	return career, nil
}

// name is the build's title, with the class that it starts as if that is not the usual one.
func (b build) name(game *def.Game) string {
	career, _ := b.career(game) // it has been parsed
	name := career.Title(class.FullName)
	if c := career.Combination; c != nil && game.Class(c.Parents[0]) != b[0] {
		name += " from " + b[0].Name
	}
	return name
}

func (b build) rank() int {
	if len(b) == 2 && b[0] == b[1] {
		return 1
	}
	return [...]int{0, 2, 3}[min(len(b), 3)-1]
}

func (b build) kind() report.Kind {
	return [...]report.Kind{report.Pure, report.Specialist, report.TwoClass, report.ManyClass}[b.rank()]
}
