package talk_test

import (
	"fmt"
	"strings"
	"testing"

	"fivefold/internal/def"
)

func want(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("got %q, want it to hold %q", got, part)
	}
}

func TestHistoryKeepsTheLatestFifty(t *testing.T) {
	g := hall(t)
	g.Create("Alda", "human", "warrior")
	for i := 1; i <= 60; i++ {
		g.Do("Alda", fmt.Sprint("chat ", i))
	}
	lines := strings.Split(g.Do("Alda", "history chat 50"), "\n")
	if len(lines) != 50 {
		t.Fatalf("the history has %d lines", len(lines))
	}
	want(t, lines[0], "Alda: 11 ")
	want(t, lines[49], "Alda: 60 ")
}

func TestKeptTellsAreBounded(t *testing.T) {
	for words, kept := range map[string]int{"hi": 30, strings.Repeat("x", 4000): 2} {
		g := hall(t)
		g.Create("Alda", "human", "warrior")
		g.Create("Bram", "human", "warrior")
		g.Do("Bram", "afk")
		for range kept {
			want(t, g.Do("Alda", "tell bram "+words), "is kept for them")
		}
		want(t, g.Do("Alda", "tell bram "+words), "they may miss it")
		g.Drop("Bram")
		want(t, g.Do("Alda", "tell bram "+words), "no more can be kept")
		g.Connect("Bram")
		want(t, g.Do("Bram", "afk"), fmt.Sprint(kept, " tells came"))
	}
}

func TestAtMostFiftyAreIgnored(t *testing.T) {
	g := hall(t)
	alda := g.Create("Alda", "human", "warrior")
	g.Create("Bram", "human", "warrior")
	for i := range 50 {
		alda.Player.Ignored = append(alda.Player.Ignored, fmt.Sprintf("Gone%c%c", 'a'+i/26, 'a'+i%26))
	}
	want(t, g.Do("Alda", "ignore bram"), "at most 50")
	want(t, g.Do("Alda", "unignore goneaa"), "You will hear from Goneaa again")
	want(t, g.Do("Alda", "ignore bram"), "now ignoring Bram")
}

// A social that is the start of a command would take that abbreviation from it.
func TestSocialsShadowNoCommand(t *testing.T) {
	g := hall(t)
	table, socials := g.Engine.Commands(), g.Defs.Socials
	if len(socials) < 150 {
		t.Errorf("there are only %d socials", len(socials))
	}
	for _, social := range socials {
		if group := table.Named(social.Name).Group; group != "Socials" {
			t.Errorf("%s is also a command, under %s", social.Name, group)
		}
		for _, c := range table.All() {
			if c.Group != "Socials" && c.Rank == def.Player && !c.Whole && strings.HasPrefix(c.Name, social.Name) {
				t.Errorf("%s is the start of the command %s", social.Name, c.Name)
			}
		}
	}
}
