package charter_test

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

// town has no charter office, so its start room serves.
const town = `name: Town
start: hall
rooms:
  - {id: hall, name: Town Hall, exits: {north: lane}}
  - {id: lane, name: The Lane}
mobs: [{id: wolf, name: a grey wolf, level: 1}]
`

func smallGame(t testing.TB, more map[string]string) load.Options {
	files := map[string]string{"areas/town.yaml": town}
	maps.Copy(files, more)
	return load.Options{Game: gametest.Files(t, files)}
}

// play runs a script for Alda, and returns all that was heard. Its steps are parted by
// semicolons: "wait N" passes pulses, "!LINE" is typed as staff, and "Brin: LINE" by another.
func play(g *gametest.Game, script string) string {
	for step := range strings.SplitSeq(script, ";") {
		step = strings.TrimSpace(step)
		name, line, other := strings.Cut(step, ": ")
		if !other {
			name, line = "Alda", step
		}
		if g.World().Player(name) == nil {
			g.Create(name, "human", "cleric")
		}
		if pulses, err := strconv.Atoi(strings.TrimPrefix(line, "wait ")); err == nil {
			g.Pass(world.Pulses(pulses))
		} else if order, asStaff := strings.CutPrefix(line, "!"); asStaff {
			g.AsStaff(name, order)
		} else {
			g.Await(name)
			g.Type(name, line)
		}
	}
	var heard strings.Builder
	for _, h := range g.Drain() {
		heard.WriteString(h.Line + "\n")
	}
	return heard.String()
}

// quickened is a game whose charters' days last a pulse each.
func quickened(defs *def.Game) *def.Game {
	for _, c := range defs.Charters {
		c.Scenario.Calendar.MonthSeconds = 1
	}
	return defs
}
