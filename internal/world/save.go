package world

import (
	"maps"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/text"
)

// PlayerRecord is everything that is saved of a player, as of this instant.
func (ch *Character) PlayerRecord() record.Player {
	room := ch.Player.SavedRoom
	if ch.Room != nil {
		room = ch.Room.Public().Def.ID
	}
	return record.Player{
		Version: record.Version, PasswordHash: ch.Player.PasswordHash, Rank: ch.Player.Rank.String(),
		Keys: slices.Clone(ch.Player.Keys), Room: string(room), Character: ch.Record(),
	}
}

// Record is the character as plain data.
func (ch *Character) Record() record.Character {
	rec := record.Character{
		Name: markup(ch.Name), Sex: ch.Sex.String(),
		Level: ch.Level, Sublevel: ch.Sublevel, Experience: ch.Experience,
		Practices: ch.Practices, Alignment: ch.Alignment, Gold: ch.gold, Position: ch.Position.String(),
		HP: ch.Left(HP), Mana: ch.Left(Mana), Moves: ch.Left(Moves),
		Stats: map[string]int{}, Skills: maps.Clone(ch.skills),
		Items:    append(itemRecords(ch.Items), ch.dormantItems...),
		Sections: saveSections(ch.world.sections, ch, ch.unclaimed),
	}
	if ch.Proto != nil {
		rec.Prototype = string(ch.Proto.ID)
	} else {
		rec.Race = ch.Race.Name
	}
	for _, class := range ch.Classes {
		rec.Classes = append(rec.Classes, class.Name)
	}
	for stat, name := range def.Strength.Names() {
		if ch.base[stat] != 0 {
			rec.Stats[name] = ch.base[stat]
		}
	}
	for _, a := range ch.affects {
		rec.Affects = append(rec.Affects, record.Affect{
			Name: a.Name, Level: a.Level, Pulses: int(a.Left()), PerRound: a.PerRound, Harm: def.NamesOf(a.Harm),
			Traits: traitsRecord(a.Traits),
		})
	}
	return rec
}

func itemRecords(items []*Item) []record.Item {
	records := make([]record.Item, len(items))
	for i, item := range items {
		records[i] = item.Record()
	}
	return slices.Clip(records)
}

// Record is the item and its contents as plain data.
func (it *Item) Record() record.Item {
	rec := record.Item{
		ID: it.ID, Prototype: string(it.Proto.ID), Level: it.Level, Flags: def.NamesOf(it.Flags),
		Uses: it.Uses, Damage: Perfect - it.Condition, Decay: int(it.decay.Left()), Contents: itemRecords(it.Contents),
		Sections: saveSections(it.world.itemParts, it, it.unclaimed),
	}
	if it.Worn != def.NotWorn {
		rec.Worn = it.Worn.String()
	}
	if it.Lid() != nil {
		rec.Lock = it.Lock.String()
	}
	if it.Proto.Drink != nil {
		rec.Liquid = new(record.Liquid(it.Liquid))
	}
	if it.Name != it.Proto.Name {
		rec.Name = markup(it.Name)
	}
	if it.IsEnchanted() {
		rec.Enchanted = new(traitsRecord(it.Enchanted))
	}
	return rec
}

// IsEnchanted reports whether the item has traits beyond its prototype's.
func (it *Item) IsEnchanted() bool {
	t := &it.Enchanted
	return len(t.Bonuses) > 0 || t.Status != 0 || t.Resists|t.Immune|t.Vulnerable != 0
}

func traitsRecord(t def.Traits) record.Traits {
	rec := record.Traits{
		Bonuses: map[string]int{}, Status: def.NamesOf(t.Status),
		Resists: def.NamesOf(t.Resists), Immune: def.NamesOf(t.Immune), Vulnerable: def.NamesOf(t.Vulnerable),
	}
	for stat, amount := range t.Bonuses {
		rec.Bonuses[stat.String()] = amount
	}
	return rec
}

func markup(t text.Text) string {
	b, _ := t.MarshalText() // it cannot fail
	return string(b)
}
