package world

// postponed is what waits for the present command or pulse to end.
type postponed struct{ queue []func() }

// Soon runs a function as soon as the present command or pulse is over, when
// nothing is half done and it is safe to move or remove things.
func (w *World) Soon(run func()) {
	p := Part[postponed](w)
	p.queue = append(p.queue, run)
}

// Settle passes to guard, in order, all that waits on [World.Soon], and whatever that adds.
func (w *World) Settle(guard func(run func())) {
	for p := Part[postponed](w); len(p.queue) > 0; {
		batch := p.queue
		p.queue = nil
		for _, run := range batch {
			guard(run)
		}
	}
}
