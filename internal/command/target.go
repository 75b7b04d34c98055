package command

import (
	"slices"
	"strings"

	"fivefold/internal/world"
)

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
	var candidates []*world.Character
	if words := Select(typed).Words; len(words) > 0 {
		candidates = c.World().PlayersStarting(words[0])
	}
	return c.Among(typed, candidates, c.Actor.Detects, "Nobody of that name is playing.")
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
// Given no number, it likewise passes over mobs that serve or fight a stranger.
func (c *Call) likelyEnemy(typed string) (*world.Character, error) {
	free := func(ch *world.Character) bool {
		spokenFor := ch.Master != nil || ch.Opponent != nil && ch.Opponent.Principal().PartyLeader() != c.Actor.Principal().PartyLeader()
		return (ch.IsPlayer() || !spokenFor) && c.Actor.Sees(ch)
	}
	if !strings.Contains(typed, ".") && c.Actor.IsPlayer() {
		if victim, err := c.Among(typed, c.Actor.Room.Characters, free, NobodyHere); err == nil && victim != c.Actor {
			return victim, nil
		}
	}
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
