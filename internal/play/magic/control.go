package magic

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func (u *use) control(kind def.Control, target *world.Character) outcome {
	switch kind {
	case def.ControlCharm:
		if target.Affect(u.skill.Name) == nil || u.mayCharm(target) != nil {
			return nothing
		}
		target.LeaveFight()
		target.Serve(u.user)
	case def.ControlSleep:
		target.LeaveFight()
		u.after(func() { target.Position = min(target.Position, def.Sleeping) })
	case def.ControlCalm:
		target.LeaveFight()
	case def.ControlDisarm:
		return u.disarm(target)
	case def.ControlKnockDown:
		target.Position = min(target.Position, def.Sitting)
		target.Lag(target.World().Rounds(1))
	case def.ControlRescue:
		return u.rescue(target)
	case def.ControlTaunt:
		if !target.Awake() || !target.Beside(u.user) || target == u.user {
			return nothing
		}
		target.Fight(u.user)
	case def.ControlSteal:
		return u.steal(target)
	case def.ControlUnlock:
		return u.unlock()
	case def.ControlWeather:
		return u.turnWeather()
	case def.ControlVoice:
		return u.throwVoice()
	case def.ControlSex:
		target.Sex = def.Sex((int(target.Sex) + u.rolls().Between(1, 2)) % int(def.Either))
		target.Changed()
	}
	return tookHold
}

func (u *use) disarm(target *world.Character) outcome {
	weapon := target.Weapon(def.SlotWield)
	if weapon == nil || weapon.Flags.Has(def.NoRemove) {
		return u.excuse(target, "$N has no weapon that you could loosen.")
	}
	weapon.TakeOff()
	if !target.IsPlayer() {
		fumbleFor(target, weapon, u.level)
	}
	u.after(func() { target.Sendf("<bad>You are disarmed!</> %s is in your pack.", weapon.Name.Capital()) })
	return tookHold
}

// fumbleFor weakens a disarmed mob, whose dice are its own whatever it holds,
// until it has its weapon in hand again.
func fumbleFor(mob *world.Character, weapon *world.Item, level int) {
	w := mob.World()
	span := w.Rounds(w.Settings.Magic.DisarmRounds)
	weakness := def.Traits{Bonuses: map[def.Stat]int{def.Damroll: -mob.NaturalDamage().Mean() / 2}}
	mob.AddAffect(&world.Affect{Name: "fumbling", Level: level, Traits: weakness}, span)
	w.After(span, func() {
		if weapon.Carrier == mob && mob.Worn(def.SlotWield) == nil {
			weapon.Wear(def.SlotWield)
			world.Act{Actor: mob, Item: weapon}.ShowOnlookers("$n gets a grip on $p again.")
		}
	})
}

func (u *use) rescue(target *world.Character) outcome {
	rescued := false
	for _, attacker := range target.Attackers() {
		if attacker != u.user && attacker.Beside(u.user) && u.user.World().MayHarm(u.user, attacker) == nil {
			attacker.Fight(u.user)
			u.user.Provoke(attacker)
			rescued = true
		}
	}
	if !rescued {
		return u.excuse(target, "$N needs no rescue that you could give.")
	}
	return tookHold
}

func (u *use) steal(target *world.Character) outcome {
	amount := Pickpocket(u.user, target, u.rolls().Between(1, 100))
	switch {
	case amount == 0 && u.user.GoldRoom() == 0:
		return u.tell(target, "Your purse cannot hold any more.")
	case amount == 0:
		return u.excuse(target, "$N has nothing in $S purse.")
	}
	u.after(func() { u.user.Sendf("You come away with %d gold.", amount) })
	return tookHold
}

// Pickpocket moves gold from a victim to a thief: luck, a percentage, of the most that a theft takes.
func Pickpocket(thief, victim *world.Character, luck int) int {
	most := victim.Gold() * thief.World().Settings.Magic.StealPercent / 100
	amount := min(max(most*luck/100, 1), victim.Gold(), thief.GoldRoom())
	victim.AddGold(-amount)
	thief.AddGold(amount)
	return amount
}

func (u *use) unlock() outcome {
	shutter := world.Shutter{Exit: u.exit}
	switch {
	case u.exit.State != def.Locked:
		return u.tell(nil, "Nothing is locked that way.")
	case shutter.Lock().Flags.Has(def.Pickproof):
		return u.tell(nil, "The lock takes no notice.")
	}
	if err := u.user.World().Hooks.MayTurnKey.Run(world.Opening{Who: u.user, Shutter: shutter}); err != nil {
		return u.refuse(err)
	}
	shutter.SetState(def.Closed)
	u.after(func() { shutter.Show(u.user, "The lock of $t springs back.", "clicks") })
	return tookHold
}

func (u *use) turnWeather() outcome {
	w := u.user.World()
	choice, found := command.ChooseName(u.words, []string{"better", "worse"})
	if !found {
		return u.tell(nil, "Do you want the weather better, or worse?")
	}
	before := w.Sky.Weather
	if w.TurnWeather(choice == 1); w.Sky.Weather == before {
		return nothing
	}
	return tookHold
}

// throwVoice fools only those who fail a saving throw, and never speaks for a player.
func (u *use) throwVoice() outcome {
	name, words := command.Word(u.words)
	speaker, err := (&command.Call{Actor: u.user}).Someone(name)
	if err != nil || speaker.IsPlayer() || strings.TrimSpace(words) == "" {
		return u.tell(nil, "Name a creature here, and then what it should say.")
	}
	act := world.Act{Actor: speaker, Target: u.user, Text: text.Plain(words)}
	for _, listener := range u.user.Room.Characters {
		switch {
		case !listener.Linked() || !listener.Awake():
		case listener == u.user || u.rolls().Percent(u.user.World().Settings.Magic.SaveChance):
			act.ShowTo(listener, "<speech>$N make{s} $n say '$t'</>")
		default:
			act.ShowTo(listener, "<speech>$n says '$t'</>")
		}
	}
	return tookHold
}
