package area

import (
	"slices"

	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

// maxSpawned bounds the items that one entry makes, since nested counts multiply.
const maxSpawned = 10_000

func (l linker) checkSpawns() {
	for _, mob := range l.area.Mobs {
		l.checkWorn(mob.Wears)
	}
	yamlfile.Walk(l.area, func(spawn *def.MobSpawn, _ yamlfile.Site) {
		l.checkWorn(spawn.Wears)
		if mob := l.world.Mobs[spawn.Mob]; mob != nil && mob.Shop == nil && len(spawn.Sells) > 0 {
			l.problems.Errorf(l.places.Of(&spawn.Sells, spawn.Pos), "%q sells nothing, as it has no shop; give the mob a `shop`", mob.ID)
		}
	})
	yamlfile.Walk(l.area, func(spawn *def.ItemSpawn, site yamlfile.Site) {
		if site.Key != "contains" && l.checkContents(spawn, nil) > maxSpawned {
			l.problems.Errorf(spawn.Pos, "with its contents this makes more than %d items; lower the counts", maxSpawned)
		}
		if item := l.world.Items[spawn.Item]; item != nil {
			setDefault(l.reader, &spawn.Level, item.Level)
		}
	})
}

func (l linker) checkWorn(spawns []*def.ItemSpawn) {
	for _, spawn := range spawns {
		switch item := l.world.Items[spawn.Item]; {
		case item == nil || l.places.Faulty(&item.Wear) || spawn.Force && spawn.Slot != def.NotWorn:
		case item.Wear == 0:
			l.problems.Errorf(spawn.Pos, "%q cannot be worn; give the item a `wear`, or list it under `carries`", item.ID)
		case spawn.Slot != def.NotWorn && !item.Wear.Has(spawn.Slot.Takes()):
			l.problems.Errorf(l.places.Of(&spawn.Slot, spawn.Pos), "%q does not fit the slot %s, which takes an item with `wear: %s`",
				item.ID, spawn.Slot, def.NamesOf(spawn.Slot.Takes())[0])
		}
	}
}

// checkContents checks a spawn that lies inside the outer containers, and
// counts the items that it makes, up to just past the limit.
func (l linker) checkContents(spawn *def.ItemSpawn, outer []def.Ref) int {
	switch item := l.world.Items[spawn.Item]; {
	case item == nil:
	case slices.Contains(outer, item.ID) && !spawn.Force:
		l.problems.Errorf(spawn.Pos, "%q cannot contain itself", item.ID)
	case item.Container == nil && len(spawn.Contains) > 0:
		l.problems.Errorf(l.places.Of(&spawn.Contains, spawn.Pos), "%q cannot contain anything; give the item a `container`", item.ID)
	}
	each := 1
	for _, inner := range spawn.Contains {
		each = min(each+l.checkContents(inner, append(outer, spawn.Item)), maxSpawned+1)
	}
	return min(each*spawn.Count, maxSpawned+1)
}
