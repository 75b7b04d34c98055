package death

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	// maxCorpses bounds a player's corpses; past it, the oldest is added to the next.
	maxCorpses = 10
	maxAllowed = 20
)

// estate is a player's corpses, which enter and leave the world with the
// player. One that is in no room is at the morgue.
type estate struct {
	corpses []*world.Item
	allowed []world.Identity // to loot
}

type savedEstate struct {
	Corpses []savedCorpse    `json:"corpses,omitempty"`
	Allowed []world.Identity `json:"friends,omitempty"`
}

type savedCorpse struct {
	Room   def.Ref     `json:"room,omitempty"`
	Corpse record.Item `json:"corpse"`
}

func saveEstate(ch *world.Character) *savedEstate {
	e := world.Peek[estate](ch)
	if e == nil {
		return nil
	}
	saved := &savedEstate{Allowed: e.allowed}
	for _, corpse := range e.corpses {
		entry := savedCorpse{Corpse: corpse.Record()}
		if corpse.Room != nil {
			entry.Room = corpse.Room.Public().Def.ID
		}
		saved.Corpses = append(saved.Corpses, entry)
	}
	return saved
}

func loadEstate(ch *world.Character, saved *savedEstate) {
	e := world.Part[estate](ch)
	e.allowed = saved.Allowed
	for _, entry := range saved.Corpses {
		corpse := ch.RestoreItem(&entry.Corpse)
		corpse.Owner = ch
		e.corpses = append(e.corpses, corpse)
		if room := ch.World().Room(entry.Room); room != nil {
			corpse.DropIn(room)
		} else {
			corpse.DecayIn(0)
		}
	}
}

func removeEstate(ch *world.Character) {
	if e := world.Peek[estate](ch); e != nil {
		for _, corpse := range e.corpses {
			corpse.Destroy()
		}
	}
}

// bequeath makes a corpse that lies in a room a player's own.
func bequeath(ch *world.Character, corpse *world.Item) {
	w, e := ch.World(), world.Part[estate](ch)
	corpse.Owner = ch
	corpse.DecayIn(w.Hours(w.Settings.Death.PlayerCorpseHours))
	if !slices.Contains(e.corpses, corpse) {
		e.corpses = append(e.corpses, corpse)
	}
	if len(e.corpses) > maxCorpses {
		moveContents(e.corpses[0], e.corpses[1])
		e.corpses[0].Destroy()
		e.corpses = e.corpses[1:]
	}
	ch.Changed()
}

func moveContents(from, to *world.Item) {
	for len(from.Contents) > 0 {
		from.Contents[0].PutIn(to)
	}
}

func sendToMorgue(decayed *world.Item) {
	ch := decayed.Owner
	e := world.Part[estate](ch)
	e.corpses = slices.DeleteFunc(e.corpses, func(it *world.Item) bool { return it == decayed })
	if len(decayed.Contents) == 0 {
		return
	}
	kept := ch.World().NewCorpse(ch)
	kept.Owner, kept.Level = ch, decayed.Level
	moveContents(decayed, kept)
	e.corpses = append(e.corpses, kept)
	ch.Sendf("Your corpse has been carted to the morgue. Type <command>morgue</> to hear the fee.")
}

func mayLoot(t world.Taking) error {
	owner, looter := t.Item.Owner, t.Who.Principal()
	if owner == nil || owner == looter || looter.IsPlayer() && slices.Contains(world.Part[estate](owner).allowed, looter.Identity()) {
		return nil
	}
	return world.Refuse("%s has not allowed you to loot that corpse.", owner.Name)
}

func allow(c *command.Call) error {
	e := world.Part[estate](c.Actor)
	at := slices.IndexFunc(e.allowed, func(f world.Identity) bool { return record.Key(f.Name) == record.Key(c.Args) })
	switch {
	case c.Args == "":
	case at >= 0:
		e.allowed = slices.Delete(e.allowed, at, at+1)
	case len(e.allowed) >= maxAllowed:
		return world.Refuse("You can allow at most %d players.", maxAllowed)
	default:
		other := c.World().Player(c.Args)
		if other == nil || other == c.Actor {
			return world.Refusal("No other player of that exact name is playing.")
		}
		e.allowed = append(e.allowed, other.Identity())
	}
	c.Actor.Changed()
	names := []string{"you"}
	for _, f := range e.allowed {
		names = append(names, f.Name)
	}
	c.Actor.Sendf("Only %s may loot your corpses.", text.List(names, "and"))
	return nil
}

func fee(corpse *world.Item) int {
	return corpse.Level * corpse.Owner.World().Settings.Death.MorgueFee
}

func morgue(c *command.Call) error {
	ch, e := c.Actor, world.Part[estate](c.Actor)
	laden := slices.DeleteFunc(slices.Clone(e.corpses), func(it *world.Item) bool { return len(it.Contents) == 0 })
	switch {
	case len(laden) == 0:
		return world.Refusal("No corpse holds anything of yours, which is as it should be.")
	case text.HasPrefixFold("buy", c.Args):
		return buyBack(c, e)
	case c.Args != "":
		return command.ErrUsage
	}
	for _, corpse := range laden {
		if corpse.Room != nil {
			ch.Sendf("A corpse of yours lies at %s, in %s.", corpse.Room.Def.Name, corpse.Room.Area.Def.Name)
		} else {
			ch.Sendf("The morgue holds a corpse of yours, for %d gold. Type <command>morgue buy</> there or in your recall room.", fee(corpse))
		}
	}
	return nil
}

// buyBack takes the fee from the corpse's own gold first, since that is where a dead player's purse is.
func buyBack(c *command.Call, e *estate) error {
	ch := c.Actor
	at := slices.IndexFunc(e.corpses, func(it *world.Item) bool { return it.Room == nil && len(it.Contents) > 0 })
	switch {
	case at < 0:
		return world.Refusal("The morgue holds nothing of yours.")
	case !ch.Room.Flags.Has(def.Morgue) && ch.Room != ch.RecallRoom():
		return world.Refusal("You must be at a morgue, or in your recall room.")
	}
	corpse := e.corpses[at]
	piles := slices.DeleteFunc(slices.Clone(corpse.Contents), func(it *world.Item) bool { return !it.IsCoins() })
	owed, inCorpse := fee(corpse), 0
	for _, pile := range piles {
		inCorpse += pile.Uses
	}
	if inCorpse+ch.Gold() < owed {
		return world.Refuse("The fee is %d gold. You have %d, and there is %d in the corpse.", owed, ch.Gold(), inCorpse)
	}
	for _, pile := range piles {
		taken := min(pile.Uses, owed)
		owed -= taken
		if pile.SetCoins(pile.Uses - taken); pile.Uses == 0 {
			pile.Destroy()
		}
	}
	ch.AddGold(-owed)
	corpse.DropIn(ch.Room)
	bequeath(ch, corpse)
	ch.Sendf("You pay %d gold, and your corpse is laid at your feet. Type <command>get all corpse</>.", fee(corpse))
	return nil
}
