package main

import (
	"syscall"
	"time"
	"unsafe"
)

// sleepUntil asks the kernel, since Go's timers wake up to a millisecond late, which would count
// as latency. It keeps its processor, which is dear to hand over, so only one goroutine at a time may use it.
func sleepUntil(t time.Time) {
	for wait := time.Until(t); wait > 0; wait = time.Until(t) {
		span := syscall.NsecToTimespec(int64(wait))
		_, _, _ = syscall.RawSyscall(syscall.SYS_NANOSLEEP, uintptr(unsafe.Pointer(&span)), 0, 0)
	}
}
