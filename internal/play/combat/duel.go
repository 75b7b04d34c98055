package combat

import (
	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// duellist is a player's record against other players.
type duellist struct {
	Wins   int `json:"wins,omitempty"`
	Losses int `json:"losses,omitempty"`
	// BoundFor is what is left of the bond, as it is saved.
	BoundFor world.Pulses `json:"bound_for,omitempty"`

	// bond runs while consent cannot be taken back.
	bond *world.Timer
}

func installDuels(w *world.World) {
	world.SaveWithCharacters(w, world.Section[*world.Character, duellist]{
		Name: "duels", Version: 1,
		Save: func(ch *world.Character) *duellist {
			d := world.Peek[duellist](ch)
			if d != nil {
				d.BoundFor = d.bond.Left()
			}
			return d
		},
		Load: func(ch *world.Character, saved *duellist) {
			*world.Part[duellist](ch) = *saved
			bindFor(ch, saved.BoundFor)
		},
	})
	w.Events.FightStarted.On(func(ch *world.Character) { clash(ch, ch.Opponent) })
	w.Events.Damaged.On(func(blow *world.Blow) { clash(blow.Attacker, blow.Victim) })
	w.Events.Defeated.On(settleDuel)
	w.Events.Score.On(func(sheet *world.Sheet) {
		if d := world.Peek[duellist](sheet.Subject); d != nil && d.Wins+d.Losses > 0 {
			sheet.Addf("Against other players you have won %d and lost %d.", d.Wins, d.Losses)
		}
	})
}

// areRivals reports whether two characters are, or serve, two different players.
func areRivals(a, b *world.Character) bool {
	if a == nil || b == nil {
		return false
	}
	a, b = a.Principal(), b.Principal()
	return a != b && a.IsPlayer() && b.IsPlayer()
}

func clash(a, b *world.Character) {
	if areRivals(a, b) {
		bind(a.Principal())
		bind(b.Principal())
	}
}

func bind(ch *world.Character) {
	bindFor(ch, world.Pulses(ch.World().Settings.Community.DuelSeconds)*world.Second)
}

func bindFor(ch *world.Character, span world.Pulses) {
	d := world.Part[duellist](ch)
	d.bond.Stop()
	if span > 0 {
		d.bond = ch.World().After(span, func() {})
	}
}

// settleDuel frees a player who has died, so that nobody can be killed over and over.
func settleDuel(d *world.Defeat) {
	clash(d.Victor, d.Victim)
	if d.Spared || !d.Victim.IsPlayer() || !d.Victim.Player.Duelling {
		return
	}
	bindFor(d.Victim, 0)
	if areRivals(d.Victor, d.Victim) {
		winner := d.Victor.Principal()
		world.Part[duellist](winner).Wins++
		world.Part[duellist](d.Victim).Losses++
		winner.Changed()
	}
}

func duel(c *command.Call) error {
	ch, was := c.Actor, c.Actor.Player.Duelling
	on := was
	if c.Args != "" {
		var err error
		if on, err = c.Switch(was); err != nil {
			return err
		}
	}
	if was && !on {
		if left := world.Part[duellist](ch).bond.Left(); left > 0 {
			return world.Refuse("It is too soon to back out. Keep clear of fights with players for %s more.",
				text.Count(int((left+world.Second-1)/world.Second), "second"))
		}
	}
	ch.Sendf("Fighting with other players is %s for you.", command.OnOff(on))
	if on == was {
		return nil
	}
	ch.Player.Duelling, world.Part[stance](ch).Duelling = on, on
	ch.Changed()
	if on {
		bind(ch)
		ch.Sendf("Death at a player's hands costs as much as any other. See <command>help pvp</>.")
	}
	return nil
}
