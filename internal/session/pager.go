package session

import (
	"strings"

	"fivefold/internal/text"
)

// promptRows is the blank line and the prompt below each page.
const promptRows = 2

// pager is a long text, cut to the size that the screen had when it arrived.
type pager struct {
	lines       []text.Text
	width, rows int
	page        int // from 0
	spoken      bool
}

func newPager(t text.Text, terminal Terminal) *pager {
	width, height := terminal.Size()
	return &pager{lines: t.Wrap(width).Lines(), width: width, rows: height - promptRows, spoken: terminal.ScreenReader}
}

func (p *pager) pageCount() int { return (len(p.lines) + p.rows - 1) / p.rows }

func (p *pager) atEnd() bool { return p.page == p.pageCount()-1 }

// turn moves by some pages and returns the lines there.
func (p *pager) turn(by int) []text.Text {
	p.page = min(max(p.page+by, 0), p.pageCount()-1)
	first := p.page * p.rows
	return p.lines[first:min(first+p.rows, len(p.lines))]
}

func (p *pager) prompt() text.Text {
	if p.spoken {
		return text.F("Page %d of %d. Enter for more, b for back, q to quit: ", p.page+1, p.pageCount())
	}
	full := text.F("<dim>[Page %d of %d: Enter for more, b for back, q to quit]</> ", p.page+1, p.pageCount())
	if full.Width() < p.width {
		return full
	}
	return text.F("<dim>[%d/%d Enter b q]</> ", p.page+1, p.pageCount())
}

// pagerKey is what a line means while the pager is open.
func pagerKey(line string) op {
	switch strings.ToLower(strings.TrimSpace(line)) {
	case "":
		return opPagerNext
	case "b":
		return opPagerBack
	case "q", "quit":
		return opPagerQuit
	}
	return opPagerDismiss
}
