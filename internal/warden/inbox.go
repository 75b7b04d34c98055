package warden

import (
	"maps"
	"sync"
	"time"
)

const (
	// maxUnwritten bounds the staff actions that wait for a slow or full disk.
	maxUnwritten = 4096
	// maxTopics and maxTopicLength bound the count of failed help look-ups.
	maxTopics, maxTopicLength = 500, 40
	// missSaveGap keeps a flood of look-ups from becoming a flood of writes.
	missSaveGap = time.Minute
)

// inbox is what the game's loop leaves for the warden. Its lock is never held over the disk.
type inbox struct {
	mu       sync.Mutex
	actions  []action
	dropped  int
	flushing bool // a flush has been asked for, and has not yet taken the actions

	misses        map[string]int
	missesChanged bool
	missesSaved   time.Time
}

// addAction reports whether a flush should be started.
func (in *inbox) addAction(a action) (due bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.actions) < maxUnwritten {
		in.actions = append(in.actions, a)
	} else {
		in.dropped++
	}
	due, in.flushing = !in.flushing, true
	return due
}

// peekActions leaves the actions where they are until [inbox.forgetActions].
func (in *inbox) peekActions() (actions []action, dropped int) {
	in.mu.Lock()
	defer in.mu.Unlock()
	dropped, in.dropped, in.flushing = in.dropped, 0, false
	return in.actions, dropped
}

func (in *inbox) forgetActions(count int) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.actions = in.actions[count:]
}

// addMiss reports whether a flush should be started. With no room, the rarest topic gives way.
func (in *inbox) addMiss(topic string, now time.Time) (due bool) {
	if runes := []rune(topic); len(runes) > maxTopicLength {
		topic = string(runes[:maxTopicLength])
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.misses[topic] == 0 && len(in.misses) >= maxTopics {
		rarest, least := "", 0
		for other, count := range in.misses {
			if least == 0 || count < least || count == least && other < rarest {
				rarest, least = other, count
			}
		}
		delete(in.misses, rarest)
	}
	in.misses[topic]++
	in.missesChanged = true
	if due = now.Sub(in.missesSaved) >= missSaveGap; due {
		in.missesSaved = now
	}
	return due
}

func (in *inbox) copyMisses() map[string]int {
	in.mu.Lock()
	defer in.mu.Unlock()
	return maps.Clone(in.misses)
}

func (in *inbox) clearMisses() {
	in.mu.Lock()
	defer in.mu.Unlock()
	clear(in.misses)
}

// markMisses sets whether the counts differ from their file, and returns whether they did.
func (in *inbox) markMisses(changed bool) (before bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	before, in.missesChanged = in.missesChanged, changed
	return before
}
