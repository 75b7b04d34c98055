package world

import (
	"fivefold/internal/link"
	"fivefold/internal/text"
)

// Audience gathers the listeners to a line that is also news. With thousands
// of them, fetching each from memory once instead of twice is most of the cost.
type Audience struct{ shown, published []link.ConnID }

// NewAudience has room for so many listeners.
func NewAudience(size int) Audience {
	return Audience{make([]link.ConnID, 0, size), make([]link.ConnID, 0, size)}
}

// Add takes in a listener, if it has a connection.
func (a *Audience) Add(ch *Character) {
	if !ch.Linked() {
		return
	}
	a.shown = append(a.shown, ch.Player.Conn)
	if ch.Player.Client.News {
		a.published = append(a.published, ch.Player.Conn)
	}
	if ch.promptStale() {
		ch.Prompt()
	}
}

// Address is [World.Broadcast] and [World.Publish] to one audience.
func (w *World) Address(a Audience, line text.Text, news link.News) {
	if len(a.shown) > 0 {
		w.Emit(link.Output{Kind: link.Print, Many: a.shown, Text: line})
	}
	if len(a.published) > 0 {
		w.Emit(link.Output{Kind: link.Publish, Many: a.published, News: news})
	}
}
