package session

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"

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
	// usualItems is how many items a queue holds without allocating.
	usualItems = 6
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
	// asked items answer something that the player did.
	asked bool
	// awaited items are reported to the reader once written.
	awaited   bool
	endsFrame bool
}

func (it item) weight() int { return itemOverhead + min(len(it.text), maxTextWeight) }

func (it item) isAnswer() bool { return it.asked || it.op == opReply || it.op == opClose }

// wantsOwnFrame is false for plain text, which shares a frame with what
// follows when the client has fallen behind.
func (it item) wantsOwnFrame() bool { return it.awaited || it.op == opPrompt || it.op == opReply }

// queue is the output that waits for one client.
type queue struct {
	mu     sync.Mutex
	items  []item
	taken  int // how many of the items the writer has had
	weight int
	writer writerState
	calls  atomic.Uint32 // for a writer, so far
	closed bool          // nothing more is accepted
	usual  [usualItems]item
}

type writerState uint8

const (
	writerNone writerState = iota
	writerCalled
	writerAtWork
)

// add copies items, up to the first opClose. The caller holds the lock.
func (q *queue) add(items []item) error {
	if i := slices.IndexFunc(items, func(it item) bool { return it.op == opClose }); i >= 0 {
		items, q.closed = items[:i+1], true
	}
	for _, it := range items {
		q.weight += it.weight()
	}
	if q.weight > maxQueued {
		q.items, q.taken, q.closed = nil, 0, true
		return errOverflow
	}
	if q.items == nil {
		q.items = q.usual[:0]
	}
	q.items = append(q.items, items...)
	q.items[len(q.items)-1].endsFrame = slices.ContainsFunc(items, item.wantsOwnFrame)
	return nil
}

// claim makes the caller the writer, if one is called for.
func (q *queue) claim() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.writer != writerCalled {
		return false
	}
	q.writer = writerAtWork
	return true
}

// take gives the items of the next frame, which are valid until the next call.
// When there are none, the writer must leave.
func (q *queue) take() []item {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch left := len(q.items) - q.taken; {
	case left == 0:
		clear(q.usual[:])
		q.items, q.taken, q.writer = nil, 0, writerNone
		return nil
	case left <= q.taken:
		q.items, q.taken = slices.Delete(q.items, 0, q.taken), 0
	}
	first := q.taken
	for _, it := range q.items[first:] {
		q.taken++
		q.weight -= it.weight()
		if it.endsFrame {
			break
		}
	}
	return q.items[first:q.taken]
}

func (q *queue) isClosed() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.closed
}
