package npc

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/play/magic"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

func hasHabit(mob *world.Character, habit def.Habit) bool {
	return slices.ContainsFunc(mob.Behaviours(), func(b *def.Behaviour) bool { return b.Habit == habit })
}

func isGuard(mob *world.Character) bool {
	return mob.Proto.Assists.Has(def.AssistsGuard) || hasHabit(mob, def.Guards)
}

// followHabit has an idle mob act on one of its behaviours.
func (f *feature) followHabit(mob *world.Character) bool {
	for _, b := range mob.Behaviours() {
		if b.Habit == def.KeepsGates && keepGates(mob) || b.Habit == def.Haunts && fadeByDay(mob) {
			return true
		}
		restless := b.Habit != def.NoHabit || b.Rival != "" || len(b.Blesses) > 0
		if restless && f.rolls.Percent(tuning(mob).HabitChance) && (f.bless(mob, b) || f.brawl(mob, b) || f.indulge(mob, b.Habit)) {
			return true
		}
	}
	return false
}

func (f *feature) indulge(mob *world.Character, habit def.Habit) bool {
	switch habit {
	case def.EatsCorpses:
		return eatCorpse(mob)
	case def.Sweeps:
		// Rubbish is whatever is worth no more than the least of ordinary things.
		return pickUp(mob, func(it *world.Item) bool {
			return it.Proto.Kind != def.KindMoney && it.Proto.Kind != def.KindKey && len(it.Contents) == 0 &&
				it.Cost() <= f.world.Settings.ItemCost.At(0)
		})
	case def.Steals:
		return f.pickPocket(mob)
	case def.Mugs:
		return f.mug(mob)
	case def.KeepsPeace:
		return breakUpFight(mob)
	case def.MendsDoors:
		return mendDoor(mob)
	default:
		return false
	}
}

// someone picks one of those in the mob's room whom it notices and who fit, or nil.
func (f *feature) someone(mob *world.Character, fits func(*world.Character) bool) *world.Character {
	found := slices.DeleteFunc(mob.Room.Occupants(), func(ch *world.Character) bool { return ch == mob || !senses(mob, ch) || !fits(ch) })
	if len(found) == 0 {
		return nil
	}
	return dice.Pick(f.rolls, found)
}

// repertoire lists the skills of a table that the mob is of a level to use.
func (f *feature) repertoire(mob *world.Character, levels map[string]int) []*def.Skill {
	var skills []*def.Skill
	for _, name := range def.ByLevel(levels) {
		if levels[name] <= max(1, mob.FightingLevel()) {
			skills = append(skills, f.world.Skill(name))
		}
	}
	return skills
}

func (f *feature) bless(mob *world.Character, b *def.Behaviour) bool {
	spells := f.repertoire(mob, b.Blesses)
	if len(spells) == 0 {
		return false
	}
	beginner := f.someone(mob, func(ch *world.Character) bool { return ch.IsPlayer() && ch.ECL() <= f.world.Settings.NPC.BeginnerLevel })
	return beginner != nil && magic.MobUses(mob, dice.Pick(f.rolls, spells), beginner)
}

// brawl starts a fight only before an audience, and never under a peacekeeper's eye.
func (f *feature) brawl(mob *world.Character, b *def.Behaviour) bool {
	if b.Rival == "" || mob.Room.PlayerCount() == 0 || f.someone(mob, func(ch *world.Character) bool { return hasHabit(ch, def.KeepsPeace) }) != nil {
		return false
	}
	rival := f.someone(mob, func(ch *world.Character) bool { return idle(ch) && slices.Contains(ch.Proto.Behaviours, b.Rival) })
	if rival == nil || f.world.MayHarm(mob, rival) != nil {
		return false
	}
	world.Act{Actor: mob, Target: rival}.Show("$n spits at $N's feet, and the knives come out.")
	return combat.Attack(mob, rival)
}

func eatCorpse(mob *world.Character) bool {
	for _, it := range mob.Room.Items {
		if it.Proto.Kind == def.KindCorpse && it.Owner == nil {
			world.Act{Actor: mob, Item: it}.Show("$n makes a quick meal of $p.")
			it.Spill()
			it.Destroy()
			return true
		}
	}
	return false
}

func (f *feature) mark(mob *world.Character, fits func(*world.Character) bool) *world.Character {
	return f.someone(mob, func(ch *world.Character) bool {
		return ch.IsPlayer() && ch.Rank() == def.Player && f.world.MayHarm(mob, ch) == nil && fits(ch)
	})
}

func (f *feature) pickPocket(mob *world.Character) bool {
	victim := f.mark(mob, func(ch *world.Character) bool { return ch.Gold() > 0 })
	if victim == nil {
		return false
	}
	act := world.Act{Actor: mob, Target: victim}
	if victim.Awake() && f.rolls.Between(0, mob.Level+victim.ECL()) >= mob.Level {
		act.Show("$N catch{es} $n's hand on its way to $S purse.")
		return true
	}
	magic.Pickpocket(mob, victim, f.rolls.Between(1, 100))
	act.ShowTo(victim, "Your purse feels lighter.")
	return true
}

func (f *feature) mug(mob *world.Character) bool {
	victim := f.mark(mob, func(ch *world.Character) bool {
		return ch.ECL() >= mob.Level && ch.ECL() <= mob.Level+tuning(mob).AggressionGap
	})
	if victim == nil {
		return false
	}
	world.Act{Actor: mob, Target: victim}.Show("$n slashes at $N's purse strings!")
	magic.Pickpocket(mob, victim, f.rolls.Between(1, 100))
	if combat.Attack(mob, victim) && mob.InFight() {
		_ = combat.Flee(mob) // if it cannot, it fights
	}
	return true
}

func breakUpFight(mob *world.Character) bool {
	for _, ch := range mob.Room.Characters {
		if ch.Opponent != nil {
			world.Act{Actor: mob, Target: ch}.Show("$n blows a whistle, and hauls $N out of the fight.")
			ch.LeaveFight()
			return true
		}
	}
	return false
}

func fadeByDay(mob *world.Character) bool {
	if mob.World().Night() {
		return false
	}
	world.Act{Actor: mob}.ShowOnlookers("$n thins in the daylight, and is gone.")
	mob.Remove()
	return true
}

// useSkill has a fighting mob use one of its own or its behaviours' skills, now and then.
func (f *feature) useSkill(mob *world.Character) {
	if mob.Opponent == nil || mob.LagLeft() > 0 || mob.Position != def.Standing {
		return
	}
	skills := slices.DeleteFunc(mob.KnownSkills(), func(s *def.Skill) bool { return s.Kind == def.PassiveSkill })
	for _, b := range mob.Behaviours() {
		skills = append(skills, f.repertoire(mob, b.Fights)...)
	}
	if len(skills) == 0 || !f.rolls.Percent(tuning(mob).SkillChance) {
		return
	}
	dice.Shuffle(f.rolls, skills)
	for _, skill := range skills {
		if magic.MobUses(mob, skill, beneficiary(mob, skill)) {
			return
		}
	}
}

// beneficiary is whom a fighting mob aims a skill at: its foe, or the worst hurt of its party.
func beneficiary(mob *world.Character, skill *def.Skill) *world.Character {
	rescues := skill.Effects[0].Controls(def.ControlRescue)
	if skill.Target != def.TargetAlly && !rescues {
		return mob.Opponent
	}
	return slices.MinFunc(mob.PartyIn(mob.Room), func(a, b *world.Character) int { return a.Percent(world.HP) - b.Percent(world.HP) })
}
