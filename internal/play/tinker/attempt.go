package tinker

import (
	"cmp"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/play/body"
	"fivefold/internal/rules/check"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// The skills that the checks read.
const (
	mechanics   = "mechanics"
	explosives  = "explosives"
	leadership  = "leadership"
	lockpicking = "lockpicking"
	electronics = "clockwork lore"
)

// disaster is the result below which an explosive goes off in the hand.
const disaster = -20

// attempt is one try at a check, planned but not yet made.
type attempt struct {
	check    def.Check
	modifier int
	because  string // what the modifier is for: "the lock's difficulty"
	kit      *world.Item
	listener *def.Questioner
	seconds  int // the setting unless stated
	heavy    bool
	// before may stop the attempt before it is rolled, as a trap does.
	before func() error
	// resolve is given the result, which succeeds at 0 or more.
	resolve func(result int)
}

// sober is a character's inputs before drink.
func sober(ch *world.Character) check.Inputs {
	s := &ch.World().Settings.Tinker
	in := check.Inputs{
		Mechanical: ch.Learned(mechanics), Explosives: ch.Learned(explosives), Leadership: ch.Learned(leadership),
		Wisdom: check.Attribute(ch.Stat(def.Wisdom)), Dexterity: check.Attribute(ch.Stat(def.Dexterity)),
		Strength:   check.Wounded(check.Attribute(ch.Stat(def.Strength)), ch.Left(world.HP), ch.Max(world.HP)),
		Experience: check.Experience(ch.Level), Electronics: ch.Learned(electronics) >= s.Electronics,
		Energy: ch.Percent(world.Moves), Morale: moraleOf(ch),
	}
	for _, needed := range [...]int{s.FirstRank, s.SecondRank} {
		if ch.Learned(lockpicking) >= needed {
			in.Lockpicking++
		}
	}
	return in
}

func effective(ch *world.Character) check.Inputs {
	return sober(ch).AfterDrink(int(body.IntoxicationOf(ch)))
}

// with adds what the attempt itself brings to a character's inputs. A check that
// data names for other work than locks takes the picks as whole.
func (a *attempt) with(in check.Inputs) check.Inputs {
	in.Kit, in.RivalWisdom, in.RivalLeadership = world.Perfect, 50, 50
	if a.kit != nil {
		in.Kit = a.kit.Condition
	}
	if a.listener != nil {
		in.RivalWisdom, in.RivalLeadership = a.listener.Wisdom, a.listener.Leadership
	}
	return in
}

func (a *attempt) sum(ch *world.Character) check.Sum {
	return check.Work(a.check, a.with(effective(ch)), a.modifier)
}

func (a *attempt) price(s *def.TinkerSettings) (seconds, moves int) {
	if a.heavy {
		return cmp.Or(a.seconds, s.Seconds), s.HeavyMoves
	}
	return cmp.Or(a.seconds, s.Seconds), s.Moves
}

// make spends the time and moves, rolls, and lets the character learn from a real test.
func (a *attempt) make(ch *world.Character) error {
	s := &ch.World().Settings.Tinker
	sum := a.sum(ch)
	seconds, moves := a.price(s)
	switch {
	case ch.Has(def.Held):
		return world.Refusal("You are held fast.")
	case sum.Missing != "":
		return world.Refuse("You cannot attempt that without %s. Find a teacher.", sum.Missing)
	case ch.Left(world.Moves) < moves:
		return world.Refusal("You are too tired. Rest a while.")
	}
	ch.Add(world.Moves, -moves)
	ch.Lag(world.Pulses(seconds) * world.Second)
	if a.before != nil {
		if err := a.before(); err != nil {
			return err
		}
	}
	result := 0
	if a.check != def.NoCheck {
		result = roll(ch.World(), sum.Chance)
	}
	a.resolve(result)
	if percent := check.Percent(sum.Chance); percent > 0 && percent < s.Trivial {
		for _, skill := range exercised(a.check) {
			ch.Exercise(skill)
		}
	}
	return nil
}

func roll(w *world.World, chance int) int {
	return check.Result(chance, w.Dice("check").Between(0, check.Certain))
}

func exercised(which def.Check) []string {
	switch which {
	case def.Lockpick, def.ElectronicLockpick:
		return []string{mechanics, lockpicking}
	case def.Unjam, def.AttachSpecial, def.AttachSpecialElectronic, def.DisarmElectronicTrap:
		return []string{mechanics}
	case def.AttachDetonator, def.AttachRemoteDetonator, def.PlantBomb, def.PlantRemoteBomb, def.DisarmTrap:
		return []string{explosives}
	case def.Lie:
		return []string{leadership}
	default:
		return nil
	}
}

// bestTool is the tool for a job in the best condition that a character has, or nil.
func bestTool(ch *world.Character, job def.Tool) (best *world.Item) {
	for it := range world.Within(ch.Items) {
		if it.Proto.Tool == job && reachable(it) && (best == nil || it.Condition > best.Condition) {
			best = it
		}
	}
	return best
}

// reachable reports whether an item is loose, or in open bags.
func reachable(it *world.Item) bool {
	for ; it.Container != nil; it = it.Container {
		if it.Container.Proto.Container == nil || it.Container.Lock != def.Open {
			return false
		}
	}
	return true
}

// stow puts an item in a character's pack, or at its feet if it cannot carry it.
func stow(ch *world.Character, it *world.Item) {
	if ch.MayCarry(it, ch) == nil {
		it.GiveTo(ch)
		return
	}
	it.Litter(ch.Room)
	ch.Send("You cannot carry it, and put it down.")
}

// wearOut takes a use out of a tool, which breaks when it has no more to give.
func wearOut(ch *world.Character, tool *world.Item) {
	wear := ch.World().Settings.Tinker.ToolWear
	if tool.Condition > wear {
		tool.Wither(wear)
		return
	}
	world.Act{Actor: ch, Item: tool}.Show("$p has seen its last use, and falls apart.")
	tool.Spill()
	tool.Destroy()
}

// din is heard in the rooms around, wakes sleepers here, and gives away whoever made it.
func din(room *world.Room, sound string) {
	for _, ch := range room.Occupants() {
		if !ch.Has(def.Asleep) {
			ch.Rouse()
		}
	}
	for _, near := range neighbours(room) {
		near.Send(text.F("You hear %s nearby.", sound))
	}
}

func neighbours(room *world.Room) (rooms []*world.Room) {
	for _, exit := range room.Exits {
		if exit != nil && exit.To != nil && exit.To != room && !slices.Contains(rooms, exit.To) {
			rooms = append(rooms, exit.To)
		}
	}
	return rooms
}
