package session

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"

	"fivefold/internal/link"
)

// temporaryLength gives a temporary password 80 bits.
const temporaryLength = 16

// PasswordMaker hashes the passwords that are changed in the game, a few at a time.
type PasswordMaker struct{ hasher *hasher }

// NewPasswordMaker makes one that hashes at the given cost.
func NewPasswordMaker(cost Cost) PasswordMaker { return PasswordMaker{newHasher(cost)} }

// Make answers an order. It takes as long as hashing does.
func (m PasswordMaker) Make(ctx context.Context, order link.PasswordOrder) link.PasswordMade {
	made := link.PasswordMade{ID: order.ID, Password: order.Chosen}
	var err error
	switch {
	case order.CheckOnly:
		err = m.prove(ctx, order)
	case order.Chosen == "":
		made.Password = strings.ToLower(rand.Text()[:temporaryLength])
	default:
		err = cmp.Or(checkPassword(order.Chosen), m.prove(ctx, order))
	}
	if err == nil && !order.CheckOnly {
		made.Hash, err = m.hasher.hash(ctx, made.Password)
	}
	if err != nil {
		return link.PasswordMade{ID: order.ID, Refusal: err.Error()}
	}
	return made
}

func (m PasswordMaker) prove(ctx context.Context, order link.PasswordOrder) error {
	old, err := parseHash(order.OldHash)
	if err != nil {
		return refusal("Your password cannot be checked. Please tell the staff.")
	}
	correct := false
	if err := m.hasher.work(ctx, func() { correct = old.matches(order.Old) }); err != nil {
		return err
	}
	if !correct {
		return refusal("That is not your present password.")
	}
	return nil
}
