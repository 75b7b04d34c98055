package text

import "strings"

// Span is a stretch of text in one look, for a client that does its own drawing.
type Span struct {
	// Text has no marks, and no control character but "\n".
	Text string
	// Styles has the tags that are open, the outermost first: "bold", "title" or "#ff8800".
	Styles []string
}

// Spans cuts the text wherever its look changes. None is empty.
func (t Text) Spans() []Span {
	var spans []Span
	var open []style
	var run strings.Builder
	endRun := func() {
		if run.Len() == 0 {
			return
		}
		span := Span{Text: run.String()}
		for _, s := range open {
			span.Styles = append(span.Styles, s.tag())
		}
		spans = append(spans, span)
		run.Reset()
	}
	for _, r := range t {
		switch {
		case isMark(r):
			endRun()
			open = track(open, r)
		case r == '\n' || !unprintable(r):
			run.WriteRune(r)
		}
	}
	endRun()
	return spans
}
