package circle

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

type builder struct {
	space    string
	problems *problem.List
	unused   []diku.Unused
	lost     []int

	zones  []*zone
	byStem map[string]*zone

	rooms map[def.Ref]*def.Room
	mobs  map[def.Ref]*def.Mob
	items map[def.Ref]*def.Item
}

// Build joins the files of one world, and leaves them unchanged. Each zone
// becomes an area. What names something missing is skipped with a warning.
func Build(files []*File, opts diku.Options, problems *problem.List) diku.World {
	b := &builder{space: opts.Space, problems: problems, byStem: map[string]*zone{},
		rooms: map[def.Ref]*def.Room{}, mobs: map[def.Ref]*def.Mob{}, items: map[def.Ref]*def.Item{}}
	for _, f := range files {
		b.unused, b.lost = append(b.unused, f.unused...), append(b.lost, f.lost...)
		for _, written := range f.zones {
			z := *written
			z.Resets = b.runnable(z.Resets)
			b.addZone(&z)
		}
	}
	world := diku.BuildZones(b.fillZones(files), b.lost, opts, problems)
	b.index(world.Areas)
	for _, f := range files {
		b.finish(f)
	}
	b.dropStock(world.Areas)
	world.Unused = append(b.unused, world.Unused...)
	return world
}

func stem(name string) string {
	base := path.Base(strings.ReplaceAll(name, `\`, "/"))
	return strings.ToLower(strings.TrimSuffix(base, path.Ext(base)))
}

func (b *builder) addZone(z *zone) {
	b.zones, b.byStem[z.ID] = append(b.zones, z), cmp.Or(b.byStem[z.ID], z)
}

func (b *builder) fillZones(files []*File) []*diku.Zone {
	for _, f := range files {
		for _, r := range f.rooms {
			z := b.zoneOf(r.Head)
			z.Rooms = append(z.Rooms, &r.Room)
		}
		for _, m := range f.mobs {
			z := b.zoneOf(m.Head)
			z.Mobs = append(z.Mobs, &m.Mob)
		}
		for _, o := range f.objects {
			z := b.zoneOf(o.Head)
			z.Objects = append(z.Objects, &o.Object)
		}
	}
	zones := make([]*diku.Zone, len(b.zones))
	for i, z := range b.zones {
		zones[i] = &z.Zone
	}
	return zones
}

// zoneOf is the zone that owns a record's vnum. One that none owns goes with
// the zone of its file's name, which is made if need be.
func (b *builder) zoneOf(record diku.Head) *zone {
	owns := func(z *zone) bool { return z != nil && z.low <= record.Vnum && record.Vnum <= z.high }
	id := stem(record.Pos.File)
	if owns(b.byStem[id]) {
		return b.byStem[id]
	}
	if i := slices.IndexFunc(b.zones, owns); i >= 0 {
		return b.zones[i]
	}
	if b.byStem[id] == nil {
		b.addZone(&zone{Zone: diku.Zone{Pos: record.Pos, ID: id, Name: "Zone " + id}, high: -1})
	}
	return b.byStem[id]
}

func (b *builder) index(areas []*def.Area) {
	for _, a := range areas {
		for _, room := range a.Rooms {
			b.rooms[room.ID] = room
		}
		for _, mob := range a.Mobs {
			b.mobs[mob.ID] = mob
		}
		for _, item := range a.Items {
			b.items[item.ID] = item
		}
	}
}

func (b *builder) ref(vnum int) def.Ref { return def.NewRef(b.space, strconv.Itoa(vnum)) }

func (b *builder) note(kind string, pos def.Pos) {
	b.unused = append(b.unused, diku.Unused{Kind: kind, Pos: pos})
}

// finish adds to the definitions what only Circle has.
func (b *builder) finish(f *File) {
	for _, r := range f.rooms {
		room := b.rooms[b.ref(r.Vnum)]
		room.Flags, room.Terrain = room.Flags|r.flags, r.ground
		for _, direction := range r.secret {
			if exit := room.Exits[direction]; exit != nil && exit.Door != nil { // unless its vnum was taken
				exit.Door.Flags |= def.Secret
			}
		}
	}
	for _, m := range f.mobs {
		mob := b.mobs[b.ref(m.Vnum)]
		mob.Flags, mob.Assists, mob.Status, mob.Immune, mob.Attack.Noun = m.flags, m.assists, m.status, m.immune, m.noun
	}
	for _, o := range f.objects {
		item := b.items[b.ref(o.Vnum)]
		item.Flags, item.Wear, item.Status = item.Flags&def.Tainted|o.flags, item.Wear|o.wear, o.status
		if item.Weapon != nil {
			item.Weapon.Attack.Noun = o.noun
		}
	}
	for _, s := range f.shops {
		b.openShop(s)
	}
}

func (b *builder) openShop(s *shop) {
	switch keeper := b.mobs[b.ref(s.keeper)]; {
	case keeper == nil:
		b.missing(s.Pos, "mob", s.keeper, "its shop is skipped")
	case keeper.Shop != nil:
		b.note(unusedSecondShops, s.Pos)
	default:
		keeper.Shop = new(s.Shop)
		for _, vnum := range s.products {
			if b.items[b.ref(vnum)] == nil {
				b.missing(s.Pos, "object", vnum, "the shop does without it")
				continue
			}
			keeper.Shop.Sells = append(keeper.Shop.Sells, &def.ItemSpawn{Pos: s.Pos, Item: b.ref(vnum), Count: 1})
		}
	}
}

// missing warns of a vnum that no file defines, unless an error already explains it.
func (b *builder) missing(pos def.Pos, noun string, vnum int, outcome string) {
	if !slices.Contains(b.lost, vnum) {
		b.problems.Warnf(pos, "%s %d is in none of the files loaded; %s", noun, vnum, outcome)
	}
}

// dropStock takes from keepers the samples that Circle needs them to carry in order to sell.
func (b *builder) dropStock(areas []*def.Area) {
	for _, a := range areas {
		for _, room := range a.Rooms {
			for _, spawn := range room.Mobs {
				if shop := b.mobs[spawn.Mob].Shop; shop != nil {
					spawn.Carries = unsold(spawn.Carries, shop)
				}
			}
		}
	}
}

func unsold(carried []*def.ItemSpawn, shop *def.Shop) (kept []*def.ItemSpawn) {
	for _, spawn := range carried {
		if !slices.ContainsFunc(shop.Sells, func(sold *def.ItemSpawn) bool { return sold.Item == spawn.Item }) {
			kept = append(kept, spawn)
		}
	}
	return kept
}
