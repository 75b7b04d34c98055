package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"fivefold/internal/text"
	"fivefold/internal/world"
)

// The limits on one chain.
const (
	maxSteps = 100_000
	maxCalls = 500
	maxLoads = 25
	maxDepth = 10
	// handlerSteps is what it costs to set off another handler.
	handlerSteps = 100
)

// chain is the budget of one handler or timer and of all that it sets off.
type chain struct {
	thread       *starlark.Thread // counts the steps
	calls, loads int
	overrun      error
}

func (f *feature) newChain() *chain {
	c := &chain{thread: &starlark.Thread{Print: f.print}}
	c.thread.OnMaxSteps = func(*starlark.Thread) { c.stop("it took more than %d steps; is there a loop without end?", maxSteps) }
	c.thread.SetMaxExecutionSteps(maxSteps)
	return c
}

// stop ends the chain at its next step, which then has the line to report.
func (c *chain) stop(format string, limit int) {
	if c.overrun == nil {
		c.overrun = fmt.Errorf(format, limit)
		c.thread.Cancel(c.overrun.Error())
	}
}

// spend counts calls of the game's functions.
func (c *chain) spend(calls int) error {
	if c.calls += calls; c.calls > maxCalls {
		c.stop("it called the game's functions more than %d times", maxCalls)
	}
	return c.overrun
}

// load counts a new mob or item.
func (c *chain) load() error {
	if c.loads++; c.loads > maxLoads {
		c.stop("it loaded more than %d things at once", maxLoads)
	}
	return c.overrun
}

// run is one call of a handler or of a timer's function.
type run struct {
	*feature
	program *program
	chain   *chain
	depth   int
	me      thing
	user    *world.Character // who used the item, if that is what happened
}

// newRun continues the chain of the script that is running, if one is.
func (f *feature) newRun(me thing) *run {
	r := &run{feature: f, program: f.programOf(me), me: me}
	if f.running == nil {
		r.chain = f.newChain()
		return r
	}
	r.chain, r.depth = f.running.chain, f.running.depth+1
	r.chain.thread.Steps += handlerSteps
	if r.depth > maxDepth {
		r.chain.stop("scripts set each other off more than %d times in a row", maxDepth)
	}
	return r
}

// call runs a function now, and reports whether it did not return False.
func (r *run) call(function starlark.Callable, args ...starlark.Value) (consents bool) {
	if r.chain.overrun != nil {
		return true
	}
	outer := r.running
	r.running = r
	defer func() { r.running = outer }()
	result, err := starlark.Call(r.chain.thread, function, args, nil)
	if err != nil {
		r.report(r.program, r.chain, err)
	}
	return result != starlark.False
}

// soon calls a thing's handler, if it has one, when the present command or pulse
// is over, unless the thing has gone or what it answers no longer holds.
func (f *feature) soon(me thing, name string, holds func() bool, args ...starlark.Value) {
	handler := f.handler(me, name)
	if handler == nil {
		return
	}
	r := f.newRun(me)
	f.world.Soon(func() {
		if me.present() && holds() {
			r.call(handler, append([]starlark.Value{me}, args...)...)
		}
	})
}

func always() bool { return true }

// here is the room of the script's owner, or where it last was.
func (r *run) here() *world.Room { return r.me.room() }

// agent is who answers for the harm that a script does: the mob itself, or
// whoever used or carries the item. A room's harm is nobody's.
func (r *run) agent() *world.Character {
	switch me := r.me.(type) {
	case character:
		return me.Character
	case item:
		if r.user == nil {
			return me.Outermost().Carrier
		}
	}
	return r.user
}

// print shows a builder's trace to the staff who are in the room.
func (f *feature) print(thread *starlark.Thread, message string) {
	r := f.running
	if r == nil || r.chain.thread != thread || r.chain.spend(1) != nil || r.here() == nil {
		return
	}
	line := text.F("<dim>[script]</> %s: %s", r.program.owner, text.Clean(fmt.Sprintf("%.*s", maxCause, message)))
	f.world.Broadcast(r.here().Characters, line, isStaff)
}
