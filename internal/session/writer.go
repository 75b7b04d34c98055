package session

import (
	"context"
	"time"

	"fivefold/internal/text"
)

// closeGrace is how long a closing connection has to read its last output.
const closeGrace = 5 * time.Second

// push queues items without blocking, and drops a client that has no room for
// them. If it returns true, the caller must see that [client.write] is called.
func (c *client) push(items []item) (needsWriter bool) {
	q := &c.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		return false
	}
	if err := q.add(items); err != nil {
		c.hangUp(err)
		return false
	}
	if q.closed {
		grace := time.AfterFunc(closeGrace, func() { c.hangUp(nil) })
		context.AfterFunc(c.ctx, func() { grace.Stop() })
	}
	if q.writer != writerNone {
		if q.writer == writerCalled && q.weight > maxQueued/8 {
			go c.write() // a slow courier must not get the client dropped
		}
		return false
	}
	q.writer = writerCalled
	q.calls.Add(1)
	c.writer.Add(1)
	return true
}

// send queues items. Any goroutine may call it.
func (c *client) send(items ...item) {
	if c.push(items) {
		go c.write()
	}
}

// finish says goodbye and closes the connection.
func (c *client) finish(goodbye text.Text) {
	c.send(item{op: opPrint, text: goodbye}, item{op: opClose})
}

// show queues items and waits until they are written. Only the reader calls it.
func (c *client) show(items ...item) error {
	items[len(items)-1].awaited = true
	c.send(items...)
	select {
	case <-c.shown:
		return nil
	case <-c.ctx.Done():
		return errClosing
	}
}

// write empties the queue, unless another call has that in hand. If it fails it
// stays the queue's writer, so that no other is started.
func (c *client) write() {
	if !c.queue.claim() {
		return
	}
	defer c.writer.Done()
	defer c.hub.survive(func() {
		defer c.hangUp(nil)
		c.send(item{op: opClose}) // bounds the wait below
		_ = c.conn.Write(Frame{Body: Body{apology, "\n"}})
	})
	body := c.hub.bodies.Get().(*Body)
	defer c.hub.bodies.Put(body)
	for items := c.queue.take(); items != nil; items = c.queue.take() {
		*body = (*body)[:0]
		frame, changed := c.screen.compose(items, body)
		c.paging.Store(c.screen.pager != nil)
		var err error
		if changed {
			err = c.conn.Write(frame)
		}
		if err != nil || c.screen.closed {
			c.hangUp(err)
			return
		}
		c.report(items)
	}
}

// report wakes the reader. Answers pass through the writer so that the first
// command is read only after the transport has left its secret mode.
func (c *client) report(written []item) {
	for _, it := range written {
		if it.awaited {
			offer(c.shown, struct{}{})
		}
		if it.op == opReply {
			offer(c.answers, *it.answer)
		}
	}
}

func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
