package world

import "fivefold/internal/def"

// MayHarm is the one rule on who may harm whom, by any means. The attacker is
// nil for a trap or the elements, and need not be in the victim's room.
func (w *World) MayHarm(attacker, victim *Character) error {
	act := Act{Actor: attacker, Target: victim}
	switch {
	case victim.Room == nil:
		return Refusal("They are not here.")
	case victim.Room.Flags.Has(def.Safe):
		return Refusal("This is a place of peace: nobody can be harmed here.")
	case victim.Protected():
		return Refuse("%s is under protection, and cannot be harmed.", victim.Name)
	case attacker == nil || attacker == victim:
		return nil
	case attacker.Protected():
		return Refusal("You are above brawling.")
	}
	striker, struck := attacker.Principal(), victim.Principal()
	switch {
	case striker == struck:
		return act.Refuse("$N is on your side.")
	case striker.IsPlayer() && struck.IsPlayer() && (!striker.Player.Duelling || !struck.Player.Duelling):
		return Refusal("Players and their followers can be harmed only if both players have typed 'pvp on'.")
	}
	return w.Hooks.MayHarm.Run(Harming{Attacker: attacker, Victim: victim})
}

// Protected reports whether the character is a mob whose job keeps it from harm.
func (ch *Character) Protected() bool {
	if ch.Proto == nil || ch.Master != nil {
		return false
	}
	return ch.Proto.Shop != nil || ch.Is(def.Protected|def.Trainer|def.Teacher|def.Healer|def.Pet)
}

// InFight reports whether the character is fighting or being fought.
func (ch *Character) InFight() bool { return ch.Opponent != nil || ch.attackers > 0 }

// Fight turns the character on an opponent in its room; nil lowers its guard.
func (ch *Character) Fight(opponent *Character) {
	if ch.Opponent != nil {
		ch.Opponent.attackers--
	}
	ch.Opponent = opponent
	if opponent != nil {
		opponent.attackers++
		ch.world.Events.FightStarted.Emit(ch)
	}
}

// Attackers lists those who are fighting the character.
func (ch *Character) Attackers() []*Character {
	if ch.attackers == 0 {
		return nil
	}
	var attackers []*Character
	for _, other := range ch.Room.Characters {
		if other.Opponent == ch {
			attackers = append(attackers, other)
		}
	}
	return attackers
}

// LeaveFight stops the character fighting and being fought. Its attackers turn
// on whoever else is fighting them.
func (ch *Character) LeaveFight() {
	ch.Fight(nil)
	for _, attacker := range ch.Attackers() {
		attacker.Fight(nil)
		if others := attacker.Attackers(); len(others) > 0 {
			attacker.Fight(others[0])
		}
	}
}

// Provoke starts a fight between two in one room, as far as each is able and free.
func (ch *Character) Provoke(victim *Character) {
	if ch == victim || !ch.Beside(victim) {
		return
	}
	ch.EndAffects(def.Hidden | def.Invisible)
	victim.Rouse()
	for _, pair := range [...][2]*Character{{ch, victim}, {victim, ch}} {
		if fighter, foe := pair[0], pair[1]; fighter.Opponent == nil && fighter.Awake() {
			fighter.Position, fighter.Seat = def.Standing, nil
			fighter.Fight(foe)
		}
	}
}

// Rouse wakes a sleeper, even from an enchanted sleep.
func (ch *Character) Rouse() {
	ch.EndAffects(def.Asleep | def.Calm | def.Hidden)
	if ch.Position == def.Sleeping {
		ch.Position = def.Resting
	}
}
