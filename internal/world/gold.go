package world

import "fivefold/internal/def"

// GoldChange is gold coming into, or going out of, a purse, a pile or a bank account.
// Gold that changes hands is two changes that cancel out.
type GoldChange struct {
	Purse   *Character
	Account *Character
	Pile    *Item
	Amount  int
}

// setGold is the one way in which a purse changes.
func (ch *Character) setGold(gold int) {
	change := GoldChange{Purse: ch, Amount: gold - ch.gold}
	ch.gold = gold
	ch.world.Events.Gold.Emit(change)
}

// reportGold tells of a change in the item's uses, if those are coins.
func (it *Item) reportGold(amount int) {
	if it.Proto.Kind == def.KindMoney {
		it.world.Events.Gold.Emit(GoldChange{Pile: it, Amount: amount})
	}
}
