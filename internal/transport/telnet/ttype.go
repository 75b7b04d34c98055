package telnet

import (
	"strconv"
	"strings"

	"fivefold/internal/text"
	"fivefold/internal/transport/stream"
)

const (
	ttypeIs, ttypeSend = 0, 1

	maxTerminalTypes = 8  // how many names are asked for
	maxTerminalName  = 40 // in bytes, as RFC 1091 has it

	// Bits of the MUD Terminal Type Standard, which a client gives as its last name.
	mttsANSI, mttsUTF8, mtts256, mttsScreenReader, mttsTrueColour = 1, 4, 8, 64, 256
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
			p.receiveMTTS(bits)
		}
		return
	}
	// One capable name is enough: TinyFugue ends its list with UNKNOWN.
	p.terminal.Colour = p.terminal.Colour || stream.Capable(name)
	p.terminal.Depth = max(p.terminal.Depth, stream.DepthOf(name))
	if p.types.last == "" && p.terminal.Program == "" {
		p.nameProgram(name)
	}
	if name == "TINYFUGUE" {
		p.suggestASCII(true) // its versions that know UTF-8 say so by CHARSET
	}

	// Asking again also switches a client to its next emulation. One that opens
	// with ANSI, as Windows telnet does, is best left there.
	settled := name == p.types.last || name == "ANSI" && p.types.last == ""
	p.types.last = name
	if !settled {
		p.askTerminalType()
	}
}

// receiveMTTS overrules whatever the names before it suggested.
func (p *protocol) receiveMTTS(bits uint64) {
	t := &p.terminal
	t.Colour = bits&(mttsANSI|mtts256|mttsTrueColour) != 0
	switch {
	case bits&mttsTrueColour != 0:
		t.Depth = text.TrueColour
	case bits&mtts256 != 0:
		t.Depth = text.Colours256
	default:
		t.Depth = text.Colours16
	}
	p.suggestASCII(bits&mttsUTF8 == 0)
	if listens := bits&mttsScreenReader != 0; listens != t.ScreenReader {
		t.ScreenReader, p.aside.Described = listens, true
	}
}

func (p *protocol) nameProgram(name string) {
	if name = strings.TrimSpace(text.Clean(name[:min(len(name), maxTerminalName)])); name != "" {
		p.terminal.Program = strings.Clone(name)
	}
}
