package world

import "fivefold/internal/link"

// ScreenReader reports whether the character is to be shown no maps, bars or tables drawn in characters.
func (ch *Character) ScreenReader() bool {
	switch {
	case ch.Player == nil:
		return false
	case ch.Player.ScreenReaderChoice != nil:
		return *ch.Player.ScreenReaderChoice
	}
	return ch.Player.Client.ScreenReader
}

// TakesNews reports whether the character's client shows [link.News].
func (ch *Character) TakesNews() bool { return ch.Linked() && ch.Player.Client.News }

// Publish sends news to the character's client, if it takes any.
func (ch *Character) Publish(news link.News) {
	if ch.TakesNews() {
		ch.world.Emit(link.Output{Kind: link.Publish, To: ch.Player.Conn, News: news})
	}
}

// Publish sends news to those of an audience who take it and hear it, as one message.
func (w *World) Publish(audience []*Character, news link.News, hears func(*Character) bool) {
	var conns []link.ConnID
	for _, ch := range audience {
		if ch.TakesNews() && hears(ch) {
			conns = append(conns, ch.Player.Conn)
		}
	}
	if len(conns) > 0 {
		w.Emit(link.Output{Kind: link.Publish, Many: conns, News: news})
	}
}
