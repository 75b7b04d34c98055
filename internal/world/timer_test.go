package world

import (
	"fmt"
	"slices"
	"testing"
)

func TestTimersRunWhenDueInTheOrderSet(t *testing.T) {
	var c clock
	var ran []string
	note := func(name string) func() { return func() { ran = append(ran, fmt.Sprint(name, c.Now())) } }
	var doomed, repeating *Timer
	c.After(2, func() { doomed.Stop(); c.After(0, note("nested")) })
	doomed = c.After(2, note("doomed"))
	repeating = c.Every(2, note("every"))
	c.After(2, note("second"))
	c.After(5, repeating.Stop)
	if repeating.Left() != 2 {
		t.Errorf("%d pulses left, want 2", repeating.Left())
	}
	for range 10 {
		c.Pulse(func(run func()) { run() })
	}
	if want := []string{"every2", "second2", "nested3", "every4"}; !slices.Equal(ran, want) {
		t.Errorf("ran %v, want %v", ran, want)
	}
	if repeating.Running() || doomed.Left() != 0 || len(c.timers) > 0 {
		t.Error("a timer outlived being stopped")
	}
}
