package session

import (
	"context"
	"crypto/rand"
	"strings"

	"fivefold/internal/link"
)

// temporaryLength gives a temporary password 80 bits.
const temporaryLength = 16

// MakePassword answers a request for a random password. It takes as long as a hash does.
func MakePassword(cost Cost, id uint64) link.PasswordMade {
	password := strings.ToLower(rand.Text()[:temporaryLength])
	hash, _ := newHasher(cost).hash(context.Background(), password) // fails only when its context ends
	return link.PasswordMade{ID: id, Password: password, Hash: hash}
}
