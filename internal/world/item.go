package world

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/rules/melee"
	"fivefold/internal/text"
)

// Perfect is the condition of an item that has taken no damage.
const Perfect = 100

// Item is one thing. It is in exactly one place, or nowhere.
type Item struct {
	// First comes what a list of items reads, so that it is fetched from memory together.
	Proto *def.Item
	Name  text.Text
	Flags def.ItemFlags
	Worn  def.Slot // set by Wear
	// At most one of these three is set, by moving the item.
	Room      *Room
	Carrier   *Character
	Container *Item
	// Owner is the player with whom the item is saved although it lies in a room.
	Owner    *Character
	Contents []*Item // changed only by moving items

	Parts
	ID       uint64
	Keywords []string
	Level    int
	// Condition runs from 1 to [Perfect].
	Condition int
	// Uses is what is left of hours of light, draughts, charges or coins.
	Uses      int
	Lock      def.LockState
	Liquid    def.Liquid
	Enchanted def.Traits

	world     *World
	decay     *Timer
	sweep     *Timer // runs while it is litter
	destroyed bool
	unclaimed record.Sections
}

// builtinItems are the prototypes that the engine needs in any world.
type builtinItems struct{ coins, corpse, portal *def.Item }

func newBuiltinItems() builtinItems {
	return builtinItems{
		coins: &def.Item{ID: "builtin:coins", Kind: def.KindMoney, Name: "gold", Keywords: []string{"gold", "coins"}},
		corpse: &def.Item{ID: "builtin:corpse", Kind: def.KindCorpse, Name: "a corpse", Keywords: []string{"corpse"},
			Flags: def.Fixed, Container: &def.Container{}},
		portal: &def.Item{ID: "builtin:portal", Kind: def.KindPortal, Name: "a portal", Keywords: []string{"portal"},
			Line: "A portal stands open in the air.", Flags: def.Fixed | def.Magical},
	}
}

func (w *World) itemProto(ref def.Ref) *def.Item {
	for _, proto := range []*def.Item{w.builtin.coins, w.builtin.corpse} {
		if proto.ID == ref {
			return proto
		}
	}
	return w.Defs.Items[ref]
}

// NewItem makes an item, nowhere yet. A level of 0 is the prototype's own.
func (w *World) NewItem(proto *def.Item, level int) *Item {
	w.lastItemID++
	w.itemCount[proto]++
	it := w.Sample(proto, level)
	it.ID = w.lastItemID
	it.reportGold(it.Uses)
	return it
}

// Sample is an item to be looked at or priced, which must not be put anywhere.
func (w *World) Sample(proto *def.Item, level int) *Item {
	it := &Item{
		world: w, Proto: proto, Name: proto.Name, Keywords: proto.Keywords,
		Level: cmp.Or(level, proto.Level), Flags: proto.Flags, Lock: def.Open,
		Condition: cmp.Or(proto.Condition, Perfect),
	}
	if lid := it.Lid(); lid != nil {
		it.Lock = lid.State
	}
	switch {
	case proto.Light != nil:
		it.Uses = proto.Light.Hours
	case proto.Drink != nil:
		it.Liquid, it.Uses = proto.Drink.Liquid, *cmp.Or(proto.Drink.Amount, &proto.Drink.Capacity)
	case proto.Ammo != nil:
		it.Uses = proto.Ammo.Rounds
	case proto.Spells != nil:
		it.Uses = proto.Spells.Charges
	case proto.Portal != nil:
		it.Uses = cmp.Or(proto.Portal.Charges, def.Endless)
	case proto.Kind == def.KindMoney:
		it.Uses = *cmp.Or(proto.Gold, new(w.Settings.ItemCost.At(it.Level)))
	}
	return it
}

// NewCoins makes a pile of gold.
func (w *World) NewCoins(amount int) *Item {
	coins := w.NewItem(w.builtin.coins, 0)
	coins.SetCoins(amount)
	return coins
}

// IsCoins reports whether the item is a plain pile of gold.
func (it *Item) IsCoins() bool { return it.Proto == it.world.builtin.coins }

// SetCoins changes the size of a pile of gold.
func (it *Item) SetCoins(amount int) {
	it.reportGold(amount - it.Uses)
	it.Uses, it.Name = amount, text.Text(text.Count(amount, "gold coin"))
	it.Changed()
}

// NewCorpse makes an empty corpse.
func (w *World) NewCorpse(of *Character) *Item {
	corpse := w.NewItem(w.builtin.corpse, of.Level)
	corpse.Rename("the corpse of " + of.Name)
	return corpse
}

// NewPortal makes a portal to a room.
func (w *World) NewPortal(to *Room) *Item {
	portal := w.NewItem(w.builtin.portal, 0)
	portal.Uses = def.Endless
	Part[destination](portal).room = to.Def.ID
	return portal
}

type destination struct{ room def.Ref }

// LeadsTo is the room beyond a portal, or nil.
func (it *Item) LeadsTo() *Room {
	if made := Peek[destination](it); made != nil {
		return it.world.rooms[made.room]
	}
	if it.Proto.Portal == nil {
		return nil
	}
	return it.world.rooms[it.Proto.Portal.To]
}

// Rename gives the item a name of its own, by whose words it can also be called.
func (it *Item) Rename(name text.Text) {
	it.Name = name
	it.Keywords = slices.Concat(it.Proto.Keywords, strings.Fields(strings.ToLower(name.Unstyled())))
}

// Line is how the item shows on a floor.
func (it *Item) Line() text.Text {
	switch {
	case it.IsCoins() && it.Uses > 1:
		return it.Name + " lie here."
	case it.Proto.Line == "" || it.Name != it.Proto.Name:
		return it.Name.Capital() + " lies here."
	}
	return it.Proto.Line
}

// Lid is how a container shuts, or nil if it does not.
func (it *Item) Lid() *def.Lock {
	if it.Proto.Container == nil {
		return nil
	}
	return it.Proto.Container.Lid
}

// Shines reports whether the item gives light where it is: a glowing thing
// always, and a lamp with fuel while it is worn.
func (it *Item) Shines() bool {
	return it.Flags.Has(def.Glowing) || it.Proto.Light != nil && it.Uses != 0 && it.Worn != def.NotWorn
}

// Armour is what a piece of armour gives, before its slot's weighting.
func (it *Item) Armour() int {
	if it.Proto.Kind != def.KindArmour {
		return 0
	}
	return it.Degraded(*cmp.Or(it.Proto.Armour, new(it.world.Settings.ItemArmour.At(it.Level))))
}

// Degraded is what the item's condition leaves of its armour, damage or worth: at least half.
func (it *Item) Degraded(whole int) int { return melee.Scale(whole, (Perfect+it.Condition)/2) }

// Wither takes points off the item's condition, leaving at least 1; below 0 it mends.
func (it *Item) Wither(points int) {
	it.Condition = min(max(it.Condition-points, 1), Perfect)
	it.Changed()
	if it.Worn != def.NotWorn {
		it.Carrier.Refresh()
	}
}

// Damage is a weapon's dice.
func (it *Item) Damage() def.Dice {
	if it.Proto.Weapon.Damage != nil {
		return *it.Proto.Weapon.Damage
	}
	return def.DiceAround(it.world.Settings.WeaponDamage.At(it.Level))
}

// SpellLevel is the level at which an item's spells are cast.
func (it *Item) SpellLevel() int { return cmp.Or(it.Proto.Spells.Level, it.Level, 1) }

// Cost is the item's worth in gold, without its contents.
func (it *Item) Cost() int {
	s := it.world.Settings
	percent := s.Kinds[int(it.Proto.Kind)].CostPercent
	switch {
	case it.Flags.Has(def.Conjured):
		return 0
	case it.Proto.Cost != nil:
		return it.Degraded(*it.Proto.Cost)
	}
	return it.Degraded((s.ItemCost.At(it.Level)*percent + 99) / 100)
}

// Weight is the item's weight in pounds, as felt with its contents.
func (it *Item) Weight() def.Decimal {
	var own def.Decimal
	if it.Proto.Weight != nil {
		own = *it.Proto.Weight
	} else {
		own = it.world.Settings.Kinds[int(it.Proto.Kind)].Weight
	}
	if it.Proto.Container == nil {
		return own + TotalWeight(it.Contents) // its attachments
	}
	return own + TotalWeight(it.Contents)*def.Decimal(100-it.Proto.Container.Lightens)/100
}

// TotalWeight sums the weights of items.
func TotalWeight(items []*Item) (sum def.Decimal) {
	for _, item := range items {
		sum += item.Weight()
	}
	return sum
}

// DecayIn sets the item to be destroyed after a time; 0 stops that.
func (it *Item) DecayIn(span Pulses) {
	it.decay.Stop()
	if span > 0 {
		it.decay = it.world.After(span, it.rot)
	}
}

func (it *Item) rot() {
	it.world.Events.Decaying.Emit(it)
	it.Destroy()
}
