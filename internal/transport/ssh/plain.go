package ssh

import (
	"slices"

	"fivefold/internal/link"
	"fivefold/internal/session"
	"fivefold/internal/transport/line"
)

// plain is the stream.Codec of a client without a pty, such as a script: whole
// lines in, and out with "\n" line ends, no colour and no echo.
type plain struct {
	lines    line.Assembler
	atPrompt bool
}

func (p *plain) Decode(in []byte) (n int, typed string, ok bool, err error) {
	for ; n < len(in) && !ok; n++ {
		typed, ok, err = p.lines.Feed(in[n])
	}
	return n, typed, ok, err
}

// Encode always ends the line of the last prompt, since no echo of Enter does.
func (p *plain) Encode(dst []byte, f session.Frame) []byte {
	if p.atPrompt {
		dst = append(dst, '\n')
	}
	if f.Quiet {
		f.Prompt = ""
	}
	p.atPrompt, f.Colour = f.Prompt != "", link.ColourOff
	display := f.Display(p.Terminal())
	dst = display.Render(f.Body.Render(display, dst), f.Prompt)
	return slices.DeleteFunc(dst, func(b byte) bool { return b == '\r' })
}

func (*plain) Pending() bool              { return false }
func (*plain) Flush(dst []byte) []byte    { return dst }
func (*plain) Terminal() session.Terminal { return session.Terminal{} }
