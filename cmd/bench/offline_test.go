package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fivefold/internal/link"
	"fivefold/internal/testenv"
	"fivefold/internal/world"
)

// offline is adventurers who play a realm's engine with no network.
type offline struct {
	realm  *realm
	habits []habit
	spent  time.Duration // in the engine
}

func newOffline(t testing.TB, areas string, count int) *offline {
	r, err := (&bench{ctx: context.Background(), areas: areas}).realm()
	if err != nil {
		t.Fatal(err)
	}
	o, chance := &offline{realm: r, habits: make([]habit, count)}, rand.New(rand.NewPCG(1, 1))
	for id := range o.habits {
		o.habits[id] = r.adventurers(count)(id)
		saved := r.veteran(id, "", chance)
		o.step(link.Enter{Conn: link.ConnID(id + 1), Name: saved.Name}, 0)
		o.step(link.Loaded{Name: saved.Name, Player: &saved}, 0)
	}
	return o
}

// step gives what one connection was told.
func (o *offline) step(message link.Message, conn link.ConnID) (told []byte) {
	began := time.Now()
	ready := o.realm.engine.Step(message)
	o.spent += time.Since(began)
	for _, output := range ready.Output {
		if output.Kind == link.Print && conn != 0 && (output.To == conn || slices.Contains(output.Many, conn)) {
			told = append(told, output.Text.Unstyled()+"\n"...)
		}
		if output.Kind == link.Print && output.To != 0 {
			o.habits[output.To-1].see([]byte(output.Text.Unstyled() + "\n"))
		}
	}
	if ready.Commit != nil {
		o.step(link.Committed{}, 0)
	}
	if ready.Unfinished {
		o.step(link.Proceed{}, 0)
	}
	return told
}

// playSecond has each who is not lagged send a command, among the second's pulses and commits.
func (o *offline) playSecond(replied func(command, []byte)) {
	for pulse := range int(world.Second) {
		for id := pulse; id < len(o.habits); id += int(world.Second) {
			if o.realm.engine.World().Player(botName(id)).LagLeft() == 0 {
				c, conn := o.habits[id].next(time.Time{}), link.ConnID(id+1)
				replied(c, o.step(link.Line{Conn: conn, Text: c.line}, conn))
			}
		}
		o.step(link.Pulse{}, 0)
		o.step(link.SaveDue{}, 0)
	}
}

// The bots know replies by their wording, which the game may change.
func TestAnAdventurerKnowsTheGamesReplies(t *testing.T) {
	o := newOffline(t, "", 20)
	for range 150 {
		o.playSecond(func(c command, reply []byte) {
			if c.findReply(reply) < 0 {
				t.Errorf("%s: %s", c.line, reply)
			}
		})
	}
}

// BenchmarkPlaying is a second of the engine's work for 10,000 players, less the disk.
func BenchmarkPlaying(b *testing.B) {
	o := newOffline(b, testenv.Corpus(b, "rom24/area"), maxBots)
	for range 3 {
		o.playSecond(func(command, []byte) {})
	}
	o.spent = 0
	for b.Loop() {
		o.playSecond(func(command, []byte) {})
	}
	b.ReportMetric(o.spent.Seconds()*1000/float64(b.N), "engine-ms/op")
}
