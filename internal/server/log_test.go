package server

import (
	"fmt"
	"regexp"
	"testing"
	"testing/synctest"

	"fivefold/internal/link"
)

func TestEngineLinesKeepTheirSeverityAndFields(t *testing.T) {
	out := &sink{}
	log := NewLogger(out)
	log.Debug().Msg("too fine to show")
	for _, severity := range []link.Severity{link.Info, link.Warning, link.Failure} {
		log.relay(link.Log{Severity: severity, Message: "it happened", Fields: []link.Field{{Key: "line", Value: "a\n\x1b"}}})
	}
	log.queue.flush()

	var want string
	for _, level := range []string{"info", "warn", "error"} {
		want += fmt.Sprintf(`{"level":%q,"line":"a\n\u001b","message":"it happened"}`+"\n", level)
	}
	if got := regexp.MustCompile(`"time":"[^"]+",`).ReplaceAllString(out.String(), ""); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestAStalledLogDropsLinesAndSaysHowMany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &sink{stalled: make(chan struct{})}
		log := NewLogger(out)
		log.Info().Msg("first")
		synctest.Wait()
		for range logQueueSize + 7 {
			log.Info().Msg("more")
		}
		log.queue.flush()
		wantCount(t, out.String(), "\n", 0)

		close(out.stalled)
		log.queue.flush()
		wantCount(t, out.String(), `"first"`, 1)
		wantCount(t, out.String(), `"more"`, logQueueSize)
		wantCount(t, out.String(), `"lines":7,`, 1)
	})
}
