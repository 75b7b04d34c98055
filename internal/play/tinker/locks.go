package tinker

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// tampering is what has been done to a lock or a trap since its area last reset.
type tampering struct {
	Damage int  `json:"damage,omitempty"`
	Broken bool `json:"broken,omitempty"`
	Spent  bool `json:"spent,omitempty"` // the trap is disarmed, or has gone off
	seen   sightings
}

// tamperingOf is shared by a door's two sides.
func tamperingOf(s world.Shutter) *tampering {
	if s.Exit == nil {
		return world.Part[tampering](s.Item)
	}
	if back := s.Exit.OtherSide(); back != nil && world.Peek[tampering](back) != nil {
		return world.Peek[tampering](back)
	}
	return world.Part[tampering](s.Exit)
}

// tamper changes what has been done to a lock, and has a carried one saved.
func tamper(s world.Shutter, change func(*tampering)) {
	change(tamperingOf(s))
	if s.Item != nil {
		s.Item.Changed()
	}
}

// mend makes a lock whole and arms its trap. One that was never touched stays spotted.
func mend(s world.Shutter) {
	tamper(s, func(t *tampering) {
		if t.Spent {
			t.seen = nil
		}
		t.Damage, t.Broken, t.Spent = 0, false, false
	})
}

func installLocks(w *world.World) {
	world.SaveWithItems(w, world.Section[*world.Item, tampering]{Name: "lock", Version: 1})
	w.Events.Mended.On(mend)
	w.Events.Reset.On(func(area *world.Area) {
		for _, room := range area.Rooms {
			mendRoom(room)
		}
	})
	w.Hooks.MayTurnKey.Add(world.Usual, turnKey)
	w.Events.Examined.On(describeLock)
}

func mendRoom(room *world.Room) {
	for _, exit := range room.Exits {
		if exit != nil && exit.Def.Door != nil {
			mend(world.Shutter{Exit: exit})
		}
	}
	for it := range world.Within(room.Items) {
		// Only what the reset shut again: a chest that a player forced and dropped here stays as it was.
		if world.Peek[tampering](it) != nil && it.Outermost().Owner == nil && (it.Lid() == nil || it.Lock == it.Lid().State) {
			mend(world.Shutter{Item: it})
		}
	}
}

func turnKey(o world.Opening) error {
	if tamperingOf(o.Shutter).Broken {
		return world.Refuse("The lock of %s is broken.", o.Shutter.Name())
	}
	// The right key makes a trap safe. A spell that turns the lock does not.
	if o.Who.Find(func(it *world.Item) bool { return it.Proto.ID == o.Shutter.Lock().Key }) != nil {
		tamper(o.Shutter, func(t *tampering) { t.Spent = true })
	}
	return nil
}

func describeLock(sheet *world.Sheet) {
	s := world.Shutter{Exit: sheet.Exit, Item: sheet.Item}
	if s.Item != nil && s.Item.Lid() == nil {
		return
	}
	switch t := tamperingOf(s); {
	case t.Broken:
		sheet.Addf("Its lock is broken.")
	case t.Damage > 0:
		sheet.Addf("Its lock has been knocked about.")
	case s.Lock().Flags.Has(def.Clockwork):
		sheet.Addf("Its lock is clockwork.")
	}
}

// levelOf is an area's level, for what its locks and traps leave unsaid. It goes
// by the mobs that live there, since a classic title's levels are often "All".
func levelOf(area *world.Area) int {
	var levels []int
	for _, mob := range area.Def.Mobs {
		if mob.Shop == nil {
			levels = append(levels, mob.Level)
		}
	}
	if len(levels) == 0 {
		return area.Def.MinLevel
	}
	slices.Sort(levels)
	return levels[len(levels)/2]
}

func difficulty(stated *int, usual def.Curve, area *world.Area) int {
	return *cmp.Or(stated, new(usual.At(levelOf(area))))
}

func smashDifficulty(s world.Shutter, area *world.Area) int {
	return difficulty(s.Lock().Smash, area.Def.Settings.LockSmash, area)
}

// lockedShutter finds a lock to work on that does not have the proof named.
func lockedShutter(c *command.Call, proof def.LockFlags, withstands string) (world.Shutter, error) {
	s, err := c.Shutter(c.Args)
	switch {
	case err != nil:
		return s, err
	case s.State() != def.Locked:
		return s, world.Refuse("%s is not locked.", s.Name())
	case s.Lock().Flags.Has(proof):
		return s, world.Refuse("%s cannot be %s.", s.Name(), withstands)
	}
	return s, nil
}

func planPick(c *command.Call) (*attempt, error) {
	ch := c.Actor
	s, err := lockedShutter(c, def.Pickproof, "picked")
	if err != nil {
		return nil, err
	}
	a := &attempt{
		check: def.Lockpick, kit: bestTool(ch, def.Picks), because: "the lock's difficulty",
		modifier: -difficulty(s.Lock().Pick, ch.Room.Area.Def.Settings.LockPick, ch.Room.Area),
		before:   func() error { return springOn(ch, guardOf(s)) },
		resolve: func(result int) {
			if result < 0 {
				world.Act{Actor: ch, Text: s.Name()}.Show("$n work[s] at the lock of $t, but it holds.")
				return
			}
			s.SetState(def.Open)
			s.Show(ch, "$n pick[s] the lock, and open[s] $t.", "clicks and opens")
		},
	}
	if a.kit == nil {
		return nil, world.Refusal("You need a set of lock picks for that.")
	}
	if s.Lock().Flags.Has(def.Clockwork) {
		a.check = def.ElectronicLockpick
	}
	return a, nil
}

// planForce plans to pry or to smash.
func planForce(which def.Check) func(*command.Call) (*attempt, error) {
	const nearMiss = 10
	return func(c *command.Call) (*attempt, error) {
		ch := c.Actor
		s, err := lockedShutter(c, def.Bashproof, "forced")
		if err != nil {
			return nil, err
		}
		effort, bar := text.Template("$n slam[s] into $t"), bestTool(ch, def.Bar)
		if which == def.Crowbar {
			if effort = "$n heave[s] at $t with a crowbar"; bar == nil {
				return nil, world.Refusal("You need a crowbar for that.")
			}
		}
		return &attempt{
			check: which, heavy: true, because: "the lock's strength",
			modifier: tamperingOf(s).Damage - smashDifficulty(s, ch.Room.Area),
			before:   func() error { return springOn(ch, guardOf(s)) },
			resolve: func(result int) {
				switch {
				case result >= 0:
					breakOpen(ch, s, effort+", and the lock gives way.")
				case result > -nearMiss:
					tamper(s, func(t *tampering) { t.Damage += nearMiss + result })
					s.Show(ch, effort+", and the lock bends.", "shudders")
				default:
					s.Show(ch, effort+", but it holds.", "shudders")
				}
				if which == def.Crowbar {
					wearOut(ch, bar)
				}
				din(ch.Room, "crashing and splintering")
			},
		}, nil
	}
}

func breakOpen(ch *world.Character, s world.Shutter, told text.Template) {
	tamper(s, func(t *tampering) { t.Broken = true })
	s.SetState(def.Open)
	s.Show(ch, told, "bursts open")
}

func planBlow(c *command.Call) (*attempt, error) {
	ch := c.Actor
	s, err := lockedShutter(c, def.Bashproof, "blown")
	charge := ch.Find(func(it *world.Item) bool {
		return it.Proto.Explosive != nil && it.Proto.Explosive.Use == def.ShapedCharge && reachable(it)
	})
	switch {
	case err != nil:
		return nil, err
	case charge == nil:
		return nil, world.Refusal("You need a shaped charge for that.")
	case ch.Room.Flags.Has(def.Safe):
		return nil, noPowderHere
	}
	if err := ch.MayUse(charge); err != nil {
		return nil, err
	}
	return &attempt{
		check:  def.PlantBomb,
		before: func() error { return springOn(ch, guardOf(s)) },
		resolve: func(result int) {
			damage, room := blastOf(ch.World(), charge), ch.Room
			act := world.Act{Actor: ch, Item: charge}
			charge.Destroy()
			din(room, "a sharp explosion")
			if result < disaster {
				act.Show("<bad>$p goes off in $n's hands!</>")
				ch.World().Strike(world.Blow{Attacker: ch, Victim: ch, Amount: damage, Harm: blastHarm, Noun: "blast"})
				return
			}
			tamper(s, func(t *tampering) { t.Damage += 2 * damage })
			if tamperingOf(s).Damage > smashDifficulty(s, room.Area) {
				breakOpen(ch, s, "$n set[s] a charge against $t, and it blows the lock apart.")
			} else {
				s.Show(ch, "$n set[s] a charge against $t. The lock is blackened and bent, but holds.", "jumps in its frame")
			}
		},
	}, nil
}
