package telnet

import (
	"bytes"
	"strings"
)

// The messages of CHARSET (RFC 2066).
const (
	charsetRequest = 1 + iota
	charsetAccepted
	charsetRejected
	charsetTable
	charsetTableRejected
)

// charsetOffer starts with its separator. Mudlet knows ASCII only by its short name.
const charsetOffer = ";UTF-8;US-ASCII;ASCII"

// charset is how far the choice of a character set has come.
type charset struct {
	asking  bool // our request has no answer yet
	settled bool // so what the terminal's names suggest no longer counts
}

func (p *protocol) offerCharsets() {
	p.charset.asking = true
	p.subnegotiate(optCharset, append([]byte{charsetRequest}, charsetOffer...)...)
}

func (p *protocol) receiveCharset(payload []byte) {
	if len(payload) == 0 || !p.agreed(server, optCharset) && !p.agreed(client, optCharset) {
		return
	}
	switch verb, rest := payload[0], payload[1:]; verb {
	case charsetRequest:
		p.chooseCharset(rest)
	case charsetAccepted, charsetRejected:
		if p.charset.asking {
			p.settleCharset(verb == charsetAccepted && isUTF8(string(rest)))
		}
	case charsetTable:
		p.subnegotiate(optCharset, charsetTableRejected)
		p.settleCharset(false)
	}
}

// chooseCharset answers the client's own request. If it has crossed ours, ours stands.
func (p *protocol) chooseCharset(request []byte) {
	if p.charset.asking {
		p.subnegotiate(optCharset, charsetRejected)
		return
	}
	if rest, found := bytes.CutPrefix(request, []byte("[TTABLE]")); found && len(rest) > 0 {
		request = rest[1:] // the version of its tables
	}
	var chosen string
	if len(request) > 0 {
		for name := range strings.SplitSeq(string(request[1:]), string(request[:1])) {
			if isUTF8(name) || chosen == "" && isASCII(name) {
				chosen = name
			}
		}
	}
	if chosen == "" {
		p.subnegotiate(optCharset, charsetRejected)
	} else {
		p.subnegotiate(optCharset, append([]byte{charsetAccepted}, chosen...)...)
	}
	p.settleCharset(isUTF8(chosen))
}

func (p *protocol) settleCharset(utf8 bool) {
	p.charset, p.terminal.ASCII = charset{settled: true}, !utf8
}

// suggestASCII is a guess from the terminal's names.
func (p *protocol) suggestASCII(ascii bool) {
	if !p.charset.settled {
		p.terminal.ASCII = ascii
	}
}

func isUTF8(name string) bool {
	return strings.EqualFold(name, "UTF-8") || strings.EqualFold(name, "UTF8")
}

func isASCII(name string) bool {
	return strings.EqualFold(name, "US-ASCII") || strings.EqualFold(name, "ASCII")
}
