package diku

import (
	"slices"
	"strconv"

	"fivefold/internal/def"
)

const (
	// maxNesting is how many containers deep an item may be reset.
	maxNesting = 8
	// maxCopies bounds what nested counts multiply to.
	maxCopies = 1000
	// levelsBelowMob is how far a Merc or Envy item's level is below that of the latest mob.
	levelsBelowMob = 2
)

// stockLevels are the ranges of level in which Merc and Envy shops sell.
var stockLevels = map[def.ItemKind]struct{ low, high int }{
	def.KindPill: {0, 10}, def.KindPotion: {0, 10}, def.KindScroll: {5, 15}, def.KindArmour: {5, 15},
	def.KindWeapon: {5, 15}, def.KindWand: {10, 20}, def.KindStaff: {15, 25},
}

// spawnState is what the resets of all files have made so far.
type spawnState struct {
	mobs   map[*def.MobSpawn]*def.Mob
	latest map[int]*placed // by the item's vnum
	within map[place]*placed
	late   []lateReset // P resets that came before their container's own
}

func newSpawnState() spawnState {
	return spawnState{mobs: map[*def.MobSpawn]*def.Mob{}, latest: map[int]*placed{}, within: map[place]*placed{}}
}

// placed is an item's spawn, with what its contents need to know.
type placed struct {
	*def.ItemSpawn
	level, depth int
	around       int // how many copies there are of what holds it
}

// place is an item on a floor or in a container, where resets never put it twice.
type place struct {
	list *[]*def.ItemSpawn
	vnum int
}

type lateReset struct {
	translator
	reset resetRecord
}

// resetRun is one area's resets, taken in order.
type resetRun struct {
	translator
	seenMob bool
	mob     *def.MobSpawn // of the latest M; nil if that was skipped
	level   int           // for items that have none of their own
}

func (t translator) runResets() {
	for _, area := range t.file.areas {
		run := resetRun{translator: t}
		for _, r := range area.resets {
			switch r.command {
			case 'M':
				run.spawnMob(r)
			case 'G', 'E':
				run.giveItem(r)
			case 'O':
				run.dropItem(r)
			case 'P':
				if !t.putItem(r) {
					t.spawns.late = append(t.spawns.late, lateReset{t, r})
				}
			case 'D':
				t.setDoor(r)
			case 'R':
				if room, found := resolve(t.builder, t.rooms, r, "room", r.args[0]); found {
					room.Shuffle = t.bound(r.pos, "the number of exits", r.args[1], 0, int(def.DirectionCount))
				}
			}
		}
	}
}

// resolve finds what a reset names, or warns.
func resolve[R, D any](b *builder, reg register[R, D], r resetRecord, noun string, vnum int) (*D, bool) {
	e, found := reg[vnum]
	if !found {
		b.missing(r.pos, noun, vnum, "this "+string(r.command)+" reset is skipped")
	}
	return e.def, found
}

func (run *resetRun) spawnMob(r resetRecord) {
	run.seenMob, run.mob = true, nil
	mob, found := resolve(run.builder, run.mobs, r, "mob", r.args[0])
	if !found {
		return
	}
	run.level = mob.Level - levelsBelowMob
	room, found := resolve(run.builder, run.rooms, r, "room", r.args[2])
	if !found {
		return
	}
	limit, perRoom := r.args[1], run.dialect == rom && r.hasLast
	if limit < 1 || perRoom && r.last < 1 {
		run.problems.Warnf(r.pos, "mob %d never appears, as a limit is below 1; this M reset is skipped", r.args[0])
		return
	}
	run.mob = &def.MobSpawn{Pos: r.pos, Mob: mob.ID, Count: 1, WorldLimit: min(limit, maxLimit)}
	if perRoom {
		run.mob.RoomLimit = min(r.last, maxLimit)
	}
	if run.dialect == envy && mob.Flags.Has(def.Sentinel) {
		run.mob.WorldLimit, run.mob.RoomLimit = 0, run.mob.WorldLimit
	}
	room.Mobs = append(room.Mobs, run.mob)
	run.spawns.mobs[run.mob] = mob
}

func (run *resetRun) giveItem(r resetRecord) {
	if !run.seenMob {
		run.problems.Warnf(r.pos, "no M reset comes before this %c reset; it is skipped", r.command)
	}
	vnum := r.args[0]
	item, found := resolve(run.builder, run.items, r, "object", vnum)
	if !found {
		return
	}
	if run.mob == nil {
		run.spawns.latest[vnum] = nil // its contents are skipped with it
		return
	}
	if r.command == 'G' && run.spawns.mobs[run.mob].Shop != nil {
		levels := stockLevels[item.Kind]
		spawn := run.spawnItem(r, levels.low+vnum%(levels.high-levels.low+1))
		spawn.WorldLimit = 0
		run.mob.Sells = append(run.mob.Sells, spawn.ItemSpawn)
		return
	}
	spawn := run.spawnItem(r, run.level)
	if r.command == 'E' {
		spawn.Slot = run.slot(r)
	}
	if spawn.Slot == def.NotWorn {
		run.mob.Carries = append(run.mob.Carries, spawn.ItemSpawn)
	} else {
		run.mob.Wears = append(run.mob.Wears, spawn.ItemSpawn)
	}
}

// slot is where an E reset's item goes. If that is taken the mob carries it, as it did on the originals.
func (run *resetRun) slot(r resetRecord) def.Slot {
	const lastLocation = 18
	location := r.args[2]
	slot := def.Slot(location) + def.SlotLight
	switch {
	case location == lastLocation && run.dialect == envy:
		slot = def.SlotOffHand
	case location == lastLocation && run.dialect == rom:
	case location < 0 || location >= lastLocation:
		run.fallBack(r.pos, "wear location", strconv.Itoa(location), "the mob's inventory")
		return def.NotWorn
	}
	if slices.ContainsFunc(run.mob.Wears, func(worn *def.ItemSpawn) bool { return worn.Slot == slot }) {
		return def.NotWorn
	}
	return slot
}

func (run *resetRun) dropItem(r resetRecord) {
	if _, found := resolve(run.builder, run.items, r, "object", r.args[0]); !found {
		return
	}
	if room, found := resolve(run.builder, run.rooms, r, "room", r.args[2]); found {
		run.placeOnce(&room.Items, r, run.level).WorldLimit = 0
	} else {
		run.spawns.latest[r.args[0]] = nil
	}
}

// putItem reports false if nothing has yet reset the container.
func (t translator) putItem(r resetRecord) (settled bool) {
	if _, found := resolve(t.builder, t.items, r, "object", r.args[0]); !found {
		return true
	}
	container, found := resolve(t.builder, t.items, r, "object", r.args[2])
	if !found {
		return true
	}
	count := 1
	if t.dialect == rom && r.hasLast {
		count = t.bound(r.pos, "the count", max(r.last, 1), 1, maxCount)
	}
	holder, seen := t.spawns.latest[r.args[2]]
	switch {
	case container.Container == nil:
		t.problems.Warnf(r.pos, "object %d is not a container; this P reset is skipped", r.args[2])
	case !seen:
		return false
	case holder == nil:
		t.spawns.latest[r.args[0]] = nil
	case holder.depth == maxNesting || holder.around*holder.Count*count > maxCopies:
		t.problems.Warnf(r.pos, "containers may be reset at most %d deep and with %d copies of an item; this P reset is skipped",
			maxNesting, maxCopies)
	default:
		spawn := t.placeOnce(&holder.Contains, r, holder.level)
		spawn.depth, spawn.around = holder.depth+1, holder.around*holder.Count
		if len(spawn.Contains) == 0 {
			spawn.Count = max(spawn.Count, count)
		}
	}
	return true
}

// fillLateContainers retries P resets, as the originals did at an area's second reset.
func (b *builder) fillLateContainers() {
	for _, late := range b.spawns.late {
		if r := late.reset; !late.putItem(r) {
			b.problems.Warnf(r.pos, "no reset loads container %d; this P reset is skipped", r.args[2])
		}
	}
}

// placeOnce adds a reset's item to a list, unless it is there already.
func (t translator) placeOnce(list *[]*def.ItemSpawn, r resetRecord, level int) *placed {
	where := place{list, r.args[0]}
	spawn, found := t.spawns.within[where]
	if !found {
		spawn = t.spawnItem(r, level)
		t.spawns.within[where] = spawn
		*list = append(*list, spawn.ItemSpawn)
	}
	t.spawns.latest[where.vnum] = spawn
	return spawn
}

// spawnItem makes the spawn of a reset's item, which takes the level unless it has its own.
func (t translator) spawnItem(r resetRecord, level int) *placed {
	item := t.items[r.args[0]]
	spawn := &placed{ItemSpawn: &def.ItemSpawn{Pos: r.pos, Item: item.def.ID, Count: 1}, level: item.def.Level, around: 1}
	if item.record.shape != romShape {
		spawn.level = max(level, 1)
		spawn.Level = spawn.level
		if item.def.Level == 0 || spawn.level < item.def.Level {
			item.def.Level = spawn.level
		}
	}
	if t.dialect == rom {
		spawn.WorldLimit = itemLimit(r.args[1])
	}
	t.spawns.latest[r.args[0]] = spawn
	return spawn
}

// itemLimit reads ROM's limit, which takes a large number for a leftover from Merc.
func itemLimit(limit int) int {
	const largest, leftover = 50, 6
	if limit > largest {
		return leftover
	}
	return max(limit, 0)
}

func (t translator) setDoor(r resetRecord) {
	room, found := resolve(t.builder, t.rooms, r, "room", r.args[0])
	if !found {
		return
	}
	states := [...]def.LockState{def.Open, def.Closed, def.Locked}
	switch exit, state := room.Exits[def.Direction(r.args[1])], r.args[2]; {
	case exit == nil || exit.Door == nil:
		t.problems.Warnf(r.pos, "room %d has no door in direction %d; this D reset is skipped", r.args[0], r.args[1])
	case state < 0 || state >= len(states):
		t.fallBack(r.pos, "door state", strconv.Itoa(state), exit.Door.State.String())
	default:
		exit.Door.State = states[state]
	}
}
