package world

import (
	"fivefold/internal/def"
	"fivefold/internal/rules/melee"
)

// The lowest and highest that any attribute can be.
const (
	MinAttribute = 3
	MaxAttribute = 25
)

// derived is the sum of a character's nature, gear, affects and talents.
type derived struct {
	traits     def.Traits // without Bonuses
	bonus      [def.StatCount]int
	passives   []*def.Skill
	bearsLight bool
}

func (d *derived) add(traits *def.Traits) {
	for stat, amount := range traits.Bonuses {
		d.bonus[stat] += amount
	}
	d.traits.Status |= traits.Status
	d.traits.Resists |= traits.Resists
	d.traits.Immune |= traits.Immune
	d.traits.Vulnerable |= traits.Vulnerable
}

// Refresh works the character's numbers out again. Wearing, affects and
// learning call it by themselves; a change of level, class or race must.
func (ch *Character) Refresh() {
	var d derived
	if ch.Proto != nil {
		d.add(&ch.Proto.Traits)
	}
	if ch.Race != nil {
		d.add(&ch.Race.Traits)
		clear(d.bonus[:def.AttributeCount]) // these went into the starting scores
	}
	for slot, item := range ch.worn {
		if item != nil {
			d.add(&item.Proto.Traits)
			d.add(&item.Enchanted)
			ch.world.Events.Fitting.Emit(Fitting{Item: item, Add: d.add})
			d.bonus[def.Armour] += item.Armour() * ch.world.armourWeight(def.Slot(slot))
			d.bearsLight = d.bearsLight || item.Shines()
		}
	}
	for _, affect := range ch.affects {
		d.add(&affect.Traits)
	}
	for _, skill := range ch.knownSkills() {
		if skill.Passive == nil {
			continue
		}
		d.passives = append(d.passives, skill)
		if ch.equippedFor(skill.Needs) == nil {
			traits := skill.Passive.At(ch.Level, ch.Learned(skill.Name))
			d.add(&traits)
		}
	}
	switch {
	case ch.Room == nil || d.bearsLight == ch.bearsLight:
	case d.bearsLight:
		ch.Room.lights++
	default:
		ch.Room.lights--
	}
	ch.derived = d
	for pool := range poolCount {
		ch.Add(pool, 0)
	}
}

func (w *World) armourWeight(slot def.Slot) int {
	switch slot {
	case def.SlotBody:
		return w.Settings.Combat.BodyArmour
	case def.SlotHead, def.SlotLegs:
		return w.Settings.Combat.LimbArmour
	}
	return 1
}

// Base is a stat before gear and affects.
func (ch *Character) Base(stat def.Stat) int { return ch.base[stat] }

// SetBase changes a stat for good.
func (ch *Character) SetBase(stat def.Stat, value int) {
	ch.base[stat] = value
	ch.Refresh()
	ch.Changed()
}

// Stat is a stat as it stands. Gear and affects lift only a prime attribute
// past the limit of training.
func (ch *Character) Stat(stat def.Stat) int {
	value := ch.base[stat] + ch.bonus[stat]
	if stat >= def.AttributeCount {
		return value
	}
	limit := ch.world.Settings.Advance.AttributeLimit
	if value > limit && ch.IsPrime(stat) {
		limit = ch.world.Settings.Advance.PrimeLimit
	}
	return max(min(value, max(limit, ch.base[stat]), MaxAttribute), MinAttribute)
}

// From is the row of the attribute table for one of the character's attributes.
func (ch *Character) From(attribute def.Stat) def.AttributeRow {
	return ch.world.Settings.Attributes[ch.Stat(attribute)]
}

// Has reports whether the character is in any of these states.
func (ch *Character) Has(status def.Status) bool { return ch.traits.Status.Has(status) }

// Traits are the character's states and resistances from all sources, without bonuses.
func (ch *Character) Traits() def.Traits { return ch.traits }

// Exposure is how the character takes a kind of harm.
func (ch *Character) Exposure(harm def.Harm) melee.Exposure {
	return melee.ExposureTo(&ch.traits, harm)
}
