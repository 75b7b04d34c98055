// Package monitor shows an operator how the server is doing, over HTTP:
// Prometheus metrics, a health check and Go's profiles. The loop only stores
// numbers here, and no request waits for the loop.
package monitor

import (
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"fivefold/internal/link"
	"fivefold/internal/session"
)

// Monitor holds one server's measurements.
type Monitor struct {
	registry *prometheus.Registry

	players, connections      prometheus.Gauge
	commands, pulses, commits prometheus.Histogram
	saveAges                  prometheus.Histogram
	failedSaves               prometheus.Counter
	drops                     *prometheus.CounterVec

	// Moments are kept as the time since started, which a change of the system's clock does not move.
	started   time.Time
	lastStep  atomic.Int64
	savedUpTo atomic.Int64 // every change marked before this is on disk

	// The loop's own.
	committing bool
	cut        time.Duration // when the commit under way was made
}

// New makes a monitor with a registry of its own.
func New() *Monitor {
	m := &Monitor{registry: prometheus.NewRegistry(), started: time.Now()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("fivefold_", m.registry))
	timer := func(name, help string) prometheus.Histogram {
		return add.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: []float64{
			.00005, .0001, .00025, .0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5,
		}})
	}
	m.players = add.NewGauge(prometheus.GaugeOpts{Name: "players", Help: "Players in the world, with or without a link."})
	m.connections = add.NewGauge(prometheus.GaugeOpts{Name: "connections", Help: "Connections, logged in or not."})
	m.commands = timer("command_seconds", "From reading a player's line until the game has run or queued it.")
	m.pulses = timer("pulse_seconds", "From when a pulse was due until the game had finished it.")
	m.commits = timer("save_seconds", "Time that one commit took, whether or not it failed.")
	m.saveAges = timer("save_age_seconds", "The longest that a change can have waited for the commit that saved it.")
	m.failedSaves = add.NewCounter(prometheus.CounterOpts{Name: "failed_saves_total", Help: "Commits that failed."})
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "save_lag_seconds", Help: "Age of the latest moment up to which changed players are on disk."},
		func() float64 { return m.since(&m.savedUpTo).Seconds() })
	m.drops = add.NewCounterVec(prometheus.CounterOpts{
		Name: "dropped_connections_total", Help: "Connections that the server refused or ended.",
	}, []string{"cause"})
	for _, cause := range session.Drops() {
		m.drops.WithLabelValues(string(cause)) // a rate needs the zero before the first drop
	}
	return m
}

// Stepped records a step of the engine, whose message arrived at the given
// time and whose output has been handed on. Only the loop calls it.
func (m *Monitor) Stepped(message link.Message, arrived time.Time, ready link.Ready) {
	now := time.Since(m.started)
	m.lastStep.Store(int64(now))
	took := now - arrived.Sub(m.started)
	switch message := message.(type) {
	case link.Line:
		m.commands.Observe(took.Seconds())
	case link.Pulse:
		m.pulses.Observe(took.Seconds())
	case link.SaveDue:
		if !m.committing && ready.Commit == nil && !ready.Drafting {
			m.savedUpTo.Store(int64(now))
		}
	case link.Committed:
		m.committing = false
		m.commits.Observe((now - m.cut).Seconds())
		if message.Err == nil {
			m.saveAges.Observe((now - time.Duration(m.savedUpTo.Swap(int64(m.cut)))).Seconds())
		} else {
			m.failedSaves.Inc()
		}
	}
	if ready.Commit != nil {
		m.committing, m.cut = true, now
	}
}

// SetPlayers records how many players are in the world.
func (m *Monitor) SetPlayers(n int) { m.players.Set(float64(n)) }

// Dropped counts a dropped connection. It is a [session.DropCounter].
func (m *Monitor) Dropped(cause session.Drop) { m.drops.WithLabelValues(string(cause)).Inc() }

// Counting wraps serve so that a connection is counted for as long as it is served.
func (m *Monitor) Counting(serve func(session.Conn)) func(session.Conn) {
	return func(conn session.Conn) {
		m.connections.Inc()
		defer m.connections.Dec()
		serve(conn)
	}
}

func (m *Monitor) since(moment *atomic.Int64) time.Duration {
	then := time.Duration(moment.Load())
	return time.Since(m.started) - then
}
