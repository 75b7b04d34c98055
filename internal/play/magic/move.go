package magic

import (
	"cmp"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

// reach is how many levels above the user a mob can be summoned or gone to.
const reach = 3

func (u *use) move(kind def.Move, target *world.Character) outcome {
	switch kind {
	case def.MoveRecall:
		return u.carry(target, target.RecallRoom())
	case def.MoveRandom:
		rooms := slices.DeleteFunc(slices.Clone(target.Room.Area.Rooms), func(room *world.Room) bool {
			terrain := room.Def.Terrain
			return room == target.Room || shielded(room) || terrain == def.Air || terrain == def.Underwater || target.MayEnter(room) != nil
		})
		if len(rooms) == 0 {
			return nothing
		}
		return u.carry(target, dice.Pick(u.rolls(), rooms))
	case def.MoveAway:
		exit := combat.EscapeRoute(target)
		if exit == nil {
			return nothing
		}
		u.after(func() { _ = target.Step(exit, true) }) // the route was just checked
		return tookHold
	default:
		return u.bridge(kind, target)
	}
}

func shielded(room *world.Room) bool {
	return room.Flags.Has(def.NoRecall | def.Private | def.Solitary | def.StaffOnly)
}

func (u *use) carry(ch *world.Character, to *world.Room) outcome {
	if to == ch.Room {
		return nothing
	}
	if err := cmp.Or(ch.MayRecall(), ch.MayEnter(to)); err != nil {
		if ch != u.user {
			return u.tell(ch, "Something holds $N back.")
		}
		return u.refuse(err)
	}
	u.after(func() { ch.Teleport(to) })
	return tookHold
}

// bridge joins the user's room and a distant target's.
func (u *use) bridge(kind def.Move, target *world.Character) outcome {
	here, there := u.user.Room, target.Room
	switch {
	case here == there:
		return u.tell(target, "$N is right here.")
	case shielded(there), !target.IsPlayer() && target.Level > u.level+reach, target.Rank() > u.user.Rank():
		return u.tell(target, "$N is beyond your reach.")
	case kind == def.MoveTo:
		return u.carry(u.user, there)
	case kind == def.MoveBring && (target.InFight() || !target.IsPlayer() && here.Flags.Has(def.Safe)):
		return u.tell(target, "Something holds $N back.")
	case kind == def.MoveBring:
		return u.carry(target, here)
	}
	if err := u.user.MayRecall(); err != nil {
		return u.refuse(err)
	}
	u.openPortal(here, there)
	if kind == def.MoveNexus {
		u.openPortal(there, here)
	}
	return tookHold
}

func (u *use) openPortal(in, to *world.Room) {
	w := u.user.World()
	portal := w.NewPortal(to)
	portal.DropIn(in)
	portal.DecayIn(w.Hours(w.Settings.Magic.PortalHours))
	u.after(func() { in.Send("A portal opens in the air.") })
}
