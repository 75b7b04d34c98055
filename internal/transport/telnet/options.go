package telnet

type option byte

const (
	optBinary       option = 0
	optEcho         option = 1
	optTimingMark   option = 6
	optTerminalType option = 24
	optEndOfRecord  option = 25
	optWindowSize   option = 31
	optCharset      option = 42
	optStatus       option = 70 // MSSP
	optCompress     option = 86 // MCCP2
	optGMCP         option = 201
)

// side is the end of the connection that performs an option.
type side uint8

const (
	server side = iota // we say WILL, and the client DO
	client             // we say DO, and the client WILL
)

// handler describes a supported option. Any of its functions may be nil.
type handler struct {
	option option
	side   side
	// welcome says whether the option may be turned on now. Nil is always.
	welcome func(*protocol) bool
	// unoffered is set for an option that is not offered on connecting, even if welcome.
	unoffered bool
	// enabled is called when the option comes into force, and disabled when it goes out.
	enabled, disabled func(*protocol)
	// receive is given the payload of each subnegotiation.
	receive func(*protocol, []byte)
}

// handlers lists the supported options. All others are refused.
var handlers = [...]handler{
	{option: optEcho, side: server, welcome: (*protocol).wantsHidden},
	// Unless it sends in binary, Unix telnet takes some bytes of UTF-8 for its own
	// control keys. Binary the other way would spoil its line ends.
	{option: optBinary, side: client},
	{option: optEndOfRecord, side: server},
	{option: optWindowSize, side: client, receive: (*protocol).receiveWindowSize},
	{option: optTerminalType, side: client, enabled: (*protocol).askTerminalType, receive: (*protocol).receiveTerminalType},
	{option: optCharset, side: server, enabled: (*protocol).offerCharsets, receive: (*protocol).receiveCharset},
	{option: optCharset, side: client, unoffered: true},
	{option: optGMCP, side: server, enabled: (*protocol).startNews, disabled: (*protocol).stopNews, receive: (*protocol).receiveGMCP},
	{option: optStatus, side: server, welcome: (*protocol).mayList, enabled: (*protocol).sendListing},
	{option: optCompress, side: server, welcome: (*protocol).mayCompress, enabled: (*protocol).startCompressing, disabled: (*protocol).stopCompressing},
}

// options is where negotiation stands with one client.
type options struct {
	state   [2][256]agreement // by side and option
	refused [2]optionSet
}

// optionSet has a bit for each option.
type optionSet [256 / 8]byte

// add reports whether the option is new.
func (s *optionSet) add(opt option) bool {
	was := s[opt/8]
	s[opt/8] |= 1 << (opt % 8)
	return s[opt/8] != was
}

func handlerFor(s side, opt option) (handler, bool) {
	for _, h := range handlers {
		if h.side == s && h.option == opt {
			return h, true
		}
	}
	return handler{}, false
}

func (h handler) welcomes(p *protocol) bool { return h.welcome == nil || h.welcome(p) }

func (p *protocol) receive(opt option, payload []byte) {
	for _, h := range handlers {
		if h.option == opt && h.receive != nil {
			h.receive(p, payload)
		}
	}
}

func (p *protocol) offerOptions() {
	for _, h := range handlers {
		if !h.unoffered && h.welcomes(p) {
			p.ask(h.side, h.option, true)
		}
	}
}

func (p *protocol) ask(s side, opt option, on bool) {
	next, sig := p.options.state[s][opt].ask(on)
	p.options.state[s][opt] = next
	p.signal(s, opt, sig)
}

func (p *protocol) agreed(s side, opt option) bool {
	return p.options.state[s][opt] == yes
}

func (p *protocol) negotiate(verb byte, opt option) {
	if verb == cmdDo && opt == optTimingMark {
		// This is a question rather than an option: after Ctrl-C, a client
		// discards all output until it is answered, either way.
		p.signal(server, opt, sendNo)
		return
	}
	s := server
	if verb == cmdWill || verb == cmdWont {
		s = client
	}
	h, supported := handlerFor(s, opt)
	was := p.options.state[s][opt]
	next, sig := was.heardNo()
	if verb == cmdWill || verb == cmdDo {
		next, sig = was.heardYes(supported && h.welcomes(p))
	}
	// Refusing only once ends the loop with a client that answers a refusal by asking again.
	if was == no && sig == sendNo && !p.options.refused[s].add(opt) {
		return
	}
	p.options.state[s][opt] = next
	if was == yes && next != yes && h.disabled != nil {
		h.disabled(p)
	}
	p.signal(s, opt, sig)
	if was != yes && next == yes && h.enabled != nil {
		h.enabled(p)
	}
}

func (p *protocol) signal(s side, opt option, sig signal) {
	agree, refuse := byte(cmdWill), byte(cmdWont)
	if s == client {
		agree, refuse = cmdDo, cmdDont
	}
	switch sig {
	case sendYes:
		p.owed = append(p.owed, iac, agree, byte(opt))
	case sendNo:
		p.owed = append(p.owed, iac, refuse, byte(opt))
	case sendNothing:
	}
}

// subnegotiate sends a payload for an option.
func (p *protocol) subnegotiate(opt option, payload ...byte) {
	p.owed = append(p.owed, iac, cmdSB, byte(opt))
	for _, b := range payload {
		if b == iac {
			p.owed = append(p.owed, iac)
		}
		p.owed = append(p.owed, b)
	}
	p.owed = append(p.owed, iac, cmdSE)
}
