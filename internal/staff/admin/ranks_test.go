package admin_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/command"
	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

const yard = `
name: Yard
start: gate
rooms: [{id: gate, name: The Gate}]
mobs: [{id: rat, name: a rat, level: 1}]
items: [{id: stone, name: a stone}]
`

func newGame(t *testing.T) *gametest.Game {
	return gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/x.yaml": yard})}))
}

func TestEveryCommandAtEveryRank(t *testing.T) {
	g := newGame(t)
	w, table := g.World(), g.Engine.Commands()
	rat := w.NewMob(w.Defs.Mobs["x:rat"], w.Settings)
	rat.MoveTo(w.Start)
	actors := []*world.Character{rat}
	for rank, name := range []string{def.Player: "Alda", def.Builder: "Bram", def.Admin: "Cora"} {
		ch := g.Create(name, "human", "warrior")
		ch.Player.Rank = def.Rank(rank)
		actors = append(actors, ch)
	}
	var reached *command.Command
	table.MayRun.Add(world.Last, func(c *command.Call) error {
		reached = c.Command
		return world.Refusal("Far enough.")
	})
	for _, ch := range actors {
		for _, c := range table.All() {
			allowed := ch.Rank() >= c.Rank && (ch.IsPlayer() || !c.PlayersOnly)
			if !allowed && slices.Contains(table.For(ch), c) {
				t.Errorf("%s is listed for %s", c.Name, ch.Name)
			}
			for _, word := range append([]string{c.Name}, c.Aliases...) {
				reached = nil
				err := table.Try(ch, word+" alda")
				if (reached == c) != allowed {
					t.Errorf("%s typed %s: allowed is %v, but the answer was %v", ch.Name, word, allowed, err)
				}
			}
			if allowed {
				continue
			}
			// Neither a prefix nor a slip of the finger finds it.
			for end := 1; end <= len(c.Name)+1; end++ {
				word := (c.Name + "x")[:end]
				if err := table.Try(ch, word+" alda"); reached == c || strings.Contains(err.Error(), "'"+c.Name+"'") {
					t.Errorf("%s typed %s, and learnt of %s: %v", ch.Name, word, c.Name, err)
				}
			}
		}
	}
}

func TestLoadIsBounded(t *testing.T) {
	g := newGame(t)
	cora := g.Create("Cora", "human", "warrior")
	cora.Player.Rank = def.Admin
	for range 210 {
		g.Type("Cora", "load item stone")
		g.Type("Cora", "load mob rat")
	}
	if items, present := len(cora.Items), len(cora.Room.Characters); items != 200 || present != 200 {
		t.Errorf("%d items and %d characters, want 200 of each", items, present)
	}
}

func TestCommandsAndLoginsWaitForALoan(t *testing.T) {
	g := newGame(t)
	g.Create("Alda", "human", "warrior")
	g.Type("Alda", "quit")
	cora := g.Create("Cora", "human", "warrior")
	cora.Player.Rank = def.Admin
	var loads []string
	for _, message := range []link.Message{
		link.Line{Conn: cora.Player.Conn, Text: "set alda gold 7"},
		link.Line{Conn: cora.Player.Conn, Text: "set alda practices 9"},
		link.Enter{Conn: 99, Name: "Alda"},
	} {
		loads = append(loads, g.Engine.Step(message).Loads...)
	}
	if !slices.Equal(loads, []string{"alda"}) {
		t.Fatalf("read %v, want one read of alda", loads)
	}
	var outcomes []string
	for _, entry := range g.Engine.Step(link.Loaded{Name: "alda", Player: g.Saved("Alda")}).Logs {
		if entry.Message == link.StaffCommand {
			outcomes = append(outcomes, entry.Fields[1].Value+": "+entry.Fields[2].Value)
		}
	}
	if alda := g.World().Player("Alda"); alda.Gold() != 7 || alda.Practices != 9 {
		t.Errorf("Alda has %d gold and %d practices, want 7 and 9", alda.Gold(), alda.Practices)
	}
	if diff := cmp.Diff([]string{"set alda gold 7: " + link.OutcomeDone, "set alda practices 9: " + link.OutcomeDone}, outcomes); diff != "" {
		t.Error(diff)
	}
}
