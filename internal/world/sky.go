package world

import "fivefold/internal/text"

// HoursPerDay is the length of the game's day.
const HoursPerDay = 24

// Sky is the time of day and the weather, which are the same everywhere.
type Sky struct {
	Hours   int // since the first midnight
	Weather Weather
}

// Weather runs from fair to foul.
type Weather int

// The weathers.
const (
	Clear Weather = iota
	Cloudy
	Raining
	Stormy
)

// Hour is the hour of the day, 0 to 23.
func (s *Sky) Hour() int { return s.Hours % HoursPerDay }

// Night reports whether the sun is down.
func (w *World) Night() bool {
	hour := w.Sky.Hour()
	return hour < w.Settings.Clock.Sunrise || hour >= w.Settings.Clock.Sunset
}

func (w *World) passHour() {
	w.Sky.Hours++
	w.Events.Hour.emitGuarded(&w.clock, w)
}

// TurnWeather makes the weather one step fouler, or fairer, if it can be.
func (w *World) TurnWeather(fouler bool) {
	switch {
	case fouler && w.Sky.Weather < Stormy:
		w.Sky.Weather++
		w.SendOutdoors([...]text.Text{Cloudy: "Clouds gather overhead.", Raining: "It begins to rain.",
			Stormy: "Thunder rolls, and the rain comes down in sheets."}[w.Sky.Weather])
	case !fouler && w.Sky.Weather > Clear:
		w.Sky.Weather--
		w.SendOutdoors([...]text.Text{Clear: "The clouds break up and drift away.", Cloudy: "The rain thins and stops.",
			Raining: "The thunder moves off into the distance."}[w.Sky.Weather])
	}
}
