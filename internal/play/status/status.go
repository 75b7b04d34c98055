// Package status keeps a client's gauges and panels up to date, by publishing
// what has changed of a player's name, vitals, status and recruits.
package status

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/link"
	"fivefold/internal/play/recruit"
	"fivefold/internal/rules/class"
	"fivefold/internal/world"
)

// told is what a player's client has last been sent.
type told struct {
	introduced bool
	name       link.CharName
	vitals     link.CharVitals
	status     link.CharStatus
	recruits   link.Recruits
}

// Install adds the feature to a game.
func Install(w *world.World, _ *command.Table) {
	var watched world.Set[*world.Character]
	refresh := func(ch *world.Character) {
		if ch.TakesNews() && ch.Room != nil {
			watched.Add(ch)
			publishChanges(ch)
		}
	}
	forget := func(ch *world.Character) {
		if last := world.Peek[told](ch); last != nil {
			*last = told{}
		}
	}
	w.Events.Linked.On(forget)
	w.Events.Described.On(func(ch *world.Character) {
		forget(ch)
		refresh(ch)
	})
	w.Events.Prompting.On(refresh)
	w.Events.Removing.On(watched.Remove)
	// Wounds mend, and recruits get hungry, without a prompt.
	w.Events.Round.On(func(*world.World) {
		world.Sweep(w, watched.Snapshot(), func(ch *world.Character) {
			if ch.TakesNews() && !ch.Removed() {
				publishChanges(ch)
			} else {
				watched.Remove(ch)
			}
		})
	})
}

func publishChanges(ch *world.Character) {
	last := world.Part[told](ch)
	if !last.introduced {
		ch.Publish(link.CharStatusVars{
			"level": "Level", "class": "Class", "race": "Race", "gold": "Gold", "position": "Position",
			"enemy": "Enemy", "enemypct": "Enemy's health",
		})
	}
	status := statusOf(ch)
	if string(ch.Name) != last.name.Name || status.Class != last.status.Class {
		publishIfChanged(ch, &last.name, link.CharName{Name: string(ch.Name), FullName: ch.FullName().Unstyled() + ", " + status.Race + " " + status.Class})
	}
	publishIfChanged(ch, &last.vitals, vitalsOf(ch))
	publishIfChanged(ch, &last.status, status)
	if roster := recruit.News(ch); !last.introduced || !slices.Equal(roster.Recruits, last.recruits.Recruits) {
		last.recruits = roster
		ch.Publish(roster)
	}
	last.introduced = true
}

func publishIfChanged[T interface {
	comparable
	link.News
}](ch *world.Character, last *T, now T) {
	if *last != now {
		*last = now
		ch.Publish(now)
	}
}

func vitalsOf(ch *world.Character) link.CharVitals {
	vitals := link.CharVitals{
		HP: ch.Left(world.HP), MaxHP: ch.Max(world.HP),
		Mana: ch.Left(world.Mana), MaxMana: ch.Max(world.Mana),
		Moves: ch.Left(world.Moves), MaxMoves: ch.Max(world.Moves),
		NextLevel: 100,
	}
	if !ch.AtTopLevel() {
		vitals.NextLevel = min(100*ch.Experience/max(1, ch.Cost(&ch.World().Settings.Advance)), 100)
	}
	return vitals
}

func statusOf(ch *world.Character) link.CharStatus {
	status := link.CharStatus{
		Level: ch.Level, Class: ch.Title(class.FullName), Race: ch.Race.Name, Gold: ch.Gold(), Position: ch.Position.String(),
	}
	if enemy := ch.Opponent; enemy != nil {
		// An enemy at 0 would read as no fight at all.
		status.Enemy, status.EnemyPercent = ch.NameOf(enemy).Unstyled(), max(1, enemy.Percent(world.HP))
	}
	return status
}
