package telnet

import (
	"fivefold/internal/session"
	"fivefold/internal/transport/line"
)

// protocol is the server's side of a telnet connection, as a stream.Codec.
type protocol struct {
	parser   parser
	lines    line.Assembler
	options  options
	terminal session.Terminal
	types    terminalTypes
	owed     []byte // negotiation and answers not yet sent

	hiding   bool // the latest prompt asks for a secret
	atPrompt bool // the client's cursor is still on the prompt's line
	unread   int  // bytes that have arrived and are not yet decoded
	early    int  // how many of those arrived before the latest prompt
}

func newProtocol() *protocol {
	p := &protocol{}
	p.offerOptions()
	return p
}

func (p *protocol) Decode(in []byte) (n int, typed string, ok bool, err error) {
	for n < len(in) && !ok && err == nil {
		typed, ok, err = p.handle(p.parser.feed(in[n]))
		n++
	}
	if ok && n > p.early && p.typingShows() {
		p.atPrompt = false
	}
	p.unread, p.early = len(in)-n, max(0, p.early-n)
	return n, typed, ok, err
}

func (p *protocol) handle(e event) (typed string, ok bool, err error) {
	switch e.kind {
	case eventData:
		return p.lines.Feed(e.code)
	case eventCommand:
		p.command(e.code)
	case eventNegotiation:
		p.negotiate(e.code, e.option)
	case eventSubnegotiation:
		if h, _ := handlerFor(e.option); h.receive != nil {
			h.receive(p, e.payload)
		}
	case eventOverflow:
		return "", false, ErrSubnegotiationTooLong
	case eventNone:
	}
	return "", false, nil
}

func (p *protocol) command(code byte) {
	switch code {
	case cmdEC:
		p.lines.EraseCharacter()
	case cmdEL, cmdIP:
		p.lines.EraseLine()
	case cmdAYT:
		p.owed = append(p.freshLine(p.owed), "[Yes]\r\n"...)
	}
}

func (p *protocol) Pending() bool { return len(p.owed) > 0 }

func (p *protocol) Flush(dst []byte) []byte {
	dst = append(dst, p.owed...)
	p.owed = nil
	return dst
}

// Encode has no IAC to escape, since rendered text is UTF-8, which has no byte 255.
func (p *protocol) Encode(dst []byte, f session.Frame) []byte {
	p.hide(f.Input == session.InputSecret)
	display := p.terminal.Display(f.Colour)
	dst = display.Render(p.freshLine(p.Flush(dst)), f.Body)
	if f.Prompt == "" {
		return dst
	}
	p.atPrompt, p.early = true, p.unread
	dst = display.Render(dst, f.Prompt)
	if p.agreed(server, optEndOfRecord) {
		return append(dst, iac, cmdEOR)
	}
	return append(dst, iac, cmdGA)
}

func (p *protocol) freshLine(dst []byte) []byte {
	if !p.atPrompt {
		return dst
	}
	p.atPrompt = false
	return append(dst, '\r', '\n')
}

func (p *protocol) Terminal() session.Terminal { return p.terminal }
