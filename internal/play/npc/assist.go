package npc

import (
	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/world"
)

func (f *feature) fightRound(fighters []*world.Character) {
	for _, ch := range fighters {
		if ch.Opponent == nil {
			f.fighters.Remove(ch)
			continue
		}
		for _, mob := range ch.Room.Occupants() {
			if idle(mob) && !mob.Has(def.Calm) && sidesWith(mob, ch) && f.rolls.Percent(tuning(mob).AssistChance) {
				_ = combat.Join(mob, ch) // one that may not fight looks on
			}
		}
		if ch.Proto != nil {
			f.useSkill(ch)
		}
	}
}

// sidesWith reports whether an onlooking mob takes a fighter's part.
func sidesWith(mob, fighter *world.Character) bool {
	foe, assists := fighter.Opponent, mob.Proto.Assists
	switch {
	case !senses(mob, foe):
		return false
	case fighter.Principal().IsPlayer():
		guards := isGuard(mob) && !fighter.Evil() && (foe.Evil() || foe.Is(def.Aggressive))
		return foe.Proto != nil && foe.Master == nil && foe.Proto != mob.Proto && (guards || assists.Has(def.AssistsPlayers))
	case !foe.Principal().IsPlayer():
		return false
	}
	ally := fighter.Proto
	return assists.Has(def.AssistsAll) ||
		ally.Faction != "" && ally.Faction == mob.Proto.Faction ||
		assists.Has(def.AssistsKin) && ally.ID == mob.Proto.ID ||
		assists.Has(def.AssistsRace) && ally.Race != "" && ally.Race == mob.Proto.Race ||
		assists.Has(def.AssistsAlignment) && mob.Good() == fighter.Good() && mob.Evil() == fighter.Evil() ||
		isGuard(mob) && (fighter.Good() || isGuard(fighter))
}
