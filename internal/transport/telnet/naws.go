package telnet

import "encoding/binary"

// receiveWindowSize reads a NAWS report (RFC 1073).
func (p *protocol) receiveWindowSize(payload []byte) {
	if len(payload) == 4 {
		p.terminal.Width = int(binary.BigEndian.Uint16(payload))
		p.terminal.Height = int(binary.BigEndian.Uint16(payload[2:]))
	}
}
