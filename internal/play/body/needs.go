package body

import (
	"fivefold/internal/world"
)

// needs counts the hours until a player is hungry, thirsty and sober.
type needs struct {
	Fed     int `json:"fed"`
	Watered int `json:"watered"`
	Drunk   int `json:"drunk,omitempty"`
}

// Intoxication is how drunk someone is.
type Intoxication int

// The degrees of intoxication.
const (
	Sober Intoxication = iota
	Tipsy
	Unsteady
	Drunk
)

// IntoxicationOf is how drunk a character is.
func IntoxicationOf(ch *world.Character) Intoxication {
	n := world.Peek[needs](ch)
	if n == nil {
		return Sober
	}
	step := ch.World().Settings.Recovery.DrunkHours
	return min(Drunk, Intoxication((n.Drunk+step-1)/step))
}

func sate(ch *world.Character) {
	if ch.IsPlayer() {
		// Half full, so that the first loaf can be eaten.
		hours := ch.World().Settings.Recovery.FullHours / 2
		*world.Part[needs](ch) = needs{Fed: hours, Watered: hours}
	}
}

// reminderHours is how often the hungry and thirsty are told again.
const reminderHours = 6

func digest(w *world.World) {
	w.SweepPlayers(func(ch *world.Character) {
		if !ch.Linked() {
			return
		}
		n := world.Part[needs](ch)
		remind := w.Sky.Hours%reminderHours == 0
		if n.Fed == 1 || n.Fed == 0 && remind {
			ch.Send("You are hungry.")
		}
		if n.Watered == 1 || n.Watered == 0 && remind {
			ch.Send("You are thirsty.")
		}
		if n.Drunk == 1 {
			ch.Send("You are sober again.")
		}
		*n = needs{Fed: max(0, n.Fed-1), Watered: max(0, n.Watered-1), Drunk: max(0, n.Drunk-1)}
	})
}

func complaints(ch *world.Character) []string {
	all := wants(ch)
	if degree := IntoxicationOf(ch); degree != Sober {
		all = append(all, [...]string{Tipsy: "slightly drunk", Unsteady: "borderline drunk", Drunk: "drunk"}[degree])
	}
	return all
}

func wants(ch *world.Character) (all []string) {
	if n := world.Peek[needs](ch); n != nil && ch.IsPlayer() {
		if n.Fed == 0 {
			all = append(all, "hungry")
		}
		if n.Watered == 0 {
			all = append(all, "thirsty")
		}
	}
	return all
}
