package charter_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fivefold/internal/gametest"
	"fivefold/internal/link"
)

const pulsesPerDay = 16

// BenchmarkPulse is all that the loop does in a pulse, cutting the records to save
// included, for 200 players: with no charter, and with one each.
func BenchmarkPulse(b *testing.B) {
	for _, running := range []bool{false, true} {
		b.Run(fmt.Sprint("charters=", running), func(b *testing.B) {
			g := busyGame(b, 200, running)
			b.ReportAllocs()
			var pulses []time.Duration
			for b.Loop() {
				began := time.Now()
				g.Engine.Step(link.Pulse{})
				if g.Engine.Step(link.SaveDue{}).Commit != nil {
					g.Engine.Step(link.Committed{})
				}
				pulses = append(pulses, time.Since(began))
			}
			// On a busy machine the mean counts the time spent waiting for a core.
			slices.Sort(pulses)
			b.ReportMetric(float64(pulses[len(pulses)/2]), "median-ns/op")
		})
	}
}

// busyGame has so many players, each in a hospice of their own in its eleventh month, or else all at the office.
func busyGame(b *testing.B, players int, running bool) *gametest.Game {
	defs := gametest.Load(b, smallGame(b, map[string]string{"configs/scenarios/busy.level": busy}))
	g := gametest.New(b, defs)
	var bots []*bot
	for i := range players {
		name := "Bot" + string([]rune{rune('a' + i/26), rune('a' + i%26)})
		g.Create(name, "human", "warrior")
		if running {
			bots = append(bots, &bot{game: g, name: name})
			bots[i].do("charter take busy")
			bots[i].open()
		}
		g.Pass(1) // so that their days do not all end together
	}
	for range 30 {
		for _, each := range bots {
			each.manage()
		}
		for range 10 * pulsesPerDay {
			g.Engine.Step(link.Pulse{})
		}
		g.Drain()
	}
	return g
}

// busy never ends, and brings a sufferer on most days.
const busy = `%MapFile = "hospice"
#town.StartCash 100000
#charter.Arrivals 24
#visuals[0] 1
#visuals[7] 1
#visuals[8] 1
#visuals[9] 1
#non_visuals[0] 1
#non_visuals[15] 1
#emergency_control[0].Random 0
`
