package server

import (
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/session"
	"fivefold/internal/testenv"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// sink is the far end of a log. It can be stalled, as a full pipe is.
type sink struct {
	stalled chan struct{} // if not nil, a write waits until it is closed

	mu   sync.Mutex
	text strings.Builder
}

func (s *sink) Write(p []byte) (int, error) {
	if s.stalled != nil {
		<-s.stalled
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *sink) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

func testConfig(t *testing.T, log *sink) Config {
	t.Helper()
	return Config{
		Game:    gametest.Load(t, load.Options{Game: testenv.Town(t), Difficulty: "normal"}),
		DataDir: t.TempDir(), Telnet: "127.0.0.1:0", SSH: "127.0.0.1:0",
		Seed: 1, Speed: 1, PasswordCost: session.CostTest, Log: NewLogger(log), Out: &sink{},
	}
}

func wantCount(t *testing.T, text, phrase string, want int) {
	t.Helper()
	if got := strings.Count(text, phrase); got != want {
		t.Errorf("%q appears %d times, want %d, in:\n%s", phrase, got, want, text)
	}
}
