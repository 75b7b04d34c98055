package engine

import (
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
)

// ruled passes on the warden's answer, and lets the asker's waiting commands go on.
func (e *Engine) ruled(m link.Ruling) {
	if e.stopping {
		return
	}
	if ch := e.world.FinishPetition(m); ch != nil {
		e.runQueued(e.accountOf(ch))
	}
}

func isStaff(player *record.Player) bool {
	rank, _ := def.Parse[def.Rank](player.Rank)
	return rank > def.Player
}
