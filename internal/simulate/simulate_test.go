package simulate_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/simulate"
	"fivefold/internal/simulate/report"
)

func TestTheFirstLevelsOfTheShippedGame(t *testing.T) {
	game := gametest.Load(t, load.Options{Game: load.Shipped()})
	run := func(seed uint64, jobs int) *report.Report {
		s, err := simulate.New(game, simulate.Options{Race: "human", From: 1, To: 5, Seed: seed, Reach: 10, Patience: 1, Jobs: jobs})
		if err != nil {
			t.Fatal(err)
		}
		var last simulate.Progress
		found := s.Run(func(p simulate.Progress) { last = p })
		if !last.Finished || last.Done != 5 || last.All != 5 {
			t.Errorf("progress ended at %+v", last)
		}
		return found
	}
	first := run(1, 1)
	if arrival, early := first.Targets[0], first.Targets[len(first.Targets)-1]; !arrival.Met || !early.Met {
		t.Errorf("every class should reach level 5 within half an hour:\n%s", first.Text(true))
	}
	if diff := cmp.Diff(first, run(1, 3)); diff != "" {
		t.Errorf("the same seed gave another report:\n%s", diff)
	}
	if cmp.Equal(first.Builds, run(2, 3).Builds) {
		t.Error("another seed gave the same report")
	}
}
