// Package pace holds work that nobody is waiting for to a share of the time,
// so that it leaves the cores to work that somebody is.
package pace

import (
	"runtime"
	"time"
)

const (
	// coresPerWorker is how many cores earn one that does nothing but such work.
	coresPerWorker = 16
	// shortestRest keeps the rests, each of which costs a wake-up, few.
	shortestRest = 2 * time.Millisecond
)

// Pace is one worker's account of time. It is not safe for concurrent use.
type Pace struct {
	Share  float64   // of one core
	paidAt time.Time // when the work so far will have been earned
}

// New gives a worker a sixteenth of the machine.
func New() *Pace { return &Pace{Share: float64(runtime.GOMAXPROCS(0)) / coresPerWorker} }

// Rest is how long to wait now, after so much work.
func (p *Pace) Rest(worked time.Duration) time.Duration {
	now := time.Now()
	// A rest that ran over is made up for, but an idle spell saves up nothing more.
	if earliest := now.Add(-worked - shortestRest); p.paidAt.Before(earliest) {
		p.paidAt = earliest
	}
	p.paidAt = p.paidAt.Add(time.Duration(float64(worked) / p.Share))
	if owed := p.paidAt.Sub(now); owed >= shortestRest {
		return owed
	}
	return 0
}
