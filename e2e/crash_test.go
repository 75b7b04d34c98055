package e2e

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"
)

var (
	crashKills = flag.Int("crash.kills", 3, "how many times the server is killed")
	crashSeed  = flag.Uint64("crash.seed", 1, "the seed of the kills' moments and the bots' choices")
)

const (
	// promised is the age past which nothing may be lost.
	promised = time.Second
	// killWindow is the span in which a kill falls.
	killWindow = 500 * time.Millisecond
)

// crashProof is one database, and the servers that are killed over it.
type crashProof struct {
	data  string
	first *census
	last  ledger
	deeds map[string]int
	// undone counts the answered deeds that kills took back, and oldest is the greatest age of one.
	undone int
	oldest time.Duration
}

func serveArena(t *testing.T, data string) *server {
	return serve(t, data, "--areas", fixture(t, "arena.yaml"), "--level", fixture(t, "closed.level"),
		"--start-room", "arena:gate", "--speed", "20", "--ssh", "off", "--max-per-address", "0")
}

func TestKillsBreakNoPromise(t *testing.T) {
	t.Parallel()
	p := &crashProof{data: t.TempDir(), deeds: map[string]int{}}
	p.setUp(t)
	for kill := range *crashKills {
		if !t.Run(fmt.Sprint("kill", kill+1), func(t *testing.T) { p.liveAndDie(t, kill) }) {
			return
		}
	}
	t.Logf("%d kills, amid %v", *crashKills, p.deeds)
	t.Logf("they undid %d deeds, of which the oldest was %v old", p.undone, p.oldest.Round(time.Millisecond))
}

// setUp makes bots whose deaths leave corpses, who may loot each other, and who hold all the trinkets.
func (p *crashProof) setUp(t *testing.T) {
	s := serveArena(t, p.data)
	s.create(umpire)
	s.stop(syscall.SIGTERM)
	launch(t, command(t, binary, "player", "rank", umpire, "admin", "--data", p.data)).expectExit(0)

	s = serveArena(t, p.data)
	b := &bots{t: t, players: map[string]*player{umpire: s.connect(umpire)}}
	for _, name := range botNames {
		b.players[name] = s.create(name)
		b.do(umpire, "advance "+name+" 12")
		b.do(umpire, "set "+name+" slave_master 100")
	}
	for name := range b.players {
		b.do(name, "remove all\r\ndrop all\r\nnorth") // some of a new player's kit wears away
	}
	for _, name := range botNames {
		for _, other := range botNames {
			b.do(name, "allow "+other)
		}
	}
	for i, trinket := range trinkets {
		b.must(umpire, "load item "+trinket, "You call up")
		b.must(umpire, "give "+trinket+" "+botNames[i%len(botNames)], "You give")
	}
	s.stop(syscall.SIGTERM)
	p.first = takeCensus(t, p.data, botNames)
	p.last = p.first.ledger
	wantEqual(t, "items at the start", len(p.first.items), len(trinkets))
}

// liveAndDie plays one server until it is killed. Lives take turns: a short one
// tries the promise of save, and a long one, with no save, that of the second.
func (p *crashProof) liveAndDie(t *testing.T, kill int) {
	s := serveArena(t, p.data)
	b := &bots{
		t: t, rolls: rand.New(rand.NewPCG(*crashSeed, uint64(kill))), deeds: p.deeds,
		players: map[string]*player{umpire: s.connect(umpire)}, history: []moment{{ledger: p.last, confirmed: true}},
	}
	for _, name := range botNames {
		b.players[name] = s.connect(name)
		b.revive(name)
		for _, beast := range beasts {
			b.do(name, "bench "+beast)
		}
	}
	saving, span := kill%2 == 0, time.Duration(b.rolls.Int64N(int64(killWindow)))
	if !saving {
		span += promised
	}
	killed := make(chan time.Time, 1)
	defer time.AfterFunc(span, func() {
		killed <- time.Now()
		_ = s.cmd.Process.Kill() // the status below tells whether it worked
	}).Stop()
	for !b.cutOff {
		if b.takeTurn(); saving && b.rolls.IntN(8) == 0 {
			b.save()
		}
	}
	s.expectExit(-1)
	p.judge(t, b.history, <-killed)
}

// judge wants the database to be exactly one moment of the history, and none before what was promised.
func (p *crashProof) judge(t *testing.T, history []moment, killed time.Time) {
	found := takeCensus(t, p.data, botNames)
	if !maps.Equal(found.items, p.first.items) || found.gold != p.first.gold {
		t.Fatalf("there were %d gold and %v,\nand are %d gold and %v", p.first.gold, p.first.items, found.gold, found.items)
	}
	var lost []moment
	for i, m := range slices.Backward(history) {
		if maps.Equal(m.ledger, found.ledger) {
			p.last, lost = found.ledger, history[i+1:]
			break
		}
	}
	if lost == nil {
		t.Fatalf("the database holds what never was: %v", found.ledger)
	}
	for _, m := range lost {
		if m.answered.IsZero() {
			continue
		}
		switch age := killed.Sub(m.answered); {
		case m.confirmed:
			t.Fatalf("save confirmed %v,\nbut the database holds %v", m.ledger, found.ledger)
		case age > promised:
			t.Fatalf("a deed was lost that was %v old", age)
		default:
			p.undone, p.oldest = p.undone+1, max(p.oldest, age)
		}
	}
}
