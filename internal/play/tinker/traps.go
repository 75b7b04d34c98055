package tinker

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/rules/check"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// perTrapLevel is what each level of a door's or chest's trap takes off the check to disarm it.
const perTrapLevel = 7

// sightings names those who have found a hidden thing by looking closely.
type sightings []text.Text

// spots reports whether a character sees something hidden at a level. Looking
// closely adds a roll, and what that finds is remembered.
func (s *sightings) spots(ch *world.Character, level int, closely bool) bool {
	if slices.Contains(*s, ch.Name) || check.Detection(effective(ch), nil) >= level {
		return true
	}
	luck := func(most int) int { return ch.World().Dice("check").Between(0, most) }
	if !closely || check.Detection(effective(ch), luck) < level {
		return false
	}
	*s = append(*s, ch.Name)
	return true
}

// guard is a live trap and what it is on: a door, a lid or a loose item.
type guard struct {
	*def.Trap
	on     world.Shutter
	object bool // it guards the item itself, not its lid
}

func live(trap *def.Trap, on world.Shutter, object bool) *guard {
	if trap == nil || tamperingOf(on).Spent {
		return nil
	}
	return &guard{trap, on, object}
}

// guardOf is the trap on a door or lid that is shut, or nil.
func guardOf(s world.Shutter) *guard {
	if s.State() == def.Open {
		return nil
	}
	return live(s.Lock().Trap, s, false)
}

// guardOn is the trap on an item or its lid, or nil.
func guardOn(it *world.Item) *guard {
	s := world.Shutter{Item: it}
	// What was dropped is not armed, so that nobody can leave it as a snare.
	if it.Proto.Trap != nil && placed(it) {
		return live(it.Proto.Trap, s, true)
	}
	if it.Lid() == nil {
		return nil
	}
	return guardOf(s)
}

// placed reports whether an item lies where a reset put it.
func placed(it *world.Item) bool {
	return it.Room != nil && !it.Littered() && it.Proto.Kind != def.KindCorpse
}

func guardsIn(ch *world.Character) []*guard {
	var all []*guard
	for _, exit := range ch.Room.Exits {
		if exit != nil && exit.Def.Door != nil && !exit.Concealed() {
			all = append(all, guardOf(world.Shutter{Exit: exit}))
		}
	}
	for _, it := range ch.Room.Items {
		if ch.SeesItem(it) {
			all = append(all, guardOn(it))
		}
	}
	return slices.DeleteFunc(all, func(g *guard) bool { return g == nil })
}

func (g *guard) spottedBy(ch *world.Character, closely bool) bool {
	return g != nil && tamperingOf(g.on).seen.spots(ch, g.Level, closely)
}

func (g *guard) warning() text.Text {
	what := [...]string{def.ExplosionTrap: "a powder trap", def.ShockTrap: "a shock trap", def.AlarmTrap: "an alarm"}[g.Kind]
	return text.F("<bad>You spot %s on %s.</>", what, g.on.Name())
}

func (g *guard) spend() { tamper(g.on, func(t *tampering) { t.Spent = true }) }

func installTraps(w *world.World) {
	w.Hooks.MayOpen.Add(world.Usual, func(o world.Opening) error { return springOn(o.Who, guardOf(o.Shutter)) })
	w.Hooks.MayLift.Add(world.Usual, func(t world.Taking) error {
		g := guardOn(t.Item)
		switch {
		case g == nil || !g.object:
			return nil
		case !t.Who.Principal().IsPlayer():
			return world.Refusal("You know better than to touch that.")
		}
		return springOn(t.Who, g)
	})
	w.Events.Surveyed.On(func(sheet *world.Sheet) { survey(sheet, false) })
	w.Events.Examined.On(func(sheet *world.Sheet) {
		var g *guard
		if sheet.Exit != nil {
			g = guardOf(world.Shutter{Exit: sheet.Exit})
		} else {
			g = guardOn(sheet.Item)
		}
		// Each close look is a fresh roll, so it takes time, whether or not there is a trap to find.
		if sheet.Closely && (sheet.Exit != nil || sheet.Item.Lid() != nil || placed(sheet.Item)) {
			sheet.Viewer.Lag(world.Second)
		}
		if g.spottedBy(sheet.Viewer, sheet.Closely) {
			sheet.Lines = append(sheet.Lines, g.warning())
		}
	})
}

// survey adds the traps, mines and bombs that a viewer sees in its room.
func survey(sheet *world.Sheet, closely bool) {
	ch := sheet.Viewer
	for _, g := range guardsIn(ch) {
		if g.spottedBy(ch, closely) {
			sheet.Lines = append(sheet.Lines, g.warning())
		}
	}
	for _, charge := range chargesIn(ch.Room) {
		if charge.spottedBy(ch, closely) {
			sheet.Lines = append(sheet.Lines, charge.warning())
		}
	}
}

func search(c *command.Call) error {
	ch := c.Actor
	if !ch.SeesIn(ch.Room) {
		return world.Refusal("You cannot see well enough to search.")
	}
	return (&attempt{resolve: func(int) {
		world.Act{Actor: ch}.Show("$n [go|goes] over the place inch by inch.")
		sheet := &world.Sheet{Viewer: ch}
		survey(sheet, true)
		ch.Send(cmp.Or(sheet.Text(), "You find no trap or mine."))
	}}).make(ch)
}

// springOn sets off a trap, if there is one, and then refuses whatever was being done.
func springOn(ch *world.Character, g *guard) error {
	if g == nil {
		return nil
	}
	g.spring(ch)
	return world.Refusal("That stops you short. The trap, at least, is spent.")
}

func (g *guard) spring(ch *world.Character) {
	w, room := ch.World(), ch.Room
	g.spend()
	usual := def.DiceAround(room.Area.Def.Settings.TrapDamage.At(levelOf(room.Area)))
	blow := world.Blow{Victim: ch, Amount: w.Dice("tinker").Roll(*cmp.Or(g.Damage, &usual))}
	act := world.Act{Actor: ch, Text: g.on.Name()}
	switch g.Kind {
	case def.ExplosionTrap:
		act.Show("<bad>A trap on $t explodes in $n's face!</>")
		din(room, "an explosion")
		blow.Harm, blow.Noun = blastHarm, "blast"
		w.Strike(blow)
	case def.ShockTrap:
		act.Show("<bad>A blue spark leaps from $t to $n!</>")
		blow.Harm, blow.Noun = def.Lightning, "shock"
		w.Strike(blow)
	case def.AlarmTrap:
		act.Show("<bad>A bell on $t begins to clang!</>")
		raiseAlarm(ch)
	}
}

// raiseAlarm brings the mobs of the rooms around down on an intruder.
func raiseAlarm(intruder *world.Character) {
	room := intruder.Room
	din(room, "an alarm bell")
	for _, near := range append(neighbours(room), room) {
		for _, mob := range near.Occupants() {
			if mob.IsPlayer() || mob.Master != nil || mob.InFight() || mob.Has(def.Asleep|def.Held) || mob.Protected() || intruder.Room != room {
				continue
			}
			mob.Position = def.Standing
			way := near.WayTo(func(r *world.Room) bool { return r == room }, func(e *world.Exit) bool { return e.To == room })
			if near == room || mob.Step(way, false) == nil && mob.Room == room {
				combat.Attack(mob, intruder)
			}
		}
	}
}

// namedGuard is the trap on the door or thing named, or for "trap" the first in sight; or nil.
func namedGuard(c *command.Call) *guard {
	if s, err := c.Shutter(c.Args); err == nil && s.Exit != nil {
		return guardOf(s)
	}
	if it, err := c.NearbyFor(c.Args, func(it *world.Item) bool { return guardOn(it) != nil }); err == nil {
		return guardOn(it)
	}
	spotted := slices.DeleteFunc(guardsIn(c.Actor), func(g *guard) bool { return !g.spottedBy(c.Actor, false) })
	if found := command.Pick(command.Select(c.Args), spotted, func(*guard) []string { return []string{"trap", "alarm"} }); len(found) > 0 {
		return found[0]
	}
	return nil
}

func planDefuse(c *command.Call) (*attempt, error) {
	ch := c.Actor
	_, isDirection := command.SureDirection(c.Args)
	visible := slices.DeleteFunc(chargesIn(ch.Room), func(charge *charge) bool { return !charge.spottedBy(ch, false) })
	if found := command.Pick(command.Select(c.Args), visible, (*charge).keywords); len(found) > 0 && !isDirection {
		return found[0].planDefuse(ch), nil
	}
	g := namedGuard(c)
	if !g.spottedBy(ch, false) {
		return nil, world.Refusal("You see no trap, mine or bomb like that. A 'search' may find one.")
	}
	a := &attempt{check: def.DisarmTrap, because: "the trap's cunning", resolve: func(result int) {
		if result < 0 {
			g.spring(ch)
			return
		}
		g.spend()
		world.Act{Actor: ch, Text: g.on.Name()}.Show("$n disarm[s] the trap on $t.")
	}}
	if !g.object {
		a.modifier = -perTrapLevel * g.Level
		if g.Kind != def.ExplosionTrap {
			a.check = def.DisarmElectronicTrap
		}
	}
	return a, nil
}
