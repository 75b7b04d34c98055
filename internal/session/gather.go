package session

import "time"

const (
	// busySteps is how many steps a second must bring unasked output before it is gathered.
	busySteps = 1500
	// gatherFor is then how long such output waits for more to share its write: one pulse.
	gatherFor = 250 * time.Millisecond
	// gatherBatch is how much clients may be overdue, so that the courier is woken for several.
	gatherBatch = 2 * time.Millisecond
)

// gatherer spares a busy server writes, which are most of its work. It needs no
// timer, since the engine steps at every pulse. The hub's lock guards it.
type gatherer struct {
	held  []heldClient // oldest first
	since time.Time    // the start of this second
	steps int          // in this second
	busy  bool
}

type heldClient struct {
	*client
	due time.Time
}

// count notes a step with output that nobody asked for.
func (g *gatherer) count() {
	g.steps++
	g.busy = g.busy || g.steps > busySteps
}

// pass hands a client to the courier, now or later.
func (g *gatherer) pass(c *client, to *courier, now time.Time) {
	if g.busy {
		g.held = append(g.held, heldClient{c, now.Add(gatherFor)})
	} else {
		to.add(c)
	}
}

// release hands over those who have waited long enough.
func (g *gatherer) release(to *courier, now time.Time) {
	if now.Sub(g.since) >= time.Second {
		g.since, g.steps, g.busy = now, 0, g.steps > busySteps
	}
	if len(g.held) == 0 || now.Sub(g.held[0].due) < gatherBatch {
		return
	}
	for len(g.held) > 0 && !g.held[0].due.After(now) {
		to.add(g.held[0].client)
		g.held[0] = heldClient{}
		g.held = g.held[1:]
	}
}
