package server

import (
	"os"
	"runtime/debug"
)

// bootGCPercent trades memory for time while a world is read. More would lose it again, to page faults.
const bootGCPercent = 400

// Booting has the collector run less often until the result is called, which
// hands the surplus back. An operator's own GOGC is left alone.
func Booting() (booted func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	usual := debug.SetGCPercent(bootGCPercent)
	return func() {
		debug.SetGCPercent(usual)
		debug.FreeOSMemory()
	}
}
