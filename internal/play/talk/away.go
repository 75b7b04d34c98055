package talk

import (
	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// The most that is kept for a player who is away or link-dead, and the longest reason, in bytes.
const (
	maxKeptTells = 30
	maxKeptBytes = 8 << 10
	maxReason    = 120
)

// missed is the tells that came while a player was away. It is saved, since
// one who is away may lose the link too.
type missed struct {
	Tells []heardLine `json:"tells"`
}

// excuse is why a player is away.
type excuse struct{ reason text.Text }

func installAway(w *world.World, t *command.Table) {
	t.Add(Community, command.Command{Name: "afk", Usage: "[REASON]", Summary: "Mark yourself away until your next command. Tells are kept for you.", PlayersOnly: true, Secret: true, Priority: command.Rare, Run: goAway})
	world.SaveWithCharacters(w, world.Section[*world.Character, missed]{
		Name: "tells", Version: 1,
		Save: func(ch *world.Character) *missed {
			if m := world.Peek[missed](ch); m != nil && len(m.Tells) > 0 {
				return m
			}
			return nil
		},
	})
	t.MayRun.Add(world.First, func(c *command.Call) error {
		if c.Actor.IsPlayer() && c.Actor.Player.Away && c.Command.Name != "afk" {
			comeBack(c.Actor)
		}
		return nil
	})
	w.Events.Joined.On(showMissed)
	w.Events.Resumed.On(showMissed)
}

func goAway(c *command.Call) error {
	ch := c.Actor
	switch {
	case c.Args == "" && ch.Player.Away:
		comeBack(ch)
		return nil
	case len(c.Args) > maxReason:
		return world.Refuse("A reason may have at most %d bytes.", maxReason)
	case c.Args != "":
		if err := c.World().Hooks.MayWrite.Run(ch); err != nil {
			return err
		}
	}
	ch.Player.Away, world.Part[excuse](ch).reason = true, text.Plain(c.Args)
	ch.Send("You are away until your next command. Tells will be kept for you.")
	return nil
}

func comeBack(ch *world.Character) {
	ch.Player.Away = false
	ch.Send("You are back.")
	showMissed(ch)
}

func showMissed(ch *world.Character) {
	m := world.Peek[missed](ch)
	if m == nil || len(m.Tells) == 0 || ch.Player.Away || !ch.Linked() {
		return
	}
	defer ch.World().InConfidence()()
	ch.Sendf("%s came while you were away:\n%s", text.Count(len(m.Tells), "tell"), dated(ch, m.Tells))
	if history := &world.Part[conversation](ch).tells; len(*history) == 0 {
		*history = m.Tells // they came before this login
	}
	m.Tells = nil
	ch.Changed()
}

// keep holds a tell for the listener's return, if there is room.
func keep(listener *world.Character, told heardLine) bool {
	m, size := world.Part[missed](listener), len(told.Line)
	for _, kept := range m.Tells {
		size += len(kept.Line)
	}
	if len(m.Tells) >= maxKeptTells || size > maxKeptBytes {
		return false
	}
	m.Tells = append(m.Tells, told)
	listener.Changed()
	return true
}

func explainAbsence(speaker, listener *world.Character, kept bool) {
	state := text.Text("is away")
	if reason := world.Part[excuse](listener).reason; !listener.Player.Away {
		state = "has lost their link"
	} else if reason != "" {
		state += " (" + reason + ")"
	}
	fate := "Your tell is kept for them."
	if !kept {
		fate = "No more can be kept for them, so they may miss it. Try 'mail'."
	}
	speaker.Sendf("%s %s. %s", callsign(speaker, listener), state, fate)
}
