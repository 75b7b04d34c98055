package session

import (
	"sync"
	"time"

	"github.com/rs/zerolog"

	"fivefold/internal/text"
)

// A player who types nothing for idleTimeout is disconnected, idleWarning after a warning.
const idleTimeout, idleWarning = 60 * time.Minute, 5 * time.Minute

// idleWatch looks now and then at when a player last typed, which costs less than moving a timer at each line.
type idleWatch struct {
	client *client

	mu      sync.Mutex
	active  time.Time
	timer   *time.Timer
	stopped bool
}

func (w *idleWatch) watch(c *client) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.client, w.active = c, time.Now()
	w.timer = time.AfterFunc(idleTimeout-idleWarning, w.check)
}

func (w *idleWatch) stir() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.active = time.Now()
}

func (w *idleWatch) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stopped = true
	w.timer.Stop()
}

func (w *idleWatch) check() {
	w.mu.Lock()
	defer w.mu.Unlock()
	c := w.client
	switch left := idleTimeout - time.Since(w.active); {
	case w.stopped:
	case left > idleWarning:
		w.timer.Reset(left - idleWarning)
	case left > 0:
		c.send(item{op: opPrint, text: text.F("<bad>You have been idle for a long time. Type anything within %s to stay connected.</>",
			text.Count(int(idleWarning.Minutes()), "minute"))})
		w.timer.Reset(left)
	default:
		c.log(zerolog.InfoLevel).Msg("closing an idle connection")
		c.hub.config.Dropped.Count(DropIdle)
		c.finish("You have been idle for too long. Goodbye.")
	}
}
