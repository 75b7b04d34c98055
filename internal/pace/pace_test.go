package pace

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestWorkGetsItsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &Pace{Share: 0.125}
		for _, piece := range []time.Duration{20 * time.Microsecond, 5 * time.Millisecond} {
			began, rests := time.Now(), 0
			for range 100 * time.Millisecond / piece {
				time.Sleep(piece)
				if rest := p.Rest(piece); rest > 0 {
					rests++
					time.Sleep(rest)
				}
			}
			if took := time.Since(began); (took-800*time.Millisecond).Abs() > 2*shortestRest || rests > 400 {
				t.Errorf("100 ms of work, in pieces of %v, took %v with %d rests", piece, took, rests)
			}
			time.Sleep(time.Hour) // which saves up nothing
		}
	})
}

func TestAWholeCoreNeverRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &Pace{Share: 1}
		for range 100 {
			time.Sleep(time.Second)
			if rest := p.Rest(time.Second); rest != 0 {
				t.Fatalf("a rest of %v", rest)
			}
		}
	})
}
