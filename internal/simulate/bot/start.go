package bot

import (
	"maps"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/play/advance"
)

// headStart sets up a character that begins above level 1, as one who had played
// that far might be. It is the only place where the bot is given anything.
func (b *bot) headStart() {
	const (
		levelsToTrain = 8  // for a point in every attribute
		killsInPurse  = 20 // worth of gold
	)
	ch, s := b.ch, b.world.Settings
	if b.plan.From <= 1 {
		return
	}
	for ch.Level < b.plan.From && !ch.AtTopLevel() {
		if taken := len(ch.Classes); taken < len(b.plan.Classes) {
			if career, err := ch.Multiclass(b.world.Defs, ch.Adjustment(), b.plan.Classes[taken]); err == nil {
				ch.Career = career
			}
		}
		advance.ToLevel(ch, ch.Level+1)
		for stat := range def.AttributeCount {
			if ch.Level%levelsToTrain == 0 && ch.Base(stat) < s.Advance.AttributeLimit {
				ch.SetBase(stat, ch.Base(stat)+1)
			}
		}
	}
	for _, skill := range b.openSkills() {
		ch.Learn(skill.Name, ch.Adept(&s.Advance))
	}
	ch.Practices = 0
	ch.AddGold(killsInPurse * s.MobGold.At(ch.Level))
	b.takeStock()
	b.handGear()
	ch.Refill()
}

// handGear offers the character each thing in the game of a level below its own.
func (b *bot) handGear() {
	items := b.world.Defs.Items
	for _, ref := range slices.Sorted(maps.Keys(items)) {
		proto := items[ref]
		if proto.Level >= b.ch.Level || proto.Flags.Has(def.Fixed) || b.improvement(b.world.Sample(proto, 0)) <= 0 {
			continue
		}
		b.world.NewItem(proto, 0).GiveTo(b.ch)
		b.dress()
		for _, it := range b.ch.Pack() {
			if it.Proto.Wear != 0 && !isSupply(it) {
				it.Destroy()
			}
		}
	}
}
