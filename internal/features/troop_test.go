package features_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/play/advance"
	"fivefold/internal/record"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

var troop = []struct {
	name, class string
	level       int
	rank        def.Rank
	knowsAll    bool
}{
	{"Alda", "warrior", 1, def.Player, false},
	{"Bram", "thief", 14, def.Player, false},
	{"Cora", "cleric", 55, def.Player, true},
	{"Dane", "martial artist", 30, def.Builder, true},
	{"Edda", "mage", 210, def.Admin, true},
}

// monkeys are the troop, typing at random with words from around them.
type monkeys struct {
	t                  *testing.T
	game               *gametest.Game
	rolls              *dice.Stream
	rooms, mobs, items []def.Ref
	log                []string
	// conns is the connection on which each name last got in.
	conns map[string]link.ConnID
	// load reads the game's files again.
	load func() *def.Game

	books   *books
	tally   map[string]int
	touched []*world.Room
	// carried is the gold of each player who has not been seen since a reboot.
	carried map[string]int
	// razing says that areas come and go, so that records hold things that are out of play.
	razing bool
}

func newMonkeys(t *testing.T, load func() *def.Game, seed uint64) *monkeys {
	defs := load()
	m := &monkeys{
		t: t, load: load, tally: map[string]int{}, conns: map[string]link.ConnID{},
		rolls: dice.NewStream(seed, "monkeys"),
		rooms: slices.Sorted(maps.Keys(defs.Rooms)), mobs: slices.Sorted(maps.Keys(defs.Mobs)), items: slices.Sorted(maps.Keys(defs.Items)),
	}
	m.game = gametest.New(t, defs, m.watch)
	m.game.Seed = seed
	m.game.Boot()
	for _, member := range troop {
		ch := m.game.Create(member.name, dice.Pick(m.rolls, defs.Races).Name, member.class)
		ch.Player.Rank = member.rank
		advance.ToLevel(ch, member.level)
		for _, skill := range defs.Skills {
			if _, own := ch.Access(skill.Name); own || member.knowsAll {
				ch.Learn(skill.Name, 90)
			}
		}
	}
	m.game.Pass(1)
	return m
}

func (m *monkeys) note(format string, args ...any) {
	const remembered = 10
	m.log = append(m.log[max(0, len(m.log)+1-remembered):], fmt.Sprintf(format, args...))
}

// explain shows the last steps of a run that has failed.
func (m *monkeys) explain() {
	if m.t.Failed() {
		m.t.Logf("the last steps:\n%s", strings.Join(m.log, "\n"))
	}
}

// reload gives the running world new definitions.
func (m *monkeys) reload(next *def.Game) {
	m.note("reload")
	m.tally["reloads"]++
	next.Inherit(m.game.World().Defs)
	m.game.Defs = next
	m.game.Step(link.Built{Game: next})
}

// reboot replaces the world under the players.
func (m *monkeys) reboot() {
	m.note("reboot")
	m.tally["reboots"]++
	m.carried = m.wealth()
	m.game.Step(link.Built{Game: m.game.Defs, Reboot: true})
}

// boot starts again from the disk.
func (m *monkeys) boot() {
	m.tally["boots"]++
	m.carried = nil
	m.game.Boot()
}

// step does one thing at random, and checks what it touched.
func (m *monkeys) step() {
	m.act()
	m.checkStep()
}

func (m *monkeys) act() {
	g, name := m.game, m.name()
	ch := g.World().Player(name)
	switch roll := m.rolls.Between(1, 2000); {
	case g.Stopping:
		m.note("boot after a shutdown")
		m.boot()
	case ch == nil || !ch.Linked() && roll < 200, ch.Linked() && ch.Player.Conn != m.conns[name], roll == 1:
		m.connect(name)
	case roll <= 5:
		m.note("drop %s", name)
		g.Drop(name)
	case roll == 6:
		m.note("restart")
		g.Step(link.Shutdown{})
		m.boot()
	case roll == 7:
		m.note("crash")
		m.boot()
	case roll == 20 && m.rolls.Percent(50):
		m.reboot()
	case roll == 20 && !m.razing:
		m.reload(m.load())
	case roll <= 20:
		g.DiskFull, g.DiskSlow = roll == 8, roll == 9
		g.Sync()
	case roll <= 30:
		m.pardon(ch)
	case roll <= 160:
		m.note("time passes")
		for range g.World().Rounds(1) {
			g.Step(link.Pulse{})
		}
		g.Step(link.SaveDue{})
	case roll <= 300 && ch.Linked():
		line := m.favour(ch)
		m.note("staff %s: %s", name, line)
		if g.Await(name); !ch.Removed() { // a quit may have been waiting
			g.AsStaff(name, line)
		}
	case roll > 1800 && slices.ContainsFunc(ch.Room.Characters, isMob):
		mob := dice.Pick(m.rolls, slices.DeleteFunc(slices.Clone(ch.Room.Characters), (*world.Character).IsPlayer))
		line := m.line(mob)
		m.note("%s: %s", mob.Proto.ID, line)
		m.tally["mobs' lines"]++
		g.Engine.Commands().Run(mob, line)
		g.Step(link.SaveDue{})
	default:
		m.tally["players' lines"]++
		line := m.line(ch)
		if m.rolls.Percent(5) {
			line = "order all " + line
		}
		m.note("%s: %s", name, line)
		if ch.LagLeft() > 0 && m.rolls.Percent(50) {
			g.Await(name)
		}
		g.Type(name, line)
	}
}

// name is one of the troop, as the disk has it, since staff can rename them.
func (m *monkeys) name() string { return dice.Pick(m.rolls, m.game.SavedNames()) }

func (m *monkeys) connect(name string) {
	m.note("connect %s", name)
	hash := m.game.Saved(name).PasswordHash // staff may have reset it
	if body := m.game.World().Player(name); body != nil {
		hash = body.Player.PasswordHash
	}
	switch ch := m.game.ConnectWith(name, hash); {
	case ch != nil:
		m.conns[name] = ch.Player.Conn
	case !m.game.DiskFull && !m.game.DiskSlow:
		// The disk may not yet have had a new name or password.
		m.game.Step(link.SaveDue{})
		if saved := m.game.Saved(name); saved != nil && saved.PasswordHash == hash {
			m.t.Fatalf("%s cannot get back in: %v", name, m.game.Drain())
		}
	}
}

// pardon undoes what staff have done to a monkey, so that none is idle or an admin for good.
func (m *monkeys) pardon(ch *world.Character) {
	g, judge, name := m.game, m.name(), record.Key(string(ch.Name))
	m.note("%s pardons %s", judge, name)
	ch.Player.Rank = def.Player
	for _, sanction := range []string{"freeze", "mute"} {
		if g.Await(judge); g.World().Player(judge) != nil {
			g.AsStaff(judge, sanction+" "+name+" off")
		}
	}
	if at := slices.Index(g.SavedNames(), name); at >= 0 {
		ch.Player.Rank = troop[at].rank
	}
}

func isMob(ch *world.Character) bool { return !ch.IsPlayer() }
