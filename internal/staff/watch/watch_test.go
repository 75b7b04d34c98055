package watch_test

import (
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/testenv"
)

func TestTranscripts(t *testing.T) { gametest.Transcripts(t) }

func newGame(t *testing.T) *gametest.Game {
	t.Helper()
	t.Parallel()
	g := gametest.New(t, gametest.Load(t, load.Options{Game: testenv.Town(t)}))
	g.Create("Alda", "human", "warrior")
	g.Create("Brin", "human", "warrior")
	g.Drain()
	return g
}

func TestAClaimMakesOneAdminAndHidesTheCode(t *testing.T) {
	g := newGame(t)
	code := g.OpenWarden().OfferClaim()
	g.Do("Brin", "claim "+code[1:])
	g.Do("Alda", "claim "+code)
	g.Do("Brin", "claim "+code)
	g.Pass(1)
	if alda, brin := g.Saved("Alda").Rank, g.Saved("Brin").Rank; alda != "admin" || brin != "player" {
		t.Errorf("Alda is saved as %s and Brin as %s", alda, brin)
	}
	want := "2030-03-01 12:00 UTC Alda (done): claim\n2030-03-01 12:00 UTC Brin (refused): claim"
	if got := g.Do("Alda", "audit"); got != want {
		t.Errorf("the audit log is:\n%s", got)
	}
}

func TestTheLockLetsInOnlyStaff(t *testing.T) {
	g := newGame(t)
	g.World().Player("Alda").Player.Rank = def.Builder
	g.Restart()
	for i, name := range []string{"Alda", "Brin"} {
		g.Step(link.Enter{Conn: link.ConnID(100 + i), Name: name, StaffOnly: true})
	}
	if alda, brin := g.World().Player("Alda") != nil, g.World().Player("Brin") != nil; !alda || brin {
		t.Errorf("the builder is in: %t; the player is in: %t", alda, brin)
	}
}

func TestCommandsWaitForTheRuling(t *testing.T) {
	g := newGame(t)
	conn := g.World().Player("Alda").Player.Conn
	asked := g.Engine.Step(link.Line{Conn: conn, Text: "bug the sky"}).Petitions[0]
	g.Step(link.Ruling{ID: asked.ID, Who: "Brin", Plea: link.Report, Text: "Not hers."})
	g.Step(link.Ruling{ID: asked.ID, Who: "Alda", Plea: link.Claim, Text: "Not what she asked."})
	if early := g.Do("Alda", "gold"); early != "" {
		t.Fatalf("before the ruling she heard: %s", early)
	}
	g.Step(link.Ruling{ID: asked.ID, Who: "Alda", Plea: link.Report, Text: "Noted."})
	if heard := g.Drain(); len(heard) != 2 || heard[0].Line != "Noted." || !strings.Contains(heard[1].Line, "gold") {
		t.Errorf("then she heard %v", heard)
	}
}
