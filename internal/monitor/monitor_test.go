package monitor

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/session"
)

func wantPage(t *testing.T, m *Monitor, path string, status int, lines ...string) {
	t.Helper()
	page := httptest.NewRecorder()
	m.handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, path, nil))
	if page.Code != status {
		t.Errorf("%s: got status %d, want %d", path, page.Code, status)
	}
	for _, line := range lines {
		if !strings.Contains("\n"+page.Body.String(), "\n"+line+"\n") {
			t.Errorf("%s lacks the line %q:\n%s", path, line, page.Body)
		}
	}
}

func wantMetrics(t *testing.T, m *Monitor, lines ...string) {
	t.Helper()
	wantPage(t, m, "/metrics", http.StatusOK, lines...)
}

func TestHealthFailsOnlyWhileTheLoopIsStalled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := New()
		time.Sleep(stallTime)
		wantPage(t, m, "/healthz", http.StatusOK, "ok")
		time.Sleep(time.Second)
		wantPage(t, m, "/healthz", http.StatusServiceUnavailable, "the game has been stalled for 6s")
		m.Stepped(link.Committed{Err: errors.New("disk full")}, time.Now(), link.Ready{})
		wantPage(t, m, "/healthz", http.StatusOK, "ok")
	})
}

func TestSaveLagGrowsUntilACommitSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := New()
		commit := link.Ready{Commit: make([]record.Player, 1)}
		for _, step := range []struct {
			message link.Message
			ready   link.Ready
			lag     string
		}{
			{link.SaveDue{}, link.Ready{}, "0"}, // nothing to save
			{link.SaveDue{}, commit, "1"},
			{link.SaveDue{}, link.Ready{}, "2"}, // the disk is slow
			{link.Committed{Err: errors.New("disk full")}, link.Ready{}, "3"},
			{link.SaveDue{}, commit, "4"},
			{link.Committed{}, commit, "1"}, // and the next starts at once
			{link.SaveDue{}, link.Ready{}, "2"},
			{link.Committed{}, link.Ready{}, "2"},
			{link.SaveDue{}, link.Ready{}, "0"},
		} {
			time.Sleep(time.Second)
			m.Stepped(step.message, time.Now(), step.ready)
			wantMetrics(t, m, "fivefold_save_lag_seconds "+step.lag)
		}
		wantMetrics(t, m, "fivefold_failed_saves_total 1", "fivefold_save_seconds_count 3", "fivefold_save_seconds_sum 5")
	})
}

func TestCommandsAndPulsesAreTimedFromTheirArrival(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, arrived := New(), time.Now()
		time.Sleep(250 * time.Millisecond)
		m.Stepped(link.Line{}, arrived, link.Ready{})
		time.Sleep(250 * time.Millisecond)
		m.Stepped(link.Pulse{}, arrived, link.Ready{})
		m.Stepped(link.Gone{}, arrived, link.Ready{})
		wantMetrics(t, m, "fivefold_command_seconds_sum 0.25", "fivefold_pulse_seconds_sum 0.5")
	})
}

func TestCounts(t *testing.T) {
	m := New()
	m.SetPlayers(3)
	m.Dropped(session.DropIdle)
	m.Counting(func(session.Conn) { wantMetrics(t, m, "fivefold_connections 1") })(nil)
	wantMetrics(t, m, "fivefold_connections 0", "fivefold_players 3", "# TYPE go_goroutines gauge",
		`fivefold_dropped_connections_total{cause="idle"} 1`, `fivefold_dropped_connections_total{cause="slow_client"} 0`)
}

func BenchmarkStepped(b *testing.B) {
	m := New()
	for b.Loop() {
		m.Stepped(link.Line{}, time.Now(), link.Ready{})
	}
}
