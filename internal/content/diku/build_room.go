package diku

import (
	"cmp"
	"slices"
	"strconv"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// The levels that ROM's gated rooms are for.
const (
	lastNewbieLevel = 5
	heroLevel       = 51
)

func (t translator) room(r *roomRecord) def.Room {
	room := def.Room{
		Pos:         r.pos,
		ID:          t.ref(r.vnum),
		Name:        cmp.Or(t.line(r.name), text.F("Room %d", r.vnum)),
		Description: t.styled(r.description),
		Terrain:     t.terrain(r),
		Exits:       make(map[def.Direction]*def.Exit, len(r.exits)),
		Details:     t.details(r.details),
		HealBonus:   t.recoveryBonus(r.pos, r.healRate),
		ManaBonus:   t.recoveryBonus(r.pos, r.manaRate),
	}
	var rest bits
	room.Flags, rest = roomFlags.translate(r.flags, t.dialect)
	if rest.take("M") {
		t.petShops = append(t.petShops, r)
	}
	if t.dialect == rom && rest.take("Q") {
		room.MinLevel = heroLevel
	}
	if t.dialect == rom && rest.take("R") {
		room.MaxLevel = lastNewbieLevel
	}
	t.noteIf(rest != 0, unusedRoomFlags, r.pos)
	t.noteIf(r.owned, unusedOwners, r.pos)

	for _, record := range r.exits {
		room.Exits[record.direction] = t.exit(record, r.lockBits)
		if record.to > 0 && room.Exits[record.direction].To == "" {
			t.world.Severed = append(t.world.Severed, room.ID)
		}
	}
	deadEnd := true
	for direction, exit := range room.Exits {
		deadEnd = deadEnd && exit.To == ""
		if exit.To == "" && exit.Description == "" && exit.Door == nil {
			delete(room.Exits, direction)
		}
	}
	if deadEnd {
		room.Flags |= def.NoMob // a wanderer would be stuck here for good
	}
	return room
}

func (t translator) terrain(r *roomRecord) def.Terrain {
	switch terrain := def.Terrain(r.sector); {
	case terrain == def.Underwater && t.dialect == envy, terrain == def.Ice && t.ultra:
		return terrain
	case terrain == def.Underwater:
		// Only Envy drowns anyone, so elsewhere such rooms were built to be walked.
		t.note(unusedSectors, r.pos)
		return def.Shallows
	case terrain >= def.Inside && terrain <= def.Desert:
		return terrain
	}
	t.note(unusedSectors, r.pos)
	if indoors := r.flags.has('D'); indoors {
		return def.Inside
	}
	return def.Field
}

func (t translator) exit(record exitRecord, lockBits bool) *def.Exit {
	exit := &def.Exit{Pos: record.pos, Description: t.styled(record.description), OneWay: true}
	if _, found := t.rooms[record.to]; found || t.KeepExits && record.to > 0 {
		exit.To = t.ref(record.to)
	} else if record.to > 0 {
		t.missing(record.pos, "room", record.to, "the exit "+record.direction.String()+" leads nowhere")
	}
	if lock, isDoor := t.lock(record, lockBits); isDoor {
		lock.Key = t.key(record.pos, record.key)
		keywords := t.keywords(record.keywords)
		if len(keywords) == 0 {
			keywords = []string{"door"}
		}
		exit.Door = &def.Door{Name: keywords[0], Keywords: keywords, Lock: lock}
	}
	return exit
}

func (t translator) lock(record exitRecord, lockBits bool) (lock def.Lock, isDoor bool) {
	switch numbers := lockNumbers[t.dialect]; {
	case record.lock <= 0:
	case lockBits:
		flags, rest := lockBitFlags.translate(bits(record.lock), t.dialect)
		isDoor = rest.take("A")
		lock = def.Lock{State: lockState(rest.take("B"), rest.take("C")), Flags: flags}
		t.noteIf(rest != 0, unusedRoomFlags, record.pos)
	case record.lock <= len(numbers):
		return def.Lock{State: def.Open, Flags: numbers[record.lock-1]}, true
	default:
		t.fallBack(record.pos, "lock", strconv.Itoa(record.lock), "no door")
	}
	return lock, isDoor
}

// stockPetShops lists in each pet shop the mobs that are reset in the room numbered one higher.
func (b *builder) stockPetShops() {
	// ROM has one exception built in, for a shop in New Thalos.
	const oddShop, oddStockRoom = 9621, 9706
	for _, shop := range b.petShops {
		vnum := shop.vnum + 1
		if _, found := b.rooms[oddStockRoom]; found && shop.vnum == oddShop {
			vnum = oddStockRoom
		}
		stock, found := b.rooms[vnum]
		if !found {
			b.missing(shop.pos, "room", vnum, "the pet shop has no stock")
			continue
		}
		room := b.rooms[shop.vnum].def
		for _, spawn := range stock.def.Mobs {
			if !slices.Contains(room.Pets, spawn.Mob) {
				room.Pets = append(room.Pets, spawn.Mob)
				b.spawns.mobs[spawn].Flags |= def.Pet
			}
		}
	}
}
