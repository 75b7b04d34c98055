package server

import (
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/term"

	"fivefold/internal/link"
)

// NewLogger logs readably to a terminal, and as JSON to anything else.
func NewLogger(out *os.File) zerolog.Logger {
	var w io.Writer = out
	if term.IsTerminal(int(out.Fd())) {
		w = zerolog.ConsoleWriter{Out: out, TimeFormat: time.TimeOnly}
	}
	return zerolog.New(w).Level(zerolog.InfoLevel).With().Timestamp().Logger()
}

// logQueueSize bounds the engine's lines that wait for a slow log; more are counted and dropped.
const logQueueSize = 16384

type logQueue struct {
	log     zerolog.Logger
	entries chan link.Log
	dropped atomic.Int64
}

func newLogQueue(log zerolog.Logger) *logQueue {
	return &logQueue{log: log, entries: make(chan link.Log, logQueueSize)}
}

func (q *logQueue) add(entry link.Log) {
	select {
	case q.entries <- entry:
	default:
		q.dropped.Add(1)
	}
}

func (q *logQueue) close() { close(q.entries) }

func (q *logQueue) write() {
	levels := [...]zerolog.Level{link.Info: zerolog.InfoLevel, link.Warning: zerolog.WarnLevel, link.Failure: zerolog.ErrorLevel}
	for entry := range q.entries {
		event := q.log.WithLevel(levels[entry.Severity])
		for _, field := range entry.Fields {
			event.Str(field.Key, field.Value)
		}
		event.Msg(entry.Message)
		if n := q.dropped.Swap(0); n > 0 {
			q.log.Warn().Int64("lines", n).Msg("the log fell behind, and lines were dropped")
		}
	}
}
