package session

import (
	"cmp"
	"strings"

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
}

// compose applies items. It reports whether the frame has anything to show.
func (s *screen) compose(items []item) (frame Frame, changed bool) {
	var body strings.Builder
	size := len("\n")
	for _, it := range items {
		if it.op == opPrint {
			size += len(it.text) + len("\n")
		}
	}
	body.Grow(size)
	reprompt := false
	var news []link.News
	for _, it := range items {
		if it.op == opNews {
			news = append(news, it.news)
		}
		reprompt = s.apply(it, &body) || reprompt
	}

	changed = body.Len() > 0
	if s.closed {
		return Frame{Body: text.Text(body.String()), Colour: s.colour, News: news}, changed
	}
	if !changed && !reprompt && news != nil {
		return Frame{Input: s.input, Colour: s.colour, News: news}, true
	}
	if changed {
		body.WriteByte('\n')
	}
	frame = Frame{Body: text.Text(body.String()), Prompt: s.prompt, Input: s.input, Colour: s.colour, News: news}
	if s.pager != nil {
		frame.Prompt = s.pager.prompt()
	}
	return frame, changed || reprompt
}

// apply reports whether the item calls for a prompt even if there is no text.
func (s *screen) apply(it item, body *strings.Builder) (reprompt bool) {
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
		s.prompt, s.input = cmp.Or(it.text, barePrompt), it.input
		return s.pager == nil
	case opReply:
		if it.answer.Verdict == link.Admitted {
			s.admitted, s.prompt, s.input = true, barePrompt, InputCommand
			return true
		}
	case opColour:
		s.colour = it.colour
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

func (s *screen) page(t text.Text, body *strings.Builder) {
	p := newPager(t, s.terminal())
	if p.pageCount() == 1 {
		writeLine(body, t)
		return
	}
	s.pager = p
	s.turn(0, body)
}

// turn shows another page. The last one closes the pager.
func (s *screen) turn(by int, body *strings.Builder) {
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

func writeLine(body *strings.Builder, line text.Text) {
	body.WriteString(string(line))
	body.WriteByte('\n')
}
