package command

import (
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Selector is what a player typed to pick things out: "sword", "2.sword",
// "all", "all.coin" or "'long sword'".
type Selector struct {
	Words []string
	Nth   int
	All   bool
}

// Select reads a selector.
func Select(typed string) Selector {
	typed = strings.TrimSpace(typed)
	s := Selector{Nth: 1}
	head, tail, dotted := strings.Cut(typed, ".")
	if n, err := strconv.Atoi(head); dotted && err == nil {
		s.Nth, typed = n, tail
	} else if strings.EqualFold(head, "all") {
		s.All, typed = true, tail
	}
	s.Words = slices.DeleteFunc(strings.Fields(strings.Trim(typed, `'"`)), func(word string) bool {
		return strings.EqualFold(word, "the")
	})
	return s
}

// Matches reports whether each word typed starts one of the keywords' words.
func (s Selector) Matches(keywords []string) bool {
	for _, word := range s.Words {
		starts := func(keyword string) bool {
			for part := range strings.FieldsSeq(keyword) {
				if text.HasPrefixFold(part, word) {
					return true
				}
			}
			return false
		}
		if !slices.ContainsFunc(keywords, starts) {
			return false
		}
	}
	return len(s.Words) > 0 || s.All
}

// Pick applies a selector to candidates, which it never changes.
func Pick[T any](s Selector, candidates []T, keywords func(T) []string) []T {
	var picked []T
	seen := 0
	for _, candidate := range candidates {
		if !s.Matches(keywords(candidate)) {
			continue
		}
		if seen++; s.All {
			picked = append(picked, candidate)
		} else if seen == s.Nth {
			return []T{candidate}
		}
	}
	return picked
}

// Items picks among the items that the actor can see.
func (c *Call) Items(typed string, among []*world.Item) []*world.Item {
	visible := slices.DeleteFunc(slices.Clone(among), func(it *world.Item) bool { return !c.Actor.SeesItem(it) })
	return Pick(Select(typed), visible, func(it *world.Item) []string { return it.Keywords })
}

func (c *Call) oneItem(typed string, among []*world.Item, absent world.Refusal) (*world.Item, error) {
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
	return c.oneItem(typed, c.Actor.Pack(), NotCarried)
}

// Owned finds one item that the actor carries or wears.
func (c *Call) Owned(typed string) (*world.Item, error) {
	return c.oneItem(typed, append(c.Actor.Pack(), c.Actor.Equipment()...), NotCarried)
}

// Floor lists what lies in the actor's room, newest first, so that "corpse" is the latest.
func (c *Call) Floor() []*world.Item {
	items := slices.Clone(c.Actor.Room.Items)
	slices.Reverse(items)
	return items
}

// Nearby finds one item that the actor carries, wears or stands by.
func (c *Call) Nearby(typed string) (*world.Item, error) {
	return c.oneItem(typed, slices.Concat(c.Actor.Pack(), c.Actor.Equipment(), c.Floor()), NotHere)
}

// NobodyHere is the refusal for a character whom the actor cannot find.
const NobodyHere = world.Refusal("You see nobody like that here.")

// Someone finds one character in the actor's room.
func (c *Call) Someone(typed string) (*world.Character, error) {
	return c.Among(typed, c.Actor.Room.Characters, c.Actor.Sees, NobodyHere)
}

// Among finds one of the candidates whom the actor can make out. "self" is the
// actor, a player's whole name beats any prefix, and the actor comes last.
func (c *Call) Among(typed string, candidates []*world.Character, perceives func(*world.Character) bool, absent world.Refusal) (*world.Character, error) {
	if strings.EqualFold(typed, "self") || strings.EqualFold(typed, "me") {
		return c.Actor, nil
	}
	if player := c.World().Player(typed); player != nil && perceives(player) && slices.Contains(candidates, player) {
		return player, nil
	}
	s := Select(typed)
	if s.All {
		return nil, world.Refusal("One at a time.")
	}
	others := Pick(s, candidates, func(ch *world.Character) []string {
		if ch == c.Actor || !perceives(ch) {
			return nil
		}
		return ch.Keywords
	})
	switch {
	case len(others) > 0:
		return others[0], nil
	case s.Nth == 1 && s.Matches(c.Actor.Keywords):
		return c.Actor, nil
	}
	return nil, absent
}

// OnlinePlayer finds a player anywhere in the game.
func (c *Call) OnlinePlayer(typed string) (*world.Character, error) {
	if player := c.World().Player(typed); player != nil && c.Actor.Detects(player) {
		return player, nil
	}
	return c.Among(typed, c.World().Players(), c.Actor.Detects, "Nobody of that name is playing.")
}

// Anyone finds a character here, or else a player anywhere, or else a mob: in
// this area first.
func (c *Call) Anyone(typed string) (*world.Character, error) {
	if player := c.World().Player(typed); player != nil && c.Actor.Detects(player) {
		return player, nil
	}
	if ch, err := c.Someone(typed); err == nil {
		return ch, nil
	}
	here := c.Actor.Room.Area
	everyone := append(c.World().Players(), here.Mobs.Snapshot()...)
	for _, area := range c.World().Areas {
		if area != here {
			everyone = append(everyone, area.Mobs.Snapshot()...)
		}
	}
	return c.Among(typed, everyone, c.Actor.Detects, "There is nobody like that in the world.")
}

// Enemy finds whom the actor means to attack: the one named, or else its opponent.
// It checks the rule on harm.
func (c *Call) Enemy(typed string) (*world.Character, error) {
	victim := c.Actor.Opponent
	if typed != "" {
		var err error
		if victim, err = c.likelyEnemy(typed); err != nil {
			return nil, err
		}
	}
	switch victim {
	case nil:
		return nil, world.Refusal("You are not fighting anyone: name a target.")
	case c.Actor:
		return nil, world.Refusal("You cannot attack yourself.")
	}
	return victim, c.World().MayHarm(c.Actor, victim)
}

// likelyEnemy passes over the actor's own followers, unless nobody else fits.
func (c *Call) likelyEnemy(typed string) (*world.Character, error) {
	stranger := func(ch *world.Character) bool { return ch.Master != c.Actor && c.Actor.Sees(ch) }
	if victim, err := c.Among(typed, c.Actor.Room.Characters, stranger, NobodyHere); err == nil {
		return victim, nil
	}
	return c.Someone(typed)
}

// Attendant finds a mob here that has a job and is fit to do it.
func (c *Call) Attendant(job func(*world.Character) bool, absent world.Refusal) (*world.Character, error) {
	for _, ch := range c.Actor.Room.Characters {
		if ch.Proto != nil && ch.Master == nil && job(ch) {
			if !ch.Awake() {
				return nil, world.Refuse("%s is asleep.", ch.Name)
			}
			return ch, nil
		}
	}
	return nil, absent
}

// Pay takes a price from the actor's purse, or refuses.
func (c *Call) Pay(price int) error {
	if price > c.Actor.Gold() {
		return world.Refuse("That costs %d gold, and you have %d.", price, c.Actor.Gold())
	}
	c.Actor.AddGold(-price)
	return nil
}

// Exit finds a way out of the actor's room, by direction or by its door's name.
func (c *Call) Exit(typed string) *world.Exit {
	exits := c.Actor.Room.Exits
	if direction, found := Direction(typed); found {
		if exit := exits[direction]; exit != nil && !exit.Concealed() {
			return exit
		}
	}
	doors := Pick(Select(typed), exits[:], func(exit *world.Exit) []string {
		switch {
		case exit == nil || exit.Def.Door == nil:
			return nil
		case exit.Concealed():
			return exit.Def.Door.Keywords
		}
		return append([]string{"door"}, exit.Def.Door.Keywords...)
	})
	if len(doors) == 0 || Select(typed).All {
		return nil
	}
	return doors[0]
}

// Shutter finds a door or a container with a lid. A whole direction, or its
// first letter, always means a door.
func (c *Call) Shutter(typed string) (world.Shutter, error) {
	direction, isDirection := Direction(typed)
	isDirection = isDirection && (len(typed) == 1 || strings.EqualFold(typed, direction.String()))
	item, err := c.Nearby(typed)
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
