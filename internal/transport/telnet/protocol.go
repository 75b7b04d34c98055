package telnet

import (
	"fivefold/internal/session"
	"fivefold/internal/transport/line"
)

// protocol is the server's side of a telnet connection, as a stream.Codec.
type protocol struct {
	config   *Config
	parser   parser
	lines    line.Assembler
	options  options
	terminal session.Terminal
	aside    session.Aside // not yet passed on
	sealed   []byte        // ready for the wire, and ahead of owed
	owed     []byte        // negotiation and answers, not yet compressed or sent

	types                  terminalTypes
	charset                charset
	modules                modules
	deflater               *deflater // nil unless output is compressed
	streamStarts, listings uint8
	loginOffered           bool

	atLogin  bool // the latest prompt is one of the login's, and no secret
	playing  bool // the login is over
	hiding   bool // the latest prompt asks for a secret
	atPrompt bool // the client's cursor is still on the prompt's line
	unread   int  // bytes that have arrived and are not yet decoded
	early    int  // how many of those arrived before the latest prompt
}

func newProtocol(config *Config) *protocol {
	p := &protocol{config: config}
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
	if ok && p.answerCrawler(typed) {
		typed = "" // the login then asks again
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
		p.receive(e.option, e.payload)
	case eventOverflow:
		return "", false, ErrSubnegotiationTooLong
	case eventNone:
		return "", false, nil
	}
	if aside := p.aside; aside != (session.Aside{}) {
		p.aside = session.Aside{}
		return "", false, aside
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

func (p *protocol) Pending() bool { return len(p.sealed)+len(p.owed) > 0 }

func (p *protocol) Flush(dst []byte) []byte { return p.compress(p.settle(dst)) }

// settle appends all that is owed, and says from where it has yet to be compressed.
func (p *protocol) settle(dst []byte) (out []byte, from int) {
	from = len(dst) + len(p.sealed)
	dst = append(append(dst, p.sealed...), p.owed...)
	p.sealed, p.owed = nil, nil
	return dst, from
}

func (p *protocol) Encode(dst []byte, f session.Frame) []byte {
	p.hide(f.Input == session.InputSecret)
	dst, from := p.settle(dst)
	dst = p.publish(dst, f.News)
	if !f.NewsOnly() {
		dst = p.show(dst, f)
	}
	dst = p.compress(dst, from)
	if f.Last() {
		p.sayGoodbye(f.Body.Text())
		p.stopCompressing()
		return p.Flush(dst)
	}
	return dst
}

// show has no IAC to escape, since rendered text is UTF-8, which has no byte 255.
func (p *protocol) show(dst []byte, f session.Frame) []byte {
	display := f.Display(p.terminal)
	dst = f.Body.Render(display, p.freshLine(dst))
	if f.Prompt == "" || f.Quiet {
		return dst
	}
	p.playing = p.playing || f.Input == session.InputCommand
	p.atLogin = !p.playing && f.Input == session.InputPrivate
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
