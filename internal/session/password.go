package session

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/crypto/argon2"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// Cost is how much work goes into hashing a new password.
type Cost int

const (
	// CostNormal is argon2id with 19 MiB and two passes.
	CostNormal Cost = iota
	// CostTest is nearly free, and no protection for real passwords.
	CostTest
)

const (
	minPassword, maxPassword = link.MinPassword, link.MaxPassword
	saltSize, keySize        = 16, 32
	// maxHashers bounds the memory that hashing takes on a large machine.
	maxHashers = 4

	normalMemory, normalPasses = 19 << 10, 2 // KiB
	minMemory                  = 8           // KiB; the least that argon2 allows

	// What a stored hash may ask for.
	maxMemory, maxPasses, maxLanes = 256 << 10, 10, 4
	minSalt, minKey, maxSaltOrKey  = 8, 16, 64
)

var errBadHash = errors.New("the hash is not argon2id with parameters in range")

func checkPassword(password string) error {
	switch {
	case len(password) < minPassword:
		return refusal(text.F("That password is too short. It needs at least %d characters.", minPassword))
	case len(password) > maxPassword:
		return refusal(text.F("That password is too long. The limit is %d bytes.", maxPassword))
	}
	return nil
}

// passwordHash carries its own parameters, so it outlives a change of [Cost].
type passwordHash struct {
	memory, passes uint32
	lanes          uint8
	salt, key      []byte
}

const (
	hashPrefix = "$argon2id$v=19$"
	hashParams = "m=%d,t=%d,p=%d"
)

// String is the hash in the PHC format.
func (h passwordHash) String() string {
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashPrefix+hashParams+"$%s$%s", h.memory, h.passes, h.lanes, encode(h.salt), encode(h.key))
}

func parseHash(encoded string) (passwordHash, error) {
	params, rest, _ := strings.Cut(strings.TrimPrefix(encoded, hashPrefix), "$")
	salt, key, _ := strings.Cut(rest, "$")
	var h passwordHash
	var paramsErr, saltErr, keyErr error
	_, paramsErr = fmt.Sscanf(params, hashParams, &h.memory, &h.passes, &h.lanes)
	h.salt, saltErr = base64.RawStdEncoding.DecodeString(salt)
	h.key, keyErr = base64.RawStdEncoding.DecodeString(key)
	if errors.Join(paramsErr, saltErr, keyErr) != nil || !h.inRange() || h.String() != encoded {
		return passwordHash{}, errBadHash
	}
	return h, nil
}

func (h passwordHash) inRange() bool {
	return h.memory >= minMemory && h.memory <= maxMemory &&
		h.passes >= 1 && h.passes <= maxPasses &&
		h.lanes >= 1 && h.lanes <= maxLanes &&
		len(h.salt) >= minSalt && len(h.salt) <= maxSaltOrKey &&
		len(h.key) >= minKey && len(h.key) <= maxSaltOrKey
}

func (h passwordHash) derive(password string, size int) []byte {
	return argon2.IDKey([]byte(password), h.salt, h.passes, h.memory, h.lanes, uint32(size))
}

func (h passwordHash) matches(password string) bool {
	return subtle.ConstantTimeCompare(h.derive(password, len(h.key)), h.key) == 1
}

// hasher lets only a few hashes run at once, leaving a core for the world.
type hasher struct {
	cost  Cost
	slots chan struct{}
}

func newHasher(cost Cost) *hasher {
	return &hasher{cost: cost, slots: make(chan struct{}, min(max(1, runtime.GOMAXPROCS(0)-1), maxHashers))}
}

// work runs job when its turn comes, unless ctx ends first.
func (h *hasher) work(ctx context.Context, job func()) error {
	select {
	case h.slots <- struct{}{}:
		defer func() { <-h.slots }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	job()
	return nil
}

func (h *hasher) hash(ctx context.Context, password string) (string, error) {
	hash := passwordHash{memory: normalMemory, passes: normalPasses, lanes: 1, salt: make([]byte, saltSize)}
	if h.cost == CostTest {
		hash.memory, hash.passes = minMemory, 1
	}
	_, _ = rand.Read(hash.salt) // never fails
	if err := h.work(ctx, func() { hash.key = hash.derive(password, keySize) }); err != nil {
		return "", err
	}
	return hash.String(), nil
}
