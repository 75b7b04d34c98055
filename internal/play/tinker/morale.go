package tinker

import (
	"fivefold/internal/play/body"
	"fivefold/internal/rules/check"
	"fivefold/internal/world"
)

// spirits is how far a player's morale is from resting.
type spirits struct {
	Lift int `json:"lift"`
}

func moraleOf(ch *world.Character) int {
	if s := world.Peek[spirits](ch); s != nil {
		return check.RestingMorale + s.Lift
	}
	return check.RestingMorale
}

func hearten(ch *world.Character, points int) {
	if ch.IsPlayer() {
		world.Part[spirits](ch).Lift = min(max(moraleOf(ch)+points, 0), 100) - check.RestingMorale
	}
}

func installMorale(w *world.World) {
	world.SaveWithCharacters(w, world.Section[*world.Character, spirits]{Name: "morale", Version: 1})
	w.Events.Defeated.On(func(d *world.Defeat) {
		if d.Spared {
			return
		}
		hearten(d.Victim, -w.Settings.Morale.Death)
		if d.Victor == nil || !d.Victim.Prize() {
			return
		}
		for _, member := range d.Victor.PartyIn(d.Room) {
			if member.Level-d.Victim.Challenge() < d.Room.Area.Def.Settings.XP.Cutoff {
				hearten(member, w.Settings.Morale.Victory)
			}
		}
	})
	w.Events.Ate.On(func(meal world.Meal) {
		if meal.Food.Proto.Food != nil {
			hearten(meal.Who, w.Settings.Morale.Meal)
		}
	})
	w.Events.Advanced.On(func(ch *world.Character) { hearten(ch, w.Settings.Morale.Level) })
	w.Events.Stepped.On(func(step *world.Step) {
		if step.Fleeing {
			hearten(step.Who, -w.Settings.Morale.Flight)
		}
	})
	w.Events.Starved.On(func(mob *world.Character) { hearten(mob.Owner, -w.Settings.Morale.Starving) })
	w.Events.Restored.On(func(ch *world.Character) { hearten(ch, check.RestingMorale-moraleOf(ch)) })
	w.Events.Hour.On(func(*world.World) {
		drift := w.Settings.Morale.Drift
		w.SweepPlayers(func(ch *world.Character) {
			if mood := world.Peek[spirits](ch); mood != nil {
				mood.Lift -= min(max(mood.Lift, -drift), drift)
			}
		})
	})
	w.Events.Score.On(func(sheet *world.Sheet) {
		ch := sheet.Subject
		sheet.Addf("Energy %d%% (%s)  Morale %d  Drink: %s", ch.Percent(world.Moves), freshness(ch.Percent(world.Moves)), moraleOf(ch),
			[...]string{"sober", "slightly drunk", "borderline", "drunk"}[body.IntoxicationOf(ch)])
	})
}

func freshness(energy int) string {
	switch penalty := check.Fatigue(energy); {
	case penalty == 0:
		return "no fatigue"
	case penalty < 50:
		return "some fatigue"
	}
	return "heavy fatigue"
}
