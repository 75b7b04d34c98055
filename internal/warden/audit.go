package warden

import (
	"fmt"
	"time"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

const (
	auditFile                  = "audit.jsonl"
	auditFiles, auditFileBytes = 8, 2 << 20
)

// action is one line of the audit log.
type action struct {
	Time    time.Time `json:"time"`
	Player  string    `json:"player"`
	Line    string    `json:"line"`
	Outcome string    `json:"outcome"`
}

func actionOf(entry link.Log, now time.Time) action {
	a := action{Time: now.UTC()}
	for _, field := range entry.Fields {
		switch field.Key {
		case "player":
			a.Player = field.Value
		case "line":
			a.Line = field.Value
		case "outcome":
			a.Outcome = field.Value
		}
	}
	return a
}

// record adds an action that the warden ruled on itself.
func (w *Warden) record(player, line, outcome string) {
	w.inbox.addAction(action{Time: w.config.Now().UTC(), Player: player, Line: line, Outcome: outcome})
	w.writeActions()
}

// writeActions keeps what it cannot write for the next try.
func (w *Warden) writeActions() {
	actions, dropped := w.inbox.peekActions()
	if dropped > 0 {
		w.config.Log.Error().Int("actions", dropped).Msg("the audit log fell behind, and actions were left out")
	}
	if len(actions) == 0 {
		return
	}
	if err := appendTo(w.audit, actions...); err != nil {
		w.config.Log.Error().Err(err).Msg("cannot write the audit log")
		return
	}
	w.inbox.forgetActions(len(actions))
}

func (w *Warden) searchAudit(search string) (text.Text, error) {
	list := listing{search: search}
	err := readBack(w.audit, func(a action) bool {
		return list.offer(fmt.Sprintf("%s %s (%s): %s", stamp(a.Time), a.Player, a.Outcome, a.Line))
	})
	return list.text("Nothing found in the audit log."), err
}
