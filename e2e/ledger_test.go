package e2e

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"fivefold/internal/record"
	"fivefold/internal/store"
)

// The things in a ledger that are not items.
const (
	coin = "gold"
	life = "life" // a recruit holds its own
)

// holding is a thing in a place, such as "alda", "alda corpse" or "alda wolf".
type holding struct{ place, thing string }

// ledger counts what is where. It has no zeros, so equal ledgers are equal maps.
type ledger map[holding]int

func (l ledger) add(place, thing string, n int) {
	at := holding{place, thing}
	if l[at] += n; l[at] == 0 {
		delete(l, at)
	}
}

func (l ledger) move(from, to, thing string, n int) {
	l.add(from, thing, -n)
	l.add(to, thing, n)
}

// empty moves all that is in one place to another.
func (l ledger) empty(from, to string) {
	for at, n := range maps.Clone(l) {
		if at.place == from && at.thing != life {
			l.move(from, to, at.thing, n)
		}
	}
}

func (l ledger) holdsAnything(place string) bool {
	for at := range l {
		if at.place == place && at.thing != life {
			return true
		}
	}
	return false
}

// census is what a database holds.
type census struct {
	t      *testing.T
	ledger ledger
	items  map[uint64]string // by id, less the piles of coins
	seen   map[uint64]bool
	gold   int
}

// takeCensus reads a stopped server's database, and fails the test if an item or a recruit is there twice.
func takeCensus(t *testing.T, data string, names []string) *census {
	t.Helper()
	db, err := store.OpenExisting(data)
	check(t, err)
	defer func() { check(t, db.Close()) }()
	c := &census{t: t, ledger: ledger{}, items: map[uint64]string{}, seen: map[uint64]bool{}}
	for _, name := range names {
		player, err := db.Load(name)
		check(t, err)
		if player == nil {
			t.Fatalf("%s is lost", name)
		}
		c.countPlayer(name, player)
	}
	return c
}

func (c *census) countPlayer(name string, player *record.Player) {
	c.countGold(name, player.Gold)
	c.countItems(name, player.Items)
	var kept struct {
		Corpses  []struct{ Corpse record.Item }
		Recruits []struct{ Character record.Character }
	}
	for _, section := range []string{"corpses", "recruits"} {
		if saved, found := player.Sections[section]; found {
			check(c.t, json.Unmarshal(saved.Data, &kept))
		}
	}
	for _, entry := range kept.Corpses {
		c.countItems(name+" corpse", entry.Corpse.Contents)
	}
	for _, entry := range kept.Recruits {
		place := name + " " + bareID(entry.Character.Prototype)
		if c.ledger.add(place, life, 1); c.ledger[holding{place, life}] > 1 {
			c.t.Fatalf("the recruit %q is saved twice", place)
		}
		c.countGold(place, entry.Character.Gold)
		c.countItems(place, entry.Character.Items)
	}
}

func (c *census) countGold(place string, amount int) {
	c.ledger.add(place, coin, amount)
	c.gold += amount
}

func (c *census) countItems(place string, items []record.Item) {
	for _, item := range items {
		if c.seen[item.ID] {
			c.t.Fatalf("item %d, %s, is saved twice", item.ID, item.Prototype)
		}
		c.seen[item.ID] = true
		if item.Prototype == "builtin:coins" {
			c.countGold(place, item.Uses)
			continue
		}
		c.items[item.ID] = item.Prototype
		c.ledger.add(place, bareID(item.Prototype), 1)
		c.countItems(place, item.Contents)
	}
}

func bareID(ref string) string {
	_, id, _ := strings.Cut(ref, ":")
	return id
}
