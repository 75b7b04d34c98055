package combat_test

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/play/combat"
	"fivefold/internal/world"
)

// facing puts a warrior and a mob of level 1 in one room.
func facing(t *testing.T) (hero, foe *world.Character) {
	g := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/arena.yaml": arena})}))
	w := g.World()
	hero, foe = g.Create("Hero", "human", "warrior"), w.NewMob(w.Defs.Mobs["arena:foe"], w.Settings)
	hero.MoveTo(w.Room("arena:pit"))
	foe.MoveTo(hero.Room)
	return hero, foe
}

func afflict(ch *world.Character, status def.Status) {
	ch.AddAffect(&world.Affect{Name: "test", Traits: def.Traits{Status: status}}, 100)
}

func TestDefence(t *testing.T) {
	for name, c := range map[string]struct {
		prepare func(hero, foe *world.Character)
		want    int
	}{
		"usual":          {func(_, _ *world.Character) {}, 410},
		"sitting":        {func(_, foe *world.Character) { foe.Position = def.Sitting }, 350},
		"held":           {func(_, foe *world.Character) { afflict(foe, def.Held) }, 350},
		"blind":          {func(_, foe *world.Character) { afflict(foe, def.Blind) }, 350},
		"blind attacker": {func(hero, _ *world.Character) { afflict(hero, def.Blind) }, 470},
		"nimble":         {func(_, foe *world.Character) { foe.SetBase(def.Dexterity, 18) }, 440},
	} {
		hero, foe := facing(t)
		c.prepare(hero, foe)
		if got := combat.Defence(foe, hero); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestABlowThatWakesAMobStillCountsAsTakingPart(t *testing.T) {
	hero, foe := facing(t)
	hero.Level = 40
	afflict(foe, def.Asleep)
	hero.World().Strike(world.Blow{Attacker: hero, Victim: foe, Amount: 1})
	if got := foe.StrongestFoe(); got != 40 {
		t.Errorf("the strongest foe is level %d, want 40", got)
	}
}

func TestTheHeldAndTheBerserkCannotFlee(t *testing.T) {
	for status, want := range map[def.Status]world.Refusal{def.Held: "You are held fast.", def.Berserk: "You are too far gone in fury to run."} {
		hero, foe := facing(t)
		hero.Provoke(foe)
		afflict(hero, status)
		if err := combat.Flee(hero); err == nil || err.Error() != string(want) || !hero.Beside(foe) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
