package features_test

import (
	"io/fs"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
)

// The areas change under the monkeys' feet: every name, then a whole area gone, then all as it was.
func TestMonkeysSurviveReloads(t *testing.T) {
	t.Parallel()
	edits := []func(name, text string) string{
		func(_, text string) string { return strings.ReplaceAll(text, "name: a ", "name: one ") },
		func(name, text string) string {
			if name == "areas/yard.yaml" {
				return "name: Razed\n"
			}
			return strings.ReplaceAll(text, "yard:mash", "harbour:loaf")
		},
		func(_, text string) string { return text },
	}
	for seed := *first; seed < *first+*seeds; seed++ {
		m := newMonkeys(t, func() *def.Game { return shipped(t) }, seed)
		m.razing = true
		t.Cleanup(m.explain)
		for round := range scaled(2 * len(edits)) {
			for range 500 {
				m.step()
				m.game.Drain()
			}
			files := gametest.Files(t, nil)
			areas, _ := fs.Glob(files, "areas/*.yaml")
			for _, name := range areas {
				files[name].Data = []byte(edits[round%len(edits)](name, string(files[name].Data)))
			}
			m.reload(gametest.Load(t, load.Options{Game: files}))
			m.checkStep()
			m.audit()
			for _, ch := range m.game.World().Players() {
				if m.game.World().Room(ch.Room.Def.ID) != ch.Room {
					t.Fatalf("%s was left in %s, which is gone", ch.Name, ch.Room.Def.ID)
				}
			}
		}
	}
}
