package script

import (
	"slices"

	"go.starlark.net/starlark"

	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxLiveMobs bounds the mobs that one script has loaded and that are still about.
const maxLiveMobs = 50

// roomFor is the room given, or the script's own if none was. It is nil if that is gone.
func (r *run) roomFor(to arg[room]) *world.Room {
	if !to.given && r.here() != nil {
		to.value = room{r.here()}
		to.ok = to.value.present()
	}
	if !to.ok {
		return nil
	}
	return to.value.Room
}

func loadMob(c call) (starlark.Value, error) {
	var id string
	var to arg[room]
	if err := c.unpack(&id, &to); err != nil {
		return nil, err
	}
	p := c.program
	p.mobs = slices.DeleteFunc(p.mobs, func(mob *world.Character) bool { return mob.Removed() || mob.Owner != nil })
	proto, place := c.world.Defs.Mobs[p.ref(id)], c.roomFor(to)
	switch {
	case proto == nil:
		return nil, c.errorf("there is no mob %q", id)
	case len(p.mobs) >= maxLiveMobs:
		return nil, c.errorf("%d mobs that this script loaded are still about, which is the limit", maxLiveMobs)
	case place == nil || c.chain.load() != nil:
		return starlark.None, c.chain.overrun
	}
	mob := c.world.NewMob(proto, place.Area.Def.Settings)
	mob.Outfit(proto.Wears, proto.Carries)
	mob.MoveTo(place)
	p.mobs = append(p.mobs, mob)
	c.world.Events.Spawned.Emit(mob)
	return character{mob}, nil
}

func loadItem(c call) (starlark.Value, error) {
	var id string
	var to arg[thing]
	var level amount
	if err := c.unpack(&id, &to, &level); err != nil {
		return nil, err
	}
	proto := c.world.Defs.Items[c.program.ref(id)]
	if proto == nil {
		return nil, c.errorf("there is no item %q", id)
	}
	holder := c.holderFor(to)
	if holder == nil || c.chain.load() != nil {
		return starlark.None, c.chain.overrun
	}
	it := c.world.NewItem(proto, min(int(level), def.MaxLevel))
	if !put(it, holder) {
		it.Destroy()
		return starlark.None, nil
	}
	return item{it}, nil
}

// holderFor is where a new item goes. What is meant for a mob that has just
// died goes into its corpse, or else where it fell.
func (r *run) holderFor(to arg[thing]) thing {
	switch {
	case to.ok:
		return to.value
	case to.given && to.value != r.me:
		return nil
	}
	if corpse := (item{r.me.state().corpse}); to.given && corpse.Item != nil && corpse.present() {
		return corpse
	}
	if place := r.roomFor(arg[room]{}); place != nil {
		return room{place}
	}
	return nil
}

// put moves an item to a holder, or to the floor there if the holder cannot take it.
func put(it *world.Item, holder thing) bool {
	if ch, ok := holder.(character); ok && !it.Flags.Has(def.Fixed) && it.Proto.Kind != def.KindMoney && ch.MayCarry(it, ch.Character) == nil {
		it.GiveTo(ch.Character)
		return true
	}
	if container, ok := holder.(item); ok && holds(container.Item, it) {
		it.PutIn(container.Item)
		return true
	}
	if len(holder.room().Items) >= world.MaxOnFloor {
		return false
	}
	it.Litter(holder.room())
	return true
}

// holds keeps to the limits that bound a player's record, but not to a container's capacity.
func holds(container, it *world.Item) bool {
	if container.Proto.Container == nil || len(container.Contents) >= world.MaxContents || len(it.Contents) > 0 {
		return false
	}
	depth := 0
	for outer := container; outer != nil; outer = outer.Container {
		depth++
	}
	carrier := container.Outermost().Carrier
	return container != it && depth <= world.MaxNesting && (carrier == nil || carrier.MayCarry(it, carrier) == nil)
}

// mayHandle keeps scripts from the staff's belongings and from players' corpses.
func mayHandle(it item) bool {
	outer := it.Outermost()
	return outer.Owner == nil && (outer.Carrier == nil || !isStaff(outer.Carrier))
}

func move(c call) (starlark.Value, error) {
	var what, to arg[thing]
	if err := c.unpack(&what, &to); err != nil || !what.ok || !to.ok {
		return starlark.False, err
	}
	if it, ok := what.value.(item); ok {
		return done(mayHandle(it) && put(it.Item, to.value))
	}
	ch, isCharacter := what.value.(character)
	place, isRoom := to.value.(room)
	switch {
	case !isCharacter || !isRoom:
		return nil, c.errorf("a %s cannot be moved to a %s", what.value.Type(), to.value.Type())
	case ch.Room == place.Room:
		return done(true)
	case isStaff(ch.Character), ch.Principal().IsPlayer() && ch.MayEnter(place.Room) != nil:
		return done(false)
	}
	transport(ch.Character, place.Room)
	return done(true)
}

// transport is a teleport without the messages, which are the script's to give.
func transport(ch *world.Character, to *world.Room) {
	from := ch.Room
	ch.MoveTo(to)
	for _, follower := range ch.Followers() {
		if follower.Master == ch && follower.Room == from {
			transport(follower, to)
		}
	}
}

func purge(c call) (starlark.Value, error) {
	var what arg[thing]
	if err := c.unpack(&what); err != nil || !what.ok {
		return starlark.False, err
	}
	switch t := what.value.(type) {
	case character:
		if t.Principal().IsPlayer() || t.Owner != nil {
			return done(false)
		}
		t.Remove()
	case item:
		if !mayHandle(t) {
			return done(false)
		}
		if carrier := t.Outermost().Carrier; carrier != nil && carrier.Principal().IsPlayer() {
			t.Spill()
		}
		t.Destroy()
	default:
		return nil, c.errorf("a room cannot be purged")
	}
	return done(true)
}

func door(c call) (starlark.Value, error) {
	var way, wanted string
	var in arg[room]
	if err := c.unpack(&way, &wanted, &in); err != nil {
		return nil, err
	}
	direction, isDirection := def.Parse[def.Direction](way)
	state, isState := def.Parse[def.LockState](wanted)
	place := c.roomFor(in)
	switch {
	case !isDirection:
		return nil, c.errorf("%q is not %s", way, text.List(direction.Names(), "or"))
	case !isState && wanted != "":
		return nil, c.errorf("%q is not %s", wanted, text.List(state.Names(), "or"))
	case place == nil || place.Exits[direction] == nil || place.Exits[direction].Def.Door == nil:
		return starlark.None, nil
	case isState:
		place.Exits[direction].SetState(state)
	}
	return starlark.String(place.Exits[direction].State.String()), nil
}
