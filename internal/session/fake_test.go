package session

import (
	"io"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
)

const gamePrompt = "<20hp> "

func testGame() *def.Game {
	return &def.Game{
		Races: []*def.Race{
			{Name: "Human", Summary: "At home anywhere."},
			{Name: "Elf", Subraces: []string{"wood elf"}, Summary: "Old and keen."},
			{Name: "Dark Elf", Summary: "Older and keener.", Adjustment: 2},
			{Name: "Tiefling", Summary: "A whiff of brimstone.", Adjustment: 1},
		},
		Classes: []*def.Class{
			{Name: "Warrior", Who: "war", Summary: "Hits things."},
			{Name: "Mage", Who: "mag", Summary: "Burns things."},
			{Name: "Martial Artist", Who: "mar", Summary: "Kicks things."},
			{Name: "Paladin", Who: "pal", Parents: []string{"Warrior", "Mage"}},
		},
	}
}

// fakeConn is a client that a test types into and reads from.
type fakeConn struct {
	addr   netip.Addr
	typed  chan string
	asides chan Aside
	closed chan struct{}
	once   sync.Once

	mu       sync.Mutex
	terminal Terminal
	onWrite  func(Frame) error
	frames   []Frame
	seen     int
	input    Input            // of the last frame written
	readAs   map[string]Input // the input mode at the time each line's read began
}

func newFakeConn(addr string) *fakeConn {
	return &fakeConn{
		addr: netip.MustParseAddr(addr), typed: make(chan string, 1000), closed: make(chan struct{}),
		asides: make(chan Aside), input: InputSecret + 1, readAs: map[string]Input{},
	}
}

func (c *fakeConn) ReadLine() (string, error) {
	c.mu.Lock()
	mode := c.input
	c.mu.Unlock()
	select {
	case <-c.closed:
		return "", net.ErrClosed
	case aside := <-c.asides:
		return "", aside
	case line, open := <-c.typed:
		if !open {
			return "", io.EOF
		}
		if len(line) > MaxLine {
			return "", ErrLineTooLong
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		c.readAs[line] = mode
		return line, nil
	}
}

func (c *fakeConn) Write(frame Frame) error {
	c.mu.Lock()
	hook := c.onWrite
	c.mu.Unlock()
	if hook != nil {
		if err := hook(frame); err != nil {
			return err
		}
	}
	if c.isClosed() {
		return net.ErrClosed
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if body := frame.Body; len(body) == 0 {
		frame.Body = nil
	} else {
		frame.Body = Body{body.Text()} // which outlasts the write
	}
	c.frames, c.input = append(c.frames, frame), frame.Input
	return nil
}

func (c *fakeConn) Terminal() Terminal {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.terminal
}

func (c *fakeConn) Addr() netip.Addr { return c.addr }

func (c *fakeConn) Close() error {
	c.once.Do(func() { close(c.closed) })
	return nil
}

func (c *fakeConn) isClosed() bool {
	select {
	case <-c.closed:
		return true
	default:
		return false
	}
}

func (c *fakeConn) resize(width, height int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.terminal = Terminal{Width: width, Height: height}
}

func (c *fakeConn) beforeWrite(hook func(Frame) error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onWrite = hook
}

// takes makes each write last so long.
func (c *fakeConn) takes(span time.Duration) {
	c.beforeWrite(func(Frame) error {
		time.Sleep(span)
		return nil
	})
}

// stall makes the client stop reading until resume is called.
func (c *fakeConn) stall() (resume func()) {
	resumed := make(chan struct{})
	c.beforeWrite(func(Frame) error {
		select {
		case <-resumed:
		case <-c.closed:
		}
		return nil
	})
	return func() { close(resumed) }
}

func (c *fakeConn) newFrames() []Frame {
	c.mu.Lock()
	defer c.mu.Unlock()
	frames := slices.Clone(c.frames[c.seen:])
	c.seen = len(c.frames)
	return frames
}

// fakeEngine admits players and echoes their commands.
type fakeEngine struct {
	hub *Hub

	mu      sync.Mutex
	hashes  map[string]string
	posted  []link.Message
	ignores bool // answers nothing
}

func (e *fakeEngine) post(message link.Message) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.posted = append(e.posted, message)
	if !e.ignores {
		outputs := e.step(message)
		e.hub.Deliver(outputs)
		clear(outputs)
	}
}

func (e *fakeEngine) step(message link.Message) []link.Output {
	switch m := message.(type) {
	case link.Lookup:
		if m.Name == "Damaged" {
			return reply(m.Conn, link.Answer{Reason: "That character cannot be loaded."})
		}
		if hash, known := e.hashes[record.Key(m.Name)]; known {
			return reply(m.Conn, link.Answer{Verdict: link.Known, PasswordHash: hash})
		}
		return reply(m.Conn, link.Answer{Verdict: link.Unknown})
	case link.Create:
		if _, taken := e.hashes[record.Key(m.Name)]; taken {
			return reply(m.Conn, link.Answer{Reason: "Someone has just taken that name."})
		}
		e.hashes[record.Key(m.Name)] = m.PasswordHash
		return admit(m.Conn)
	case link.Enter:
		if e.hashes[record.Key(m.Name)] != m.PasswordHash {
			return reply(m.Conn, link.Answer{Reason: "The password has just changed."})
		}
		return admit(m.Conn)
	case link.Line:
		if m.Text == "panic" {
			panic("as asked")
		}
		return printAndPrompt(m.Conn, "You "+text.Text(m.Text)+".")
	}
	return nil
}

func reply(to link.ConnID, answer link.Answer) []link.Output {
	return []link.Output{{Kind: link.Reply, To: to, Answer: &answer}}
}

func admit(to link.ConnID) []link.Output {
	return append(reply(to, link.Answer{Verdict: link.Admitted}), printAndPrompt(to, "The Square")...)
}

func printAndPrompt(to link.ConnID, t text.Text) []link.Output {
	return []link.Output{{Kind: link.Print, To: to, Text: t}, {Kind: link.Prompt, To: to, Text: gamePrompt}}
}

// postedOf lists the messages of one type that the engine has had.
func postedOf[M link.Message](e *fakeEngine) []M {
	e.mu.Lock()
	defer e.mu.Unlock()
	var messages []M
	for _, message := range e.posted {
		if m, ok := message.(M); ok {
			messages = append(messages, m)
		}
	}
	return messages
}

func (e *fakeEngine) commands() []string {
	var commands []string
	for _, line := range postedOf[link.Line](e) {
		commands = append(commands, line.Text)
	}
	return commands
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
