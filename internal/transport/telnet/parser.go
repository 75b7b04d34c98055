package telnet

import "fmt"

// Commands, each of which follows an IAC.
const (
	cmdEOR  = 239 // end of record
	cmdSE   = 240 // end of subnegotiation
	cmdIP   = 244 // interrupt process
	cmdAYT  = 246 // are you there
	cmdEC   = 247 // erase character
	cmdEL   = 248 // erase line
	cmdGA   = 249 // go ahead
	cmdSB   = 250 // start of subnegotiation
	cmdWill = 251
	cmdWont = 252
	cmdDo   = 253
	cmdDont = 254
	iac     = 255 // interpret as command
)

// MaxSubnegotiation is the longest subnegotiation, in bytes. A longer one ends the connection.
const MaxSubnegotiation = 8 << 10

// ErrSubnegotiationTooLong is what ReadLine returns past [MaxSubnegotiation].
var ErrSubnegotiationTooLong = fmt.Errorf("telnet subnegotiation longer than %d bytes", MaxSubnegotiation)

type eventKind uint8

const (
	eventNone eventKind = iota
	eventData
	eventCommand
	eventNegotiation
	eventSubnegotiation
	eventOverflow
)

type event struct {
	kind    eventKind
	code    byte // the data, the command, or the verb of a negotiation
	option  option
	payload []byte
}

type parserState uint8

const (
	inData parserState = iota
	afterIAC
	afterVerb
	afterSB
	inPayload
	afterPayloadIAC
)

// parser separates data from commands, a byte at a time.
type parser struct {
	state   parserState
	verb    byte
	option  option
	payload []byte
}

func (p *parser) feed(b byte) event {
	switch p.state {
	case inData:
		if b != iac {
			return event{kind: eventData, code: b}
		}
		p.state = afterIAC
	case afterIAC:
		return p.command(b)
	case afterVerb:
		p.state = inData
		return event{kind: eventNegotiation, code: p.verb, option: option(b)}
	case afterSB:
		p.state, p.option = inPayload, option(b)
	case inPayload:
		if b != iac {
			return p.collect(b)
		}
		p.state = afterPayloadIAC
	case afterPayloadIAC:
		return p.payloadCommand(b)
	}
	return event{}
}

func (p *parser) command(b byte) event {
	p.state = inData
	switch b {
	case iac:
		return event{kind: eventData, code: iac}
	case cmdWill, cmdWont, cmdDo, cmdDont:
		p.state, p.verb = afterVerb, b
	case cmdSB:
		p.state = afterSB
	default:
		return event{kind: eventCommand, code: b}
	}
	return event{}
}

func (p *parser) payloadCommand(b byte) event {
	switch {
	case b == iac:
		return p.collect(iac)
	case b < cmdSE:
		// The client forgot to double a 255. Keeping both bytes keeps the rest out of the line.
		return p.collect(iac, b)
	}
	payload := p.payload
	p.state, p.payload = inData, nil
	if b == cmdSE {
		return event{kind: eventSubnegotiation, option: p.option, payload: payload}
	}
	return p.command(b) // the subnegotiation was abandoned
}

func (p *parser) collect(payload ...byte) event {
	p.state = inPayload
	if len(p.payload)+len(payload) > MaxSubnegotiation {
		return event{kind: eventOverflow}
	}
	p.payload = append(p.payload, payload...)
	return event{}
}
