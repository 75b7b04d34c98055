package story

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"fivefold/internal/world"
)

const (
	owedPrefix = "story/owed/"
	// grain lets one point of damage be split evenly within a group.
	grain = 840
)

// claim stands for a player in the accounts. Unlike a name it survives a rename, and passes to nobody else.
type claim string

// claimant is saved with a player who has fought an invader.
type claimant struct {
	Claim claim `json:"claim"`
}

// tally is one player's damage or gold.
type tally struct {
	Claim  claim  `json:"claim"`
	Name   string `json:"name,omitempty"` // empty for staff who are unseen
	Amount int    `json:"amount"`
}

// tallies are in the order in which the players joined in.
type tallies []tally

func (t tallies) index(c claim) int {
	return slices.IndexFunc(t, func(entry tally) bool { return entry.Claim == c })
}

func (t tallies) of(c claim) int {
	if i := t.index(c); i >= 0 {
		return t[i].Amount
	}
	return 0
}

func (t *tallies) add(more tally) {
	if i := t.index(more.Claim); i >= 0 {
		more.Amount += (*t)[i].Amount
		(*t)[i] = more
	} else {
		*t = append(*t, more)
	}
}

func (t *tallies) drop(c claim) {
	*t = slices.DeleteFunc(*t, func(entry tally) bool { return entry.Claim == c })
}

func (t tallies) greatestFirst() tallies {
	return slices.SortedStableFunc(slices.Values(t), func(a, b tally) int { return cmp.Compare(b.Amount, a.Amount) })
}

// divide splits gold in proportion to the tallies, to the last coin. The greatest have the odd ones.
func (t tallies) divide(gold int) tallies {
	parts, total, odd := t.greatestFirst(), new(big.Int), gold
	for _, part := range parts {
		total.Add(total, big.NewInt(int64(part.Amount)))
	}
	for i, part := range parts {
		exact := new(big.Int).Mul(big.NewInt(int64(gold)), big.NewInt(int64(part.Amount)))
		parts[i].Amount = int(exact.Quo(exact, total).Int64())
		odd -= parts[i].Amount
	}
	for i := range min(odd, len(parts)) {
		parts[i].Amount++
	}
	return parts
}

func (f *feature) installBounties() {
	w := f.world
	world.SaveWithCharacters(w, world.Section[*world.Character, claimant]{Name: "bounty", Version: version})
	w.Hooks.Damage.Add(world.Last, func(blow *world.Blow) error {
		f.credit(blow.Attacker, blow.Victim, min(blow.Amount, blow.Victim.Left(world.HP)))
		return nil
	})
	// Early comes after whatever spares the victim, and before a capture.
	w.Hooks.Defeat.Add(world.Early, func(d *world.Defeat) error {
		if isInvader(d.Victim) {
			f.credit(d.Victor, d.Victim, d.Victim.Left(world.HP)) // some defeats deal no damage
			m := world.Part[monster](d.Victim)
			m.story.fell(d.Victim, m.wounds)
		}
		return nil
	})
	w.Events.Joined.On(func(ch *world.Character) {
		if c := claimOf(ch); c != "" {
			f.claimants[c] = ch
			collect(ch, "You receive %d gold, your bounty for an invasion that ended while you were away.")
		}
	})
	w.Events.Removing.On(func(ch *world.Character) {
		if c := claimOf(ch); f.claimants[c] == ch {
			delete(f.claimants, c)
		}
	})
	w.Events.Deleting.On(f.strikeOff)
}

func claimOf(ch *world.Character) claim {
	if c := world.Peek[claimant](ch); c != nil {
		return c.Claim
	}
	return ""
}

// credit splits damage to an invader among the players of the attacker's group who are there.
func (f *feature) credit(attacker, victim *world.Character, damage int) {
	if attacker == nil || damage <= 0 || !isInvader(victim) {
		return
	}
	striker := attacker.Principal()
	if !striker.IsPlayer() {
		return
	}
	players := slices.DeleteFunc(striker.Party(), func(ch *world.Character) bool {
		return !ch.IsPlayer() || ch != striker && ch.Room != victim.Room
	})
	for _, ch := range players {
		if claimOf(ch) == "" && !ch.Removed() {
			c := claim(fmt.Sprintf("%s.%d.%d", ch.Name, f.world.Commons.Now, f.world.Now()))
			world.Part[claimant](ch).Claim, f.claimants[c] = c, ch
			ch.Changed()
		}
		entry := tally{Claim: claimOf(ch), Amount: max(1, damage*grain/len(players))}
		if !ch.Player.Unseen {
			entry.Name = string(ch.Name)
		}
		if entry.Claim != "" {
			world.Part[monster](victim).wounds.add(entry)
		}
	}
}

// strikeOff leaves nothing in the accounts of a player who is deleted.
func (f *feature) strikeOff(ch *world.Character) {
	c := claimOf(ch)
	if c == "" {
		return
	}
	setOwed(f.world, c, 0)
	for _, s := range f.invaded {
		s.Invasion.Shares.drop(c)
		for _, mob := range s.invaders.Snapshot() {
			world.Part[monster](mob).wounds.drop(c)
		}
		s.save()
	}
}

func owed(w *world.World, c claim) int {
	gold, _ := world.Shared[int](w.Commons, owedPrefix+string(c), version)
	return gold
}

func setOwed(w *world.World, c claim, gold int) {
	if gold > 0 {
		world.Share(w.Commons, owedPrefix+string(c), version, gold)
	} else {
		w.Commons.Forget(owedPrefix + string(c))
	}
}

// payOut pays those who are in the world, and keeps the others' shares for them.
func (f *feature) payOut(i *invasion) {
	for _, share := range i.Shares {
		setOwed(f.world, share.Claim, owed(f.world, share.Claim)+share.Amount)
		if ch := f.claimants[share.Claim]; ch != nil {
			collect(ch, "You receive %d gold, your share of the bounty.")
		}
	}
}

// collect pays what a player is owed, as far as the purse will hold it.
func collect(ch *world.Character, receipt string) {
	w, c := ch.World(), claimOf(ch)
	due := owed(w, c)
	gold := min(due, ch.GoldRoom())
	if gold > 0 {
		ch.AddGold(gold)
		setOwed(w, c, due-gold)
		ch.Sendf("<good>"+receipt+"</>", gold)
	}
	if due > gold {
		ch.Sendf("Your purse is full, so %d gold of bounty is kept for you. Type <command>events</> when you have room.", due-gold)
	}
}
