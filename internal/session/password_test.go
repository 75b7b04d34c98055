package session

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestHashesVerifyUnderTheirOwnCost(t *testing.T) {
	for cost, prefix := range map[Cost]string{
		CostNormal: "$argon2id$v=19$m=19456,t=2,p=1$",
		CostTest:   "$argon2id$v=19$m=8,t=1,p=1$",
	} {
		first, _ := newHasher(cost).hash(t.Context(), password)
		second, _ := newHasher(cost).hash(t.Context(), password)
		if !strings.HasPrefix(first, prefix) || first == second {
			t.Errorf("got %s and %s, want two salted hashes that start %s", first, second, prefix)
		}
		if hash, err := parseHash(first); err != nil || !hash.matches(password) || hash.matches(mistaken) {
			t.Errorf("%s does not tell right from wrong: %v", first, err)
		}
	}
}

func TestBadHashesAreRefused(t *testing.T) {
	const salt, key = "c29tZXNhbHQ", "AAAAAAAAAAAAAAAAAAAAAA"
	const good = "$argon2id$v=19$m=64,t=1,p=1$" + salt + "$" + key
	if _, err := parseHash(good); err != nil {
		t.Fatal(err)
	}
	for _, edit := range [][2]string{
		{good, ""}, {"argon2id", "argon2i"}, {"v=19", "v=16"}, {"$argon2id$v=19$", ""},
		{"m=64", "m=7"}, {"m=64", "m=262145"}, {"m=64", "m=-1"}, {"m=64", "m=99999999999"},
		{"t=1", "t=0"}, {"t=1", "t=11"}, {"p=1", "p=0"}, {"p=1", "p=5"}, {"p=1", "p=1,x=2"},
		{salt, ""}, {salt, "!"}, {key, ""}, {key, "AAAA"}, {key, strings.Repeat("A", 100)}, {key, key + "$"},
	} {
		bad := strings.Replace(good, edit[0], edit[1], 1)
		if _, err := parseHash(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestHashingIsBoundedAndWaitingEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHasher(CostTest)
		ctx, cancel := context.WithCancel(t.Context())
		release := make(chan struct{})
		var running, gaveUp atomic.Int32
		for range 20 {
			go func() {
				if errors.Is(h.work(ctx, func() { running.Add(1); <-release }), context.Canceled) {
					gaveUp.Add(1)
				}
			}()
		}
		synctest.Wait()
		cancel()
		synctest.Wait()
		want := int32(min(max(1, runtime.GOMAXPROCS(0)-1), maxHashers))
		if running.Load() != want || gaveUp.Load() != 20-want {
			t.Errorf("%d ran and %d gave up, want %d and the rest", running.Load(), gaveUp.Load(), want)
		}
		close(release)
	})
}
