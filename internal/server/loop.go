package server

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"fivefold/internal/def"
	"fivefold/internal/engine"
	"fivefold/internal/link"
	"fivefold/internal/monitor"
	"fivefold/internal/record"
	"fivefold/internal/session"
	"fivefold/internal/warden"
	"fivefold/internal/workshop"
	"fivefold/internal/world"
)

const (
	inboxSize = 1024
	// saveInterval leaves a commit most of the promised second to finish in.
	saveInterval = 200 * time.Millisecond
	// pieceGap is the time left to commands between the pieces of a big pulse.
	pieceGap = time.Millisecond
	// shutdownPatience is how long a failing disk is retried before giving up.
	shutdownPatience = 20 * time.Second
)

// disk is where players are kept.
type disk interface {
	Load(name string) (*record.Player, error)
	Commit([]record.Player, ...record.Shared) error
}

// arrival is a message in the inbox, and when it was posted.
type arrival struct {
	message link.Message // nil for a line
	line    link.Line
	at      time.Time
}

// loop is the one goroutine that owns the engine. It never waits for a socket,
// the disk or the log.
type loop struct {
	engine    *engine.Engine
	disk      disk
	workshop  *workshop.Workshop
	warden    *warden.Warden
	rebooted  func(*def.Game)          // tells the sessions
	game      atomic.Pointer[def.Game] // the latest, for other goroutines
	stopping  atomic.Bool              // likewise
	pulse     time.Duration
	inbox     chan arrival
	timeTaken chan struct{} // tells keepTime
	loading   sync.Mutex
	stopped   chan struct{}
	errands   sync.WaitGroup
	log       *Logger
	monitor   *monitor.Monitor
	batches   batcher

	passwords    session.PasswordMaker
	committing   bool
	proceeding   bool      // a Proceed is on its way
	lastProgress time.Time // the start of the shutdown, or a later commit that succeeded
}

func newLoop(e *engine.Engine, d disk, cfg Config) *loop {
	l := &loop{
		engine: e, disk: d, workshop: cfg.Workshop, log: cfg.Log, passwords: session.NewPasswordMaker(cfg.PasswordCost),
		pulse: time.Duration(float64(time.Second) / float64(world.Second) / cfg.Speed),
		inbox: make(chan arrival, inboxSize), timeTaken: make(chan struct{}, 1), stopped: make(chan struct{}), monitor: monitor.New(),
	}
	l.game.Store(cfg.Game)
	return l
}

func (l *loop) post(m link.Message) { l.admit(arrival{message: m, at: time.Now()}) }

func (l *loop) postLine(line link.Line) { l.admit(arrival{line: line, at: time.Now()}) }

func (l *loop) admit(a arrival) {
	select {
	case l.inbox <- a: // far cheaper than a choice of two
		return
	default:
	}
	select {
	case l.inbox <- a:
	case <-l.stopped:
	}
}

// run steps the engine until ctx ends and everyone is saved.
func (l *loop) run(ctx context.Context, deliver func([]link.Output)) error {
	defer l.errands.Wait()
	defer close(l.stopped)
	l.errands.Go(l.keepTime)
	ctx, askToStop := context.WithCancel(ctx)
	defer askToStop()
	defer context.AfterFunc(ctx, func() { l.post(link.Shutdown{}) })()
	for {
		if l.batches.busy.Load() && len(l.inbox) == 0 {
			time.Sleep(batchGap)
		}
		posted := <-l.inbox
		began := time.Now()
		message, arrived := posted.message, posted.at
		if message == nil {
			message = posted.line
		}
		l.track(message)
		ready := l.engine.Step(message)
		deliver(ready.Output)
		l.batches.note(message, began, time.Now())
		l.monitor.Stepped(message, arrived, ready)
		for _, entry := range ready.Logs {
			l.log.relay(entry)
		}
		if l.warden != nil {
			l.warden.Take(ready, l.errands.Go, l.post)
		}
		switch {
		case ready.Stopped:
			return nil
		case ready.StopWanted:
			askToStop()
		case l.stopping.Load() && l.outOfPatience():
			return errors.New("could not save the players before stopping, so their latest changes are lost; the log says why")
		}
		l.dispatch(ready)
	}
}

// keepTime posts pulses and times to save. It posts each only once the one
// before has been taken, so that a loop which falls behind skips some.
func (l *loop) keepTime() {
	pulses, saves := time.NewTicker(l.pulse), time.NewTicker(saveInterval)
	defer pulses.Stop()
	defer saves.Stop()
	for {
		select {
		case due := <-pulses.C:
			l.admit(arrival{message: link.Pulse{}, at: due})
		case <-saves.C:
			l.post(link.SaveDue{Now: now()})
		case <-l.stopped:
			return
		}
		select {
		case <-l.timeTaken:
		case <-l.stopped:
			return
		}
	}
}

func now() record.Moment { return record.Moment(time.Now().UnixMilli()) }

func (l *loop) track(message link.Message) {
	switch m := message.(type) {
	case link.Pulse:
		l.timeTaken <- struct{}{}
	case link.SaveDue:
		l.timeTaken <- struct{}{}
		l.monitor.SetPlayers(l.engine.World().PlayerCount())
	case link.Proceed:
		l.proceeding = false
	case link.Shutdown:
		l.log.Info().Msg("stopping")
		l.stopping.Store(true)
		l.lastProgress = time.Now()
	case link.Committed:
		l.committing = false
		if m.Err == nil {
			l.lastProgress = time.Now()
		}
	}
}

// outOfPatience waits for a commit under way, since one that is only slow may yet succeed.
func (l *loop) outOfPatience() bool {
	return !l.committing && time.Since(l.lastProgress) > shutdownPatience
}

// dispatch sends the engine's errands on their way.
func (l *loop) dispatch(ready link.Ready) {
	if ready.Unfinished && !l.proceeding {
		l.proceeding = true
		time.AfterFunc(pieceGap, func() { l.post(link.Proceed{}) })
	}
	for _, name := range ready.Loads {
		l.errands.Go(func() {
			player, err := l.load(name)
			l.post(link.Loaded{Name: name, Player: player, Err: err})
		})
	}
	for _, order := range ready.Passwords {
		l.errands.Go(func() { l.post(l.passwords.Make(context.Background(), order)) })
	}
	for _, build := range ready.Builds {
		l.errands.Go(func() { l.workshop.Do(build, l.built) })
	}
	if players, shared := ready.Commit, ready.Shared; players != nil {
		l.committing = true
		l.errands.Go(func() { l.post(link.Committed{Err: l.disk.Commit(players, shared...)}) })
	}
}

// load reads one record at a time, so that a rush of logins leaves a core to those who are playing.
func (l *loop) load(name string) (*record.Player, error) {
	l.loading.Lock()
	defer l.loading.Unlock()
	return l.disk.Load(name)
}

// built logs the outcome of a build, for a builder who is watching the log and not the game, and passes it on.
func (l *loop) built(built link.Built) {
	if built.Game == nil {
		l.log.Warn().Strs("problems", built.Notes).Msg("the areas were not reloaded")
	} else {
		l.log.Info().Strs("notes", built.Notes).Msg("areas reloaded")
		l.game.Store(built.Game)
	}
	if built.Reboot {
		l.rebooted(built.Game)
	}
	l.post(built)
}
