package session

import (
	"slices"

	"fivefold/internal/link"
)

// Deliver queues the output of one step of the engine. What somebody is waiting
// for goes ahead of the rest. Deliver never waits for a client and keeps nothing
// of outputs. Unknown connections are ignored.
func (h *Hub) Deliver(outputs []link.Output) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for i := range outputs {
		output := &outputs[i]
		h.sorter.begin(itemOf(output))
		if len(output.Many) == 0 {
			h.sorter.address(h.clients[output.To])
		}
		for _, id := range output.Many {
			h.sorter.address(h.clients[id])
		}
	}
	// Each client gets its whole share at once, so that a writer never sees half a step.
	h.sorter.drain(func(c *client, items []item) {
		switch needsWriter := c.push(items); {
		case slices.ContainsFunc(items, item.isAnswer):
			h.answered = append(h.answered, callOf(c))
		case needsWriter:
			h.notified = append(h.notified, callOf(c))
		}
	})
	// Only now, or the writing would compete with this loop for the cores.
	h.notified = h.notices.add(h.notified)
	// Last, since Go runs first the goroutine that was woken last.
	h.answered = h.replies.add(h.answered)
}

func itemOf(output *link.Output) item {
	it := item{text: output.Text, asked: output.Asked}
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
