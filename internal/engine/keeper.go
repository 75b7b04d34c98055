package engine

import (
	"reflect"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// keeper is the engine as a [world.Keeper].
type keeper struct{ *Engine }

// errands is what players are waiting for.
type errands struct {
	// renaming holds, by record key, both names of a rename, or a deleted name, until that is on disk.
	renaming     world.Set[string]
	passwords    map[uint64]func(link.PasswordMade)
	lastPassword uint64
	// answered are those whose errands have ended in this step.
	answered []*world.Character
}

const beingRenamed = "That name is being changed. Please try again in a moment."

// finish runs what an asker waited for, unless it is too late, and shows its refusal.
func (e *Engine) finish(asker *world.Character, run func() error) {
	player := asker.Player
	player.Waiting = false
	e.answered = append(e.answered, asker)
	outcome := link.OutcomeFailed
	if !asker.Removed() && asker.World() == e.world && !e.stopping {
		e.guard(func() {
			if err := run(); err != nil {
				asker.Send(text.Text(err.Error()))
				outcome = link.OutcomeRefused
			} else {
				outcome = link.OutcomeDone
			}
		})
	}
	if !player.Waiting && player.Concluded != nil {
		player.Concluded(outcome)
		player.Concluded = nil
	}
}

// resumeAnswered lets the commands that waited for an errand go on.
func (e *Engine) resumeAnswered() {
	answered := e.answered
	e.answered = nil
	for _, ch := range answered {
		if a := e.accountOf(ch); a != nil && a.body != nil && !e.stopping {
			e.runQueued(a)
		}
	}
}

// fetch calls use with the newest record of a name, or nil. If the disk must be
// read, it waits its turn among the logins, and holds the name reserve meanwhile.
func (e *Engine) fetch(asker *world.Character, name, reserve string, use func(*record.Player) error) error {
	key := record.Key(name)
	settle := func(m link.Loaded) error {
		switch held := e.accounts[key]; {
		case e.renaming.Has(key):
			return world.Refusal(beingRenamed)
		case held != nil:
			return use(new(held.snapshot()))
		case m.Err != nil:
			return world.Refusal("That character's saved record cannot be read, so nothing was done.")
		}
		return use(m.Player)
	}
	if e.accounts[key] != nil || e.renaming.Has(key) {
		return settle(link.Loaded{})
	}
	if len(e.loading[key]) == 0 {
		e.ready.Loads = append(e.ready.Loads, key)
	}
	if reserve != "" {
		e.renaming.Add(record.Key(reserve))
	}
	e.loading[key] = append(e.loading[key], login{name: name, loan: func(m link.Loaded) {
		e.renaming.Remove(record.Key(reserve))
		e.finish(asker, func() error { return settle(m) })
	}})
	asker.Player.Waiting = true
	return nil
}

func (k keeper) Lend(asker *world.Character, name string, use func(*world.Character) error) error {
	return k.fetch(asker, name, "", func(rec *record.Player) error { return k.lend(rec, use) })
}

func (e *Engine) lend(rec *record.Player, use func(*world.Character) error) error {
	if rec == nil {
		return use(nil)
	}
	if body := e.world.Player(rec.Name); body != nil {
		return use(body)
	}
	ch, _, err := e.world.RestorePlayer(rec)
	if err != nil {
		return world.Refuse("%s needs %s, which this game no longer has.", rec.Name, err)
	}
	defer ch.Remove()
	ch.Player.SavedRoom = def.Ref(rec.Room)
	before := ch.PlayerRecord()
	if err := use(ch); err != nil {
		return err
	}
	e.world.Settle(e.guard)
	if after := ch.PlayerRecord(); !reflect.DeepEqual(before, after) {
		a := e.hold(after.Name)
		a.last = &after
		e.markUnsaved(a)
		e.commitDue = true
	}
	return nil
}

func (e *Engine) hold(name string) *account {
	key := record.Key(name)
	if e.accounts[key] == nil {
		e.accounts[key] = &account{key: key}
	}
	return e.accounts[key]
}

func (k keeper) Rename(asker *world.Character, from, to string, allow func(*world.Character) error) error {
	return k.fetch(asker, to, "", func(taken *record.Player) error {
		if taken != nil {
			return world.Refuse("The name %s is taken.", taken.Name)
		}
		return k.fetch(asker, from, to, func(rec *record.Player) error {
			return k.lend(rec, func(ch *world.Character) error { return k.rename(ch, to, allow) })
		})
	})
}

// rename moves a player's account to a free name, and holds the old one until the disk has let it go.
func (e *Engine) rename(ch *world.Character, to string, allow func(*world.Character) error) error {
	if ch != nil && e.accountOf(ch) != nil && e.accountOf(ch).formerName != "" {
		return world.Refusal(beingRenamed)
	}
	if err := allow(ch); err != nil {
		return err
	}
	a := e.hold(string(ch.Name))
	former := a.key
	delete(e.accounts, former)
	a.key, a.formerName = record.Key(to), string(ch.Name)
	e.accounts[a.key] = a
	e.renaming.Add(former)
	e.world.RenamePlayer(ch, to)
	e.onceSaved(a, func() {
		a.formerName = ""
		e.renaming.Remove(former)
	})
	return nil
}

func (k keeper) Consult(asker *world.Character, petition link.Petition, use func(link.Ruling) error) {
	asker.Petition(petition, func(ruling link.Ruling) {
		k.finish(asker, func() error { return use(ruling) })
		k.resumeAnswered()
	})
}

func (k keeper) WhenSaved(receipt func(error)) {
	k.nextReceipts = append(k.nextReceipts, receipt)
	k.commitDue = true
}

func (k keeper) Disconnect(ch *world.Character) {
	a := k.accountOf(ch)
	k.sayGoodbye(a)
	k.leave(a)
}

func (k keeper) Stop() { k.ready.StopWanted = true }
