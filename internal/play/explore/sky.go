package explore

import (
	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func passHour(w *world.World) {
	switch clock := &w.Settings.Clock; w.Sky.Hour() {
	case clock.Sunrise:
		w.SendOutdoors("The sun comes up.")
	case clock.Sunset - 1:
		w.SendOutdoors("The light is going.")
	case clock.Sunset:
		w.SendOutdoors("Night falls.")
	}
	// Fair weather is likelier than foul: two turns in five are for the worse.
	if rolls := w.Dice("weather"); rolls.Percent(w.Settings.Clock.WeatherChange) {
		w.TurnWeather(rolls.Between(1, 5) <= 2)
	}
}

func tellTime(c *command.Call) error {
	sky := &c.World().Sky
	var when text.Text
	switch hour := sky.Hour(); {
	case hour == 0:
		when = "midnight"
	case hour < 12:
		when = text.F("%d in the morning", hour)
	case hour == 12:
		when = "noon"
	case hour < 18:
		when = text.F("%d in the afternoon", hour-12)
	default:
		when = text.F("%d in the evening", hour-12)
	}
	days := [...]string{"Flintday", "Cogday", "Saltday", "Emberday", "Queensday"}
	c.Actor.Sendf("It is %s, on %s.", when, days[sky.Hours/world.HoursPerDay%len(days)])
	return nil
}

func weather(c *command.Call) error {
	if !c.Actor.Room.Outdoors() {
		return world.Refusal("You cannot see the sky from here.")
	}
	sky := [...]string{"clear", "overcast", "heavy with rain", "split by lightning"}[c.World().Sky.Weather]
	if c.World().Night() {
		c.Actor.Sendf("The night sky is %s.", sky)
	} else {
		c.Actor.Sendf("The sky is %s.", sky)
	}
	return nil
}
