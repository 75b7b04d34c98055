package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fivefold/internal/content/load"
)

func TestOnlyLoopbackIsDialled(t *testing.T) {
	if _, err := dialLoopback(netip.AddrPort{}); err == nil || !strings.Contains(err.Error(), "not a loopback address") {
		t.Errorf("got %v", err)
	}
}

func TestSizesAreBounded(t *testing.T) {
	for arg, want := range map[string]string{
		"quiet:10001": "from 1 to 10000", "quiet:0": "from 1 to 10000", "churn:x": "from 1 to 60", "flood": "no scenario",
	} {
		if _, err := parseJobs([]string{arg}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", arg, err, want)
		}
	}
	jobs, err := parseJobs(nil)
	for _, s := range scenarios {
		if !slices.ContainsFunc(jobs, func(j job) bool { return j.name == s.name }) {
			t.Errorf("a whole run leaves out %s (%v)", s.name, err)
		}
	}
}

func TestARunEndsWhenItsOutputIsClosed(t *testing.T) {
	reader, writer := io.Pipe()
	b := &bench{out: io.Discard}
	b.ctx, b.stop = context.WithCancel(t.Context())
	if b.say("server", "fine"); b.ctx.Err() != nil {
		t.Fatal("it ended with its output open")
	}
	_ = reader.Close()
	b.out = writer
	if b.say("server", "unread"); b.ctx.Err() == nil {
		t.Error("it goes on")
	}
}

func TestFilterAcrossReads(t *testing.T) {
	var f filter
	var text, refusals []byte
	for _, c := range []byte("a\xff\xfb\x01b\x1b[1;31mc\xff\xfa\x18x\xff\xf0\xff\xfd\x1fd\r\n") {
		p, r := f.feed([]byte{c})
		text, refusals = append(text, p...), append(refusals, r...)
	}
	if string(text) != "abcd\n" || !bytes.Equal(refusals, []byte{iac, dont, 1, iac, wont, 31}) {
		t.Errorf("text %q, refusals %v", text, refusals)
	}
}

func TestNamesAreUnique(t *testing.T) {
	names := map[string]bool{}
	for id := range maxBots + bystanders {
		names[botName(id)] = true
	}
	if len(names) != maxBots+bystanders {
		t.Errorf("only %d names", len(names))
	}
}

type sink struct{ io.ReadWriteCloser }

func (sink) Write(p []byte) (int, error) { return len(p), nil }

func TestLatencyCountsFromWhenACommandWasDue(t *testing.T) {
	b, start := &bot{conn: sink{}, habit: inTurn(clock, gold, score, inventory)(-1)}, time.Now()
	at := func(seconds int) time.Time { return start.Add(time.Duration(seconds) * time.Second) }
	for second := range 4 {
		b.act(at(second))
	}
	// The first is answered in two reads, the second never, the third after a stall, and the fourth too late.
	b.take([]byte("Alda says 'hi'\nIt "), 0, at(0))
	b.take([]byte("is noon.\n"), 0, at(1))
	b.take([]byte("Level 1\n"), 0, at(5))
	b.take([]byte("You are carrying:\n"), 0, at(9))
	if want := []time.Duration{time.Second, 3 * time.Second}; !slices.Equal(b.tally.latencies, want) || b.tally.sent != 4 || len(b.pending) != 0 {
		t.Errorf("latencies %v of %d sent, %d pending; want %v of 4", b.tally.latencies, b.tally.sent, len(b.pending), want)
	}
}

func TestACommandThatWaitsOutABlowIsCountedApart(t *testing.T) {
	a := &adventurer{chance: rand.New(rand.NewPCG(1, 1)), chatOdds: 1000}
	b, start := &bot{conn: sink{}, habit: a}, time.Now()
	b.expect(gold, start)
	b.take([]byte("You land hard.\n"), 0, start)
	if b.act(start.Add(time.Second)); b.tally.sent != 0 {
		t.Error("it typed while it knew that it must wait")
	}
	b.take([]byte("You have 20 gold.\n"), 0, start.Add(2*time.Second))
	if b.tally.floored != 1 || len(b.tally.latencies) != 0 {
		t.Errorf("got %+v", b.tally)
	}
}

func TestATellIsTimedByItsHearer(t *testing.T) {
	b, due := &bot{habit: &adventurer{}}, time.UnixMicro(1_800_000_000_000_000)
	b.take([]byte("Zqababab tells you 'Alive at 1800000000000000. And you?'\n"), 0, due.Add(time.Second))
	if !slices.Equal(b.tally.tells, timings{time.Second}) {
		t.Errorf("got %v", b.tally.tells)
	}
}

func TestASwarmLogsInAndIsTallied(t *testing.T) {
	dial := func() (io.ReadWriteCloser, error) {
		near, far := net.Pipe()
		go func() {
			_, _ = io.WriteString(far, namePrompt)
			for in := bufio.NewScanner(far); in.Scan(); {
				_, _ = io.WriteString(far, promptEnd)
			}
		}()
		return near, nil
	}
	s, err := muster(dial, cast{count: 5, habit: floorHabit})
	if err != nil {
		t.Fatal(err)
	}
	defer s.hangUp()
	s.settle()
	for _, b := range s {
		b.act(time.Now())
	}
	if got := s.settle(); got.held != 5 || got.sent != 5 || len(got.latencies) != 5 || got.replySize() != len(promptEnd) {
		t.Errorf("got %+v", got)
	}
}

func TestWorstIsTheLeastBucketThatHoldsAllThatIsNew(t *testing.T) {
	scrape := func(fast, middling, all float64) metrics {
		const name = "fivefold_pulse_seconds_"
		return metrics{name + `bucket{le="0.001"}`: fast, name + `bucket{le="0.01"}`: middling, name + `bucket{le="+Inf"}`: all, name + "count": all}
	}
	before := scrape(1, 1, 2)
	for want, after := range map[string]metrics{
		"none": before, "under 1 ms": scrape(4, 4, 5), "under 10 ms": scrape(3, 4, 5), "beyond the histogram": scrape(3, 3, 5),
	} {
		if got := after.worst("pulse", before); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGeneratedAreasLoadCleanly(t *testing.T) {
	dir := t.TempDir()
	for area, name := range []string{"tract0.yaml", "tract1.yaml"} {
		if err := os.WriteFile(filepath.Join(dir, name), generateArea(area, roomsPerArea), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	game, report := load.Game(load.Options{Game: load.Shipped(), Areas: []load.AreaPath{{Path: dir}}})
	if game == nil || game.Rooms["tract1:r99"] == nil {
		t.Fatal(report.Problems)
	}
}
