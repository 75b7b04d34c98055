package telnet

import (
	"strconv"
	"strings"

	"fivefold/internal/transport/stream"
)

const (
	ttypeIs, ttypeSend = 0, 1

	maxTerminalTypes = 8  // how many names are asked for
	maxTerminalName  = 40 // in bytes, as RFC 1091 has it

	// Bits of the MUD Terminal Type Standard, which a client gives as its last name.
	mttsANSI, mttsUTF8 = 1, 4
)

// terminalTypes is the progress through a client's list of names (RFC 1091).
type terminalTypes struct {
	asked int
	last  string
}

func (p *protocol) askTerminalType() {
	if p.types.asked < maxTerminalTypes && p.agreed(client, optTerminalType) {
		p.types.asked++
		p.subnegotiate(optTerminalType, ttypeSend)
	}
}

func (p *protocol) receiveTerminalType(payload []byte) {
	if len(payload) == 0 || payload[0] != ttypeIs {
		return
	}
	name := strings.ToUpper(string(payload[1:min(len(payload), 1+maxTerminalName)]))
	if number, ok := strings.CutPrefix(name, "MTTS "); ok {
		if bits, err := strconv.ParseUint(number, 10, 32); err == nil {
			p.terminal.Colour = bits&mttsANSI != 0
			p.terminal.ASCII = bits&mttsUTF8 == 0
		}
		return
	}
	// One capable name is enough: TinyFugue ends its list with UNKNOWN.
	p.terminal.Colour = p.terminal.Colour || stream.Capable(name)

	// Asking again also switches a client to its next emulation. One that opens
	// with ANSI, as Windows telnet does, is best left there.
	settled := name == p.types.last || name == "ANSI" && p.types.last == ""
	p.types.last = name
	if !settled {
		p.askTerminalType()
	}
}
