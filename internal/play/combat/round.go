package combat

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

func fightRound(w *world.World, fighters *world.Set[*world.Character]) {
	for _, ch := range fighters.Snapshot() {
		callAllies(ch)
	}
	w.Stagger(fighters.Snapshot(), func(some []*world.Character) { exchangeBlows(w, fighters, some) })
}

func exchangeBlows(w *world.World, fighters *world.Set[*world.Character], all []*world.Character) {
	var battlefields world.Set[*world.Room]
	for _, ch := range all {
		if ch.Room != nil && ch.Room.PlayerCount() > 0 {
			battlefields.Add(ch.Room)
		}
		w.Guard(func() { takeTurn(ch) })
	}
	for _, room := range battlefields.Drain() {
		sumUp(room)
	}
	for _, ch := range all {
		if ch.Opponent != nil && frightened(ch) && ch.LagLeft() == 0 {
			if err := Flee(ch); err != nil {
				ch.Sendf("%s", err.Error())
			}
		}
	}
	for _, ch := range all {
		if ch.Opponent == nil {
			fighters.Remove(ch)
		} else if ch.Linked() && !ch.Wants(world.BriefCombat) {
			ch.Send(foeCondition(ch))
		}
	}
}

// callAllies brings in those of a fighter's party who obey someone, or who have chosen to assist.
func callAllies(ch *world.Character) {
	if ch.Opponent == nil {
		return
	}
	for _, ally := range ch.PartyIn(ch.Room) {
		eager := ally.Wants(world.AutoAssist) && ally.Linked() && ally.Position == def.Standing && !frightened(ally)
		if ally.Opponent == nil && (eager || ally.Master != nil && ally.Awake()) {
			_ = Join(ally, ch) // one that may not fight stays out of it
		}
	}
}

func takeTurn(ch *world.Character) {
	victim := ch.Opponent
	switch {
	case victim == nil:
		return
	case !ch.Awake() || ch.World().MayHarm(ch, victim) != nil:
		ch.Fight(nil)
		return
	case ch.Has(def.Held):
		return
	case ch.Position != def.Standing:
		if ch.LagLeft() == 0 {
			ch.Position = def.Standing
			world.Act{Actor: ch}.Show("$n scramble[s] up.")
		}
		return
	}
	for _, stroke := range strokes(ch) {
		if ch.Opponent == victim {
			stroke.routine = true
			Swing(ch, victim, stroke)
		}
	}
}

// strokes rolls for the blows that a character gets in this round.
func strokes(ch *world.Character) []Stroke {
	all := []Stroke{{}}
	if ch.Has(def.Slowed) {
		return all
	}
	if ch.Has(def.Hasted) {
		all = append(all, Stroke{})
	}
	w := ch.World()
	for _, talent := range ch.Talents(func(p *def.Passive) int { return p.ExtraAttack }) {
		if w.Dice("combat").Percent(talent.Passive.ExtraAttack * ch.Learned(talent.Name) / 100) {
			all = append(all, Stroke{})
			ch.Exercise(talent.Name)
		}
	}
	if ch.Weapon(def.SlotOffHand) != nil && ch.IsPlayer() && w.Dice("combat").Percent(w.Settings.Combat.OffHandChance) {
		all = append(all, Stroke{OffHand: true})
	}
	return all
}

func frightened(ch *world.Character) bool {
	if choice := world.Peek[stance](ch); choice != nil {
		return ch.Left(world.HP) <= choice.Wimpy
	}
	return ch.Is(def.Wimpy) && ch.Master == nil && ch.Percent(world.HP) < ch.World().Settings.NPC.WimpyPercent
}

// Flee tries to take a character out of its fight by a random exit.
func Flee(ch *world.Character) error {
	w := ch.World()
	switch {
	case !ch.InFight():
		return world.Refusal("You are not fighting anyone.")
	case ch.Has(def.Berserk):
		return world.Refusal("You are too far gone in fury to run.")
	case ch.Has(def.Held):
		return world.Refusal("You are held fast.")
	}
	ch.Lag(w.Rounds(1) / 2)
	exit := EscapeRoute(ch)
	chance := w.Settings.Combat.FleeChance + ch.Talent(func(p *def.Passive) int { return p.Escape })
	switch {
	case exit == nil:
		return world.Refusal("You look for a way out, and there is none!")
	case !w.Dice("combat").Percent(chance):
		world.Act{Actor: ch}.Show("$n tr[y|ies] to flee, but cannot get clear!")
		return nil
	}
	ch.Position = def.Standing
	return ch.Step(exit, true)
}

// EscapeRoute picks one of the exits by which a character could leave, or nil.
func EscapeRoute(ch *world.Character) *world.Exit {
	exits := slices.DeleteFunc(slices.Clone(ch.Room.Exits[:]), func(exit *world.Exit) bool {
		return ch.MayStep(exit, true) != nil || exit.To == ch.Room
	})
	if len(exits) == 0 {
		return nil
	}
	return dice.Pick(ch.World().Dice("combat"), exits)
}
