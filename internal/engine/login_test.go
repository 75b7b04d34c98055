package engine_test

import (
	"errors"
	"fmt"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
)

func TestOneNameCreatedTwiceAtOnce(t *testing.T) {
	r := newRig(testDefs(t))
	loads := r.step(link.Create{Conn: 1, Name: "Bob", Race: "human", Class: "warrior"}).Loads
	loads = append(loads, r.step(link.Create{Conn: 2, Name: "bOB", Race: "human", Class: "mage"}).Loads...)
	if len(loads) != 1 {
		t.Fatalf("loads = %q, want one", loads)
	}
	ready := r.step(link.Loaded{Name: loads[0]})
	if got := answerTo(t, ready, 1); got.Verdict != link.Admitted {
		t.Errorf("the first got %+v", got)
	}
	wantIn(t, answerTo(t, ready, 2).Reason, "The name Bob is taken.")
	if len(ready.Commit) != 1 || len(r.World().Players()) != 1 {
		t.Errorf("%d records and %d players, want one of each", len(ready.Commit), len(r.World().Players()))
	}
}

func TestAConnectionThatGoesWhileItsRecordIsReadEntersNothing(t *testing.T) {
	r := newRig(testDefs(t))
	r.step(link.Create{Conn: 1, Name: "Bob", Race: "human", Class: "warrior"})
	r.step(link.Gone{Conn: 1})
	if ready := r.step(link.Loaded{Name: "bob"}); len(ready.Output) > 0 || r.World().Player("Bob") != nil {
		t.Errorf("Bob entered, with output %v", ready.Output)
	}
}

func TestANameIsHeldUntilItsLastCommit(t *testing.T) {
	r := newRig(testDefs(t))
	conn, _ := r.create("Alda")
	r.step(link.Line{Conn: conn, Text: "quit"})
	for _, result := range []error{errors.New("disk full"), nil} {
		asker := r.dial()
		ready := r.step(link.Lookup{Conn: asker, Name: "ALDA"})
		if got := answerTo(t, ready, asker); got.Verdict != link.Known || got.PasswordHash != "hash" || len(ready.Loads) > 0 {
			t.Errorf("got %+v and loads %q, want an answer from memory", got, ready.Loads)
		}
		r.step(link.Committed{Err: result})
		r.step(link.SaveDue{})
	}
	if ready := r.step(link.Lookup{Conn: r.dial(), Name: "Alda"}); len(ready.Loads) != 1 {
		t.Errorf("loads = %q, want the name to have been let go", ready.Loads)
	}
}

func TestAWrongProofTakesOverNothing(t *testing.T) {
	r := newRig(testDefs(t))
	owner, _ := r.create("Alda")
	other := r.dial()
	ready := r.step(link.Enter{Conn: other, Name: "Alda", PasswordHash: "stale"})
	if got := answerTo(t, ready, other); got.Verdict != link.Refused || r.World().Player("Alda").Player.Conn != owner {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyBaseClassesAndKnownRacesAreCreated(t *testing.T) {
	r := newRig(testDefs(t))
	for _, choice := range [][2]string{{"human", "paladin"}, {"human", "juggler"}, {"teapot", "mage"}} {
		conn := r.dial()
		r.step(link.Create{Conn: conn, Name: "Bob", Race: choice[0], Class: choice[1]})
		wantIn(t, answerTo(t, r.step(link.Loaded{Name: "bob"}), conn).Reason, "not open to new characters")
	}
}

func TestARecordThatCannotBeReadRefusesOnlyThatLogin(t *testing.T) {
	for want, cause := range map[string]error{
		"is damaged":              fmt.Errorf("bob: %w", record.ErrDamaged),
		"cannot be read just now": errors.New("input/output error"),
	} {
		r := newRig(testDefs(t))
		admin, _ := r.create("Root")
		r.World().Player("Root").Player.Rank = def.Admin
		conn := r.dial()
		r.step(link.Create{Conn: conn, Name: "Bob", Race: "human", Class: "warrior"})
		ready := r.step(link.Loaded{Name: "bob", Err: cause})
		wantIn(t, answerTo(t, ready, conn).Reason, want)
		wantIn(t, toldTo(ready, admin), "The saved record of bob cannot be read")
		if commit := r.step(link.SaveDue{}).Commit; commit != nil {
			t.Errorf("wrote %v over it", commit)
		}
	}
}

func TestAMissingClassOrRaceRefusesAndKeepsTheRecord(t *testing.T) {
	defs := testDefs(t)
	_, saved := newRig(defs).create("Alda")
	juggler, teapot := saved, saved
	juggler.Classes, teapot.Race = []string{"Warrior", "Juggler"}, "Teapot"
	for want, rec := range map[string]record.Player{"Alda needs the class Juggler": juggler, "Alda needs the race Teapot": teapot} {
		r := newRig(defs)
		conn, ready := r.enter(rec)
		wantIn(t, answerTo(t, ready, conn).Reason, want)
		if ready := r.step(link.Shutdown{}); ready.Commit != nil || !ready.Stopped {
			t.Errorf("shutting down wrote %v", ready.Commit)
		}
	}
}
