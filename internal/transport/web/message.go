package web

import (
	"encoding/json"
	"errors"
	"strings"

	"fivefold/internal/link"
	"fivefold/internal/session"
	"fivefold/internal/text"
)

// request is a message from the page. It has exactly one of its fields.
type request struct {
	Line   *string `json:"line"`
	Screen *screen `json:"screen"`
}

// screen is the size of the page's log, in characters.
type screen struct {
	Width  int  `json:"width"`
	Height int  `json:"height"`
	Reader bool `json:"reader"`
}

func (s screen) terminal() *session.Terminal {
	return &session.Terminal{Width: s.Width, Height: s.Height, ScreenReader: s.Reader, Colour: true, News: true}
}

// parseRequest's error quotes nothing, since the message may hold a password.
func parseRequest(data []byte) (request, error) {
	var r request
	if json.Unmarshal(data, &r) != nil || (r.Line == nil) == (r.Screen == nil) {
		return request{}, errors.New("a message must be a JSON object with a line or a screen")
	}
	return r, nil
}

// cleanLine drops control characters, as a terminal's line does, so that a password is the same everywhere.
func cleanLine(line string) (string, error) {
	if len(line) > session.MaxLine {
		return "", session.ErrLineTooLong
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r < ' ' || r == '\x7f':
			return -1
		}
		return r
	}, line), nil
}

// update is a message to the page. An empty one is a heartbeat.
type update struct {
	News   []news `json:"news,omitempty"`
	Body   []span `json:"body,omitempty"`
	Prompt []span `json:"prompt,omitempty"`
	// Input comes with Prompt: "command", "private" or "secret".
	Input string `json:"input,omitempty"`
}

type news struct {
	Topic string    `json:"topic"`
	Data  link.News `json:"data"`
}

// span is a [text.Span], and what a click on it does.
type span struct {
	Text   string   `json:"text"`
	Styles []string `json:"styles,omitempty"`
	// Run is a line to send, and Draft one for the player to finish or think over.
	Run   string `json:"run,omitempty"`
	Draft string `json:"draft,omitempty"`
}

// updateOf leaves wrapping to the browser, which does it again when the window changes.
func (c Commands) updateOf(f session.Frame) update {
	u := update{Body: c.spansOf(f.Body.Text(), f), Prompt: c.spansOf(f.Prompt, f)}
	if len(u.Prompt) > 0 {
		u.Input = [...]string{session.InputCommand: "command", session.InputPrivate: "private", session.InputSecret: "secret"}[f.Input]
	}
	for _, item := range f.News {
		u.News = append(u.News, news{item.Topic(), item})
	}
	return u
}

func (c Commands) spansOf(t text.Text, f session.Frame) []span {
	var spans []span
	for _, styled := range t.Spans() {
		spans = c.appendLinked(spans, styled, f.Input)
	}
	if f.Colour == link.ColourOff {
		for i := range spans {
			spans[i].Styles = nil
		}
	}
	return spans
}
