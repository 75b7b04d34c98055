package session

import "time"

// maxTracked bounds each of the throttle's tables.
const maxTracked = 1 << 14

// allowance gives each key a burst of tries, and one more every interval.
// Unlike a rate.Limiter, it can give a try back after the fact. A nil
// allowance is unlimited.
type allowance[K comparable] struct {
	burst    int
	interval time.Duration
	fullAt   map[K]time.Time // when a key has its whole burst again
}

func newAllowance[K comparable](burst int, interval time.Duration) *allowance[K] {
	return &allowance[K]{burst: burst, interval: interval, fullAt: map[K]time.Time{}}
}

// wait is how long it is until key has a try; 0 if it has one now.
func (a *allowance[K]) wait(key K) time.Duration {
	if a == nil {
		return 0
	}
	return max(0, a.debt(key)-time.Duration(a.burst-1)*a.interval)
}

func (a *allowance[K]) charge(key K) {
	if a == nil {
		return
	}
	if _, tracked := a.fullAt[key]; !tracked && len(a.fullAt) >= maxTracked {
		a.makeRoom()
	}
	a.fullAt[key] = time.Now().Add(a.debt(key) + a.interval)
}

func (a *allowance[K]) refund(key K) {
	if a == nil {
		return
	}
	if debt := a.debt(key) - a.interval; debt > 0 {
		a.fullAt[key] = time.Now().Add(debt)
	} else {
		delete(a.fullAt, key)
	}
}

func (a *allowance[K]) debt(key K) time.Duration {
	return max(0, time.Until(a.fullAt[key]))
}

// makeRoom forgets the keys that owe nothing or, failing that, the one that
// owes least, so that filling the table does not clear a guesser's slate.
func (a *allowance[K]) makeRoom() {
	now := time.Now()
	var least K
	var soonest time.Time
	for key, fullAt := range a.fullAt {
		if !fullAt.After(now) {
			delete(a.fullAt, key)
		} else if soonest.IsZero() || fullAt.Before(soonest) {
			least, soonest = key, fullAt
		}
	}
	if len(a.fullAt) >= maxTracked {
		delete(a.fullAt, least)
	}
}
