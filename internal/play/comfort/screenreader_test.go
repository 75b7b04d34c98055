package comfort_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/play/chart"
)

// drawing matches a rule or a bar, a gap between columns, a room of a map, and a line of a box.
var drawing = regexp.MustCompile(`[-=_*#~+|/\\^]{3}|\S {2,}\S|\[.\]-|\[@\]|[\x{2500}-\x{259f}]`)

// tour has a player type every command and ask every help, then use each counter in the game. It returns the lines that are drawn.
func tour(t *testing.T, setting string) (drawn []string) {
	g := gametest.New(t, gametest.Load(t, load.Options{Game: load.Shipped()}))
	ch := g.Create("Alda", "human", "cleric")
	g.Do("Alda", "automap on;screenreader "+setting)
	try := func(line string) {
		for heard := range strings.SplitSeq(g.Do("Alda", line), "\n") {
			if drawing.MatchString(heard) {
				drawn = append(drawn, line+": "+heard)
			}
		}
		ch.Player.Question = nil
	}
	for _, c := range g.Engine.Commands().For(ch) {
		if !slices.Contains([]string{"quit", "screenreader", "automap"}, c.Name) {
			try(c.Name)
		}
		try("help " + c.Name)
	}
	for _, page := range g.Defs.Helps {
		try("help " + page.Topic)
	}
	for _, area := range g.World().Areas {
		for _, room := range area.Rooms {
			if len(chart.Services(g.World(), room)) > 0 {
				ch.MoveTo(room)
				for _, line := range []string{"look", "look sign", "map", "list", "heal", "practice", "train", "landmarks"} {
					try(line)
				}
			}
		}
	}
	return drawn
}

func TestNothingIsDrawnForAScreenReader(t *testing.T) {
	t.Parallel()
	for _, line := range tour(t, "on") {
		t.Error(line)
	}
}

func TestTheTourWouldNoticeDrawing(t *testing.T) {
	t.Parallel()
	drawn := tour(t, "off")
	for _, command := range []string{"look", "map", "list", "skills", "score", "areas"} {
		if !slices.ContainsFunc(drawn, func(line string) bool { return strings.HasPrefix(line, command+": ") }) {
			t.Errorf("nothing that %q shows the sighted counts as drawn", command)
		}
	}
}
