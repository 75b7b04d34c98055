package world

import (
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// Listing is a line for each item that the viewer sees, with like ones counted
// together. The name function says what an item is called in this list.
func (ch *Character) Listing(items []*Item, name func(*Item) text.Text) []text.Text {
	lines := make([]text.Text, 0, len(items))
	counts := map[text.Text]int{}
	for _, item := range items {
		if !ch.SeesItem(item) {
			continue
		}
		line := ch.Auras(item) + name(item)
		if counts[line]++; counts[line] == 1 {
			lines = append(lines, line)
		}
	}
	for i, line := range lines {
		if counts[line] > 1 {
			lines[i] = text.F("%s (x%d)", line, counts[line])
		}
	}
	return lines
}

// Contents is an indented list of items by name, or of "nothing".
func (ch *Character) Contents(items []*Item) text.Text {
	lines := ch.Listing(items, func(it *Item) text.Text { return it.Name })
	if len(lines) == 0 {
		return "  nothing"
	}
	return "  " + text.Join(lines, "\n  ")
}

// Auras are the marks that the viewer sees on an item, each followed by a space.
func (ch *Character) Auras(it *Item) (auras text.Text) {
	if it.Flags == 0 {
		return ""
	}
	for _, aura := range [...]struct {
		flag  def.ItemFlags
		sense def.Status
		mark  text.Text
	}{
		{def.Unseen, 0, "(invisible) "}, {def.Evil, def.DetectEvil, "(evil) "}, {def.Blessed, def.DetectGood, "(blessed) "},
		{def.Magical, def.DetectMagic, "(magical) "}, {def.Glowing, 0, "(glowing) "}, {def.Humming, 0, "(humming) "},
	} {
		if it.Flags.Has(aura.flag) && (aura.sense == 0 || ch.Has(aura.sense)) {
			auras += aura.mark
		}
	}
	return auras
}

// Attire is a line for each thing that the viewer sees another wearing.
func (ch *Character) Attire(wearer *Character) []text.Text {
	const placeWidth = 18
	var lines []text.Text
	for _, item := range wearer.Equipment() {
		if ch.SeesItem(item) {
			lines = append(lines, "  "+Place(item.Worn).Pad(placeWidth)+ch.Auras(item)+item.Name)
		}
	}
	return lines
}

// Place says where a slot is: "on the head".
func Place(slot def.Slot) text.Text {
	return [def.SlotCount]text.Text{"", "as a light", "on a finger", "on a finger", "about the neck", "about the neck",
		"on the body", "on the head", "on the legs", "on the feet", "on the hands", "on the arms", "as a shield",
		"about the body", "about the waist", "on a wrist", "on a wrist", "wielded", "held", "floating nearby",
		"in the off hand"}[slot]
}

// Particulars are what anyone can tell of an item by handling it.
func (it *Item) Particulars() text.Text {
	proto := it.Proto
	facts := []text.Text{text.F("%s, level %d", proto.Kind, max(it.Level, 1)).Capital()}
	add := func(format string, args ...any) { facts = append(facts, text.F(format, args...)) }
	switch {
	case proto.Weapon != nil:
		add("%s", proto.Weapon.Class)
		add("damage %s (average %d)", it.Damage(), it.Damage().Mean())
		if proto.Weapon.Flags.Has(def.TwoHanded) {
			add("two-handed")
		}
	case proto.Kind == def.KindArmour:
		add("armour %d", it.Armour())
	case proto.Light != nil && it.Uses != def.Endless:
		add("%s of light left", text.Count(it.Uses, "hour"))
	case proto.Container != nil:
		add("holds %d lb", proto.Container.Capacity)
	case proto.Kind == def.KindWand || proto.Kind == def.KindStaff:
		add("%s left", text.Count(it.Uses, "charge"))
	}
	if places := proto.Wear &^ (def.WearWield | def.WearLight | def.WearHold); places != 0 {
		add("worn: %s", text.List(def.NamesOf(places), "or"))
	}
	if it.Condition < Perfect {
		add("condition %d%%", it.Condition)
	}
	if !it.Flags.Has(def.Fixed) {
		add("weighs %s lb", it.Weight())
	}
	return text.Join(facts, "; ") + "."
}
