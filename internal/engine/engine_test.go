package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/command"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

func TestTheQueueIsBoundedAndInOrder(t *testing.T) {
	const limit = 200
	g := gametest.New(t, testDefs(t))
	g.Create("Alda", "human", "warrior").Lag(1)
	g.Drain()
	var want []gametest.Heard
	for i := range limit {
		g.Type("Alda", fmt.Sprint("say ", i))
		want = append(want, gametest.Heard{Name: "Alda", Line: fmt.Sprintf("You say '%d'", i)})
	}
	g.Type("Alda", "say too many")
	wantIn(t, fmt.Sprint(g.Drain()), "already have 200 commands waiting")
	g.Pass(1)
	if got := g.Drain(); !slices.Equal(got, want) {
		t.Errorf("heard %v", got)
	}
}

func TestNothingRunsAfterAQueuedQuit(t *testing.T) {
	g := gametest.New(t, testDefs(t))
	g.Create("Alda", "human", "warrior").Lag(1)
	g.Type("Alda", "quit")
	g.Type("Alda", "drop 5 gold")
	g.Pass(2)
	if len(g.World().Start.Items) > 0 || g.Saved("Alda").Gold != 20 {
		t.Errorf("the floor has %d things and the record %d gold", len(g.World().Start.Items), g.Saved("Alda").Gold)
	}
}

func TestShutdownStopsOnlyOnceEveryoneIsSaved(t *testing.T) {
	r := newRig(testDefs(t))
	conn, _ := r.create("Alda")
	r.step(link.Line{Conn: conn, Text: "save"})
	r.step(link.Line{Conn: conn, Text: "drop 5 gold"})
	wantIn(t, toldTo(r.step(link.Shutdown{}), conn), "shutting down")

	late, now := r.dial(), r.World().Now()
	wantIn(t, answerTo(t, r.step(link.Enter{Conn: late, Name: "Alda", PasswordHash: "hash"}), late).Reason, "shutting down")
	r.step(link.Line{Conn: conn, Text: "drop 5 gold"})
	if r.step(link.Pulse{}); r.World().Now() != now {
		t.Error("time went on")
	}

	for _, step := range []struct {
		message link.Message
		commits bool
	}{{link.Committed{}, true}, {link.Committed{Err: errors.New("disk full")}, false}, {link.SaveDue{}, true}} {
		ready := r.step(step.message)
		if ready.Stopped || (ready.Commit != nil) != step.commits || step.commits && ready.Commit[0].Gold != 15 {
			t.Fatalf("after %#v: stopped %t, commit %+v", step.message, ready.Stopped, ready.Commit)
		}
	}
	if !r.step(link.Committed{}).Stopped {
		t.Error("it did not stop")
	}
}

// panics lists the fields of each panic that was logged.
func panics(ready link.Ready) (all []string) {
	for _, entry := range ready.Logs {
		if entry.Message == "recovered from a panic" {
			all = append(all, fmt.Sprint(entry.Fields))
		}
	}
	return all
}

func TestAPanicInACommandEndsOnlyThat(t *testing.T) {
	r := newRig(testDefs(t), func(_ *world.World, table *command.Table) {
		table.Add("Test", command.Command{Name: "boom", Secret: true, Run: func(*command.Call) error { panic("bang") }})
	})
	conn, _ := r.create("Alda")
	r.World().Player("Alda").Lag(1)
	r.step(link.Line{Conn: conn, Text: "boom swordfish"})
	r.step(link.Line{Conn: conn, Text: "gold"})
	ready := r.step(link.Pulse{})
	wantIn(t, toldTo(ready, conn), "it has been logged.\nYou have 20 gold.")
	logged := strings.Join(panics(ready), "")
	for _, want := range []string{"bang", "Alda", "engine_test.go"} {
		wantIn(t, logged, want)
	}
	if strings.Contains(logged, "swordfish") {
		t.Error("a secret argument was logged")
	}
}

func TestAPanicInATimerOrItsListenerEndsOnlyThat(t *testing.T) {
	ran := map[string]int{}
	r := newRig(testDefs(t), func(w *world.World, _ *command.Table) {
		w.Every(w.Hours(1), func() { panic("timer") })
		w.Every(w.Hours(1), func() { ran["timer"]++ })
		w.Events.Hour.On(func(*world.World) { panic("listener") })
		w.Events.Hour.On(func(*world.World) { ran["listener"]++ })
	})
	logged := 0
	for range r.World().Hours(2) {
		logged += len(panics(r.step(link.Pulse{})))
	}
	if logged != 4 || ran["timer"] != 2 || ran["listener"] != 2 {
		t.Errorf("logged %d panics, and ran %v", logged, ran)
	}
}

func TestAPanicInOneFightSparesTheOthers(t *testing.T) {
	r := newRig(testDefs(t), func(w *world.World, _ *command.Table) {
		w.Hooks.MayHarm.Add(world.Usual, func(h world.Harming) error {
			if h.Attacker.Name == "Alda" {
				panic("bang")
			}
			return nil
		})
	})
	r.create("Alda")
	bram, _ := r.create("Bram")
	pit := r.World().Room("x:pit")
	for i, ch := range r.World().Players() {
		ch.MoveTo(pit)
		ch.Provoke(pit.Characters[i])
	}
	told := ""
	for range r.World().Rounds(1) {
		told += toldTo(r.step(link.Pulse{}), bram)
	}
	wantIn(t, told, "Your punch")
}
