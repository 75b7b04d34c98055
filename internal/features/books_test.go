package features_test

import (
	"encoding/json"
	"path"
	"runtime"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/world"
)

// source is a reason for which gold may appear (+1), vanish (-1) or do either (0).
type source struct {
	name      string
	sign      int
	functions []string
}

const changingHands, loggingIn, loggingOut = "changing hands", "logging in", "logging out"

// sources are known by the functions that are running. The innermost decides,
// and "a < b" is a called by b.
var sources = []source{
	{changingHands, 0, []string{"world.(*Character).HandOver"}},
	{loggingIn, 0, []string{"world.(*World).RestorePlayer"}},
	{loggingOut, -1, []string{"engine.(*Engine).leave", "Remove < engine.(*Engine).lend"}},
	{"a new player", +1, []string{"world.(*World).NewPlayer"}},
	{"a spawn", +1, []string{"world.(*World).NewMob", "world.(*World).SpawnItems"}},
	{"a follower's purse starting empty", -1, []string{"recruit.(*Registry).capture", "magic.(*use).summon", "trade.petOffers"}},
	{"a sale", +1, []string{"trade.shop.take"}},
	{"a refund", +1, []string{"trade.buy"}},
	{"a price or fee", -1, []string{"command.(*Call).Pay", "death.buyBack"}},
	{"a reward", +1, []string{"quest.task.reward", "charter.(*site).payPrize", "script.giveGold", "script.loadItem"}},
	{"a riddle", 0, []string{"tinker.settleUp"}},
	{"a script's toll or purge", -1, []string{"script.takeGold", "script.purge"}},
	{"a bounty", +1, []string{"story.collect"}},
	{"a monster leaving", -1, []string{"story.sendAway"}},
	{"decay", -1, []string{"world.(*Item).rot", "world.(*Item).sweepAway", "npc.eatCorpse", "npc.fadeByDay"}},
	{"a sacrifice", -1, []string{"items.sacrifice"}},
	{"a reload", -1, []string{"world.(*Room).evacuate", "reset.renew", "reset.takeAway"}},
	{"staff", 0, []string{"admin.fields", "admin.loadItem", "admin.purge"}},
}

// stack is the functions that are running, innermost first.
type stack [24]uintptr

// names leaves out the packages' paths.
func (s stack) names() (names []string) {
	frames := runtime.CallersFrames(s[:])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		names = append(names, path.Base(frame.Function))
	}
	return names
}

// source is nil if gold is only changing hands.
func (s stack) source() *source {
	names := s.names()
	for at := 1; at < len(names); at++ {
		call := names[at-1] + " < " + names[at]
		for i := range sources {
			if slices.ContainsFunc(sources[i].functions, func(name string) bool { return strings.Contains(call, name) }) {
				return &sources[i]
			}
		}
	}
	return nil
}

// books are the accounts of one world's gold.
type books struct {
	t        *testing.T
	purses   map[*world.Character]int
	piles    map[*world.Item]int
	sourceOf map[stack]*source
	// tally counts changes by source, and outlasts the world.
	tally map[string]int
	// inTransit is the sum of this step's changes that have no source, and movers are who made them.
	inTransit int
	movers    []string
	// brought and taken are the gold of the player who is now logging in, or out.
	brought, taken int
	// away is what each player last left with, by record key.
	away map[string]int
}

func openBooks(t *testing.T, w *world.World, tally map[string]int) *books {
	b := &books{
		t: t, tally: tally, sourceOf: map[stack]*source{},
		purses: map[*world.Character]int{}, piles: map[*world.Item]int{}, away: map[string]int{},
	}
	w.Events.Gold.On(b.enter)
	return b
}

func post[K comparable](balances map[K]int, key K, amount int) {
	if balances[key] += amount; balances[key] == 0 {
		delete(balances, key)
	}
}

func (b *books) enter(change world.GoldChange) {
	switch {
	case change.Purse != nil:
		post(b.purses, change.Purse, change.Amount)
	case change.Pile != nil:
		post(b.piles, change.Pile, change.Amount)
	}
	var running stack
	runtime.Callers(2, running[:])
	s, known := b.sourceOf[running]
	if !known {
		s = running.source()
		b.sourceOf[running] = s
	}
	switch {
	case change.Amount == 0:
	case s == nil || s.name == changingHands:
		b.tally[changingHands]++
		b.inTransit += change.Amount
		b.movers = append(b.movers, strings.Join(running.names(), " < "))
	case s.sign*change.Amount < 0:
		b.t.Errorf("gold changed by %d through %s", change.Amount, s.name)
	case s.name == loggingIn:
		b.brought += change.Amount
	case s.name == loggingOut:
		b.taken -= change.Amount
	default:
		b.tally[s.name]++
	}
	// A player's own purse is the last thing to leave.
	if ch := change.Purse; ch != nil && ch.IsPlayer() && ch.Removed() {
		b.tally[loggingOut]++
		b.away[record.Key(string(ch.Name))] = b.taken
		b.brought, b.taken = 0, 0 // staff bring in an offline player only for a moment
	}
}

// balance wants all the gold that a step took from one place to have reached another.
func (b *books) balance() {
	if b.inTransit != 0 {
		b.t.Fatalf("gold changed by %d with no known source, in:\n%s", b.inTransit, strings.Join(b.movers, "\n"))
	}
	b.movers = nil
}

// countRooms wants the gold that is really in some rooms to be what the books say.
func (b *books) countRooms(rooms []*world.Room) {
	countPiles := func(items []*world.Item) {
		for it := range world.Within(items) {
			if it.Proto.Kind == def.KindMoney && it.Uses != b.piles[it] {
				b.t.Fatalf("%s has %d gold, and should have %d", it.Name, it.Uses, b.piles[it])
			}
		}
	}
	for _, room := range rooms {
		countPiles(room.Items)
		for _, ch := range room.Characters {
			if countPiles(ch.Items); ch.Gold() != b.purses[ch] {
				b.t.Fatalf("%s has %d gold, and should have %d", ch.Name, ch.Gold(), b.purses[ch])
			}
		}
	}
}

// findAll wants all the gold in the books to be somewhere.
func (b *books) findAll() {
	for ch, gold := range b.purses {
		if ch.Removed() || ch.Room == nil && ch.Owner == nil {
			b.t.Fatalf("%s is nowhere, with %d gold", ch.Name, gold)
		}
	}
	for pile, gold := range b.piles {
		if pile.Destroyed() || pile.Room == nil && pile.Carrier == nil && pile.Container == nil {
			b.t.Fatalf("a pile of %d gold is nowhere", gold)
		}
	}
}

// savedGold is all that a record holds: in its purse, its bank account, its piles, its corpses, its recruits and its pets.
func savedGold(t *testing.T, defs *def.Game, player *record.Player) int {
	var tree any
	data, err := json.Marshal(player)
	if err != nil || json.Unmarshal(data, &tree) != nil {
		t.Fatalf("cannot read a record: %v", err)
	}
	return goldIn(defs, tree)
}

func goldIn(defs *def.Game, tree any) (sum int) {
	switch node := tree.(type) {
	case []any:
		for _, child := range node {
			sum += goldIn(defs, child)
		}
	case map[string]any:
		field := "gold"
		ref, _ := node["prototype"].(string)
		if proto := defs.Items[def.Ref(ref)]; node["id"] != nil && (ref == "builtin:coins" || proto != nil && proto.Kind == def.KindMoney) {
			field = "uses"
		}
		gold, _ := node[field].(float64)
		sum = int(gold)
		for _, child := range node {
			sum += goldIn(defs, child)
		}
	}
	return sum
}
