package magic_test

import (
	"fmt"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

func (p *performance) move(kind def.Move) func() {
	here, there := p.user.Room, p.target.Room
	joined := func(from, to *world.Room) bool {
		return slices.ContainsFunc(from.Items, func(it *world.Item) bool { return it.LeadsTo() == to })
	}
	moved := map[def.Move]func() bool{
		def.MoveRecall: func() bool { return p.target.Room == p.World().Start },
		def.MoveRandom: func() bool { return p.target.Room != there },
		def.MoveAway:   func() bool { return p.target.Room != there },
		def.MoveTo:     func() bool { return p.user.Room == there },
		def.MoveBring:  func() bool { return p.target.Room == here },
		def.MovePortal: func() bool { return joined(here, there) && !joined(there, here) },
		def.MoveNexus:  func() bool { return joined(here, there) && joined(there, here) },
	}[kind]
	if moved == nil {
		return p.untested()
	}
	return func() { p.expect(moved(), "the way was not made or taken") }
}

func (p *performance) reveal(kind def.Reveal) func() {
	var secret string
	switch kind {
	case def.RevealItem:
		p.give(p.user, "wand")
		p.args, secret = "trinket", "It holds armour"
	case def.RevealPoison:
		p.give(p.user, "drink").Flags |= def.Tainted
		p.args, secret = "trinket", "is poisoned"
	case def.RevealCreature:
		secret = fmt.Sprintf("%d of %d hit points", p.target.Left(world.HP), p.target.Max(world.HP))
	case def.RevealAlignment:
		p.target.Alignment, secret = -600, "evil (-600)"
	case def.RevealBelongings:
		secret = p.give(p.target, "shield").Name.Unstyled()
	case def.RevealPlace:
		if secret = "The Lane"; p.skill.Target == def.TargetDirection {
			p.args = "east"
		}
	case def.RevealTrail:
		secret = "leads east"
	case def.RevealLocation:
		p.give(p.user, "shield").DropIn(p.room("vault"))
		p.args, secret = "shield", "The Vault"
	default:
		return p.untested()
	}
	return func() { p.expect(strings.Contains(p.heard, secret), "the user does not learn %q", secret) }
}

func (p *performance) control(kind def.Control) func() {
	w, target := p.World(), p.target
	var done func() bool
	switch kind {
	case def.ControlCharm:
		done = func() bool { return target.Master == p.user }
	case def.ControlSleep:
		done = func() bool { return target.Position == def.Sleeping && !target.InFight() }
	case def.ControlCalm:
		p.user.Provoke(p.foe)
		done = func() bool { return !target.InFight() }
	case def.ControlDisarm:
		sword := p.give(target, "sword")
		sword.Wear(def.SlotWield)
		done = func() bool { return sword.Worn == def.NotWorn && sword.Carrier == target }
	case def.ControlKnockDown:
		done = func() bool { return target.Position == def.Sitting }
	case def.ControlRescue, def.ControlTaunt:
		p.foe.Provoke(p.friend)
		done = func() bool { return p.foe.Opponent == p.user }
	case def.ControlSteal:
		own, theirs := p.user.Gold(), target.Gold()
		done = func() bool { return p.user.Gold() > own && p.user.Gold()+target.Gold() == own+theirs }
	case def.ControlUnlock:
		p.args = "north"
		door := p.user.Room.Exits[def.North]
		p.expect(door.State == def.Locked, "the door starts unlocked")
		done = func() bool { return door.State == def.Closed }
	case def.ControlWeather:
		before := w.Sky.Weather
		p.args, done = "worse", func() bool { return w.Sky.Weather > before }
	case def.ControlVoice:
		p.args, done = "dummy boo", func() bool { return strings.Contains(p.heard, "a dummy say 'boo'") }
	case def.ControlSex:
		done = func() bool { return target.Sex != def.Male }
	default:
		return p.untested()
	}
	return func() { p.expect(done(), "%s did not happen", kind.Names()[kind]) }
}
