package magic_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/command"
	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
	"fivefold/internal/world"
)

func TestNoActionIsShadowed(t *testing.T) {
	defs := gametest.Load(t, load.Options{Game: testenv.Town(t)})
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
	defs := gametest.Load(t, load.Options{Game: testenv.Town(t)})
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

func TestTheManual(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "classes.md"))
	if err != nil {
		t.Fatal(err)
	}
	examples := map[string]string{}
	for i, block := range strings.Split(string(page), "```yaml\n")[1:] {
		examples[fmt.Sprintf("classes/example%d.yaml", i)], _, _ = strings.Cut(block, "```")
	}
	defs := gametest.Load(t, load.Options{Game: gametest.Files(t, examples)})
	if defs.Class("Duellist") == nil || command.Skill("soot", defs.Skills) == nil {
		t.Error("its examples do not make what it says")
	}
	for _, name := range slices.Concat(def.Target(0).Names(), def.Needs(0).FlagNames(), def.Move(0).Names(), def.Reveal(0).Names(),
		def.Control(0).Names(), def.Only(0).Names()[1:], def.Habit(0).Names()[1:]) {
		if !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("it does not name %s", name)
		}
	}
}
