package server

import (
	"os"
	"runtime/debug"
)

// How far the heap may grow between collections, in percent.
const (
	usualGCPercent = 100 // Go's own
	// bootGCPercent trades memory for time while a world is read.
	bootGCPercent = 1000
	// rushGCPercent is for a rush of logins, since each password leaves 19 MiB of
	// garbage, and collecting without a pause would slow those who are playing.
	rushGCPercent = 400
)

// Booting has the collector run less often until the result is called.
func Booting() (booted func()) { return spareCollections(bootGCPercent) }

// spareCollections returns a function that ends it, and hands the surplus back. An operator's own GOGC is left alone.
func spareCollections(percent int) (resume func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	debug.SetGCPercent(percent)
	return func() {
		debug.SetGCPercent(usualGCPercent)
		debug.FreeOSMemory()
	}
}
