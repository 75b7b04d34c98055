package telnet

import (
	"compress/zlib"
	"io"
	"strings"
	"testing"

	"fivefold/internal/session"
	"fivefold/internal/text"
)

const startOfStream = sb + mccp + se

// inflate spells out each whole stream in braces.
func inflate(t *testing.T, wire string) string {
	t.Helper()
	plain, rest, found := strings.Cut(wire, startOfStream)
	if !found {
		return wire
	}
	compressed := strings.NewReader(rest)
	stream, err := zlib.NewReader(compressed)
	must(t, err)
	inside, err := io.ReadAll(stream)
	must(t, err)
	return plain + "{" + string(inside) + "}" + inflate(t, rest[len(rest)-compressed.Len():])
}

func TestCompressionStartsAndEndsAtTheRightByte(t *testing.T) {
	p := newProtocol(&Config{Compression: NewCompression(1)})
	wire := string(p.Flush(nil))
	// With no flush between them, as when they come in one packet.
	_, _, _, err := p.Decode([]byte(do + mark + do + mccp + do + mccp + do + sga + dont + mccp + do + mark + do + mccp))
	must(t, err)
	wire += string(p.Encode(nil, session.Frame{Body: session.Body{"Hi\n"}, Prompt: "> "}))
	wire += string(p.Encode(nil, session.Frame{Body: session.Body{"Bye\n"}}))
	want := offers + will + mccp + wont + mark + "{" + wont + sga + "}" + wont + mccp + wont + mark + will + mccp + "{Hi\r\n> " + ga + "\r\nBye\r\n}"
	if got := inflate(t, wire); got != want {
		t.Errorf("sent %q, want %q", got, want)
	}
}

func TestCompressionCannotBeRestartedForEver(t *testing.T) {
	p := newProtocol(&Config{Compression: NewCompression(1)})
	if got := strings.Count(inflate(t, feed(p, strings.Repeat(do+mccp+dont+mccp, 100)).Sent), "{"); got != maxStreamStarts {
		t.Errorf("started %d streams", got)
	}
}

func TestStreamsAreCappedAndGivenBack(t *testing.T) {
	l := listen(t, func(c session.Conn) { _, _ = c.ReadLine() }, Config{Compression: NewCompression(1)})
	first, second := dial(t, l), dial(t, l)
	expect(t, first, offers+will+mccp)
	expect(t, second, offers+will+mccp)
	send(t, first, do+mccp)
	expect(t, first, startOfStream)
	send(t, second, do+mccp)
	expect(t, second, wont+mccp)

	third := dial(t, l)
	send(t, third, "\n")
	expect(t, third, offers)
	expectEnd(t, third)

	send(t, first, "\n")
	expectEnd(t, first)
	fourth := dial(t, l)
	send(t, fourth, do+mccp)
	expect(t, fourth, offers+will+mccp+startOfStream)
}

func BenchmarkEncodeCompressed(b *testing.B) {
	p := newProtocol(&Config{Compression: NewCompression(1)})
	feed(p, do+mccp)
	frame := session.Frame{Body: session.Body{text.Text(strings.Repeat("A line of the description of a room.\n", 6))}, Prompt: "> "}
	var buf []byte
	b.ReportAllocs()
	for b.Loop() {
		buf = p.Encode(buf[:0], frame)
	}
}
