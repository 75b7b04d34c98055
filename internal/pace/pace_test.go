package pace

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestWorkGetsItsBurstAndThenItsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &Pace{Share: 0.125, Burst: 70 * time.Millisecond}
		work := func(milliseconds int) (took time.Duration) {
			began := time.Now()
			for range milliseconds {
				time.Sleep(time.Millisecond)
				time.Sleep(p.Rest(time.Millisecond))
			}
			return time.Since(began)
		}
		for range 2 {
			// An eighth of the burst's own time is earned meanwhile.
			if burst, rest := work(80), work(100); burst != 80*time.Millisecond || rest != 800*time.Millisecond {
				t.Errorf("80 ms of work took %v, and 100 more %v", burst, rest)
			}
			time.Sleep(time.Hour) // which saves up no more than the burst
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
