package magic_test

import (
	"path"
	"regexp"
	"slices"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

func TestTranscripts(t *testing.T) { gametest.Transcripts(t) }

const (
	stageLevel = 100
	stagePool  = 100_000
)

const stageArea = `
name: Stage
start: home
rooms:
  - {id: home, name: Home, exits: {east: yard}}
  - {id: yard, name: The Yard, terrain: city, exits: {north: {to: vault, door: locked}, east: lane}}
  - {id: vault, name: The Vault}
  - {id: lane, name: The Lane}
mobs:
  - {id: dummy, name: a dummy, level: 100, sex: male, hp: 1000000, damage: 200, flags: sentinel, bonuses: {saves: -100}}
  - {id: grocer, name: the grocer, level: 1, shop: {sells: sword}}
items:
  - {id: sword, name: a sword, weapon: sword, level: 100}
  - {id: dagger, name: a dagger, weapon: dagger, level: 100}
  - {id: shield, name: a shield, kind: armour, wear: shield}
  - {id: weapon, name: a trinket, kind: weapon}
  - {id: armour, name: a trinket, kind: armour}
  - {id: drink, name: a trinket, kind: drink}
  - {id: wand, name: a trinket, magic: {spells: armour, charges: 3}}
`

// stageOptions leave no least chance, so that a roll of 1 always hits and never saves.
func stageOptions(t *testing.T) load.Options {
	return load.Options{Game: gametest.Files(t, map[string]string{
		"areas/stage.yaml": stageArea, "configs/normal.level": "#combat.MinChance 0\n",
	})}
}

func stageGame(t *testing.T) *def.Game { return gametest.Load(t, stageOptions(t)) }

// shippedSkills leaves out the crafts, which other features read and test.
func shippedSkills(defs *def.Game) []*def.Skill {
	return slices.DeleteFunc(slices.Clone(defs.Skills), func(s *def.Skill) bool { return path.Base(s.Pos.File) == "crafts.yaml" })
}

// debris matches what is left of a template or a format that went wrong.
var debris = regexp.MustCompile(`[$|{}<>]|%!|\[e?s\]|0x[0-9a-f]|map\[|\(\)| [.,;:]|\S  +[a-z]+\.$|\bYourself\b`)

// stage is a yard in which Alda knows one skill in full and has what it needs,
// with her friend Bram and a dummy. All are at half strength.
type stage struct {
	*gametest.Game
	t                 *testing.T
	skill             *def.Skill
	user, friend, foe *world.Character
	blows             []world.Blow
}

func newStage(t *testing.T, defs *def.Game, skill *def.Skill) *stage {
	s := &stage{Game: gametest.New(t, defs), t: t, skill: skill}
	w := s.World()
	s.user, s.friend, s.foe = s.player("Alda"), s.player("Bram"), s.mob("stage:dummy")
	s.friend.Follow(s.user)
	s.friend.Grouped = true
	s.user.Learn(skill.Name, 100)
	for _, ch := range []*world.Character{s.user, s.friend, s.foe} {
		for _, pool := range pools {
			ch.Set(pool, ch.Max(pool)/2)
		}
	}
	s.meetNeeds(skill.Needs)
	s.roll("magic", 1)
	s.roll("combat", 1)
	w.Events.Damaged.On(func(blow *world.Blow) { s.blows = append(s.blows, *blow) })
	return s
}

var pools = []world.Pool{world.HP, world.Mana, world.Moves}

func (s *stage) roll(stream string, always int) {
	s.World().Dice(stream).Script(slices.Repeat([]int{always}, 200)...)
}

func (s *stage) room(id string) *world.Room { return s.World().Room(def.NewRef("stage", id)) }

func (s *stage) player(name string) *world.Character {
	ch := s.Create(name, "human", "mage")
	ch.Learn("focus", 0) // so that each effect is seen at its stated strength
	ch.Level = stageLevel
	ch.SetBase(def.Saves, -100)
	for _, pool := range pools {
		ch.SetBase(pool.Stat(), stagePool)
	}
	ch.MoveTo(s.room("yard"))
	return ch
}

func (s *stage) mob(ref def.Ref) *world.Character {
	mob := s.World().NewMob(s.Defs.Mobs[ref], s.Defs.Settings)
	mob.MoveTo(s.room("yard"))
	return mob
}

func (s *stage) give(ch *world.Character, id string) *world.Item {
	proto := s.Defs.Items[def.NewRef("stage", id)]
	if proto == nil {
		s.t.Fatalf("the stage has no %s", id)
	}
	it := s.World().NewItem(proto, 0)
	it.GiveTo(ch)
	return it
}

func (s *stage) meetNeeds(needs def.Needs) {
	switch {
	case needs.Has(def.NeedsDagger):
		s.give(s.user, "dagger").Wear(def.SlotWield)
	case needs.Has(def.NeedsWeapon):
		s.give(s.user, "sword").Wear(def.SlotWield)
	}
	if needs.Has(def.NeedsShield) {
		s.give(s.user, "shield").Wear(def.SlotShield)
	}
	if needs.Has(def.NeedsFight) {
		s.user.Provoke(s.foe)
	}
	if needs.Has(def.NeedsRain) {
		s.World().Sky.Weather = world.Raining
	}
	if needs.Has(def.NeedsHiding) {
		s.user.AddAffect(&world.Affect{Name: "shade", Traits: def.Traits{Status: def.Hidden}}, s.World().Hours(1))
	}
	if needs.Has(def.NeedsWounded) {
		s.foe.Set(world.HP, s.foe.Max(world.HP)/4)
	}
}

func (s *stage) expect(holds bool, format string, args ...any) {
	s.t.Helper()
	if !holds {
		s.t.Errorf(format, args...)
	}
}

// expectTraits fails unless a character has these traits, on top of the stats that it had.
func (s *stage) expectTraits(ch *world.Character, want def.Traits, before [def.StatCount]int) {
	s.t.Helper()
	got := ch.Traits()
	s.expect(want.Status&^got.Status == 0 && want.Resists&^got.Resists|want.Immune&^got.Immune|want.Vulnerable&^got.Vulnerable == 0,
		"%s has %v, want %v", ch.Name, got.Describe(), want.Describe())
	for stat, bonus := range want.Bonuses {
		s.expect(ch.Stat(stat) == before[stat]+bonus, "%s went from %d to %d, want %+d", stat, before[stat], ch.Stat(stat), bonus)
	}
	s.expect(len(want.Describe()) > 0, "it gives nothing")
}

func statsOf(ch *world.Character) (stats [def.StatCount]int) {
	for stat := range def.StatCount {
		stats[stat] = ch.Stat(stat)
	}
	return stats
}
