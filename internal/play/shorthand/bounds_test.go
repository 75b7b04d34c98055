package shorthand_test

import (
	"fmt"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
)

func newGame(t testing.TB) *gametest.Game {
	files := gametest.Files(t, map[string]string{"areas/x.yaml": "name: Testing\nstart: hall\nrooms: [{id: hall, name: Hall}]"})
	g := gametest.New(t, gametest.Load(t, load.Options{Game: files}))
	g.Create("Alda", "human", "warrior")
	return g
}

// chain makes aliases a1 to aN, each with a body in which NEXT is the one after it. The last is 'gold'.
func chain(n int, body string) (lines []string) {
	for i := 1; i < n; i++ {
		lines = append(lines, fmt.Sprintf("alias a%d %s", i, strings.ReplaceAll(body, "NEXT", fmt.Sprint("a", i+1))))
	}
	return append(lines, fmt.Sprintf("alias a%d gold", n))
}

func TestEveryBoundHolds(t *testing.T) {
	for name, c := range map[string]struct {
		setUp      []string
		line, want string
	}{
		"deep enough":  {chain(8, "NEXT"), "a1", "You have 20 gold."},
		"too deep":     {chain(9, "NEXT"), "a1", "Those aliases go more than 8 deep, so nothing was done."},
		"too wide":     {chain(8, "NEXT;NEXT;NEXT"), "a1", "That line comes to more than 50 commands, so nothing was done."},
		"typed":        {nil, strings.Repeat("gold;", 51), "That line comes to more than 50 commands, so nothing was done."},
		"swelling":     {chain(8, "NEXT "+strings.Repeat("$*", 100)), "a1 word", "That line comes to more than 16384 bytes, so nothing was done."},
		"wide, empty":  {append(chain(8, strings.Repeat("NEXT;", 100)), "alias a8 $1"), "a1", "That line comes to more than 16384 bytes, so nothing was done."},
		"long body":    {nil, "alias a " + strings.Repeat("x", 401), "An alias holds at most 400 bytes, and that is 401."},
		"too many":     {chain(50, "NEXT"), "alias more look", "You have 50 aliases, which is the most. Type unalias and one that you can spare."},
		"full, change": {chain(50, "NEXT"), "alias a1 look", "'a1' now stands for: look"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t)
			for _, line := range c.setUp {
				g.Do("Alda", line)
			}
			g.Drain()
			if got := g.Do("Alda", c.line); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAFloodOfAliasesIsPacedAndCanBeStopped(t *testing.T) {
	g := newGame(t)
	g.Do("Alda", "alias many "+strings.Repeat("gold;", 50))
	for range 200 {
		g.Type("Alda", "many")
	}
	g.Pass(1)
	if ran := len(g.Drain()); ran != 1+10+10 {
		t.Errorf("%d commands ran by the end of the second pulse, want the first and ten a pulse", ran)
	}
	g.Type("Alda", "stop")
	g.Pass(4)
	if heard := g.Drain(); len(heard) != 1 || heard[0].Line != "You drop 228 waiting commands." {
		t.Errorf("after stop: %v", heard)
	}
}

func FuzzExpand(f *testing.F) {
	f.Add("b $1;;$*;a", "a;a", "a 3n;b x;;")
	g := newGame(f)
	ch, table := g.World().Player("Alda"), g.Engine.Commands()
	f.Fuzz(func(t *testing.T, a, b, line string) {
		table.Run(ch, "alias a "+a)
		table.Run(ch, "alias b "+b)
		g.World().Flush()
		commands, err := table.Expand(ch, line)
		if size := len(strings.Join(commands, "")); err == nil && (len(commands) < 1 || len(commands) > 50 || size > len(line)+17<<10) {
			t.Errorf("%d commands of %d bytes", len(commands), size)
		}
	})
}
