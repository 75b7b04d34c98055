package recruit

import (
	"strconv"

	"fivefold/internal/link"
	"fivefold/internal/world"
)

// News is a player's roster as a client's panel shows it.
func News(owner *world.Character) link.Recruits {
	s, all := &owner.World().Settings.Recruits, Of(owner)
	news := link.Recruits{PartyLimit: s.PartyLimit, Recruits: make([]link.Recruit, len(all))}
	for i, r := range all {
		entry := link.Recruit{
			Ref: strconv.Itoa(i + 1), Name: r.Name.Unstyled(), Level: r.Level, HP: r.Left(world.HP), MaxHP: r.Max(world.HP),
			Place: "bench", Hunger: "fed",
		}
		if r.InParty {
			entry.Place = "party"
		}
		switch {
		case r.Stabled:
			entry.Place = "stable"
		case r.starving():
			entry.Hunger = "starving"
		case s.HungerHours-r.Properties[hoursUnfed] <= s.WarnHours:
			entry.Hunger = "hungry"
		}
		news.Recruits[i] = entry
	}
	return news
}
