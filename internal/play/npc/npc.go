// Package npc is what mobs do by themselves. They stir only in areas that have a player.
package npc

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

// pounceDelay gives a player who walks in on an aggressive mob time to see it.
const pounceDelay = world.Second

type feature struct {
	world    *world.World
	rolls    *dice.Stream
	occupied world.Set[*world.Area]
	fighters world.Set[*world.Character]
}

// Install adds the feature to a game.
func Install(w *world.World, _ *command.Table) {
	f := &feature{world: w, rolls: w.Dice("npc")}
	w.Events.Entered.On(f.entered)
	w.Events.FightStarted.On(f.fighters.Add)
	w.Events.Round.On(func(*world.World) { w.Stagger(f.fighters.Snapshot(), f.fightRound) })
	w.Every(world.Pulses(w.Settings.NPC.Seconds)*world.Second, f.stir)
}

func (f *feature) entered(e world.Entry) {
	if !e.Who.IsPlayer() {
		return
	}
	f.occupied.Add(e.Who.Room.Area)
	for _, mob := range e.Who.Room.Characters {
		if mob.Is(def.Aggressive) {
			f.world.After(pounceDelay, func() { _ = idle(mob) && f.pounce(mob) })
		}
	}
}

// idle reports whether a mob is its own master and free to act.
func idle(mob *world.Character) bool {
	return mob.Proto != nil && mob.Room != nil && mob.Master == nil && mob.Awake() &&
		!mob.InFight() && mob.LagLeft() == 0 && !mob.Has(def.Held)
}

func tuning(ch *world.Character) *def.NPCSettings { return &ch.Room.Area.Def.Settings.NPC }

func (f *feature) stir() {
	var mobs []*world.Character
	for _, area := range f.occupied.Snapshot() {
		if area.Occupied() {
			mobs = append(mobs, area.Mobs.Snapshot()...)
		} else {
			f.occupied.Remove(area)
		}
	}
	f.world.Stagger(mobs, func(some []*world.Character) {
		for _, mob := range some {
			if mob.Master == nil && mob.Position == def.Sleeping && mob.UsualPosition() > def.Sleeping && !mob.Has(def.Asleep) {
				mob.Position = def.Resting
			}
			if idle(mob) {
				f.act(mob)
			}
		}
	})
}

// act does the first thing that a mob feels like doing.
func (f *feature) act(mob *world.Character) {
	for _, urge := range [...]func(*world.Character) bool{f.pounce, f.followHabit, f.settle, f.scavenge, f.chatter, f.wander} {
		if urge(mob) {
			return
		}
	}
}

func (f *feature) pounce(mob *world.Character) bool {
	if !mob.Is(def.Aggressive) || mob.Room.PlayerCount() == 0 || mob.Has(def.Calm) {
		return false
	}
	prey := slices.DeleteFunc(mob.Room.Occupants(), func(ch *world.Character) bool {
		return !ch.IsPlayer() || ch.Rank() > def.Player || !senses(mob, ch) ||
			ch.ECL() > mob.Level+tuning(mob).AggressionGap || mob.Is(def.Wimpy) && ch.Awake()
	})
	return len(prey) > 0 && combat.Attack(mob, dice.Pick(f.rolls, prey))
}

// senses lets a mob find its way about its own dark, though not through stealth or blindness.
func senses(mob, other *world.Character) bool { return !mob.Has(def.Blind) && mob.Detects(other) }

func (f *feature) settle(mob *world.Character) bool {
	if mob.Position == mob.UsualPosition() || mob.UsualPosition() < def.Standing && !mob.Whole() {
		return false
	}
	mob.Position = mob.UsualPosition()
	return true
}

func (f *feature) scavenge(mob *world.Character) bool {
	if !mob.Is(def.Scavenger) || len(mob.Room.Items) == 0 || !f.rolls.Percent(tuning(mob).ScavengeChance) {
		return false
	}
	return pickUp(mob, func(it *world.Item) bool { return it.Cost() > 0 })
}

// pickUp has a mob take the dearest thing on the floor that it wants and can carry.
func pickUp(mob *world.Character, wants func(*world.Item) bool) bool {
	var best *world.Item
	for _, it := range mob.Room.Items {
		if !it.Flags.Has(def.Fixed) && it.Proto.Furniture == nil && wants(it) && mob.MayCarry(it, mob) == nil && (best == nil || it.Cost() > best.Cost()) {
			best = it
		}
	}
	if best == nil || mob.World().Hooks.MayLift.Run(world.Taking{Who: mob, Item: best}) != nil {
		return false
	}
	world.Act{Actor: mob, Item: best}.Show("$n picks up $p.")
	best.GiveTo(mob)
	return true
}

func (f *feature) chatter(mob *world.Character) bool {
	lines := mob.Proto.Chatter
	if len(lines) == 0 || mob.Room.PlayerCount() == 0 || !f.rolls.Percent(tuning(mob).ChatterChance) {
		return false
	}
	world.Act{Actor: mob}.Show(dice.Pick(f.rolls, lines))
	return true
}

func (f *feature) wander(mob *world.Character) bool {
	if mob.Is(def.Sentinel|def.Pet) || hasHabit(mob, def.KeepsGates) || mob.Proto.Shop != nil || mob.Position != def.Standing || !f.rolls.Percent(tuning(mob).WanderChance) {
		return false
	}
	ways := slices.DeleteFunc(slices.Clone(mob.Room.Exits[:]), func(exit *world.Exit) bool {
		return mob.MayStep(exit, false) != nil || !feelsAtHome(mob, exit.To)
	})
	return len(ways) > 0 && mob.Step(dice.Pick(f.rolls, ways), false) == nil
}

func feelsAtHome(mob *world.Character, room *world.Room) bool {
	switch {
	case room.Area != mob.Room.Area && !mob.Is(def.Roams), room == mob.World().Start && mob.Is(def.Aggressive):
		return false
	case room.Outdoors():
		return !mob.Is(def.StaysIndoors)
	}
	return !mob.Is(def.StaysOutdoors)
}
