package e2e

import (
	"io"
	"maps"
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"
	"time"
)

// Who and what is in testdata/arena.yaml. The umpire is an admin, who holds nothing.
const umpire = "ulla"

var (
	botNames = []string{"alda", "brin", "cleo"}
	beasts   = []string{"wolf", "boar"}
	trinkets = []string{"helm", "vest", "boots", "mitts", "pebble", "thimble"}

	purseLine = regexp.MustCompile(`You have \d+ gold\.`)
	savedLine = regexp.MustCompile(`is saved`)
)

// moment is how things stood after one deed.
type moment struct {
	ledger    ledger
	answered  time.Time // zero if the server died first
	confirmed bool      // by save
}

// bots play one life of a server. They take turns, so that their deeds have
// one order, and write down how each deed must leave things.
type bots struct {
	t       *testing.T
	rolls   *rand.Rand
	players map[string]*player
	history []moment
	deeds   map[string]int
	cutOff  bool
}

func (b *bots) pick(from []string) string { return from[b.rolls.IntN(len(from))] }

func (b *bots) latest() *moment { return &b.history[len(b.history)-1] }

// ask types lines and returns what comes before the answer's end, unless the server dies first.
func (b *bots) ask(name, lines string, end *regexp.Regexp) string {
	p, timeout := b.players[name], time.After(patience)
	if !b.cutOff {
		_, err := io.WriteString(p.conn, lines+"\r\n")
		b.cutOff = err != nil
	}
	for !b.cutOff {
		ended, unread := p.ended(), p.String()[p.read:]
		if at := end.FindStringIndex(unread); at != nil {
			p.read += at[1]
			return unread[:at[0]]
		}
		b.cutOff = ended
		select {
		case <-p.grew:
		case <-p.end:
		case <-timeout:
			b.t.Fatalf("%s had no answer to %q, after:\n%s", name, lines, p.tail())
		}
	}
	return ""
}

// do types a line and waits until it has run, whatever its answer.
func (b *bots) do(name, line string) string { return b.ask(name, line+"\r\ngold", purseLine) }

// must is do for a line that has to have a certain answer.
func (b *bots) must(name, line, answer string) {
	if heard := b.do(name, line); !b.cutOff && !regexp.MustCompile(answer).MatchString(heard) {
		b.t.Fatalf("%s typed %q, and did not hear %#q in:\n%s", name, line, answer, heard)
	}
}

// deed is must for a line that changes the ledger.
func (b *bots) deed(kind, name, line, answer string, change func(ledger)) {
	if b.cutOff {
		return
	}
	next := maps.Clone(b.latest().ledger)
	change(next)
	b.history = append(b.history, moment{ledger: next})
	if b.must(name, line, answer); !b.cutOff {
		b.latest().answered = time.Now()
		b.deeds[kind]++
	}
}

func (b *bots) save() {
	if b.ask(b.pick(botNames), "save", savedLine); !b.cutOff {
		b.latest().confirmed = true
		b.deeds["saves"]++
	}
}

// takeTurn has a bot do something at random, if it can.
func (b *bots) takeTurn() {
	name, other, trinket, now := b.pick(botNames), b.pick(botNames), b.pick(trinkets), b.latest().ledger
	purse, corpse := now[holding{name, coin}], other+" corpse"
	switch roll := b.rolls.IntN(10); {
	case roll < 4 && name != other && now[holding{name, trinket}] > 0:
		b.deed("gifts of items", name, "give "+trinket+" "+other, "You give", func(l ledger) { l.move(name, other, trinket, 1) })
	case roll == 4 && name != other && purse > 0:
		n := 1 + b.rolls.IntN(purse)
		b.deed("gifts of gold", name, "give "+strconv.Itoa(n)+" gold "+other, "You give", func(l ledger) { l.move(name, other, coin, n) })
	case roll == 5 && name != other && now.holdsAnything(corpse):
		b.deed("lootings", name, "get all "+other, "You get", func(l ledger) { l.empty(corpse, name) })
	case roll == 6 && now.holdsAnything(name) && !now.holdsAnything(name+" corpse"):
		b.deed("deaths", umpire, "slay "+name, "You strike", func(l ledger) { l.empty(name, name+" corpse") })
		b.revive(name)
	case roll > 6:
		b.tendRecruit(name, b.pick(beasts), trinket)
	}
}

func (b *bots) revive(name string) {
	b.do(umpire, "restore "+name)
	b.do(name, "stand")
}

// tendRecruit leaves the recruit on the bench, where nobody can take it for a wild one.
func (b *bots) tendRecruit(name, beast, trinket string) {
	now, recruit := b.latest().ledger, name+" "+beast
	switch {
	case now[holding{recruit, life}] == 0:
		b.must(umpire, "load mob "+beast, "You call up")
		b.deed("captures", name, "kill "+beast, "You capture", func(l ledger) { l.add(recruit, life, 1) })
	case now[holding{name, trinket}] > 0:
		b.do(name, "field "+beast)
		b.deed("armings", name, "arm "+beast+" "+trinket, "now uses|to carry", func(l ledger) { l.move(name, recruit, trinket, 1) })
		b.do(name, "bench "+beast)
	case now.holdsAnything(recruit) && b.rolls.IntN(2) == 0:
		b.do(name, "field "+beast)
		b.deed("strippings", name, "strip "+beast, "You take", func(l ledger) { l.empty(recruit, name) })
		b.do(name, "bench "+beast)
	case b.rolls.IntN(4) == 0:
		b.do(name, "field "+beast)
		b.deed("releases", name, "release "+beast+"\r\nyes", "You release", func(l ledger) {
			l.empty(recruit, name)
			l.add(recruit, life, -1)
		})
	}
}
