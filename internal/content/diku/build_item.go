package diku

import (
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

func (t translator) item(o *objectRecord) def.Item {
	item := def.Item{Pos: o.pos, ID: t.ref(o.vnum), Details: t.details(o.details)}
	item.Name, item.Keywords, item.Line = t.names(o.short, o.keywords, o.long)
	// A classic object has no description but an extra one that shares a keyword with it.
	item.Description = detailFor(item.Keywords, item.Details)
	t.addItemFlags(&item, o)
	t.addApplies(&item, o)

	perUnit := def.One
	if o.shape == romShape {
		perUnit /= 10
		item.Level = t.bound(o.pos, "the level", o.level, 0, def.MaxLevel)
		item.Cost = t.gold(o.pos, int64(o.cost))
		material := strings.ToLower(strings.TrimSpace(o.material))
		t.noteIf(o.worn || !slices.Contains(noMaterial, material), unusedMaterials, o.pos)
	}
	heaviest := int(maxQuantity * def.One / perUnit)
	item.Weight = new(def.Decimal(t.bound(o.pos, "the weight", o.weight, 0, heaviest)) * perUnit)

	var known bool
	item.Kind, known = kindOf(o.itemType, t.dialectOf(o.shape))
	switch {
	case !known && o.shape == romShape:
		t.fallBack(o.pos, "item type", o.typeWord, "an item with no use")
	case !known:
		t.note(unusedItemTypes, o.pos)
	case o.itemType == typeJukebox:
		t.note(unusedJukeboxes, o.pos)
	}
	t.addPart(&item, o)
	return item
}

// detailFor is the text of the detail that goes by the earliest of the keywords.
func detailFor(keywords []string, details []def.Detail) text.Text {
	texts := map[string]text.Text{}
	for _, detail := range details {
		for _, keyword := range detail.Keywords {
			texts[keyword] = detail.Text
		}
	}
	for _, keyword := range keywords {
		if found := texts[keyword]; found != "" {
			return found
		}
	}
	return ""
}

// noMaterial is what ROM files write in place of a material.
var noMaterial = []string{"", "0", "oldstyle", "unknown", "none"}

func (t translator) addItemFlags(item *def.Item, o *objectRecord) {
	dialect := t.dialectOf(o.shape)
	var extra, wear bits
	item.Flags, extra = extraFlags.translate(o.extra, dialect)
	item.Wear, wear = wearFlags.translate(o.wear, dialect)
	if takeable := wear.take("A"); !takeable {
		item.Flags |= def.Fixed
	}
	t.noteIf(extra|wear != 0, unusedItemFlags, o.pos)
}

func (t translator) addApplies(item *def.Item, o *objectRecord) {
	for _, a := range o.applies {
		switch stat, known := applyStats[a.stat]; {
		case !known:
			t.noteIf(a.stat != 0 && a.amount != 0, unusedApplies, a.pos)
		case stat == def.Armour || stat == def.Saves:
			t.addBonus(&item.Traits, a.pos, stat, -a.amount)
		default:
			t.addBonus(&item.Traits, a.pos, stat, a.amount)
		}
		harm, rest := harmFlags.translate(a.bits, rom)
		switch a.where {
		case 'I':
			item.Immune |= harm
		case 'R':
			item.Resists |= harm
		case 'V':
			item.Vulnerable |= harm
		default:
			var status def.Status
			status, rest = affectFlags.translate(a.bits, t.dialectOf(o.shape))
			item.Status |= status
		}
		t.noteIf(rest != 0, unusedAffects, a.pos)
	}
}
