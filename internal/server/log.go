package server

import (
	"bytes"
	"io"
	"os"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/term"

	"fivefold/internal/link"
)

const (
	// logQueueSize bounds the lines that wait for a slow log; more are counted and dropped.
	logQueueSize = 16384
	// logPatience is how long a start or a stop waits for the log to catch up.
	logPatience = 2 * time.Second
)

// Logger never keeps its caller waiting, so a full pipe or a paused terminal
// holds up neither the game nor a login. [Run] flushes it before it returns.
type Logger struct {
	zerolog.Logger
	queue *logQueue
}

// NewLogger logs readably to a terminal, and as JSON to anything else.
func NewLogger(out io.Writer) *Logger {
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		out = zerolog.ConsoleWriter{Out: out, TimeFormat: time.TimeOnly}
	}
	direct := zerolog.New(out).Level(zerolog.InfoLevel).With().Timestamp().Logger()
	queue := &logQueue{out: out, direct: direct}
	return &Logger{Logger: direct.Output(queue), queue: queue}
}

// relay logs a line for the engine.
func (l *Logger) relay(entry link.Log) {
	levels := [...]zerolog.Level{link.Info: zerolog.InfoLevel, link.Warning: zerolog.WarnLevel, link.Failure: zerolog.ErrorLevel}
	event := l.WithLevel(levels[entry.Severity])
	for _, field := range entry.Fields {
		event.Str(field.Key, field.Value)
	}
	event.Msg(entry.Message)
}

// logQueue has a goroutine only while it has lines.
type logQueue struct {
	out    io.Writer
	direct zerolog.Logger // to out, past the queue

	mu      sync.Mutex
	lines   [][]byte
	dropped int
	drained chan struct{} // closed by the goroutine as it leaves; nil while there is none
}

// Write queues one line.
func (q *logQueue) Write(line []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.lines) < logQueueSize {
		q.lines = append(q.lines, bytes.Clone(line))
	} else {
		q.dropped++
	}
	if q.drained == nil {
		q.drained = make(chan struct{})
		go q.drain()
	}
	return len(line), nil
}

func (q *logQueue) drain() {
	for lines, dropped := q.take(); lines != nil; lines, dropped = q.take() {
		for _, line := range lines {
			_, _ = q.out.Write(line) // there is nowhere left to report it
		}
		if dropped > 0 {
			q.direct.Warn().Int("lines", dropped).Msg("the log fell behind, and lines were dropped")
		}
	}
}

// take empties the queue. When it returns no lines, the goroutine must leave.
func (q *logQueue) take() (lines [][]byte, dropped int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	lines, dropped = q.lines, q.dropped
	q.lines, q.dropped = nil, 0
	if lines == nil {
		close(q.drained)
		q.drained = nil
	}
	return lines, dropped
}

// flush waits until what is queued is written, or for logPatience.
func (q *logQueue) flush() {
	q.mu.Lock()
	drained := q.drained
	q.mu.Unlock()
	if drained == nil {
		return
	}
	select {
	case <-drained:
	case <-time.After(logPatience):
	}
}
