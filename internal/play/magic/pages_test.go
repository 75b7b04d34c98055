package magic_test

import (
	"strings"
	"testing"

	"fivefold/internal/command"
	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

func TestNoActionIsShadowed(t *testing.T) {
	defs := gametest.Load(t, load.Options{Game: load.Shipped()})
	var table *command.Table
	gametest.New(t, defs, func(_ *world.World, all *command.Table) { table = all })
	for _, skill := range defs.Skills {
		if c := table.Named(skill.Command); skill.Kind == def.Action && (c == nil || c.Group != "Skills") {
			t.Errorf("%q does not perform %s", skill.Command, skill.Name)
		}
	}
}

// TestEveryPage reads the help on each skill, class and race. With -v it shows them.
func TestEveryPage(t *testing.T) {
	defs := gametest.Load(t, load.Options{Game: load.Shipped()})
	game := gametest.New(t, defs)
	game.Create("Alda", "human", "mage")
	read := func(topic string, wants ...string) {
		game.Drain()
		page := game.Do("Alda", "help "+topic)
		t.Log("\n" + page)
		for _, want := range wants {
			if !strings.Contains(page, want) {
				t.Errorf("the help on %s lacks %q", topic, want)
			}
		}
		if found := debris.FindString(page); found != "" {
			t.Errorf("the help on %s has %q in it", topic, found)
		}
	}
	for _, skill := range defs.Skills {
		read(skill.Name, skill.Summary.Unstyled(), skill.Command, "Learned by")
	}
	for _, class := range defs.Classes {
		read(class.Name, class.About.Unstyled(), "combat number")
		read(class.Who, class.About.Unstyled())
	}
	for _, race := range defs.Races {
		read(race.Name, race.About.Unstyled(), "top level")
	}
}
