package editor

import (
	"slices"
	"strings"
)

// The oldest lines are forgotten beyond either bound.
const maxHistoryLines, maxHistoryBytes = 100, 16 << 10

// history holds earlier commands, each once.
type history struct {
	lines []string // oldest first
	back  int      // how many lines back the player is looking; 0 is the draft
	draft buffer   // what was being typed before looking back
}

func (h *history) add(typed string) {
	if strings.TrimSpace(typed) == "" {
		return
	}
	h.lines = append(slices.DeleteFunc(h.lines, func(old string) bool { return old == typed }), typed)
	size := 0
	for i, old := range slices.Backward(h.lines) {
		size += len(old)
		if size > maxHistoryBytes || len(h.lines)-i > maxHistoryLines {
			h.lines = slices.Delete(h.lines, 0, i+1)
			return
		}
	}
}

// browse goes step lines further back, and returns what replaces the current input.
func (h *history) browse(step int, current buffer) buffer {
	back := h.back + step
	if back < 0 || back > len(h.lines) {
		return current
	}
	if h.back == 0 {
		h.draft = current
	}
	h.back = back
	if back == 0 {
		return h.draft
	}
	old := h.lines[len(h.lines)-back]
	return buffer{text: []byte(old), cursor: len(old)}
}

func (h *history) stopBrowsing() {
	h.back, h.draft = 0, buffer{}
}
