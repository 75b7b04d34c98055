package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
)

// RestorePlayer makes a player from its record, and finds the room that it
// belongs in. The error names a race or class that this game lacks.
func (w *World) RestorePlayer(rec *record.Player) (*Character, *Room, error) {
	race := w.Defs.Race(rec.Race)
	if race == nil {
		return nil, nil, fmt.Errorf("the race %s", rec.Race)
	}
	classes := make([]*def.Class, len(rec.Classes))
	for i, name := range rec.Classes {
		if classes[i] = w.Defs.Class(name); classes[i] == nil {
			return nil, nil, fmt.Errorf("the class %s", name)
		}
	}
	career, err := class.NewCareer(w.Defs, classes...)
	if err != nil {
		return nil, nil, err
	}
	ch := w.newPlayer(rec.Name)
	ch.Race, ch.Career = race, career
	ch.Player.PasswordHash, ch.Player.Keys = rec.PasswordHash, slices.Clone(rec.Keys)
	ch.Player.Rank, _ = def.Parse[def.Rank](rec.Rank)
	ch.restore(&rec.Character)
	return ch, cmp.Or(w.rooms[def.Ref(rec.Room)], w.Start), nil
}

// RestoreMob makes a player's own mob from its record, in no room. It is nil
// while the mob's area is not loaded, and the caller must then keep the record.
func (w *World) RestoreMob(rec *record.Character, owner *Character) *Character {
	proto := w.Defs.Mobs[def.Ref(rec.Prototype)]
	if proto == nil {
		return nil
	}
	ch := w.newMob(proto, w.Settings)
	owner.Adopt(ch)
	ch.Rename(text.Markup(rec.Name))
	ch.restore(rec)
	return ch
}

// Rename gives a mob a name of its own, by whose words it can also be called.
func (ch *Character) Rename(name text.Text) {
	if ch.Name = name; name != ch.Proto.Name {
		ch.Keywords = slices.Concat(strings.Fields(strings.ToLower(name.Unstyled())), ch.Proto.Keywords)
	}
}

func (ch *Character) restore(rec *record.Character) {
	ch.Sex, _ = def.Parse[def.Sex](rec.Sex)
	ch.Level, ch.Sublevel, ch.Experience = rec.Level, rec.Sublevel, rec.Experience
	ch.Practices, ch.Alignment = rec.Practices, rec.Alignment
	ch.setGold(rec.Gold)
	ch.skills = maps.Clone(rec.Skills)
	ch.forgetKnown()
	for stat, name := range def.Strength.Names() {
		ch.base[stat] = rec.Stats[name]
	}
	for i := range rec.Items {
		item := ch.RestoreItem(&rec.Items[i])
		if item == nil {
			continue
		}
		item.GiveTo(ch)
		if slot, _ := def.Parse[def.Slot](rec.Items[i].Worn); slot != def.NotWorn && ch.worn[slot] == nil {
			item.Wear(slot)
		}
	}
	for _, a := range rec.Affects {
		affect := &Affect{Name: a.Name, Level: a.Level, PerRound: a.PerRound, Harm: def.FlagsOf[def.Harm](a.Harm...), Traits: restoreTraits(a.Traits)}
		ch.AddAffect(affect, Pulses(a.Pulses))
	}
	ch.pools = [poolCount]int{HP: rec.HP, Mana: rec.Mana, Moves: rec.Moves}
	ch.Position, _ = def.Parse[def.Position](rec.Position)
	ch.Refresh()
	ch.unclaimed = loadSections(ch.world.sections, ch, rec.Sections)
}

// RestoreItem makes an item that is saved with the character, nowhere yet.
// Whatever comes from an area that is not loaded stays in the character's
// record, inert; if that is the item itself, the result is nil.
func (ch *Character) RestoreItem(rec *record.Item) *Item {
	w := ch.world
	proto := w.itemProto(def.Ref(rec.Prototype))
	if proto == nil {
		ch.dormantItems = append(ch.dormantItems, *rec)
		return nil
	}
	w.itemCount[proto]++
	it := w.Sample(proto, rec.Level)
	it.ID, it.Flags, it.Uses = rec.ID, def.FlagsOf[def.ItemFlags](rec.Flags...), rec.Uses
	it.reportGold(it.Uses)
	it.Condition = Perfect - rec.Damage
	if state, saved := def.Parse[def.LockState](rec.Lock); saved && it.Lid() != nil {
		it.Lock = state
	}
	if rec.Liquid != nil {
		it.Liquid = def.Liquid(*rec.Liquid)
	}
	if rec.Name != "" {
		it.Rename(text.Markup(rec.Name))
	}
	if rec.Enchanted != nil {
		it.Enchanted = restoreTraits(*rec.Enchanted)
	}
	it.DecayIn(Pulses(rec.Decay))
	for i := range rec.Contents {
		switch inner := ch.RestoreItem(&rec.Contents[i]); {
		case inner == nil:
		case proto.Container == nil && inner.Proto.Attachment == nil: // it was one when this was saved
			inner.GiveTo(ch)
		default:
			inner.PutIn(it)
		}
	}
	it.unclaimed = loadSections(w.itemParts, it, rec.Sections)
	return it
}

// Missing describes what the character has that this game cannot use for now.
func (ch *Character) Missing() []string {
	var missing []string
	for _, name := range slices.Sorted(maps.Keys(ch.skills)) {
		if ch.world.skills[name] == nil {
			missing = append(missing, "the skill "+name)
		}
	}
	for _, item := range ch.dormantItems {
		missing = append(missing, "the item "+item.Prototype)
	}
	return slices.Compact(missing)
}

func restoreTraits(rec record.Traits) def.Traits {
	t := def.Traits{
		Bonuses: map[def.Stat]int{}, Status: def.FlagsOf[def.Status](rec.Status...),
		Resists: def.FlagsOf[def.Harm](rec.Resists...), Immune: def.FlagsOf[def.Harm](rec.Immune...),
		Vulnerable: def.FlagsOf[def.Harm](rec.Vulnerable...),
	}
	for name, amount := range rec.Bonuses {
		if stat, known := def.Parse[def.Stat](name); known {
			t.Bonuses[stat] = amount
		}
	}
	return t
}
