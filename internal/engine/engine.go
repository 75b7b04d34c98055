// Package engine is the game's loop, less the waiting: it takes a message or a
// pulse, and returns output and records to save. The same seed and the same
// messages give the same game.
package engine

import (
	"fmt"
	"runtime/debug"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// Feature adds its commands, timers and listeners to a new game.
type Feature func(*world.World, *command.Table)

// Engine is one game. It is not safe for concurrent use.
type Engine struct {
	world    *world.World
	table    *command.Table
	features []Feature

	accounts map[string]*account // by record key
	conns    map[link.ConnID]*account
	// loading holds, by record key, the logins that wait for a record to be read.
	loading map[string][]login
	waiting map[link.ConnID]bool
	saver
	errands

	ready    link.Ready
	stopping bool
}

// New builds the world and fills it.
func New(defs *def.Game, opts world.Options, features []Feature) *Engine {
	e := &Engine{
		features: features,
		accounts: map[string]*account{}, conns: map[link.ConnID]*account{},
		loading: map[string][]login{}, waiting: map[link.ConnID]bool{},
	}
	e.furnish(world.New(defs, opts))
	return e
}

// World is the game's world, for tests and tools that run on the engine's goroutine.
func (e *Engine) World() *world.World { return e.world }

// Commands is the game's command table.
func (e *Engine) Commands() *command.Table { return e.table }

// Step handles one message.
func (e *Engine) Step(message link.Message) link.Ready {
	e.ready = link.Ready{}
	e.guard(func() { e.handle(message) })
	e.world.Settle(e.guard)
	for left := e.world.TakeSkipped(); left > 0; left += e.world.TakeSkipped() - 1 {
		e.world.Pulse(e.guard)
		e.world.Settle(e.guard)
	}
	e.guard(e.commitIfDue)
	e.ready.Unfinished = e.ready.Drafting || e.world.Unfinished() && !e.stopping
	e.ready.Builds = e.world.TakeBuilds()
	e.ready.Petitions = e.world.TakePetitions()
	e.ready.Output, e.ready.Logs = e.world.Flush()
	return e.ready
}

func (e *Engine) handle(message link.Message) {
	switch m := message.(type) {
	case link.Line:
		if a := e.conns[m.Conn]; a != nil && !e.stopping {
			e.input(a, m.Text)
		}
	case link.Pulse:
		if !e.stopping {
			e.world.Pulse(e.guard)
		}
	case link.Proceed:
		e.draftSome()
		if !e.stopping {
			e.world.Proceed()
		}
	case link.Lookup:
		e.beginLogin(login{conn: m.Conn, name: m.Name, request: m})
	case link.Enter:
		e.beginLogin(login{conn: m.Conn, name: m.Name, request: m})
	case link.Create:
		e.beginLogin(login{conn: m.Conn, name: m.Name, request: m})
	case link.Loaded:
		e.loaded(m)
	case link.Described:
		if a := e.conns[m.Conn]; a != nil {
			a.body.Player.Client = m.Client
			e.world.Events.Described.Emit(a.body)
		}
	case link.Gone:
		e.linkLost(m.Conn)
	case link.SaveDue:
		e.overdue, e.commitDue, e.world.Commons.Now = e.commitDue, true, m.Now
	case link.Committed:
		e.committed(m.Err)
	case link.Ruling:
		e.ruled(m)
	case link.PasswordMade:
		e.passwordMade(m)
	case link.Built:
		e.built(m)
	case link.Shutdown:
		e.shutDown()
	}
}

// guard runs a piece of the game so that a panic in it ends only that.
func (e *Engine) guard(run func()) {
	defer func() { e.logPanic(recover()) }()
	run()
}

func (e *Engine) logPanic(cause any, fields ...string) (panicked bool) {
	if cause != nil {
		fields = append(fields, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		e.world.Log(link.Failure, "recovered from a panic", fields...)
	}
	return cause != nil
}
