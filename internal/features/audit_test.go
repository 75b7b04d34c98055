package features_test

import (
	"encoding/json"
	"regexp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/world"
)

// How often the whole world and the saved items are checked, and how often the saved gold.
const stepsPerAudit, stepsPerGoldCount = 100, 500

// watch is a feature, so that it sees each new world from its first spawn.
func (m *monkeys) watch(w *world.World, _ *command.Table) {
	m.books, m.touched = openBooks(m.t, w, m.tally), nil
	w.Events.Entered.On(func(entry world.Entry) { m.touch(entry.From, entry.Who.Room) })
	w.Events.Damaged.On(func(blow *world.Blow) { m.touch(blow.Victim.Room) })
	w.Events.Joined.On(m.checkArrival)
}

func (m *monkeys) touch(rooms ...*world.Room) {
	for _, room := range rooms {
		if room != nil && !slices.Contains(m.touched, room) {
			m.touched = append(m.touched, room)
		}
	}
}

// checkStep looks wherever a player is, and wherever anyone came, went or was hurt.
func (m *monkeys) checkStep() {
	for _, ch := range m.game.World().Players() {
		m.touch(ch.Room)
	}
	gametest.CheckRooms(m.t, m.touched)
	m.books.balance()
	m.books.countRooms(m.touched)
	m.touched = m.touched[:0]
	if m.t.Failed() {
		m.t.FailNow()
	}
}

// checkArrival wants a player to come back with the gold that they left with, or after a boot with what is on disk.
func (m *monkeys) checkArrival(ch *world.Character) {
	b, key := m.books, record.Key(string(ch.Name))
	want, known := b.away[key]
	if !known {
		want, known = m.carried[key]
	}
	if saved := m.game.Saved(key); !known && saved != nil {
		want = savedGold(m.t, ch.World().Defs, saved)
	}
	if b.brought != want && !m.razing {
		m.t.Errorf("%s came back with %d gold, and should have %d", ch.Name, b.brought, want)
	}
	m.tally[loggingIn]++
	b.brought = 0
	delete(b.away, key)
	delete(m.carried, key)
}

// audit checks every room, purse and pile.
func (m *monkeys) audit() {
	w := m.game.World()
	gametest.CheckWorld(m.t, w)
	for _, area := range w.Areas {
		m.books.countRooms(area.Rooms)
	}
	m.books.findAll()
	m.checkSavedItems()
}

// wealth is the gold of each player who has been in this world, as the game has it.
func (m *monkeys) wealth() map[string]int {
	w, wealth := m.game.World(), map[string]int{}
	for _, known := range []map[string]int{m.carried, m.books.away} {
		for key, gold := range known {
			wealth[key] = gold
		}
	}
	for _, ch := range w.Players() {
		wealth[record.Key(string(ch.Name))] = savedGold(m.t, w.Defs, new(ch.PlayerRecord()))
	}
	return wealth
}

// checkSavedGold wants a disk that has caught up to agree with the game.
func (m *monkeys) checkSavedGold() {
	if m.game.DiskFull || m.game.DiskSlow {
		return
	}
	m.game.Step(link.SaveDue{})
	wealth := m.wealth()
	for _, key := range m.game.SavedNames() {
		want, known := wealth[key]
		if got := savedGold(m.t, m.game.World().Defs, m.game.Saved(key)); known && got != want {
			m.t.Fatalf("%s has %d gold, but %d on disk", key, want, got)
		}
	}
}

var savedID = regexp.MustCompile(`"id":\d+,"prototype":"[^"]*"`)

// checkSavedItems fails the test if a crash now would leave one item with two owners.
func (m *monkeys) checkSavedItems() {
	if names := m.game.SavedNames(); len(names) != len(troop) {
		m.t.Fatalf("the disk holds %v, who are not the %d of the troop", names, len(troop))
	}
	owners := map[string]string{}
	for _, name := range m.game.SavedNames() {
		data, err := json.Marshal(m.game.Saved(name))
		if err != nil {
			m.t.Fatal(err)
		}
		for _, item := range savedID.FindAllString(string(data), -1) {
			if owners[item] != "" {
				m.t.Fatalf("%s is saved with both %s and %s", item, owners[item], name)
			}
			owners[item] = name
		}
	}
}
