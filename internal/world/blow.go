package world

import (
	"cmp"
	"errors"

	"fivefold/internal/def"
	"fivefold/internal/rules/melee"
	"fivefold/internal/text"
)

// Blow is damage on its way to a victim, from any source.
type Blow struct {
	// Attacker is nil for a trap or the elements, and may be far away or gone.
	Attacker, Victim *Character
	Amount           int
	Harm             def.Harm
	Noun             text.Text // "slash"; with no attacker at hand, it reads "The slash"
	// Told replaces the usual line, for harm that is no blow: "$N {bleed|bleeds}."
	Told      text.Template
	Melee     bool // struck at arm's length
	Unnoticed bool // starts no fight
	Routine   bool // one of a round's ordinary blows; see [Act]
}

// Defeat is a character brought to its end.
type Defeat struct {
	Victim *Character
	Victor *Character // who struck the last blow; may be nil
	Room   *Room
	// Spared says that a hook kept the victim alive, by returning [ErrSpared].
	Spared bool
	// Claimed says that a hook has taken the victim: it leaves its loot, but no body.
	Claimed bool
	// Remains is the corpse, once there is one.
	Remains *Item
}

// ErrSpared is what a defeat hook returns to say that it has dealt with the victim alive.
var ErrSpared = errors.New("spared")

// Strike deals a blow, if the rule on harm allows it, and returns the damage done.
func (w *World) Strike(blow Blow) int {
	victim := blow.Victim
	if w.MayHarm(blow.Attacker, victim) != nil {
		return 0
	}
	if blow.Attacker != nil {
		if !blow.Unnoticed {
			blow.Attacker.Provoke(victim)
		}
		// After that, since waking a victim who is still whole clears it.
		victim.strongestFoe = max(victim.strongestFoe, blow.Attacker.ECL(), blow.Attacker.Principal().ECL())
	}
	blow.Amount = w.mitigate(&blow)
	if w.Hooks.Damage.Run(&blow) != nil {
		return 0
	}
	blow.show()
	was := victim.Position
	victim.Add(HP, -blow.Amount)
	if !blow.Unnoticed {
		victim.Rouse()
	}
	switch {
	case victim.Position == def.Dead, victim.Left(HP) <= 0 && !victim.IsPlayer():
		w.Defeat(victim, blow.Attacker)
		return blow.Amount
	case victim.Position < def.Sleeping && victim.Position != was:
		victim.Fight(nil)
		Act{Actor: victim, Text: text.Text(victim.Position.String())}.Show("<bad>$n [are|is] $t!</>")
	}
	w.Events.Damaged.Emit(&blow)
	return blow.Amount
}

func (w *World) mitigate(blow *Blow) int {
	const mostAbsorbed = 75
	victim, attacker, amount := blow.Victim, blow.Attacker, blow.Amount
	if victim.Has(def.Sanctuary) {
		amount = melee.Scale(amount, w.Settings.Combat.SanctuaryPercent)
	}
	if attacker != nil && (victim.Has(def.ProtectEvil) && attacker.Evil() || victim.Has(def.ProtectGood) && attacker.Good()) {
		amount = melee.Scale(amount, w.Settings.Combat.ProtectPercent)
	}
	absorbed := victim.Talent(func(p *def.Passive) int { return p.Absorb })
	amount = melee.Scale(amount, 100-min(absorbed, mostAbsorbed))
	return melee.Scale(amount, victim.Exposure(blow.Harm).Percent(w.Settings))
}

func (b *Blow) show() {
	if b.Victim.Room.players == 0 {
		return
	}
	act := Act{Target: b.Victim, Text: b.Noun, More: severity(b.Amount, b.Victim.Max(HP)), Routine: b.Routine}
	told := cmp.Or(b.Told, "The $t $T $N.")
	if b.Attacker != b.Victim && b.Victim.Beside(b.Attacker) && !b.Unnoticed {
		act.Actor, told = b.Attacker, "$n's $t $T $N."
	}
	amount := text.Template(text.F(" (%d)", b.Amount))
	if act.Actor != nil {
		act.ShowTo(act.Actor, "<good>"+told+"</>"+amount)
	}
	act.ShowTo(b.Victim, "<bad>"+told+"</>"+amount)
	act.ShowOnlookers(told)
}

func severity(damage, maxHP int) text.Text {
	switch percent := 100 * damage / maxHP; {
	case damage == 0:
		return "does nothing to"
	case percent < 4:
		return "scratches"
	case percent < 8:
		return "grazes"
	case percent < 15:
		return "hits"
	case percent < 25:
		return "wounds"
	case percent < 40:
		return "mauls"
	case percent < 70:
		return "devastates"
	}
	return "shatters"
}

// Defeat ends a character, whatever its hit points. The victor may be nil.
func (w *World) Defeat(victim, victor *Character) {
	defeat := &Defeat{Victim: victim, Victor: victor, Room: victim.Room}
	victim.LeaveFight()
	defeat.Spared = w.Hooks.Defeat.Run(defeat) != nil
	victim.strongestFoe = 0
	w.Events.Defeated.Emit(defeat)
}

// StrongestFoe is the highest effective level of those who have hurt the
// character since it was last whole.
func (ch *Character) StrongestFoe() int { return ch.strongestFoe }

// NaturalDamage is the dice of a mob's blow. A mob that has changed level hits
// in proportion to the usual blow there.
func (ch *Character) NaturalDamage() def.Dice {
	usual := ch.tuning.MobDamage.At(ch.FightingLevel())
	switch own := ch.Proto.Damage; {
	case own == nil:
		return def.DiceAround(usual)
	case ch.FightingLevel() == ch.Proto.Level:
		return *own
	default:
		return def.DiceAround(own.Mean() * usual / max(1, ch.tuning.MobDamage.At(ch.Proto.Level)))
	}
}

// Challenge is a mob's challenge rating.
func (ch *Character) Challenge() int {
	if ch.Proto != nil && ch.Proto.Challenge != nil {
		return *ch.Proto.Challenge
	}
	return ch.Level
}
