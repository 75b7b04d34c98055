package monitor

import (
	"errors"
	"fmt"
	"io"
	stdlog "log"
	"net"
	"net/http"
	"net/http/pprof"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/rs/zerolog"
)

const (
	// stallTime is how long the loop may go without a step. An idle one takes four a second, at any game speed.
	stallTime = 5 * time.Second

	// A timed profile adds its own length to writeTimeout.
	readTimeout, writeTimeout, idleTimeout = 10 * time.Second, 30 * time.Second, 2 * time.Minute
	maxHeaderBytes                         = 16 << 10
	maxScrapes                             = 4 // at once
)

// Serve answers requests on l until stop is called. A failure is logged, and is no reason to end the game.
func (m *Monitor) Serve(l net.Listener, log zerolog.Logger) (stop func()) {
	server := &http.Server{
		Handler: m.handler(), ErrorLog: stdlog.New(warnings{log}, "", 0),
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := server.Serve(l); !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
			log.Error().Err(err).Msg("the monitor has stopped answering")
		}
	}()
	return func() {
		_ = server.Close() // l may be closed already
		<-ended
	}
}

func (m *Monitor) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: maxScrapes}))
	mux.HandleFunc("GET /healthz", m.health)
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/cmdline", pprof.Cmdline)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}

// health ignores a failing disk: a restart would lose the players who are held in memory.
func (m *Monitor) health(w http.ResponseWriter, _ *http.Request) {
	if still := m.since(&m.lastStep); still > stallTime {
		http.Error(w, fmt.Sprintf("the game has been stalled for %s", still.Round(time.Second)), http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}

// warnings puts what net/http has to say into the server's log.
type warnings struct{ log zerolog.Logger }

func (w warnings) Write(line []byte) (int, error) {
	w.log.Warn().Str("problem", strings.TrimSpace(string(line))).Msg("monitor")
	return len(line), nil
}
