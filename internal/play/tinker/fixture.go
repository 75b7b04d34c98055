package tinker

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Fixture is a part by which another feature has 'repair' work on an item that
// stands in a room. It takes no kit.
type Fixture struct {
	Modifier int
	Worn     func() bool
	Mend     func()
}

// fixtureAt finds the fixture that the arguments name, or nil.
func fixtureAt(c *command.Call) *world.Item {
	fixtures := slices.DeleteFunc(c.Floor(), func(it *world.Item) bool { return world.Peek[Fixture](it) == nil })
	if named := c.Items(c.Args, fixtures); len(named) > 0 {
		return named[0]
	}
	return nil
}

func planFixture(ch *world.Character, it *world.Item) (*attempt, error) {
	fixture := world.Peek[Fixture](it)
	if !fixture.Worn() {
		return nil, world.Refuse("%s needs no repair.", it.Name)
	}
	return &attempt{check: def.Unjam, modifier: fixture.Modifier, because: "its awkwardness", resolve: func(result int) {
		act := world.Act{Actor: ch, Item: it}
		if result < 0 {
			act.Show("$n tinker[s] with $p, to no purpose.")
			return
		}
		act.Show("$n repair[s] $p.")
		fixture.Mend()
	}}, nil
}
