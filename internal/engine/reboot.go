package engine

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// furnish gives the engine a world, installs the features in it and has it filled.
func (e *Engine) furnish(w *world.World) {
	e.world, e.table = w, command.NewTable()
	w.Keeper = keeper{e}
	e.installCommands()
	e.installDelete()
	for _, install := range e.features {
		install(e.world, e.table)
	}
	e.world.Events.Started.Emit(e.world)
}

// reboot replaces the world. Players cross over as records, as they would
// through a restart, but keep their connections and their groups.
func (e *Engine) reboot(defs *def.Game) {
	old, oldTable := e.world, e.table
	players := old.Players()
	e.collectChanged()
	furnished := false
	e.guard(func() {
		e.furnish(old.Successor(defs))
		furnished = true
	})
	if !furnished {
		_, logs := e.world.Flush()
		e.world, e.table = old, oldTable
		for _, entry := range logs {
			e.world.Relog(entry)
		}
		e.tellStaff("The reboot failed, and the old world goes on. The server's log says why.")
		for _, ch := range players {
			ch.Player.Waiting = false
		}
		return
	}
	for _, ch := range players {
		e.guard(func() { e.carryOver(ch) })
	}
	for _, ch := range players {
		if ch.Leader == nil || !ch.Leader.IsPlayer() {
			continue
		}
		if follower, leader := e.world.Player(string(ch.Name)), e.world.Player(string(ch.Leader.Name)); follower != nil && leader != nil {
			follower.Follow(leader)
			follower.Grouped = ch.Grouped
		}
	}
	e.commitDue = true
	e.world.Log(link.Info, "rebooted")
}

// carryOver remakes a player of the old world in the new one.
func (e *Engine) carryOver(old *world.Character) {
	a, conn := e.accountOf(old), old.Player.Conn
	a.endLine()
	a.last, a.body = new(old.PlayerRecord()), nil
	a.dequeue, a.linkDeath = nil, nil // the old world's clock has stopped
	e.markUnsaved(a)
	delete(e.conns, conn)
	ch, room, err := e.world.RestorePlayer(a.last)
	if err != nil {
		a.queue = nil
		e.hangUp(conn, "The game has been rebuilt without your race or class. Your character is kept as it is; please tell the staff.")
		return
	}
	player := *old.Player
	player.Question, player.Waiting = nil, false
	*ch.Player = player
	a.body, a.last = ch, nil
	e.startAutosave(a)
	if conn == 0 {
		e.awaitLink(a)
	} else {
		e.conns[conn] = a
	}
	ch.Send("The world blinks, and is made anew.\n")
	e.world.Admit(ch, room)
	e.tellMissing(ch)
}
