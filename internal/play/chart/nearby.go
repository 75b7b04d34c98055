package chart

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// letters names the directions, in their order.
const letters = "neswud"

// reach is how many rooms a map shows to each side, and above and below.
type reach struct{ across, along int }

func (r reach) holds(p point) bool { return max(p.x, -p.x) <= r.across && max(p.y, -p.y) <= r.along }

// seen reports whether an exit is one that the room's description lists.
func seen(exit *world.Exit) bool { return exit != nil && exit.To != nil && !exit.Concealed() }

// nearby maps what lies around a viewer who can see. It goes through no shut door, unlit
// place or maze. Where only night has fallen it shows the lie of the land, but no names.
func nearby(viewer *world.Character, r reach) []link.NearbyRoom {
	type visit struct {
		room *world.Room
		at   point
	}
	visits := []visit{{room: viewer.Room}}
	taken, placed := map[point]bool{{}: true}, map[*world.Room]bool{viewer.Room: true}
	var rooms []link.NearbyRoom
	for i := 0; i < len(visits); i++ {
		room, at := visits[i].room, visits[i].at
		mapped := link.NearbyRoom{X: at.x, Y: at.y}
		lit := viewer.SeesIn(room)
		if i > 0 && (!lit && room.Flags.Has(def.Dark) || room.Flags.Has(def.StaffOnly) && viewer.Rank() == def.Player) {
			rooms = append(rooms, mapped)
			continue
		}
		mapped.Environment = room.Def.Terrain.String()
		if lit {
			mapped.Name, mapped.Details = room.Def.Name.Unstyled(), Services(viewer.World(), room)
		}
		for direction, exit := range room.Exits {
			if !seen(exit) {
				continue
			}
			letter, beyond := letters[direction:direction+1], at.towards(def.Direction(direction))
			mapped.Exits += letter
			switch {
			case exit.Shut():
				mapped.Doors += letter
			case room.Def.Shuffle == 0 && beyond.z == 0 && r.holds(beyond) && !taken[beyond] && !placed[exit.To]:
				taken[beyond], placed[exit.To] = true, true
				visits = append(visits, visit{exit.To, beyond})
			}
		}
		rooms = append(rooms, mapped)
	}
	return rooms
}

// Services names what a room offers, by who is posted there: shop, trainer, healer and stable, in that order.
func Services(w *world.World, room *world.Room) (services []string) {
	posted := func(does func(*def.Mob) bool) bool {
		return slices.ContainsFunc(room.Def.Mobs, func(spawn *def.MobSpawn) bool {
			mob := w.Defs.Mobs[spawn.Mob]
			return mob != nil && does(mob)
		})
	}
	if posted(func(m *def.Mob) bool { return m.Shop != nil }) {
		services = append(services, "shop")
	}
	if posted(func(m *def.Mob) bool { return m.Flags.Has(def.Trainer | def.Teacher) }) {
		services = append(services, "trainer")
	}
	if posted(func(m *def.Mob) bool { return m.Flags.Has(def.Healer) }) {
		services = append(services, "healer")
	}
	if room.Flags.Has(def.Stable) || len(room.Def.Pets) > 0 {
		services = append(services, "stable")
	}
	return services
}
