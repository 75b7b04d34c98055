package world

import (
	"slices"

	"fivefold/internal/def"
)

// Affect is a change to a character that runs out.
type Affect struct {
	Name   string // of the skill that caused it, as a rule
	Level  int
	Traits def.Traits
	// PerRound is hit points mended each round or, below 0, lost to Harm.
	PerRound int
	Harm     def.Harm
	// Source is who caused it, if they are known; it is not saved.
	Source *Character
	Bearer *Character
	timer  *Timer
}

// Left is how long the affect still runs; 0 once it has ended.
func (a *Affect) Left() Pulses { return a.timer.Left() }

// Affects lists what is on the character, oldest first.
func (ch *Character) Affects() []*Affect { return slices.Clone(ch.affects) }

// Affect finds an affect by name, or nil.
func (ch *Character) Affect(name string) *Affect {
	if i := slices.IndexFunc(ch.affects, func(a *Affect) bool { return a.Name == name }); i >= 0 {
		return ch.affects[i]
	}
	return nil
}

// AddAffect starts an affect, in place of any of the same name.
func (ch *Character) AddAffect(affect *Affect, span Pulses) {
	if old := ch.Affect(affect.Name); old != nil {
		old.timer.Stop()
		ch.affects = without(ch.affects, old)
	}
	affect.Bearer = ch
	affect.timer = ch.world.After(span, affect.End)
	ch.affects = append(ch.affects, affect)
	ch.Refresh()
	ch.world.Events.AffectAdded.Emit(affect)
}

// End takes the affect off its bearer.
func (a *Affect) End() {
	ch := a.Bearer
	if !slices.Contains(ch.affects, a) {
		return
	}
	a.timer.Stop()
	ch.affects = without(ch.affects, a)
	ch.Refresh()
	ch.world.Events.AffectEnded.Emit(a)
}

// EndAffects ends each affect that gives one of these states, and reports whether any did.
func (ch *Character) EndAffects(status def.Status) (ended bool) {
	if !ch.Has(status) {
		return false
	}
	for _, affect := range ch.Affects() {
		if affect.Traits.Status.Has(status) {
			affect.End()
			ended = true
		}
	}
	return ended
}

// Sicken poisons a character through food, drink or a blade, unless it is immune.
func (ch *Character) Sicken(level int) {
	if ch.traits.Immune.Has(def.Poison) {
		return
	}
	Act{Actor: ch}.Show("<bad>$n turn[s] a sickly colour.</>")
	affect := &Affect{Name: "poisoning", Level: level, Traits: def.Traits{Status: def.Poisoned}}
	ch.AddAffect(affect, ch.world.Hours(ch.world.Settings.Recovery.PoisonHours))
}

// Consume has the character swallow an item, with whatever is in it.
func (ch *Character) Consume(food *Item) {
	food.Destroy()
	if food.Flags.Has(def.Tainted) {
		ch.Sicken(food.Level)
	}
	ch.world.Events.Ate.Emit(Meal{Who: ch, Food: food})
}
