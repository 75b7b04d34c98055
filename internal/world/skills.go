package world

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/class"
)

// Learned is the percentage at which the character knows a skill.
func (ch *Character) Learned(skill string) int {
	if ch.Race != nil {
		if level, innate := ch.Race.Skills[skill]; innate && ch.Level >= level {
			return 100
		}
	}
	return ch.skills[skill]
}

// Learn sets the percentage at which the character knows a skill.
func (ch *Character) Learn(skill string, percent int) {
	if ch.skills == nil {
		ch.skills = map[string]int{}
	}
	if (ch.skills[skill] > 0) != (percent > 0) {
		ch.forgetKnown()
	}
	ch.skills[skill] = percent
	if percent == 0 {
		delete(ch.skills, skill)
	}
	ch.Refresh()
	ch.Changed()
}

// knowledge is a character's known skills, which are dear to list and asked for at every cast and affect.
type knowledge struct {
	skills []*def.Skill
	// It holds while these are as they were, and nothing is learned or forgotten.
	defs  *def.Game
	race  *def.Race
	level int
}

// KnownSkills lists the skills that the character knows at all, in the game's order.
func (ch *Character) KnownSkills() []*def.Skill { return slices.Clone(ch.knownSkills()) }

func (ch *Character) knownSkills() []*def.Skill {
	if len(ch.skills) == 0 && ch.Race == nil {
		return nil
	}
	k, defs := Part[knowledge](ch), ch.world.Defs
	if k.defs != defs || k.race != ch.Race || k.level != ch.Level {
		*k = knowledge{defs: defs, race: ch.Race, level: ch.Level}
		for _, skill := range defs.Skills {
			if ch.Learned(skill.Name) > 0 {
				k.skills = append(k.skills, skill)
			}
		}
	}
	return k.skills
}

func (ch *Character) forgetKnown() { *Part[knowledge](ch) = knowledge{} }

// Exercise notes a use of a skill, from which the character may learn.
func (ch *Character) Exercise(skill string) {
	ch.world.Events.Used.Emit(SkillUse{Who: ch, Skill: skill})
}

// Talents lists the passive skills at work now that give something of one kind.
func (ch *Character) Talents(kind func(*def.Passive) int) []*def.Skill {
	var talents []*def.Skill
	for _, skill := range ch.passives {
		if kind(skill.Passive) != 0 && ch.Meets(skill.Needs) == nil {
			talents = append(talents, skill)
		}
	}
	return talents
}

// Talent sums what the character's passive skills give of one kind.
func (ch *Character) Talent(kind func(*def.Passive) int) int {
	sum := 0
	for _, skill := range ch.Talents(kind) {
		sum += kind(skill.Passive) * ch.Learned(skill.Name)
	}
	return sum / 100
}

// WieldsTwo reports whether the character may hold a weapon in each hand.
func (ch *Character) WieldsTwo() bool {
	return slices.ContainsFunc(ch.passives, func(skill *def.Skill) bool { return skill.Passive.OffHand })
}

// Meets says which of a skill's conditions on its user does not hold, or returns nil.
func (ch *Character) Meets(needs def.Needs) error {
	outdoors := ch.Room != nil && ch.Room.Outdoors()
	switch {
	case needs.Has(def.NeedsFight) && !ch.InFight():
		return Refusal("That works only in a fight.")
	case needs.Has(def.NeedsPeace) && ch.InFight():
		return Refusal("You cannot do that in the middle of a fight.")
	case needs.Has(def.NeedsOutdoors|def.NeedsRain) && !outdoors:
		return Refusal("You need open sky for that.")
	case needs.Has(def.NeedsRain) && ch.world.Sky.Weather < Raining:
		return Refusal("You need foul weather for that.")
	case needs.Has(def.NeedsHiding) && !ch.Has(def.Hidden|def.Invisible):
		return Refusal("You must be hidden or invisible for that.")
	}
	return ch.equippedFor(needs)
}

func (ch *Character) equippedFor(needs def.Needs) error {
	weapon := ch.Weapon(def.SlotWield)
	natural := ch.Proto != nil // a mob makes do with what it was born with
	switch {
	case needs.Has(def.NeedsWeapon) && weapon == nil && !natural:
		return Refusal("You need to wield a weapon for that.")
	case needs.Has(def.NeedsDagger) && !natural && (weapon == nil || weapon.Proto.Weapon.Class != def.Dagger):
		return Refusal("You need to wield a dagger for that.")
	case needs.Has(def.NeedsShield) && ch.worn[def.SlotShield] == nil:
		return Refusal("You need a shield for that.")
	case needs.Has(def.NeedsBareHands) && weapon != nil:
		return Refusal("You need bare hands for that.")
	}
	return nil
}

// ExerciseTalents notes a use of each passive skill that gives something of one kind.
func (ch *Character) ExerciseTalents(kind func(*def.Passive) int) {
	for _, skill := range ch.Talents(kind) {
		ch.Exercise(skill.Name)
	}
}

// ManaCost is the mana that a skill takes from the character. A spell is dearer while it is new.
func (ch *Character) ManaCost(skill *def.Skill) int {
	if access, held := ch.Access(skill.Name); held && skill.Kind == def.Spell {
		return class.SpellCost(&ch.world.Settings.Magic, skill.Mana, access.Beyond)
	}
	return skill.Mana
}
