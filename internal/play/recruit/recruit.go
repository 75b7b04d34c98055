// Package recruit lets players capture defeated creatures, field them and feed
// them. It knows nothing of combat: it hears of a defeat, whatever caused it.
//
// Another package extends it through [RegistryOf], with a [Condition] on capture
// or a [Behaviour] for every recruit.
package recruit

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Recruit is a captured creature. Its Owner is the player whose roster it is on.
type Recruit struct {
	*world.Character
	// Properties is the saved state of its behaviours. Each should start its keys with its own name.
	Properties map[string]int
	InParty    bool
	Stabled    bool
}

// Condition can forbid a capture.
type Condition interface {
	// Allows returns nil, or the reason against as a sentence for the victor.
	Allows(victor, enemy *world.Character) error
}

// Behaviour is something that goes on in every recruit, in the party or not.
type Behaviour interface {
	// SetUp is called at capture.
	SetUp(*Recruit)
	// Tick is called each game hour while the owner is playing.
	Tick(*Recruit)
	// Remove is called when the recruit leaves the roster for good.
	Remove(*Recruit)
}

// Registry is one game's conditions and behaviours, and the events of its rosters.
type Registry struct {
	// Joined and Left tell of a recruit's joining a roster, and leaving it for good.
	Joined, Left world.Event[*Recruit]

	conditions []Condition
	behaviours []Behaviour
	rosters    world.Set[*roster] // of the players in the world who have recruits
	strays     world.Set[*roster] // whose parties may have been parted from their owners
}

// RegistryOf is a game's registry. A feature may use it before or after [Install].
func RegistryOf(w *world.World) *Registry { return world.Part[Registry](w) }

// AddCondition puts a condition after those there are.
func (r *Registry) AddCondition(c Condition) { r.conditions = append(r.conditions, c) }

// AddBehaviour puts a behaviour after those there are.
func (r *Registry) AddBehaviour(b Behaviour) { r.behaviours = append(r.behaviours, b) }

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	registry := RegistryOf(w)
	registry.AddCondition(knowsSkill("slave_master"))
	registry.AddBehaviour(nutrition{})
	w.Hooks.Defeat.Add(world.Usual, registry.defeated)
	w.Events.Considered.On(registry.considered)
	installRoster(w)
	installParty(w)
	installNutrition(w)
	w.Events.Hour.On(func(*world.World) { registry.tick() })

	commands := []command.Command{
		{Name: "recruits", Aliases: []string{"roster", "party"}, Usage: " | RECRUIT | add RECRUIT | remove RECRUIT", Summary: "List your recruits, or look one over.", Run: recruits},
		{Name: "field", Usage: "RECRUIT", Summary: "Bring a recruit into your party.", NeedsArgs: true, Run: onRecruit(field)},
		{Name: "bench", Usage: "RECRUIT", Summary: "Take a recruit out of your party. It travels with the baggage.", NeedsArgs: true, Run: onRecruit(bench)},
		{Name: "feed", Usage: "RECRUIT [FOOD] | all [FOOD]", Summary: "Feed a recruit from your pack.", NeedsArgs: true, Run: feed},
		{Name: "autofeed", Usage: "[on|off]", Summary: "Have hungry recruits help themselves from your pack.", Run: autofeed,
			Setting: func(ch *world.Character) string { return command.OnOff(rosterOf(ch).autofeed) }},
		{Name: "name", Usage: "RECRUIT NAME", Summary: "Give a recruit a name.", NeedsArgs: true, Run: withRecruit(christen)},
		{Name: "arm", Usage: "RECRUIT THING", Summary: "Hand a recruit something to wear, wield or carry.", NeedsArgs: true, Peaceful: true, Run: withRecruit(arm)},
		{Name: "strip", Usage: "RECRUIT [THING]", Summary: "Take something back from a recruit, or everything.", NeedsArgs: true, Peaceful: true, Run: withRecruit(strip)},
		{Name: "stable", Usage: "RECRUIT", Summary: "Board a recruit at a stable, where it is kept fed.", NeedsArgs: true, Run: onRecruit(stable)},
		{Name: "unstable", Aliases: []string{"collect"}, Usage: "RECRUIT", Summary: "Fetch a recruit back, at any stable.", NeedsArgs: true, Run: onRecruit(unstable)},
		{Name: "release", Usage: "RECRUIT", Summary: "Let a recruit go for good. It leaves you its belongings.", NeedsArgs: true, Whole: true, Run: onRecruit(release)},
	}
	for i, c := range commands {
		c.PlayersOnly, c.Priority = true, command.Rare
		if i > 0 {
			c.Position = def.Resting
		}
		t.Add("Recruits", c)
	}
}

func (r *Registry) tick() {
	var recruits []*Recruit // a copy, since one may leave its roster on the way
	for _, roster := range r.rosters.Snapshot() {
		if !roster.owner.Linked() {
			continue
		}
		recruits = append(recruits[:0], roster.recruits...)
		for _, recruit := range recruits {
			for _, behaviour := range r.behaviours {
				if !recruit.Removed() {
					behaviour.Tick(recruit)
				}
			}
		}
	}
}

// Of lists a player's recruits, oldest first. The list must not be changed.
func Of(owner *world.Character) []*Recruit {
	if r := world.Peek[roster](owner); r != nil {
		return r.recruits
	}
	return nil
}

// As is the recruit that a character is, or nil.
func As(ch *world.Character) *Recruit { return world.Peek[Recruit](ch) }
