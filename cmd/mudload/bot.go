package main

import (
	"errors"
	"math/rand/v2"
	"net"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"
)

// keep is how much unmatched output a bot remembers, and so the longest match
// that is sure to be found when it arrives split across reads.
const keep = 256

var (
	errDial    = errors.New("could not connect")
	errClosed  = errors.New("closed by server")
	errTimeout = errors.New("timed out")
)

// A bot is one connection. One goroutine reads the socket and hands chunks to
// a second, which owns every other field.
type bot struct {
	id   int
	name string
	cfg  config
	dlg  *dialogue

	conn net.Conn
	in   chan chunk    // closed when the connection ends
	done chan struct{} // closed by close, to release the reader
	seen []byte        // output not yet matched

	enterErr  error // why the bot never got into the game
	dropped   bool  // the connection ended after it got in
	sent      int
	latencies []time.Duration // of commands answered within the timeout
}

// A chunk is plain text and the time it came off the socket.
type chunk struct {
	text []byte
	at   time.Time
}

// A request is a command awaiting its reply.
type request struct {
	reply *regexp.Regexp
	due   time.Time // when it was scheduled to be sent
}

func newBot(id int, c config, d *dialogue) *bot {
	return &bot{
		id: id, name: botName(c.prefix, id), cfg: c, dlg: d,
		in: make(chan chunk, 16), done: make(chan struct{}),
	}
}

func (b *bot) close() {
	if b.conn != nil {
		close(b.done)
		_ = b.conn.Close()
		b.conn = nil
	}
}

func (b *bot) read(conn net.Conn) {
	defer close(b.in)
	var f filter
	buf := make([]byte, 8192)
	for {
		n, err := conn.Read(buf)
		if err != nil {
			return
		}
		at := time.Now()
		text, refusals := f.feed(buf[:n])
		if len(refusals) > 0 && b.write(conn, refusals) != nil {
			return
		}
		b.trace(string(text))
		select {
		case b.in <- chunk{text, at}:
		case <-b.done:
			return
		}
	}
}

func (b *bot) write(conn net.Conn, p []byte) error {
	_ = conn.SetWriteDeadline(time.Now().Add(b.cfg.timeout))
	if _, err := conn.Write(p); err != nil {
		return errClosed
	}
	return nil
}

func (b *bot) send(line string) error {
	line = strings.ReplaceAll(line, "{name}", b.name)
	b.trace("<<" + line + ">>\n")
	return b.write(b.conn, []byte(line+"\r\n"))
}

func (b *bot) trace(s string) {
	if b.cfg.logDialogues && b.id == 0 {
		_, _ = os.Stderr.WriteString(s)
	}
}

// absorb adds new output to the tail of what has not matched so far.
func (b *bot) absorb(c chunk) {
	old := b.seen[max(0, len(b.seen)-keep):]
	b.seen = append(append(b.seen[:0], old...), c.text...)
}

// match returns the index of the pattern that matches earliest in the output,
// which it consumes to the end of that match, or -1. The first wins a tie.
func (b *bot) match(patterns []*regexp.Regexp) int {
	best, at := -1, []int(nil)
	for i, re := range patterns {
		if slices.Index(patterns, re) < i {
			continue // already tried
		}
		if loc := re.FindIndex(b.seen); loc != nil && (best < 0 || loc[0] < at[0]) {
			best, at = i, loc
		}
	}
	if best >= 0 {
		b.seen = b.seen[at[1]:]
	}
	return best
}

// await reads until one of the patterns matches, and returns its index.
func (b *bot) await(deadline time.Time, patterns ...*regexp.Regexp) (int, error) {
	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	for time.Now().Before(deadline) {
		if i := b.match(patterns); i >= 0 {
			return i, nil
		}
		select {
		case c, ok := <-b.in:
			if !ok {
				return 0, errClosed
			}
			b.absorb(c)
		case <-timer.C:
		}
	}
	return 0, errTimeout
}

// enter connects, logs in and runs the set-up commands.
func (b *bot) enter() error {
	deadline := time.Now().Add(b.cfg.login)
	dialer := net.Dialer{Deadline: deadline}
	if b.cfg.sources > 1 {
		dialer.LocalAddr = &net.TCPAddr{IP: net.IPv4(127, 0, 0, byte(1+b.id%b.cfg.sources))}
	}
	conn, err := dialer.Dial("tcp", b.cfg.addr.String())
	if err != nil {
		return errDial
	}
	b.conn = conn
	go b.read(conn)

	patterns := []*regexp.Regexp{b.dlg.InGame}
	for _, r := range b.dlg.Login {
		patterns = append(patterns, r.Expect)
	}
	for {
		i, err := b.await(deadline, patterns...)
		if err != nil {
			return err
		}
		if i == 0 {
			break
		}
		time.Sleep(b.cfg.think)
		if err := b.send(b.dlg.Login[i-1].Send); err != nil {
			return err
		}
	}
	for _, r := range b.dlg.Setup {
		time.Sleep(b.cfg.think)
		if err := b.send(r.Send); err != nil {
			return err
		}
		if _, err := b.await(deadline, r.Expect); err != nil {
			return err
		}
	}
	return nil
}

// idle discards output until begin is closed, and reports whether the
// connection lasted that long.
func (b *bot) idle(begin <-chan struct{}) bool {
	b.seen = nil
	for {
		select {
		case _, ok := <-b.in:
			if !ok {
				b.dropped = true
				return false
			}
		case <-begin:
			return true
		}
	}
}

// measure sends the command mix from start for the configured duration, then
// waits up to the timeout for the replies still outstanding.
func (b *bot) measure(start time.Time) {
	mix := b.dlg.Commands
	if b.cfg.broadcast {
		mix = slices.Concat(mix, b.dlg.Broadcast)
	}
	var (
		period  = seconds(1 / b.cfg.rate)
		next    = start.Add(rand.N(period)) // random phase
		end     = start.Add(b.cfg.duration)
		pending []request
		due     = time.NewTimer(time.Until(next))
		giveUp  = time.After(time.Until(end.Add(b.cfg.timeout)))
	)
	defer due.Stop()
	for next.Before(end) || len(pending) > 0 {
		select {
		case <-due.C:
			if b.cfg.sequential {
				next = time.Now()
			}
			if !next.Before(end) {
				continue
			}
			cmd := mix[(b.id+b.sent)%len(mix)]
			b.sent++
			if b.send(cmd.Send) != nil {
				b.dropped = true
				return
			}
			pending = append(pending, request{cmd.Expect, next})
			next = next.Add(period)
			if b.cfg.sequential {
				due.Reset(b.cfg.timeout) // unless a reply comes first
			} else {
				due.Reset(time.Until(next))
			}
		case c, ok := <-b.in:
			if !ok {
				b.dropped = true
				return
			}
			if len(pending) == 0 {
				b.seen = b.seen[:0]
				continue
			}
			b.absorb(c)
			pending = b.resolve(pending, c.at)
			if b.cfg.sequential && len(pending) == 0 {
				due.Reset(time.Until(next))
			}
		case <-giveUp:
			return
		}
	}
}

// resolve times the requests that the output now answers and returns the rest.
// Servers answer in order, so a request that is overtaken was dropped. A late
// one stays queued, lest its reply be credited to a later request.
func (b *bot) resolve(pending []request, at time.Time) []request {
	patterns := make([]*regexp.Regexp, len(pending))
	for i, r := range pending {
		patterns[i] = r.reply
	}
	for {
		i := b.match(patterns)
		if i < 0 {
			return pending
		}
		if took := at.Sub(pending[i].due); took >= 0 && took <= b.cfg.timeout {
			b.latencies = append(b.latencies, took)
		}
		pending, patterns = pending[i+1:], patterns[i+1:]
	}
}
