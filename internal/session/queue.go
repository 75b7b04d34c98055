package session

import (
	"errors"
	"slices"
	"sync"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

const (
	// maxQueued is how many bytes may wait behind the frame being written.
	maxQueued = 256 << 10
	// itemOverhead is what an item weighs besides its text.
	itemOverhead = 64
	// maxTextWeight lets one huge text, such as a list of every player, reach
	// a client that keeps up.
	maxTextWeight = maxQueued / 4
)

var errOverflow = errors.New("the output queue overflowed")

// op is what an item does to the screen.
type op uint8

const (
	opPrint op = iota
	opPrintInLogin
	opPage
	opPrompt
	opReply
	opColour
	opNews
	opClose
	opPagerNext
	opPagerBack
	opPagerQuit
	opPagerDismiss // for a command, which brings its own prompt
)

// item is one thing for the writer to do.
type item struct {
	text    text.Text
	answer  *link.Answer
	news    link.News
	input   Input
	colour  link.Colour
	charset link.Charset
	op      op
	// spoken, on a prompt, says that the player uses a screen reader.
	spoken bool
	// awaited items are reported to the reader once written.
	awaited   bool
	endsFrame bool
}

func (it item) weight() int { return itemOverhead + min(len(it.text), maxTextWeight) }

// wantsOwnFrame is false for plain text, which shares a frame with what
// follows when the client has fallen behind.
func (it item) wantsOwnFrame() bool { return it.awaited || it.op == opPrompt || it.op == opReply }

// queue is the output that waits for one client.
type queue struct {
	mu        sync.Mutex
	items     []item
	weight    int
	hasWriter bool
	closed    bool // nothing more is accepted
}

// add takes over items, up to the first opClose. The caller holds the lock.
func (q *queue) add(items []item) error {
	if i := slices.IndexFunc(items, func(it item) bool { return it.op == opClose }); i >= 0 {
		items, q.closed = items[:i+1], true
	}
	for _, it := range items {
		q.weight += it.weight()
	}
	if q.weight > maxQueued {
		q.items, q.closed = nil, true
		return errOverflow
	}
	items[len(items)-1].endsFrame = slices.ContainsFunc(items, item.wantsOwnFrame)
	if len(q.items) == 0 {
		q.items = items
	} else {
		q.items = append(q.items, items...)
	}
	return nil
}

// take removes the items of the next frame. When there are none, the writer must leave.
func (q *queue) take() []item {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.items) == 0 {
		q.items, q.hasWriter = nil, false
		return nil
	}
	count := 0
	for _, it := range q.items {
		count++
		q.weight -= it.weight()
		if it.endsFrame {
			break
		}
	}
	frame := q.items[:count]
	q.items = q.items[count:]
	return frame
}

func (q *queue) isClosed() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.closed
}
