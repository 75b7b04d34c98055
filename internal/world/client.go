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
