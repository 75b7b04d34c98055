package simulate_test

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/simulate"
)

// BenchmarkACareer plays a paladin to the top of the shipped world.
func BenchmarkACareer(b *testing.B) {
	game := gametest.Load(b, load.Options{Game: load.Shipped()})
	s, err := simulate.New(game, simulate.Options{Race: "human", Classes: []string{"paladin"}, From: 1, Reach: 10, Patience: 5, Jobs: 1})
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
