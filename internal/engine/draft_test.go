package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fivefold/internal/link"
	"fivefold/internal/world"
)

const throng = 100

func throngName(i int) string { return fmt.Sprintf("Aa%c%c", 'a'+i/26, 'a'+i%26) }

// changedThrong is more changed players than one step saves.
func changedThrong(t *testing.T) *rig {
	r := newRig(testDefs(t))
	for i := range throng {
		r.create(throngName(i))
	}
	for _, ch := range r.World().Players() {
		ch.AddGold(80)
	}
	return r
}

func TestABigCommitShowsOneInstantThoughPlayersTradeWhileItIsMade(t *testing.T) {
	r, chance := changedThrong(t), rand.New(rand.NewPCG(1, 1))
	ready, steps := r.step(link.SaveDue{}), 0
	for ready.Commit == nil {
		if steps++; !ready.Unfinished || steps > throng {
			t.Fatalf("no commit after %d steps; unfinished: %t", steps, ready.Unfinished)
		}
		for i := 0; i < 4 && ready.Commit == nil; i++ {
			give := "give 7 gold " + throngName(chance.IntN(throng))
			ready = r.step(link.Line{Conn: link.ConnID(1 + chance.IntN(throng)), Text: give})
		}
		if ready.Commit == nil {
			ready = r.step(link.Proceed{})
		}
	}
	if steps < 3 || len(ready.Commit) != throng {
		t.Errorf("%d records in %d steps", len(ready.Commit), steps)
	}
	for _, saved := range ready.Commit {
		if held := r.World().Player(saved.Name).Gold(); saved.Gold != held {
			t.Errorf("%s is saved with %d gold, and has %d", saved.Name, saved.Gold, held)
		}
	}
}

func TestABigCommitIsFinishedAtOnceWhenItMustBe(t *testing.T) {
	for _, message := range []link.Message{link.SaveDue{}, link.Shutdown{}} {
		r := changedThrong(t)
		r.step(link.SaveDue{})
		if ready := r.step(link.Proceed{}); ready.Commit != nil {
			t.Fatal("the commit took only two steps")
		}
		if got := len(r.step(message).Commit); got != throng {
			t.Errorf("%T saved %d players of %d", message, got, throng)
		}
	}
}

func TestOnlyAnAnswerIsMarkedAsAsked(t *testing.T) {
	r := newRig(testDefs(t))
	alda, _ := r.create("Alda")
	r.create("Brin")
	asked := func(message link.Message) (conns []link.ConnID) {
		for _, output := range r.step(message).Output {
			if output.Asked {
				conns = append(conns, output.To)
			}
		}
		return conns
	}
	check := func(what string, got []link.ConnID, want ...link.ConnID) {
		t.Helper()
		if !slices.Equal(got, want) {
			t.Errorf("%s is an answer to %v, want %v", what, got, want)
		}
	}
	check("a tell", asked(link.Line{Conn: alda, Text: "tell Brin hello"}), alda)
	r.World().Player("Alda").Lag(world.Pulses(1))
	check("a command that waits", asked(link.Line{Conn: alda, Text: "gold"}))
	check("the pulse that runs it", asked(link.Pulse{}), alda)
	check("save", asked(link.Line{Conn: alda, Text: "save"}), alda)
	check("its receipt", asked(link.Committed{}), alda)
}

func TestAutosavesComeInAFewCommitsOfBoundedSize(t *testing.T) {
	r := newRig(testDefs(t))
	for i := range throng {
		r.create(throngName(i))
		if i%10 == 0 {
			r.step(link.Pulse{})
		}
	}
	var sizes []int
	for range 50 * world.Second {
		r.step(link.Pulse{})
		ready := r.step(link.SaveDue{})
		for ready.Drafting {
			ready = r.step(link.Proceed{})
		}
		if ready.Commit != nil {
			sizes = append(sizes, len(ready.Commit))
			r.step(link.Committed{})
		}
	}
	if want := []int{50, 50}; !slices.Equal(sizes, want) {
		t.Errorf("commits of %v players within the interval, want %v", sizes, want)
	}
}
