package telnet

import (
	"bytes"
	"compress/zlib"
	"sync/atomic"
)

// maxStreamStarts bounds how often one connection may start compression, which is costly to set up.
const maxStreamStarts = 4

// Compression bounds the MCCP2 streams of any number of listeners, since each
// takes about 800 KB. A nil Compression allows none.
type Compression struct{ free atomic.Int64 }

// NewCompression allows so many streams at once.
func NewCompression(streams int) *Compression {
	c := &Compression{}
	c.free.Store(int64(streams))
	return c
}

func (c *Compression) hasRoom() bool { return c != nil && c.free.Load() > 0 }

func (c *Compression) take() bool {
	for c.hasRoom() {
		if free := c.free.Load(); free > 0 && c.free.CompareAndSwap(free, free-1) {
			return true
		}
	}
	return false
}

// deflater is one zlib stream. Writing to memory cannot fail.
type deflater struct {
	zlib *zlib.Writer
	out  bytes.Buffer
}

func (p *protocol) mayCompress() bool {
	return p.streamStarts < maxStreamStarts && p.config.Compression.hasRoom()
}

// startCompressing takes effect from the next byte, negotiation included.
func (p *protocol) startCompressing() {
	if !p.config.Compression.take() {
		p.ask(server, optCompress, false) // the last stream went while the offer was on its way
		return
	}
	p.streamStarts++
	p.subnegotiate(optCompress)
	p.sealed, p.owed = append(p.sealed, p.owed...), nil
	p.deflater = &deflater{}
	p.deflater.zlib = zlib.NewWriter(&p.deflater.out)
}

// stopCompressing ends the stream in good order, after which the client reads plain bytes.
func (p *protocol) stopCompressing() {
	d := p.deflater
	if d == nil {
		return
	}
	_, _ = d.zlib.Write(p.owed)
	_ = d.zlib.Close()
	p.sealed, p.owed = append(p.sealed, d.out.Bytes()...), nil
	p.dropStream()
}

// dropStream gives the stream's place to another connection.
func (p *protocol) dropStream() {
	if p.deflater != nil {
		p.deflater = nil
		p.config.Compression.free.Add(1)
	}
}

// compress replaces dst[from:] with its form on the wire.
func (p *protocol) compress(dst []byte, from int) []byte {
	d := p.deflater
	if d == nil || len(dst) == from {
		return dst
	}
	_, _ = d.zlib.Write(dst[from:])
	_ = d.zlib.Flush()
	dst = append(dst[:from], d.out.Bytes()...)
	d.out.Reset()
	return dst
}
