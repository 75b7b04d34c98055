package command

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Items picks among the items that the actor can see.
func (c *Call) Items(typed string, among []*world.Item) []*world.Item {
	visible := slices.DeleteFunc(slices.Clone(among), func(it *world.Item) bool { return !c.Actor.SeesItem(it) })
	return Pick(Select(typed), visible, func(it *world.Item) []string { return it.Keywords })
}

func (c *Call) oneItem(typed string, among []*world.Item, absent error) (*world.Item, error) {
	if Select(typed).All {
		return nil, world.Refusal("One thing at a time.")
	}
	if items := c.Items(typed, among); len(items) > 0 {
		return items[0], nil
	}
	return nil, absent
}

// NotCarried is the refusal for an item that is not in the actor's pack.
const NotCarried = world.Refusal("You are not carrying that.")

// NotHere is the refusal for a thing that the actor cannot find.
const NotHere = world.Refusal("You see nothing like that here.")

// Carried finds one item in the actor's pack.
func (c *Call) Carried(typed string) (*world.Item, error) {
	return c.oneItem(typed, c.Actor.Pack(), c.NotInPack(typed))
}

// NotInPack says why nothing in the actor's pack goes by a name.
func (c *Call) NotInPack(typed string) error {
	if Select(typed).Everything() {
		return world.Refusal("You are carrying nothing.")
	}
	if worn := c.Items(typed, c.Actor.Equipment()); len(worn) > 0 {
		return world.Refuse("You are using %s. Remove it first.", worn[0].Name)
	}
	return NotCarried
}

// Owned finds one item that the actor carries or wears.
func (c *Call) Owned(typed string) (*world.Item, error) {
	return c.oneItem(typed, c.belongings(), NotCarried)
}

// OwnedFor is [Call.Owned], preferring an item that suits a purpose.
func (c *Call) OwnedFor(typed string, suits func(*world.Item) bool) (*world.Item, error) {
	return c.suitableItem(typed, c.belongings(), suits, NotCarried)
}

func (c *Call) belongings() []*world.Item { return append(c.Actor.Pack(), c.Actor.Equipment()...) }

// suitableItem falls back on an item that does not suit, for the caller to say why not.
func (c *Call) suitableItem(typed string, among []*world.Item, suits func(*world.Item) bool, absent error) (*world.Item, error) {
	suitable := slices.DeleteFunc(slices.Clone(among), func(it *world.Item) bool { return !suits(it) })
	if item, err := c.oneItem(typed, suitable, absent); err == nil {
		return item, nil
	}
	return c.oneItem(typed, among, absent)
}

// Floor lists what lies in the actor's room, as [OnFloor] does.
func (c *Call) Floor() []*world.Item { return OnFloor(c.Actor.Room) }

// OnFloor lists what lies in a room, in the order in which it is shown and
// counted: corpses first, so that "corpse" is the latest, then the rest.
func OnFloor(room *world.Room) []*world.Item {
	var corpses, rest []*world.Item
	for _, item := range room.Items {
		if item.Proto.Kind == def.KindCorpse {
			corpses = append(corpses, item)
		} else {
			rest = append(rest, item)
		}
	}
	slices.Reverse(corpses)
	return append(corpses, rest...)
}

// Nearby finds one item that the actor carries, wears or stands by.
func (c *Call) Nearby(typed string) (*world.Item, error) {
	return c.oneItem(typed, append(c.belongings(), c.Floor()...), NotHere)
}

// NearbyFor is [Call.Nearby], preferring an item that suits a purpose: the
// chest, and not the chest key, is the one to open.
func (c *Call) NearbyFor(typed string, suits func(*world.Item) bool) (*world.Item, error) {
	return c.suitableItem(typed, append(c.belongings(), c.Floor()...), suits, NotHere)
}

// Exit finds a way out of the actor's room, by direction or by its door's name.
// A secret door that is shut answers only to a whole word of its name.
func (c *Call) Exit(typed string) *world.Exit {
	exits := c.Actor.Room.Exits
	if direction, found := Direction(typed); found {
		if exit := exits[direction]; exit != nil && !exit.Concealed() {
			return exit
		}
	}
	selector := Select(typed)
	if _, sure := SureDirection(typed); sure || selector.All {
		return nil
	}
	doors := Pick(selector, exits[:], func(exit *world.Exit) []string {
		switch {
		case exit == nil || exit.Def.Door == nil:
			return nil
		case !exit.Concealed():
			return append([]string{"door"}, exit.Def.Door.Keywords...)
		case selector.MatchesWhole(exit.Def.Door.Keywords):
			return exit.Def.Door.Keywords
		}
		return nil
	})
	if len(doors) == 0 {
		return nil
	}
	return doors[0]
}

// Shutter finds a door or a container with a lid. A whole direction, or its
// first letter, always means a door.
func (c *Call) Shutter(typed string) (world.Shutter, error) {
	_, isDirection := SureDirection(typed)
	item, err := c.NearbyFor(typed, func(it *world.Item) bool { return it.Lid() != nil })
	if err == nil && !isDirection && item.Lid() != nil {
		return world.Shutter{Item: item}, nil
	}
	switch exit := c.Exit(typed); {
	case exit != nil && exit.Def.Door != nil:
		return world.Shutter{Exit: exit}, nil
	case isDirection:
		return world.Shutter{}, world.Refusal("There is no door that way.")
	case err == nil:
		return world.Shutter{}, world.Refuse("%s has no lid or lock.", item.Name)
	}
	return world.Shutter{}, err
}
