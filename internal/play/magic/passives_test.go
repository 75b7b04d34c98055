package magic_test

import (
	"reflect"
	"slices"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// measures plays something that each field of a passive should make go better, and scores it.
var measures = map[string]func(*stage) int{
	"ExtraAttack": func(s *stage) int { s.fightRound(); return len(s.blowsOn(s.foe)) },
	"Avoid":       func(s *stage) int { s.fightRound(); return -len(s.blowsOn(s.user)) },
	"Counter":     func(s *stage) int { s.user.Learn("dodge", 100); s.fightRound(); return len(s.blowsOn(s.foe)) },
	"Critical":    damageDealt,
	"Damage":      damageDealt,
	"Unarmed":     damageDealt,
	"Absorb":      func(s *stage) int { s.fightRound(); return s.user.Left(world.HP) },
	"SpellPower": func(s *stage) int {
		s.user.Learn("magic missile", 100)
		s.Do("Alda", "cast magic missile dummy")
		return -s.foe.Left(world.HP)
	},
	"Healing":    func(s *stage) int { s.Pass(s.World().Hours(1)); return s.user.Left(world.HP) },
	"Meditation": func(s *stage) int { s.Pass(s.World().Hours(1)); return s.user.Left(world.Mana) },
	"Haggle": func(s *stage) int {
		s.mob("stage:grocer")
		s.user.AddGold(stagePool)
		s.Do("Alda", "buy sword")
		return s.user.Gold()
	},
	"Escape": func(s *stage) int {
		s.user.Provoke(s.foe)
		s.roll("combat", s.Defs.Settings.Combat.FleeChance+1)
		s.Do("Alda", "flee")
		return -len(s.foe.Room.Characters)
	},
	"OffHand": func(s *stage) int {
		s.meetNeeds(def.NeedsWeapon)
		s.give(s.user, "dagger")
		s.Do("Alda", "offhand dagger")
		s.fightRound()
		return len(s.blowsOn(s.foe))
	},
}

func damageDealt(s *stage) int {
	s.fightRound()
	return -s.foe.Left(world.HP)
}

func (s *stage) fightRound() {
	s.user.Provoke(s.foe)
	s.Pass(s.World().Rounds(1))
	for _, heard := range s.Drain() {
		s.expect(!debris.MatchString(heard.Line), "%q is garbled", heard.Line)
	}
}

func (s *stage) blowsOn(victim *world.Character) []world.Blow {
	return slices.DeleteFunc(slices.Clone(s.blows), func(blow world.Blow) bool { return blow.Victim != victim })
}

// without is the game with one field of a passive skill struck out.
func without(defs *def.Game, skill *def.Skill, field string) *def.Game {
	game, weaker, passive := *defs, *skill, *skill.Passive
	reflect.ValueOf(&passive).Elem().FieldByName(field).SetZero()
	weaker.Passive, game.Skills = &passive, slices.Clone(defs.Skills)
	game.Skills[slices.Index(defs.Skills, skill)] = &weaker
	return &game
}

// TestEveryPassive plays the same scene with and without each thing that a passive promises.
func TestEveryPassive(t *testing.T) {
	defs := stageGame(t)
	for _, skill := range shippedSkills(defs) {
		if skill.Passive == nil {
			continue
		}
		t.Run(skill.Name, func(t *testing.T) {
			t.Parallel()
			passive := reflect.ValueOf(*skill.Passive)
			if passive.IsZero() {
				t.Error("it promises nothing")
			}
			for field, value := range passive.Fields() {
				if value.IsZero() {
					continue
				}
				with, lacking := newStage(t, defs, skill), newStage(t, without(defs, skill, field.Name), skill)
				switch measure := measures[field.Name]; {
				case field.Name == "Boon":
					with.expectTraits(with.user, skill.Passive.At(stageLevel, 100), statsOf(lacking.user))
				case measure == nil:
					t.Errorf("this test cannot check %s", field.Name)
				default:
					better, worse := measure(with), measure(lacking)
					with.expect(better > worse, "%s scores %d, and %d without it", field.Name, better, worse)
				}
			}
		})
	}
}
