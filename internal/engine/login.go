package engine

import (
	"errors"
	"fmt"
	"slices"

	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// login is a Lookup, Enter or Create that needs its name's record.
type login struct {
	conn    link.ConnID
	name    string
	request link.Message
	// loan, if set, takes the record instead, for a command.
	loan func(link.Loaded)
}

func (e *Engine) answer(conn link.ConnID, answer link.Answer) {
	e.world.Emit(link.Output{Kind: link.Reply, To: conn, Answer: &answer})
}

func (e *Engine) refuse(conn link.ConnID, format string, args ...any) {
	e.answer(conn, link.Answer{Verdict: link.Refused, Reason: fmt.Sprintf(format, args...)})
}

// beginLogin asks for the record unless the engine holds it. All logins to one
// name wait for one read, and are then settled in turn.
func (e *Engine) beginLogin(l login) {
	key := record.Key(l.name)
	if e.accounts[key] != nil || e.renaming.Has(key) {
		e.settle(l, nil)
		return
	}
	if len(e.loading[key]) == 0 {
		e.ready.Loads = append(e.ready.Loads, key)
	}
	e.loading[key] = append(e.loading[key], l)
	e.waiting[l.conn] = true
}

func (e *Engine) loaded(m link.Loaded) {
	key := record.Key(m.Name)
	logins := e.loading[key]
	delete(e.loading, key)
	if m.Err != nil {
		e.world.Log(link.Failure, "cannot read a player", "player", key, "error", m.Err.Error())
		e.tellStaff(text.F("The saved record of %s cannot be read. The server's log says why.", key))
	}
	if slices.ContainsFunc(logins, func(l login) bool { return l.loan != nil }) {
		defer e.resumeAnswered()
	}
	for _, l := range logins {
		if l.loan != nil {
			l.loan(m)
			continue
		}
		if !e.waiting[l.conn] {
			continue
		}
		delete(e.waiting, l.conn)
		switch {
		case errors.Is(m.Err, record.ErrDamaged):
			e.refuse(l.conn, "That character's saved record is damaged. It has been kept, and the staff have been told.")
		case m.Err != nil:
			e.refuse(l.conn, "That character cannot be read just now. It has been kept, and the staff have been told.")
		default:
			e.settle(l, m.Player)
		}
	}
}

// settle answers a login. What the engine holds is newer than what was stored.
func (e *Engine) settle(l login, stored *record.Player) {
	defer func() {
		if e.logPanic(recover(), "player", l.name) && e.conns[l.conn] == nil {
			e.refuse(l.conn, "Sorry: something went wrong on our side, and it has been logged.")
		}
	}()
	held := e.accounts[record.Key(l.name)]
	if held != nil {
		stored = new(held.snapshot())
	}
	if e.stopping {
		e.refuse(l.conn, "The game is shutting down. Please come back soon.")
		return
	}
	if e.renaming.Has(record.Key(l.name)) {
		e.refuse(l.conn, beingRenamed)
		return
	}
	switch request := l.request.(type) {
	case link.Lookup:
		if stored == nil {
			e.answer(l.conn, link.Answer{Verdict: link.Unknown})
		} else {
			e.answer(l.conn, link.Answer{Verdict: link.Known, PasswordHash: stored.PasswordHash, Keys: record.Fingerprints(stored.Keys)})
		}
	case link.Create:
		if stored == nil {
			e.create(request)
		} else {
			e.refuse(l.conn, "The name %s is taken.", stored.Name)
		}
	case link.Enter:
		switch {
		case request.Key != "" && (stored == nil || !slices.Contains(record.Fingerprints(stored.Keys), request.Key)):
			e.refuse(l.conn, "That key has just been removed. Please use your password.")
		case request.Key == "" && (stored == nil || stored.PasswordHash != request.PasswordHash):
			e.refuse(l.conn, "That character's password has just changed. Please try again.")
		case request.StaffOnly && !isStaff(stored):
			e.refuse(l.conn, "The game is closed to all but the staff just now. Please come back later.")
		case held != nil && held.body != nil:
			held.body.Player.Address, held.body.Player.Client = request.Address, request.Client
			e.takeOver(held, l.conn)
		default:
			e.enter(request, stored)
		}
	}
}

func (e *Engine) create(m link.Create) {
	race, class := e.world.Defs.Race(m.Race), e.world.Defs.Class(m.Class)
	if race == nil || class == nil || !class.IsBase() {
		e.refuse(m.Conn, "That race or class is not open to new characters.")
		return
	}
	ch := e.world.NewPlayer(m.Name, race, class, m.Sex)
	ch.Player.PasswordHash, ch.Player.Address, ch.Player.Client = m.PasswordHash, m.Address, m.Client
	e.embody(m.Conn, ch, e.world.Start, text.F("Welcome to Fivefold, %s. Type <command>help</> to get your bearings, and <command>config</> for a map beside each room and other comforts.", ch.Name))
	ch.Changed()
	e.commitDue = true
	e.world.Log(link.Info, "player created", "player", m.Name, "race", race.Name, "class", class.Name)
}

func (e *Engine) enter(m link.Enter, rec *record.Player) {
	ch, room, err := e.world.RestorePlayer(rec)
	if err != nil {
		e.world.Log(link.Warning, "a player needs something that the game lacks", "player", rec.Name, "missing", err.Error())
		e.refuse(m.Conn, "%s needs %s, which this game no longer has. The character is kept as it is until that returns; please tell the staff.", rec.Name, err)
		return
	}
	ch.Player.Address, ch.Player.Client = m.Address, m.Client
	e.embody(m.Conn, ch, room, text.F("Welcome back, %s.", ch.Name))
	e.tellMissing(ch)
	e.world.Log(link.Info, "player entered", "player", rec.Name)
}

func (e *Engine) tellMissing(ch *world.Character) {
	if missing := ch.Missing(); len(missing) > 0 {
		ch.Sendf("\nThis game no longer has %s. What is yours is kept, and will be back when that returns.", text.List(missing, "or"))
	}
}
