package magic

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/explore"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxLocated bounds what one casting finds.
const maxLocated = 20

func (u *use) reveal(kind def.Reveal, target *world.Character) outcome {
	sheet := &world.Sheet{Viewer: u.user}
	name := target.Name.Capital()
	switch kind {
	case def.RevealItem:
		identify(sheet, u.item)
	case def.RevealPoison:
		verdict := "is free of poison"
		if u.item.Flags.Has(def.Tainted) {
			verdict = "is poisoned"
		}
		sheet.Addf("%s %s.", u.item.Name.Capital(), verdict)
	case def.RevealCreature:
		sheet.Addf("%s is level %d, with %d of %d hit points and armour %d.", name, target.Level, target.Left(world.HP), target.Max(world.HP), target.Stat(def.Armour))
		addTraits(sheet, target.Traits())
	case def.RevealAlignment:
		sheet.Addf("%s is %s (%d).", name, target.Leaning(), target.Alignment)
	case def.RevealBelongings:
		sheet.Addf("%s has %d gold, and is carrying:\n%s", name, target.Gold(), u.user.Contents(target.Pack()))
	case def.RevealPlace:
		room := target.Room
		if u.exit != nil {
			room = u.exit.To
		}
		if room.Flags.Has(def.Private | def.Solitary | def.StaffOnly) {
			return u.tell(nil, "That place is veiled from you.")
		}
		sheet.Lines = append(sheet.Lines, explore.Describe(u.user, room))
	case def.RevealTrail:
		u.track(sheet, target)
	case def.RevealLocation:
		u.locate(sheet)
	}
	u.after(func() { u.user.Send(sheet.Text()) })
	return tookHold
}

func addTraits(sheet *world.Sheet, traits def.Traits) {
	if phrases := traits.Describe(); len(phrases) > 0 {
		sheet.Addf("%s.", text.Plain(strings.Join(phrases, "; ")).Capital())
	}
}

func identify(sheet *world.Sheet, it *world.Item) {
	sheet.Addf("%s, worth %d gold.\n%s", it.Name.Capital(), it.Cost(), it.Particulars())
	qualities := def.NamesOf(it.Flags)
	if weapon := it.Proto.Weapon; weapon != nil {
		qualities = append(qualities, def.NamesOf(weapon.Flags)...)
	}
	if len(qualities) > 0 {
		sheet.Addf("Qualities: %s.", spaced(qualities, "and"))
	}
	addTraits(sheet, it.Proto.Traits)
	addTraits(sheet, it.Enchanted)
	if spells := it.Proto.Spells; spells != nil && len(spells.Names) > 0 {
		sheet.Addf("It holds %s, at level %d.", text.List(spells.Names, "and"), it.SpellLevel())
	}
}

func spaced(names []string, conjunction string) string {
	return strings.ReplaceAll(text.List(names, conjunction), "_", " ")
}

func (u *use) track(sheet *world.Sheet, target *world.Character) {
	way := u.user.Room.WayTo(func(room *world.Room) bool { return room == target.Room }, func(exit *world.Exit) bool { return !exit.Concealed() })
	switch {
	case u.user.Beside(target):
		sheet.Addf("%s is right here.", target.Name.Capital())
	case way == nil:
		sheet.Addf("You can find no trail.")
	default:
		sheet.Addf("The trail of %s leads %s.", target.Name, way.Direction())
	}
}

func (u *use) locate(sheet *world.Sheet) {
	selector := command.Select(u.words)
	search := func(items []*world.Item, where text.Text) {
		for it := range world.Within(items) {
			if len(sheet.Lines) < maxLocated && it.Level <= u.level && !it.Flags.Has(def.NoLocate) && !selector.All && selector.Matches(it.Keywords) {
				sheet.Addf("%s is %s.", it.Name.Capital(), where)
			}
		}
	}
	// The user's own area comes first, since the list is cut short.
	here := u.user.Room.Area
	others := slices.DeleteFunc(slices.Clone(u.user.World().Areas), func(area *world.Area) bool { return area == here })
	for _, area := range append([]*world.Area{here}, others...) {
		for _, room := range area.Rooms {
			if len(room.Items) > 0 {
				search(room.Items, "at "+room.Def.Name)
			}
			for _, ch := range room.Characters {
				if len(ch.Items) > 0 && u.user.Detects(ch) {
					search(ch.Items, "carried by "+ch.Name)
				}
			}
		}
	}
	if len(sheet.Lines) == 0 {
		sheet.Addf("You sense nothing like that.")
	}
}
