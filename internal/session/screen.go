package session

import (
	"cmp"
	"sync/atomic"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// barePrompt stands in for a missing prompt, since only a last frame may have none.
const barePrompt = "> "

// screen is what a client is being shown. It turns queued items into frames.
type screen struct {
	terminal func() Terminal
	prompt   text.Text // the latest
	input    Input
	colour   link.Colour
	pager    *pager // nil unless one is open
	admitted bool
	closed   bool
	charset  link.Charset

	spoken    bool        // the game says that the player uses a screen reader
	promptDue bool        // there is a new question
	typed     atomic.Bool // by the reader, at each line
}

// compose applies items, and makes the frame's body in an empty one. It reports whether the frame has anything to show.
func (s *screen) compose(items []item, body *Body) (frame Frame, changed bool) {
	reprompt := false
	var news []link.News
	for _, it := range items {
		if it.op == opNews {
			news = append(news, it.news)
		}
		reprompt = s.apply(it, body) || reprompt
	}

	changed = len(*body) > 0
	frame = Frame{Colour: s.colour, Charset: s.charset, News: news}
	if s.closed {
		frame.Body = *body
		return frame, changed
	}
	quiet := (changed || reprompt) && s.onlyRepeats()
	frame.Input = s.input
	if !changed && (!reprompt || quiet) {
		return frame, news != nil
	}
	if changed && !quiet {
		*body = append(*body, "\n")
	}
	frame.Body, frame.Prompt, frame.Quiet = *body, s.prompt, quiet
	if s.pager != nil {
		frame.Prompt = s.pager.prompt()
	}
	return frame, true
}

// onlyRepeats reports whether a prompt now would tell a listener nothing: one
// has been shown since the last line was typed, and the question is the same.
func (s *screen) onlyRepeats() bool {
	due := s.typed.Swap(false) || s.promptDue
	s.promptDue = false
	return s.spoken && !due && s.input == InputCommand
}

// apply reports whether the item calls for a prompt even if there is no text.
func (s *screen) apply(it item, body *Body) (reprompt bool) {
	switch it.op {
	case opPrint:
		writeLine(body, it.text)
	case opPrintInLogin:
		if !s.admitted {
			writeLine(body, it.text)
		}
	case opPage:
		s.page(it.text, body)
	case opPrompt:
		s.promptDue = s.promptDue || it.input != s.input
		s.prompt, s.input, s.spoken = cmp.Or(it.text, barePrompt), it.input, it.spoken
		return s.pager == nil
	case opReply:
		if it.answer.Verdict == link.Admitted {
			s.admitted, s.prompt, s.input, s.promptDue = true, barePrompt, InputCommand, true
			return true
		}
	case opColour:
		s.colour, s.charset = it.colour, it.charset
	case opClose:
		s.closed = true
	case opPagerNext:
		s.turn(+1, body)
	case opPagerBack:
		s.turn(-1, body)
	case opPagerQuit:
		s.pager = nil
		return true
	case opPagerDismiss:
		s.pager = nil
	}
	return false
}

func (s *screen) page(t text.Text, body *Body) {
	terminal := s.terminal()
	terminal.ScreenReader = s.spoken
	p := newPager(t, terminal)
	if p.pageCount() == 1 {
		writeLine(body, t)
		return
	}
	s.pager, s.promptDue = p, true
	s.turn(0, body)
}

// turn shows another page. The last one closes the pager.
func (s *screen) turn(by int, body *Body) {
	if s.pager == nil {
		return
	}
	for _, line := range s.pager.turn(by) {
		writeLine(body, line)
	}
	if s.pager.atEnd() {
		s.pager = nil
	}
}

func writeLine(body *Body, line text.Text) { *body = append(*body, line, "\n") }
