package engine

import (
	"errors"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// saver cuts all changed players, and the commons, into one commit at a time.
type saver struct {
	unsaved   world.Set[*account]
	drafts    int // how many of those are drafted
	commitDue bool
	overdue   bool // the commit has been due for a whole interval
	autosaves int  // started so far
	failing   bool
	// Receipts are called with the result of the next commit, or of the one under way.
	nextReceipts []func(error)
	underWay     *commit
}

type commit struct {
	accounts []*account
	shared   []record.Shared
	receipts []func(error)
}

func (e *Engine) markUnsaved(a *account) {
	e.unsaved.Add(a)
	e.discardDraft(a)
}

// afterCommit calls receipt once a commit that holds the account as it is now has ended.
func (e *Engine) afterCommit(a *account, receipt func(error)) {
	e.markUnsaved(a)
	e.nextReceipts = append(e.nextReceipts, receipt)
	e.commitDue = true
}

// onceSaved calls done once the account is on disk, however many commits fail first.
func (e *Engine) onceSaved(a *account, done func()) {
	var receipt func(error)
	receipt = func(err error) {
		if err != nil {
			e.nextReceipts = append(e.nextReceipts, receipt)
			return
		}
		done()
	}
	e.afterCommit(a, receipt)
}

func (e *Engine) collectChanged() {
	for _, ch := range e.world.TakeChanged() {
		if a := e.accountOf(ch); a != nil {
			e.markUnsaved(a)
		}
	}
}

func (e *Engine) commitIfDue() {
	if !e.commitDue || e.underWay != nil {
		return
	}
	e.collectChanged()
	if e.unsaved.Len()-e.drafts > recordsPerStep && !e.overdue && !e.stopping {
		e.ready.Drafting = true
		return
	}
	e.commitDue, e.overdue = false, false
	next := commit{accounts: e.unsaved.Drain(), shared: e.world.Commons.TakeChanged(), receipts: e.nextReceipts}
	e.nextReceipts = nil
	if len(next.accounts)+len(next.shared) == 0 {
		for _, receipt := range next.receipts {
			receipt(nil)
		}
		e.ready.Stopped = e.stopping
		return
	}
	e.underWay = new(next)
	defer func() {
		if e.logPanic(recover()) {
			e.committed(errors.New("a record could not be made"))
		}
	}()
	records := make([]record.Player, len(e.underWay.accounts))
	for i, a := range e.underWay.accounts {
		if a.draft == nil {
			records[i] = a.snapshot()
		} else {
			records[i] = *a.draft
			e.discardDraft(a)
		}
	}
	e.ready.Commit, e.ready.Shared = records, next.shared
}

func (e *Engine) committed(err error) {
	done := e.underWay
	e.underWay = nil
	for _, a := range done.accounts {
		switch {
		case err != nil:
			e.markUnsaved(a)
		case a.body == nil && !e.unsaved.Has(a):
			delete(e.accounts, a.key)
		}
	}
	if err != nil {
		e.world.Commons.NotSaved(done.shared)
	}
	for _, receipt := range done.receipts {
		receipt(err)
	}
	switch {
	case err != nil && !e.failing:
		e.world.Log(link.Failure, "cannot save players; will keep trying", "error", err.Error())
		e.tellStaff("Players cannot be saved. The game will keep trying; the server's log says why.")
	case err == nil && e.failing:
		e.world.Log(link.Info, "saving works again")
		e.tellStaff("Saving works again, and has caught up.")
	}
	e.failing = err != nil
	e.commitDue = e.commitDue || e.stopping && err == nil
}

func (e *Engine) tellStaff(notice text.Text) {
	e.world.SendPlayers(text.F("<bad>[Staff] %s</>", notice), func(ch *world.Character) bool { return ch.Rank() > def.Player })
}

const notSaved = "Your character could not be written to disk. The game holds it, and will keep trying."

func (e *Engine) save(c *command.Call) error {
	// Not by body: a player who types "save" and then "quit" is still told.
	conn := c.Actor.Player.Conn
	e.afterCommit(e.accountOf(c.Actor), func(err error) {
		told := text.Text("Your character is saved.")
		if err != nil {
			told = notSaved
		}
		e.world.Emit(link.Output{Kind: link.Print, To: conn, Text: told, Asked: true})
	})
	return nil
}

func (e *Engine) quit(c *command.Call) error {
	a := e.accountOf(c.Actor)
	e.sayGoodbye(a)
	e.leave(a)
	return nil
}

func (e *Engine) sayGoodbye(a *account) {
	conn := a.body.Player.Conn
	e.afterCommit(a, func(err error) {
		switch {
		case conn == 0:
		case err != nil:
			e.hangUp(conn, notSaved)
		default:
			e.hangUp(conn, "Your character is saved. Come back soon.")
		}
	})
}

// shutDown freezes the world. The engine stops once everyone is on disk.
func (e *Engine) shutDown() {
	if e.stopping {
		return
	}
	e.stopping, e.commitDue = true, true
	e.world.SendPlayers("The server is shutting down now.", func(*world.Character) bool { return true })
	for _, ch := range e.world.Players() {
		e.sayGoodbye(e.accountOf(ch))
	}
}
