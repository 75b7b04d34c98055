package session

import "sync"

// rushAt is how many passwords must wait to be hashed for that to be a rush.
const rushAt = 50

// rush counts the queue for hashing. A rush lasts until the queue is empty.
type rush struct {
	begin func() (end func()) // may be nil

	mu      sync.Mutex
	waiting int
	end     func() // nil unless there is a rush
}

func (r *rush) count(change int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch r.waiting += change; {
	case r.waiting >= rushAt && r.end == nil && r.begin != nil:
		r.end = r.begin()
	case r.waiting == 0 && r.end != nil:
		r.end()
		r.end = nil
	}
}
