package session

import "fivefold/internal/link"

// fewWriters is the most writers that the engine's goroutine starts itself.
const fewWriters = 16

// Deliver queues the output of one step of the engine. It never waits for a
// client and keeps nothing of outputs. Unknown connections are ignored.
func (h *Hub) Deliver(outputs []link.Output) {
	if len(outputs) == 0 {
		return
	}
	idle := h.enqueue(outputs)
	if len(idle) > fewWriters {
		go startWriters(idle)
		return
	}
	startWriters(idle)
}

// enqueue gives each client its whole share at once, so that a writer never
// sees half a step. It returns the clients that now need a writer.
func (h *Hub) enqueue(outputs []link.Output) (idle []*client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var addressed []*client
	stage := func(id link.ConnID, it item) {
		c := h.clients[id]
		if c == nil {
			return
		}
		if c.staged == nil {
			addressed = append(addressed, c)
		}
		c.staged = append(c.staged, it)
	}
	for _, output := range outputs {
		it := itemOf(output)
		if len(output.Many) == 0 {
			stage(output.To, it)
		}
		for _, id := range output.Many {
			stage(id, it)
		}
	}
	idle = addressed[:0]
	for _, c := range addressed {
		if c.push(c.staged) {
			idle = append(idle, c)
		}
		c.staged = nil
	}
	return idle
}

func startWriters(clients []*client) {
	for _, c := range clients {
		go c.write()
	}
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
