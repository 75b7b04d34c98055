package session

import (
	"runtime"
	"time"
)

const (
	// coresPerWriter is how many cores earn one that does nothing but write unasked output.
	coresPerWriter = 16
	// paceBurst is how much writing may be saved up: enough for a few lines to everyone.
	paceBurst = 500 * time.Millisecond
	// shortestRest keeps the rests, each of which costs a wake-up, few.
	shortestRest = 2 * time.Millisecond
)

// pace holds a courier to a share of the time. Writes are most of a busy server's
// work, and output that has to wait shares its write with whatever comes meanwhile.
type pace struct {
	share  float64   // of one core
	paidAt time.Time // when the writing so far will have been earned
}

func newPace() *pace { return &pace{share: float64(runtime.GOMAXPROCS(0)) / coresPerWriter} }

// rest is how long to wait after a write that began and ended at these times.
func (p *pace) rest(began, ended time.Time) time.Duration {
	if earliest := began.Add(-p.timeToEarn(paceBurst)); p.paidAt.Before(earliest) {
		p.paidAt = earliest
	}
	// A longer write was waiting for its client, and not working.
	p.paidAt = p.paidAt.Add(p.timeToEarn(min(ended.Sub(began), courierPatience)))
	if owed := p.paidAt.Sub(ended); owed >= shortestRest {
		return owed
	}
	return 0
}

func (p *pace) timeToEarn(writing time.Duration) time.Duration {
	return time.Duration(float64(writing) / p.share)
}
