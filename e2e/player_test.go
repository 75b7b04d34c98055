package e2e

import (
	"bufio"
	"compress/zlib"
	"fmt"
	"io"
	"net"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// password is everyone's, and must never reach a log.
const password = "correcthorse"

// The telnet commands that a player's output spells out, and patterns for what the game shows.
const (
	goAhead     = "¶"
	endOfRecord = "§"
	prompt      = `<-?\d+/\d+hp \d+/\d+m \d+/\d+mv> `
	exits       = `\[Exits:[^\]\n]*\]`
)

// player is a client on a bare socket, which answers no telnet negotiation.
type player struct {
	*output
	conn net.Conn
}

func (s *server) socket() net.Conn {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.Telnet)
	check(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	check(s.t, conn.SetWriteDeadline(time.Now().Add(patience)))
	return conn
}

// open connects and reads nothing yet.
func (s *server) open() *player {
	s.t.Helper()
	p := &player{output: newOutput(s.t, "the connection"), conn: s.socket()}
	go func() {
		defer close(p.end)
		spellTelnet(p.output, bufio.NewReader(p.conn))
	}()
	return p
}

func (s *server) dial() *player {
	s.t.Helper()
	p := s.open()
	p.expect("Name: " + goAhead)
	return p
}

func (s *server) create(name string) *player {
	s.t.Helper()
	p := s.dial()
	p.do(createLine(name), exits)
	return p
}

func (s *server) connect(name string) *player {
	s.t.Helper()
	p := s.dial()
	p.do(connectLine(name), prompt)
	return p
}

func createLine(name string) string  { return "create " + name + " " + password + " human warrior" }
func connectLine(name string) string { return "connect " + name + " " + password }

// spellTelnet copies text until it ends, with telnet commands as "¶", "§", "«WILL 25»"
// or "«SB 201 Core.Ping»". It inflates MCCP2, and marks a stream's orderly end with "«END»".
func spellTelnet(to io.Writer, from *bufio.Reader) {
	const iac, sb, ga, se, eor, mccp = 255, 250, 249, 240, 239, 86
	verbs := map[byte]string{251: "WILL", 252: "WONT", 253: "DO", 254: "DONT"}
	out := bufio.NewWriter(to)
	for b, err := from.ReadByte(); err == nil; b, err = from.ReadByte() {
		var verb byte
		if b == iac {
			verb, _ = from.ReadByte()
		}
		switch {
		case b != iac:
			_ = out.WriteByte(b)
		case verb == ga:
			_, _ = out.WriteString(goAhead)
		case verb == eor:
			_, _ = out.WriteString(endOfRecord)
		case verb == sb:
			option, _ := from.ReadByte()
			payload, _ := from.ReadString(iac)
			if end, _ := from.ReadByte(); end != se {
				payload += " UNENDED"
			}
			_, _ = fmt.Fprintf(out, "«SB %d %s»", option, strings.TrimSuffix(payload, "\xff"))
			if option == mccp {
				_ = out.Flush()
				spellCompressed(to, from)
			}
		default:
			option, _ := from.ReadByte()
			_, _ = fmt.Fprintf(out, "«%s %d»", verbs[verb], option)
		}
		if from.Buffered() == 0 {
			_ = out.Flush()
		}
	}
}

func spellCompressed(to io.Writer, from *bufio.Reader) {
	if inflated, err := zlib.NewReader(from); err == nil {
		spellTelnet(to, bufio.NewReader(inflated))
		if _, err := inflated.Read(make([]byte, 1)); err == io.EOF {
			_, _ = io.WriteString(to, "«END»")
		}
	}
}

func (p *player) send(line string) {
	p.t.Helper()
	_, err := io.WriteString(p.conn, line+"\r\n")
	check(p.t, err)
}

// hear waits for a pattern, and returns all that came with it between two
// prompts. That may start with unrelated news, which the server sends along.
func (p *player) hear(pattern string) string {
	p.t.Helper()
	p.expect(pattern)
	p.expect(goAhead)
	read := strings.TrimSuffix(p.String()[:p.read], goAhead)
	if at := strings.LastIndex(read, goAhead); at >= 0 {
		return read[at+len(goAhead):]
	}
	return read
}

// do types a line and hears its answer.
func (p *player) do(line, pattern string) string {
	p.t.Helper()
	p.send(line)
	return p.hear(pattern)
}

// walk takes steps such as "nnw".
func (p *player) walk(steps string) {
	p.t.Helper()
	for _, step := range steps {
		p.do(string(step), exits)
	}
}

// wantRoom looks for a title on a line of its own.
func (p *player) wantRoom(title string) {
	p.t.Helper()
	wantMatch(p.t, p.do("look", exits), "(?m)^"+title+"$")
}

// number types a line, and returns the first group of the pattern that answers it.
func (p *player) number(line, pattern string) int {
	p.t.Helper()
	n, err := strconv.Atoi(regexp.MustCompile(pattern).FindStringSubmatch(p.do(line, pattern))[1])
	check(p.t, err)
	return n
}

func (p *player) gold() int {
	p.t.Helper()
	return p.number("gold", `You have (\d+) gold\.`)
}

// list types a line, and returns what stands between a heading and the prompt.
func (p *player) list(line, heading string) string {
	p.t.Helper()
	return regexp.MustCompile("(?s)" + heading + "(.*)" + prompt).FindStringSubmatch(p.do(line, heading))[1]
}

func (p *player) inventory() string {
	p.t.Helper()
	return p.list("inventory", "You are carrying")
}

func (p *player) quit() {
	p.t.Helper()
	p.send("quit")
	p.expect("is saved")
	p.expectEnd()
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}
