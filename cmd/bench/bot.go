package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	namePrompt, promptEnd = "Name: ", "mv> "
	password              = "loadtest1"
	// loginTimeout allows for the queue at the real password cost.
	loginTimeout = 3 * time.Minute
	// replyTimeout is when a command counts as unanswered.
	replyTimeout = 5 * time.Second
	// maxSeen is how much output is kept between reads, to find a reply that is split across them or to show what came instead.
	maxSeen = 128
)

// command is a line to send, and the marks by any of which its reply is known.
type command struct {
	line  string
	marks []string
	// lag is how long the game will make the character wait afterwards.
	lag time.Duration
}

// habit chooses one bot's commands.
type habit interface {
	next(due time.Time) command
	// see is shown all output.
	see(text []byte) sight
}

// sight is what a habit noticed, for its bot.
type sight struct {
	floored bool      // the character was knocked down, and must wait
	told    time.Time // when a tell that has now come was due to be sent
}

// request is a command that awaits its reply.
type request struct {
	command
	due      time.Time
	answered chan struct{} // nil unless someone waits
	// floored is set if a blow knocked the character down first, so that the rules made the command wait.
	floored bool
}

// bot is one connection. Its own goroutine reads, and the swarm's writes.
type bot struct {
	name  string
	conn  io.ReadWriteCloser
	ended chan struct{}
	typed []byte // the sender's own

	mu       sync.Mutex
	habit    habit
	pending  []request
	seen     []byte
	restsTil time.Time
	deaf     bool
	tally    tally
}

// enter connects and logs in with one line.
func enter(dial dialer, name, login string, h habit) (*bot, error) {
	conn, err := dial()
	if err != nil {
		return nil, err
	}
	b := &bot{name: name, conn: conn, habit: h, ended: make(chan struct{})}
	greeted := b.expect(command{marks: []string{namePrompt}}, time.Now())
	go b.read()
	if err = b.await(greeted, loginTimeout); err == nil {
		err = b.do(command{line: login, marks: []string{promptEnd}}, loginTimeout)
	}
	if err != nil {
		b.hangUp()
		return nil, fmt.Errorf("%s did not get in: %w", name, err)
	}
	return b, nil
}

func (b *bot) hangUp() { _ = b.conn.Close() }

func (b *bot) expect(c command, due time.Time) <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	answered := make(chan struct{})
	b.pending = append(b.pending, request{command: c, due: due, answered: answered})
	return answered
}

func (b *bot) await(answered <-chan struct{}, timeout time.Duration) error {
	select {
	case <-answered:
		return nil
	case <-b.ended:
		return errors.New("the server hung up")
	case <-time.After(timeout):
		return errors.New("no answer")
	}
}

// do sends a command and waits for its reply.
func (b *bot) do(c command, timeout time.Duration) error {
	answered := b.expect(c, time.Now())
	b.send(c.line)
	return b.await(answered, timeout)
}

// send leaves a failure for the reader to find.
func (b *bot) send(line string) {
	b.typed = append(append(b.typed[:0], line...), '\r', '\n')
	_, _ = b.conn.Write(b.typed)
}

// act sends the habit's next command, unless the character is lagged and would only queue it.
func (b *bot) act(due time.Time) {
	b.mu.Lock()
	if due.Before(b.restsTil) {
		b.mu.Unlock()
		return
	}
	c := b.habit.next(due)
	b.pending, b.restsTil = append(b.pending, request{command: c, due: due}), due.Add(c.lag)
	b.tally.sent++
	b.mu.Unlock()
	b.send(c.line)
}

// stopReading takes effect after the next output.
func (b *bot) stopReading() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.deaf = true
}

func (b *bot) read() {
	defer close(b.ended)
	var f filter
	buf := make([]byte, 2048)
	for {
		n, err := b.conn.Read(buf)
		if err != nil {
			return
		}
		at := time.Now()
		text, refusals := f.feed(buf[:n])
		if len(refusals) > 0 {
			_, _ = b.conn.Write(refusals)
		}
		if deaf := b.take(text, n, at); deaf {
			return
		}
	}
}

func (b *bot) take(text []byte, size int, at time.Time) (deaf bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	seen := b.habit.see(text)
	if !seen.told.IsZero() {
		b.tally.tells = append(b.tally.tells, at.Sub(seen.told))
	}
	if seen.floored {
		defer b.waitOutBlow(at)
	}
	b.tally.reads++
	if len(b.pending) == 0 {
		b.seen = b.seen[:0]
		return b.deaf
	}
	b.tally.bytes += size
	b.seen = append(append(b.seen[:0], b.seen[max(0, len(b.seen)-maxSeen):]...), text...)
	for b.resolve(at) {
	}
	return b.deaf
}

// waitOutBlow follows the reading of the blow, so a reply that came with it has been timed.
func (b *bot) waitOutBlow(at time.Time) {
	b.restsTil = at.Add(blowLag)
	for i := range b.pending {
		b.pending[i].floored = true
	}
}

// resolve times the oldest request that the output answers. Replies come in
// order, so any before it were never answered. A late one stays pending, lest
// its reply be credited to a later request.
func (b *bot) resolve(at time.Time) (found bool) {
	for i, r := range b.pending {
		end := r.findReply(b.seen)
		if end < 0 {
			continue
		}
		b.miss(b.pending[:i])
		switch took := at.Sub(r.due); {
		case r.floored:
			b.tally.floored++
		case took <= replyTimeout:
			b.tally.latencies = append(b.tally.latencies, took)
		}
		if r.answered != nil {
			close(r.answered)
		}
		b.seen = append(b.seen[:0], b.seen[end:]...)
		b.pending = append(b.pending[:0], b.pending[i+1:]...)
		return true
	}
	return false
}

// findReply gives the end of the earliest mark in output, or -1.
func (c command) findReply(output []byte) (end int) {
	end = -1
	for _, mark := range c.marks {
		if start := bytes.Index(output, []byte(mark)); start >= 0 {
			end, output = start+len(mark), output[:start]
		}
	}
	return end
}

// miss notes requests that were never answered, with what came instead.
func (b *bot) miss(requests []request) {
	for _, r := range requests {
		if r.floored {
			b.tally.floored++
		} else {
			b.tally.missed = append(b.tally.missed, fmt.Sprintf("%s typed %q, and saw %q", b.name, r.line, b.seen))
		}
	}
}

// botName gives each id below 27,000 its own name. All have one length, so none abbreviates another.
func botName(id int) string {
	const consonants, vowels = "bdgjlmnrvz", "aeo"
	name := []byte(namePrefix)
	for range 3 {
		name = append(name, vowels[id%len(vowels)])
		id /= len(vowels)
		name = append(name, consonants[id%len(consonants)])
		id /= len(consonants)
	}
	return string(name)
}

const namePrefix = "Zq"
