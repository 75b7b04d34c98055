package features_test

import (
	"testing"

	"fivefold/internal/engine"
	"fivefold/internal/features"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

func BenchmarkCommand(b *testing.B) {
	for _, line := range []string{"look", "say hello", "inventory", "nonsense"} {
		b.Run(line, func(b *testing.B) {
			g := gametest.New(b, shipped(b))
			message := link.Line{Conn: g.Create("Alda", "human", "warrior").Player.Conn, Text: line}
			b.ReportAllocs()
			for b.Loop() {
				g.Engine.Step(message)
			}
		})
	}
}

func BenchmarkIdlePulse(b *testing.B) {
	g := gametest.New(b, stock(b, "rom24"))
	g.Create("Alda", "human", "warrior")
	b.ReportAllocs()
	for b.Loop() {
		g.Engine.Step(link.Pulse{})
	}
}

// BenchmarkBoot reads a stock world's files, and fills it.
func BenchmarkBoot(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		engine.New(stock(b, "rom24"), world.Options{Seed: 1, Epoch: 1}, features.All())
	}
}
