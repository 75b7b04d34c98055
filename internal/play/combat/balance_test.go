package combat_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/play/advance"
	"fivefold/internal/world"
)

const arena = `
name: Arena
start: gate
rooms:
  - {id: gate, name: The Gate, exits: {north: pit}}
  - {id: pit, name: The Pit}
mobs:
  - {id: foe, name: a foe, level: 1}
items:
  - {id: sword, name: a sword, weapon: sword}
  - {id: dagger, name: a dagger, weapon: dagger}
  - {id: body, name: a coat, kind: armour, wear: body}
  - {id: head, name: a helm, kind: armour, wear: head}
  - {id: legs, name: some greaves, kind: armour, wear: legs}
  - {id: feet, name: some boots, kind: armour, wear: feet}
  - {id: hands, name: some gloves, kind: armour, wear: hands}
`

// TestAnEvenFight holds the curves in configs/base.level to their promise for a
// warrior, and with -v prints every base class's figures.
func TestAnEvenFight(t *testing.T) {
	defs := gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/arena.yaml": arena})})
	for _, class := range []string{"Warrior", "Thief", "Martial Artist", "Cleric", "Mage"} {
		for _, level := range []int{1, 10, 50, 150, 240} {
			t.Run(fmt.Sprintf("%s/%d", class, level), func(t *testing.T) {
				got := measure(t, defs, class, level)
				t.Logf("%.1f rounds, %.0f%% of hit points, %.0f%% lost", got.rounds, got.cost, got.lost)
				if class == "Warrior" && (got.rounds < 6 || got.rounds > 10 || got.cost < 25 || got.cost > 42) {
					t.Error("want 6 to 10 rounds, and about a third of the hit points")
				}
				if got.lost > 25 {
					t.Error("every class should win three even fights in four")
				}
			})
		}
	}
}

// figures are means over many fights; cost and lost are percentages.
type figures struct{ rounds, cost, lost float64 }

func measure(t *testing.T, defs *def.Game, class string, level int) (mean figures) {
	const fights = 100
	g := gametest.New(t, defs)
	w := g.World()
	hero := ordinaryHero(g, class, level)
	w.Hooks.Defeat.Add(world.First, func(d *world.Defeat) error {
		if d.Victim == hero {
			return world.ErrSpared
		}
		return nil
	})
	attacks := attacksOf(hero)
	for range fights {
		hero.MoveTo(w.Room("arena:pit"))
		foe := w.NewMob(defs.Mobs["arena:foe"], w.Settings)
		foe.SizeTo(level)
		foe.Refill()
		foe.MoveTo(hero.Room)
		world.Part[world.Worthless](foe)
		start := w.Now()
		for hero.Awake() && hero.Beside(foe) {
			if hero.LagLeft() == 0 {
				attack(g, hero, attacks)
			}
			w.Pulse(func(run func()) { run() })
		}
		mean.rounds += float64(w.Now()-start) / float64(w.Rounds(1)) / fights
		mean.cost += float64(100-hero.Percent(world.HP)) / fights
		if !foe.Removed() {
			mean.lost += 100.0 / fights
		}
		foe.Remove()
		// A minute's rest lets cooldowns run out.
		hero.Refill()
		for range 60 * world.Second {
			w.Pulse(func(run func()) { run() })
		}
		g.AsStaff("Hero", "restore self")
		hero.Position = def.Standing
		g.Drain()
	}
	return mean
}

// ordinaryHero has every skill of its level practised, and plain gear of that level.
func ordinaryHero(g *gametest.Game, class string, level int) *world.Character {
	hero := g.Create("Hero", "human", class)
	advance.ToLevel(hero, level)
	for skill, at := range hero.Class().Skills {
		if at <= level {
			hero.Learn(skill, hero.Class().Adept)
		}
	}
	gear := []string{"body", "head", "legs", "feet", "hands"}
	switch class {
	case "Thief":
		gear = append(gear, "dagger")
	case "Warrior", "Cleric", "Mage":
		gear = append(gear, "sword")
	}
	for _, id := range gear {
		hero.Outfit([]*def.ItemSpawn{{Item: def.NewRef("arena", id), Level: level, Count: 1}}, nil)
	}
	return hero
}

// attacksOf lists the skills that do harm, the most for their lag first.
func attacksOf(ch *world.Character) []*def.Skill {
	s := ch.World().Settings
	worth := func(skill *def.Skill) (sum int) {
		for _, e := range skill.Effects {
			if d := e.Damage; d != nil && (e.Only == 0 || e.Only == def.OnlyLiving) {
				sum += d.Hits * (d.Power*s.SpellDamage.At(ch.Level) + d.Weapon*s.WeaponDamage.At(ch.Level))
			}
		}
		return sum / max(skill.Lag, 1)
	}
	attacks := slices.DeleteFunc(ch.KnownSkills(), func(skill *def.Skill) bool { return !skill.Target.Hostile() || worth(skill) == 0 })
	slices.SortStableFunc(attacks, func(a, b *def.Skill) int { return cmp.Compare(worth(b), worth(a)) })
	return attacks
}

// attack uses the best skill that is ready and can be paid for, or else plain blows.
func attack(g *gametest.Game, ch *world.Character, attacks []*def.Skill) {
	table := g.Engine.Commands()
	for _, skill := range attacks {
		line := skill.Command + " foe"
		if skill.Kind == def.Spell {
			line = "cast '" + skill.Name + "' foe"
		}
		if table.Try(ch, line) == nil {
			return
		}
	}
	if ch.Opponent == nil {
		table.Run(ch, "kill foe")
	}
}
