package persona_test

import (
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/text"
)

func TestColourEndsWithTheTitle(t *testing.T) {
	files := gametest.Files(t, map[string]string{"areas/x.yaml": "name: Testing\nstart: hall\nrooms:\n  - {id: hall, name: Hall}\n"})
	g := gametest.New(t, gametest.Load(t, load.Options{Game: files}))
	alda := g.Create("Alda", "human", "warrior")
	g.Do("Alda", "pvp on")
	g.Do("Alda", "title colour red")
	for _, title := range []string{"the Bold", "<green>unclosed", "</>closed early", "ends in <", "<<", strings.Repeat("x", 40)} {
		g.Do("Alda", "title "+title)
		g.Do("Alda", "title "+title+strings.Repeat("y", 40)) // refused, not cut short
		var shown []byte
		for _, output := range g.Engine.Step(link.Line{Conn: alda.Player.Conn, Text: "who"}).Output {
			if output.Kind == link.Print {
				shown = text.Display{Colour: true}.Render(shown, output.Text)
			}
		}
		if want := "Alda\x1b[0;31m " + title + "\x1b[0m (pvp)\r\n1 player."; !strings.HasSuffix(string(shown), want) {
			t.Errorf("who shows %q, want it to end %q", shown, want)
		}
	}
}
