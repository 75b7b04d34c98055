package engine

import (
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	// positionSaveInterval is how far a player's vitals and position may trail on disk.
	positionSaveInterval = 50 * world.Second
	autosavesPerPulse    = 50
)

// account is the engine's hold on a name. It lasts until the player has left
// and the last commit is acknowledged, so nobody ever reads a stale record.
type account struct {
	body    *world.Character // nil once the player has left
	queue   []string         // lines typed while lagged
	sequels sequels

	key  string
	last *record.Player // what the player left with
	// draft is the player's record for the next commit, if it was made early and is still true.
	draft *record.Player
	// formerName is set from a rename until that is on disk.
	formerName string

	dequeue   *world.Timer
	linkDeath *world.Timer
	autosave  *world.Timer
}

func (a *account) snapshot() record.Player {
	var rec record.Player
	if a.body != nil {
		rec = a.body.PlayerRecord()
	} else if a.last != nil {
		rec = *a.last
	}
	rec.FormerName = a.formerName
	return rec
}

func (e *Engine) accountOf(ch *world.Character) *account {
	return e.accounts[record.Key(string(ch.Name))]
}

// embody puts a character in the world under a connection.
func (e *Engine) embody(conn link.ConnID, ch *world.Character, room *world.Room, greeting text.Text) {
	a := e.hold(string(ch.Name))
	a.body, a.last = ch, nil
	e.startAutosave(a)
	e.attach(a, conn)
	ch.Send(greeting + "\n")
	e.world.Admit(ch, room)
	explainDarkness(ch)
}

// startAutosave deals players out over the pulses of the interval, so that few commits are needed and none is big.
func (e *Engine) startAutosave(a *account) {
	ch, turn := a.body, world.Pulses(e.autosaves/autosavesPerPulse)
	e.autosaves++
	a.autosave = e.world.After(positionSaveInterval-(e.world.Now()+turn)%positionSaveInterval, func() {
		ch.Changed()
		a.autosave = e.world.Every(positionSaveInterval, ch.Changed)
	})
}

// explainDarkness tells a player who arrives unconscious why they are shown no room.
func explainDarkness(ch *world.Character) {
	switch {
	case ch.Position == def.Sleeping:
		ch.Sendf("You are asleep. Type <command>wake</> to get up.")
	case !ch.Awake():
		ch.Sendf("<bad>You are %s!</>", ch.Position)
	}
}

func (e *Engine) attach(a *account, conn link.ConnID) {
	a.linkDeath.Stop()
	a.body.Player.Conn = conn
	e.conns[conn] = a
	e.answer(conn, link.Answer{Verdict: link.Admitted})
	e.world.Events.Linked.Emit(a.body)
}

// detach parts a body from its connection, which it returns; 0 if it had none.
func (e *Engine) detach(a *account) link.ConnID {
	conn := a.body.Player.Conn
	delete(e.conns, conn)
	a.body.Player.Conn, a.body.Player.Question, a.queue = 0, nil, nil
	a.endLine()
	a.dequeue.Stop()
	return conn
}

// takeOver gives a body that is in the world to a new connection.
func (e *Engine) takeOver(a *account, conn link.ConnID) {
	if old := e.detach(a); old != 0 {
		e.hangUp(old, "Your character has been taken over by a new connection.")
	}
	e.attach(a, conn)
	a.body.Send("You take up your body again.\n")
	world.Act{Actor: a.body}.ShowPassing("$n has reconnected.")
	e.world.Events.Resumed.Emit(a.body)
	explainDarkness(a.body)
	e.world.Log(link.Info, "player reconnected", "player", string(a.body.Name))
}

func (e *Engine) hangUp(conn link.ConnID, farewell text.Text) {
	e.world.Emit(link.Output{Kind: link.Print, To: conn, Text: farewell})
	e.world.Emit(link.Output{Kind: link.Close, To: conn})
}

// linkLost leaves the body where it is for a while, and for as long as it is fighting.
func (e *Engine) linkLost(conn link.ConnID) {
	delete(e.waiting, conn)
	a := e.conns[conn]
	if a == nil {
		return
	}
	e.detach(a)
	a.body.Changed()
	world.Act{Actor: a.body}.ShowPassing("$n has lost $s link.")
	e.world.Log(link.Info, "player lost their link", "player", string(a.body.Name))
	e.awaitLink(a)
}

func (e *Engine) awaitLink(a *account) {
	var leaveAtPeace func()
	leaveAtPeace = func() {
		if a.body.InFight() {
			a.linkDeath = e.world.After(e.world.Rounds(1), leaveAtPeace)
			return
		}
		e.leave(a)
	}
	a.linkDeath = e.world.After(world.Pulses(e.world.Settings.Players.LinkDeadSeconds)*world.Second, leaveAtPeace)
}

// leave takes a player out of the world, and holds the record until it is saved.
func (e *Engine) leave(a *account) {
	ch := a.body
	a.last = new(ch.PlayerRecord())
	e.detach(a)
	a.body = nil
	a.linkDeath.Stop()
	a.autosave.Stop()
	e.markUnsaved(a)
	e.commitDue = true
	world.Act{Actor: ch}.ShowPassing("$n has left the game.")
	ch.Remove()
	e.world.Log(link.Info, "player left", "player", string(ch.Name))
}
