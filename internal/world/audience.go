package world

import (
	"fivefold/internal/link"
	"fivefold/internal/text"
)

// Audience gathers the listeners to a line, and to the news that may go with it. With
// thousands of them, fetching each from memory once instead of twice is most of the cost.
type Audience struct{ shown, spoken, published []link.ConnID }

// NewAudience has room for so many listeners.
func NewAudience(size int) Audience { return Audience{shown: make([]link.ConnID, 0, size)} }

// Add takes in a listener, if it has a connection.
func (a *Audience) Add(ch *Character) {
	if !ch.Linked() {
		return
	}
	if ch.ScreenReader() {
		a.spoken = append(a.spoken, ch.Player.Conn)
	} else {
		a.shown = append(a.shown, ch.Player.Conn)
	}
	if ch.Player.Client.News {
		a.published = append(a.published, ch.Player.Conn)
	}
	if ch.promptStale() {
		ch.Prompt() // otherwise the edge repeats the prompt that it has
	}
}

// Address shows an audience a line, and sends the news to those who take any.
func (w *World) Address(a Audience, line text.Text, news link.News) {
	w.show(a, line)
	w.publish(a, news)
}

func (w *World) show(a Audience, line text.Text) {
	if len(a.shown) > 0 {
		w.Emit(link.Output{Kind: link.Print, Many: a.shown, Text: line})
	}
	if len(a.spoken) > 0 {
		w.Emit(link.Output{Kind: link.Print, Many: a.spoken, Text: line.Spoken()})
	}
}

func (w *World) publish(a Audience, news link.News) {
	if len(a.published) > 0 {
		w.Emit(link.Output{Kind: link.Publish, Many: a.published, News: news})
	}
}
