package main

import (
	"syscall"
	"time"
)

// sleepUntil asks the kernel, since Go's timers wake up to a millisecond late, which would count as latency.
func sleepUntil(t time.Time) {
	for wait := time.Until(t); wait > 0; wait = time.Until(t) {
		span := syscall.NsecToTimespec(int64(wait))
		_ = syscall.Nanosleep(&span, nil)
	}
}
