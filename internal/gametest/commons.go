package gametest

import (
	"cmp"
	"slices"

	"fivefold/internal/link"
	"fivefold/internal/record"
)

// commons is the wall clock, and the part of the disk that belongs to no player.
type commons struct {
	elapsed               record.Moment
	shared, pendingShared []record.Shared
}

// now is never 0, which stands for an unknown time.
func (c *commons) now() record.Moment { return record.Day + c.elapsed }

// Elapse moves the wall clock, but not the game's, and invites a commit.
func (g *Game) Elapse(span record.Moment) {
	g.elapsed += span
	g.Step(link.SaveDue{Now: g.now()})
}

// SavedShared is what the disk holds for the commons.
func (c *commons) SavedShared() []record.Shared { return c.shared }

func (c *commons) syncShared() {
	for _, entry := range c.pendingShared {
		c.shared = slices.DeleteFunc(c.shared, func(old record.Shared) bool { return old.Key == entry.Key })
		if entry.Data != nil {
			c.shared = append(c.shared, entry)
		}
	}
}

// makePassword stands in for hashing. A character made by [Game.Create] has the password "correcthorse".
func makePassword(order link.PasswordOrder) link.PasswordMade {
	const hashOf = "hash of "
	if order.Old != "" && hashOf+order.Old != cmp.Or(order.OldHash, hashOf+"correcthorse") {
		return link.PasswordMade{ID: order.ID, Refusal: "That is not your present password."}
	}
	password := cmp.Or(order.Chosen, "temporary")
	return link.PasswordMade{ID: order.ID, Password: password, Hash: hashOf + password}
}
