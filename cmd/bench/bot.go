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
	// longestMark is how much output is kept between reads, so that a reply split across them is found.
	longestMark = 64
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
	next() command
	// see is shown all output.
	see(text []byte)
}

// request is a command that awaits its reply.
type request struct {
	command
	due      time.Time
	answered chan struct{} // nil unless someone waits
}

// bot is one connection. Its own goroutine reads, and the swarm's writes.
type bot struct {
	name  string
	conn  io.ReadWriteCloser
	ended chan struct{}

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
	b.pending = append(b.pending, request{c, due, answered})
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
func (b *bot) send(line string) { _, _ = io.WriteString(b.conn, line+"\r\n") }

// act sends the habit's next command, unless the character is lagged and would only queue it.
func (b *bot) act(due time.Time) {
	b.mu.Lock()
	if due.Before(b.restsTil) {
		b.mu.Unlock()
		return
	}
	c := b.habit.next()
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
	b.habit.see(text)
	b.tally.reads++
	if len(b.pending) == 0 {
		b.seen = b.seen[:0]
		return b.deaf
	}
	b.tally.bytes += size
	b.seen = append(append(b.seen[:0], b.seen[max(0, len(b.seen)-longestMark):]...), text...)
	for b.resolve(at) {
	}
	return b.deaf
}

// resolve times the oldest request that the output answers. Replies come in
// order, so any before it were never answered. A late one stays pending, lest
// its reply be credited to a later request.
func (b *bot) resolve(at time.Time) (found bool) {
	for i, r := range b.pending {
		for _, mark := range r.marks {
			start := bytes.Index(b.seen, []byte(mark))
			if start < 0 {
				continue
			}
			if took := at.Sub(r.due); took <= replyTimeout {
				b.tally.latencies = append(b.tally.latencies, took)
			}
			if r.answered != nil {
				close(r.answered)
			}
			b.seen = append(b.seen[:0], b.seen[start+len(mark):]...)
			b.pending = append(b.pending[:0], b.pending[i+1:]...)
			return true
		}
	}
	return false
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
