package world

import "slices"

// MaxFollowers bounds those who follow one character directly.
const MaxFollowers = 40

// Follow sets whom the character follows; nil is nobody. It leaves its party,
// and a mob that is not owned stops obeying. Callers check [Character.Leads].
func (ch *Character) Follow(leader *Character) {
	if ch.Leader != nil {
		ch.Leader.followers = without(ch.Leader.followers, ch)
	}
	ch.Leader, ch.Grouped, ch.Master = leader, false, ch.Owner
	if leader != nil {
		leader.followers = append(leader.followers, ch)
	}
}

// Serve makes a mob follow, obey and fight beside a master.
func (ch *Character) Serve(master *Character) {
	ch.Follow(master)
	ch.Master, ch.Grouped = master, true
}

// Followers lists those who follow the character directly.
func (ch *Character) Followers() []*Character { return slices.Clone(ch.followers) }

// Leads reports whether other is the character or follows it, however remotely.
func (ch *Character) Leads(other *Character) bool {
	for ; other != nil; other = other.Leader {
		if other == ch {
			return true
		}
	}
	return false
}

// Principal is who answers for the character: its master, or else itself.
func (ch *Character) Principal() *Character {
	for ch.Master != nil {
		ch = ch.Master
	}
	return ch
}

// PartyLeader is the head of the character's party, which may be itself.
func (ch *Character) PartyLeader() *Character {
	for ch.Grouped {
		ch = ch.Leader
	}
	return ch
}

// SameParty reports whether two characters are in one party.
func (ch *Character) SameParty(other *Character) bool { return ch.PartyLeader() == other.PartyLeader() }

// Party lists the character's party, leader first. Alone, that is itself.
func (ch *Character) Party() []*Character {
	party := []*Character{ch.PartyLeader()}
	for i := 0; i < len(party); i++ {
		for _, follower := range party[i].followers {
			if follower.Grouped {
				party = append(party, follower)
			}
		}
	}
	return party
}

// PartyIn lists those of the character's party who are in a room.
func (ch *Character) PartyIn(room *Room) []*Character {
	return slices.DeleteFunc(ch.Party(), func(member *Character) bool { return member.Room != room })
}

// Disband takes a follower out of the world. What it carries is left to its
// owner, or else on the floor.
func (ch *Character) Disband() {
	ch.HandOver(ch.Owner)
	Act{Actor: ch}.ShowOnlookers("$n goes off, and is soon out of sight.")
	ch.Remove()
}

// HandOver gives all that the character has to an heir, however much the heir
// carries. With no heir, or past what a record can hold, it falls to the floor.
func (ch *Character) HandOver(heir *Character) {
	floor := ch.Room
	if heir != nil {
		floor = heir.Room
		inherited := min(ch.gold, heir.GoldRoom())
		ch.AddGold(-inherited)
		heir.AddGold(inherited)
	}
	if ch.gold > 0 {
		ch.world.NewCoins(ch.gold).Litter(floor)
		ch.AddGold(-ch.gold)
	}
	for _, item := range slices.Clone(ch.Items) {
		if heir != nil && countWithin(heir.Items...)+countWithin(item) <= MaxBelongings {
			item.GiveTo(heir)
		} else {
			item.Litter(floor)
		}
	}
	if heir != nil {
		heir.dormantItems, ch.dormantItems = append(heir.dormantItems, ch.dormantItems...), nil
	}
}
