package simulate_test

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/simulate"
)

// BenchmarkTwentyLevels plays each base class in the shipped world.
func BenchmarkTwentyLevels(b *testing.B) {
	game := gametest.Load(b, load.Options{Game: load.Shipped()})
	s, err := simulate.New(game, simulate.Options{Race: "human", From: 1, To: 20, Patience: 5, Jobs: 1})
	if err != nil {
		b.Fatal(err)
	}
	kills := 0
	for b.Loop() {
		for _, build := range s.Run(func(simulate.Progress) {}).Builds {
			kills += build.Total.Kills
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(kills), "µs/kill")
}
