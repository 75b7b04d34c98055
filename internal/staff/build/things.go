package build

import (
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func mob(c *command.Call) error {
	j := begin(c, "mob")
	if j.takes("new") {
		return newMob(j)
	}
	return mobs.handle(j, mobPlacings)
}

func item(c *command.Call) error {
	j := begin(c, "item")
	if j.takes("new") {
		return newItem(j)
	}
	return items.handle(j, itemPlacings)
}

// handle lists, shows, changes or deletes. A thing that is deleted is taken from where its area places it.
func (k catalogue[T]) handle(j job, placings func(*def.Area, def.Ref) [][]string) error {
	if j.Args == "" {
		return k.show(j)
	}
	thing, err := k.find(j, j.Next())
	if err != nil {
		return err
	}
	s := k.subject(j.World().Defs, thing)
	if !strings.EqualFold(j.Args, "delete") {
		return s.handle(j)
	}
	ref, _ := k.identify(thing)
	var changes []link.Change
	for _, path := range placings(k.home(j.World().Defs, thing), ref) {
		changes = append(changes, change(link.Drop, path, scalar(bare(ref))))
	}
	return j.submit(edit{area: s.area, changes: append(changes, deletion(s.path)), done: j.say("You delete the %s.", s.title)})
}

// mobPlacings is the path of the list of each spawn of a mob in an area.
func mobPlacings(a *def.Area, ref def.Ref) (paths [][]string) {
	for _, r := range a.Rooms {
		for _, spawn := range r.Mobs {
			if spawn.Mob == ref {
				paths = append(paths, rooms.path(r.ID, "mobs"))
			}
		}
	}
	return paths
}

// itemPlacings is the same for an item, in rooms, on mobs and in shops.
func itemPlacings(a *def.Area, ref def.Ref) (paths [][]string) {
	add := func(spawns []*def.ItemSpawn, path []string) {
		for _, spawn := range spawns {
			if spawn.Item == ref {
				paths = append(paths, path)
			}
		}
	}
	for _, r := range a.Rooms {
		add(r.Items, rooms.path(r.ID, "items"))
	}
	for _, m := range a.Mobs {
		add(m.Wears, mobs.path(m.ID, "wears"))
		add(m.Carries, mobs.path(m.ID, "carries"))
		if m.Shop != nil {
			add(m.Shop.Sells, mobs.path(m.ID, "shop", "sells"))
		}
	}
	return paths
}

func newMob(j job) error {
	level, err := strconv.Atoi(j.Next())
	if err != nil || j.Args == "" {
		return world.Refusal("Give a level and then a name, as in 'mob new 3 a dock rat'.")
	}
	id := mobs.freshID(j, j.Args)
	return j.submit(edit{area: j.here(), changes: []link.Change{
		definition(mobs.list, id, j.Args, link.NamedValue{Name: "level", Value: link.Value{Text: strconv.Itoa(level), Bare: true}}),
		change(link.Append, rooms.path(j.Actor.Room.Def.ID, mobs.list), scalar(id)),
	}, done: j.say("You make the mob %s, and place it here.", def.NewRef(j.here(), id))})
}

func newItem(j job) error {
	kinds, typed := def.KindOther.Names(), j.Next()
	if j.Args == "" {
		return world.Refuse("Give a kind and then a name, as in 'item new food a brown loaf'. The kinds are %s.", text.List(kinds, "and"))
	}
	if slices.Contains(smallWords, strings.ToLower(typed)) {
		return world.Refusal("Give the kind before the name, as in 'item new food a brown loaf'.")
	}
	kind, err := choose(typed, "kind of item", kinds)
	if err != nil {
		return err
	}
	id := items.freshID(j, j.Args)
	return j.submit(edit{area: j.here(), changes: []link.Change{definition(items.list, id, j.Args, named("kind", kinds[kind]))},
		done: j.say("You make the item %s. It is nowhere until you <command>place</> it, or a mob has or sells it.", def.NewRef(j.here(), id))})
}

func place(c *command.Call) error { return changePlacing(begin(c, "place"), link.Append) }

func unplace(c *command.Call) error { return changePlacing(begin(c, "unplace"), link.Drop) }

func changePlacing(j job, op link.Op) error {
	switch {
	case j.takes(mobs.noun):
		return mobs.changePlacing(j, op, mobPlacings)
	case j.takes(items.noun):
		return items.changePlacing(j, op, itemPlacings)
	}
	return command.ErrUsage
}

func (k catalogue[T]) changePlacing(j job, op link.Op, placings func(*def.Area, def.Ref) [][]string) error {
	thing, err := k.find(j, j.Args)
	if err != nil {
		return err
	}
	ref, name := k.identify(thing)
	here := j.Actor.Room.Def
	done := j.say("You place %s here.", name)
	if op == link.Drop {
		if len(placings(&def.Area{Rooms: []*def.Room{here}}, ref)) == 0 {
			return world.Refuse("The %s %s is not placed here.", k.noun, ref)
		}
		done = j.say("You take %s away.", name)
	}
	return j.submit(edit{area: j.here(), changes: []link.Change{change(op, rooms.path(here.ID, k.list), scalar(local(ref, j.here())))}, done: done})
}

// shop is a short way to the fields of a mob's shop, and takes items by any word that finds them.
func shop(c *command.Call) error {
	j := begin(c, "shop")
	keeper, err := mobs.find(j, j.Next())
	if err != nil {
		return err
	}
	s := mobs.subject(j.World().Defs, keeper)
	switch verb, rest := command.Word(strings.ToLower(j.Args)); {
	case verb == "delete" && rest == "":
		j.Args = "unset shop"
	case verb == "unset":
		j.Args = "unset shop." + rest
	case (verb == "sells" || verb == "sell" || verb == "unsell") && rest != "":
		j.Args = "shop.sells"
		for _, e := range split(rest) {
			ware, err := items.find(j, e.word)
			if err != nil {
				return err
			}
			isSold := keeper.Shop != nil && slices.ContainsFunc(keeper.Shop.Sells, func(s *def.ItemSpawn) bool { return s.Item == ware.ID })
			sign := " +"
			if verb == "unsell" || e.sign == "-" {
				sign = " -"
			} else if isSold {
				return world.Refuse("The shop sells %s already.", ware.Name)
			}
			j.Args += sign + local(ware.ID, s.area)
		}
	default:
		j.Args = strings.TrimSpace("shop " + j.Args)
	}
	return s.handle(j)
}
