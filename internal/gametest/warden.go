package gametest

import (
	"time"

	"github.com/rs/zerolog"

	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/warden"
)

// OpenWarden has a real warden, whose clock stands still, answer the game's
// petitions. Without one, they are refused, and no name is banned.
func (g *Game) OpenWarden() *warden.Warden {
	var err error
	g.warden, err = warden.Open(warden.Config{
		Dir: g.t.TempDir(), Log: zerolog.Nop(),
		Load: func(name string) (*record.Player, error) { return g.Saved(name), nil },
		Now:  func() time.Time { return time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC) },
	})
	if err != nil {
		g.t.Fatal(err)
	}
	return g.warden
}

// rulings are the answers to the petitions of a step.
func (g *Game) rulings(ready link.Ready) (answers []link.Message) {
	if g.warden != nil {
		g.warden.Take(ready, func(errand func()) { errand() }, func(m link.Message) { answers = append(answers, m) })
		return answers
	}
	for _, p := range ready.Petitions {
		if p.ID != 0 {
			answers = append(answers, link.Ruling{ID: p.ID, Who: p.Who, Plea: p.Plea, Granted: p.Plea == link.VetName, Text: "This game has no warden."})
		}
	}
	return answers
}
