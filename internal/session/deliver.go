package session

import (
	"time"

	"fivefold/internal/link"
)

// Deliver queues the output of one step of the engine. What is for the asker,
// whose command this step ran, goes ahead of all that nobody is waiting for; 0
// is no asker. Deliver never waits for a client and keeps nothing of outputs.
// Unknown connections are ignored.
func (h *Hub) Deliver(asker link.ConnID, outputs []link.Output) {
	now := time.Now()
	h.mu.Lock()
	defer h.mu.Unlock()
	h.gatherer.release(h.notices, now)
	for _, output := range outputs {
		it := itemOf(output)
		if len(output.Many) == 0 {
			h.stage(output.To, it)
		}
		for _, id := range output.Many {
			h.stage(id, it)
		}
	}
	// Each client gets its whole share at once, so that a writer never sees half a step.
	var answered *client
	unasked := h.addressed[:0]
	for _, c := range h.addressed {
		if needsWriter := c.push(c.staged); c.id == asker {
			answered = c
		} else if needsWriter {
			unasked = append(unasked, c)
		}
		c.staged = emptied(c.staged)
	}
	// Only now, or the writing would compete with this loop for the cores.
	for _, c := range unasked {
		h.gatherer.pass(c, h.notices, now)
	}
	if len(h.addressed) > 1 || len(h.addressed) == 1 && answered == nil {
		h.gatherer.count()
	}
	clear(h.addressed)
	h.addressed = h.addressed[:0]
	// Last, since Go runs first the goroutine that was woken last.
	if answered != nil {
		h.replies.add(answered)
	}
}

func (h *Hub) stage(id link.ConnID, it item) {
	c := h.clients[id]
	if c == nil {
		return
	}
	if len(c.staged) == 0 {
		h.addressed = append(h.addressed, c)
	}
	c.staged = append(c.staged, it)
}

func itemOf(output link.Output) item {
	it := item{text: output.Text}
	switch output.Kind {
	case link.Print:
		it.op = opPrint
	case link.Page:
		it.op = opPage
	case link.Prompt:
		it.op, it.spoken = opPrompt, output.ScreenReader
		if output.Secret {
			it.input = InputSecret
		}
	case link.Reply:
		it.op, it.answer = opReply, new(link.Answer)
		if output.Answer != nil {
			*it.answer = *output.Answer
		}
	case link.SetColour:
		it.op, it.colour, it.charset = opColour, output.Colour, output.Charset
	case link.Publish:
		it.op, it.news = opNews, output.News
	case link.Close:
		it.op = opClose
	}
	return it
}
