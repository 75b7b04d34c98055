package world

import "fivefold/internal/link"

// builds are the requests to read or change the game's files.
type builds struct {
	lastID  uint64
	unsent  []link.Build
	waiting map[uint64]buildOrder
}

type buildOrder struct {
	builder *Character
	done    func(link.Built, *Reload)
}

// RequestBuild sends a request off the loop. The player's next commands wait
// until done has been called: with what was reloaded, or nil if nothing was.
func (ch *Character) RequestBuild(request link.Build, done func(link.Built, *Reload)) {
	b := Part[builds](ch.world)
	if b.waiting == nil {
		b.waiting = map[uint64]buildOrder{}
	}
	b.lastID++
	request.ID, request.Who = b.lastID, string(ch.Name)
	b.unsent, b.waiting[request.ID] = append(b.unsent, request), buildOrder{ch, done}
	ch.Player.Waiting = true
}

// TakeBuilds lists, once, the requests that have been made.
func (w *World) TakeBuilds() []link.Build {
	b := Part[builds](w)
	unsent := b.unsent
	b.unsent = nil
	return unsent
}

// FinishBuild applies the outcome of a build, and tells whoever asked for it.
func (w *World) FinishBuild(built link.Built) {
	b := Part[builds](w)
	order, asked := b.waiting[built.ID]
	delete(b.waiting, built.ID)
	if asked {
		order.builder.Player.Waiting = false
	}
	var reload *Reload
	if built.Game != nil {
		reload = w.reload(built.Game)
	}
	switch {
	case !asked:
		w.Events.Watched.Emit(Watched{built, reload})
	case !order.builder.removed:
		order.done(built, reload)
	}
}

// Watched is a build that a change on disk set off. Reload is nil if it changed nothing.
type Watched struct {
	Built  link.Built
	Reload *Reload
}
