package comfort_test

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
)

// BenchmarkComfort is the cost of a command in the start room, with each comfort and without.
func BenchmarkComfort(b *testing.B) {
	defs := gametest.Load(b, load.Options{Game: load.Shipped()})
	for _, c := range []struct{ name, setUp, line string }{
		{"look", "", "look"},
		{"look with automap", "automap on", "look"},
		{"look by alias", "alias see look", "see"},
		{"look with own prompt", "prompt %p %mm %vmv %e%f>", "look"},
		{"look for a screen reader", "screenreader on", "look"},
		{"map", "", "map"},
	} {
		b.Run(c.name, func(b *testing.B) {
			g := gametest.New(b, defs)
			message := link.Line{Conn: g.Create("Alda", "human", "warrior").Player.Conn, Text: c.line}
			g.Do("Alda", c.setUp)
			b.ReportAllocs()
			for b.Loop() {
				g.Engine.Step(message)
			}
		})
	}
}
