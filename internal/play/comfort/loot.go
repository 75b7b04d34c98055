package comfort

import (
	"fivefold/internal/def"
	"fivefold/internal/play/items"
	"fivefold/internal/world"
)

// lootTheFallen gives a mob's belongings to the player who struck the last blow, or whose follower did.
func lootTheFallen(d *world.Defeat) {
	if d.Victor == nil || d.Remains == nil || d.Victim.IsPlayer() {
		return
	}
	ch, corpse := d.Victor.Principal(), d.Remains
	if !ch.Wants(world.AutoLoot | world.AutoGold) {
		return
	}
	ch.World().Soon(func() {
		if ch.Room != nil && ch.Room == corpse.Room && ch.Awake() {
			items.Loot(ch, corpse, func(it *world.Item) bool { return ch.Wants(world.AutoLoot) || it.Proto.Kind == def.KindMoney })
		}
	})
}
