package server

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fivefold/internal/engine"
	"fivefold/internal/features"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/world"
)

const (
	alda, brin link.ConnID = 1, 2

	saved    = "is saved"
	notSaved = "could not be written"
)

var errDiskFull = errors.New("no space left on the fake disk")

// fakeDisk keeps players in memory. A commit takes delay, and then fails with fault if that is set.
type fakeDisk struct {
	mu      sync.Mutex
	players map[string]record.Player
	delay   time.Duration
	fault   error
}

func (d *fakeDisk) behave(delay time.Duration, fault error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.delay, d.fault = delay, fault
}

func (d *fakeDisk) Load(name string) (*record.Player, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if player, found := d.players[record.Key(name)]; found {
		return &player, nil
	}
	return nil, nil
}

func (d *fakeDisk) Commit(players []record.Player, _ ...record.Shared) error {
	d.mu.Lock()
	delay, fault := d.delay, d.fault
	d.mu.Unlock()
	time.Sleep(delay)
	if fault != nil {
		return fault
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, player := range players {
		d.players[record.Key(player.Name)] = player
	}
	return nil
}

// rig is the real loop and engine on synctest's clock, with Alda and Brin saved and playing.
type rig struct {
	*testing.T
	loop  *loop
	disk  *fakeDisk
	log   *sink
	heard map[link.ConnID]*sink
	stop  context.CancelFunc
	ended chan error
}

func withRig(t *testing.T, speed float64, test func(*rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{
			T: t, disk: &fakeDisk{players: map[string]record.Player{}}, log: &sink{},
			heard: map[link.ConnID]*sink{alda: {}, brin: {}}, ended: make(chan error, 1),
		}
		cfg := testConfig(t, r.log)
		cfg.Speed = speed
		r.loop = newLoop(engine.New(cfg.Game, world.Options{Seed: 1, Epoch: 1}, features.All()), r.disk, cfg)
		ctx, stop := context.WithCancel(t.Context())
		r.stop = stop
		go func() { r.ended <- r.loop.run(ctx, r.deliver) }()
		for conn, name := range map[link.ConnID]string{alda: "Alda", brin: "Brin"} {
			r.post(link.Create{Conn: conn, Name: name, PasswordHash: "hash", Race: "Human", Class: "Warrior"})
		}
		r.wantGoldOnDisk(20, 20)
		test(r)
		stop()
		<-r.loop.stopped
	})
}

func (r *rig) deliver(outputs []link.Output) {
	for _, output := range outputs {
		for conn, heard := range r.heard {
			if conn == output.To || slices.Contains(output.Many, conn) {
				_, _ = heard.Write([]byte(output.Text + "\n"))
			}
		}
	}
}

func (r *rig) post(message link.Message) {
	r.loop.post(message)
	synctest.Wait()
}

func (r *rig) say(conn link.ConnID, line string) { r.post(link.Line{Conn: conn, Text: line}) }

func (r *rig) pass(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

func (r *rig) wantHeard(conn link.ConnID, phrase string, times int) {
	r.Helper()
	wantCount(r.T, r.heard[conn].String(), phrase, times)
}

func (r *rig) wantGoldOnDisk(forAlda, forBrin int) {
	r.Helper()
	for name, want := range map[string]int{"Alda": forAlda, "Brin": forBrin} {
		if player, _ := r.disk.Load(name); player == nil || player.Gold != want {
			r.Errorf("want %s on disk with %d gold, got %+v", name, want, player)
		}
	}
}

func TestValueIsOnDiskWithinASecondHoweverSlowTheGame(t *testing.T) {
	withRig(t, 0.01, func(r *rig) {
		r.disk.behave(500*time.Millisecond, nil)
		r.say(alda, "give 5 gold brin")
		r.pass(time.Second)
		r.wantGoldOnDisk(15, 25)
	})
}

func TestSpeedDrivesTheGameClock(t *testing.T) {
	withRig(t, 60, func(r *rig) {
		r.say(alda, "time")
		r.wantHeard(alda, "It is 8 ", 1)
		r.pass(2500 * time.Millisecond)
		r.say(alda, "time")
		r.wantHeard(alda, "It is 10 ", 1)
	})
}

func TestAFailingDiskIsRetriedUntilItRecovers(t *testing.T) {
	withRig(t, 1, func(r *rig) {
		r.disk.behave(0, errDiskFull)
		r.say(alda, "give 5 gold brin")
		r.say(alda, "save")
		r.pass(time.Minute)
		r.wantHeard(alda, notSaved, 1)
		r.wantHeard(alda, saved, 0)
		r.wantGoldOnDisk(20, 20)
		wantCount(r.T, r.log.String(), errDiskFull.Error(), 1)

		r.disk.behave(0, nil)
		r.pass(time.Second)
		r.wantGoldOnDisk(15, 25)
		wantCount(r.T, r.log.String(), "saving works again", 1)
	})
}

func TestOneWhoQuitsUnsavedComesBackAsTheyLeft(t *testing.T) {
	withRig(t, 1, func(r *rig) {
		r.disk.behave(0, errDiskFull)
		r.say(alda, "give 5 gold brin")
		r.say(brin, "quit")
		r.wantHeard(brin, notSaved, 1)
		r.post(link.Enter{Conn: brin, Name: "Brin", PasswordHash: "hash"})
		r.say(brin, "gold")
		r.wantHeard(brin, "You have 25 gold.", 1)
		r.disk.behave(0, nil)
	})
}

func TestTheGameGoesOnWhileTheDiskIsSlow(t *testing.T) {
	withRig(t, 1, func(r *rig) {
		r.disk.behave(10*time.Second, nil)
		r.say(alda, "save")
		r.say(alda, "say hi")
		r.wantHeard(alda, "You say 'hi'", 1)
		r.wantHeard(alda, saved, 0)
		r.disk.behave(0, nil)
		r.pass(10 * time.Second)
		r.wantHeard(alda, saved, 1)
	})
}

func TestShutdownWaitsForADiskThatRecovers(t *testing.T) {
	withRig(t, 1, func(r *rig) {
		r.disk.behave(0, errDiskFull)
		r.say(alda, "give 5 gold brin")
		r.stop()
		r.pass(shutdownPatience / 2)
		r.disk.behave(0, nil)
		if err := <-r.ended; err != nil {
			r.Error(err)
		}
		r.wantHeard(brin, "shutting down", 1)
		r.wantGoldOnDisk(15, 25)
	})
}

func TestShutdownWaitsOutASlowCommit(t *testing.T) {
	withRig(t, 1, func(r *rig) {
		r.disk.behave(2*shutdownPatience, nil)
		r.say(alda, "save")
		r.say(alda, "give 5 gold brin")
		r.stop()
		if err := <-r.ended; err != nil {
			r.Error(err)
		}
		r.wantHeard(brin, saved, 1)
		r.wantGoldOnDisk(15, 25)
	})
}

func TestShutdownGivesUpOnADiskThatStaysBroken(t *testing.T) {
	for name, delay := range map[string]time.Duration{"failing at once": 0, "failing slowly": 3 * time.Second} {
		t.Run(name, func(t *testing.T) {
			withRig(t, 1, func(r *rig) {
				r.disk.behave(delay, errDiskFull)
				r.say(alda, "give 5 gold brin")
				r.stop()
				r.pass(2 * shutdownPatience)
				select {
				case err := <-r.ended:
					if err == nil || !strings.Contains(err.Error(), "could not save") {
						r.Errorf("got %v, want an error that says so", err)
					}
				default:
					r.Error("the loop is still trying")
					r.disk.behave(0, nil)
					<-r.loop.stopped
				}
				wantCount(r.T, r.log.String(), errDiskFull.Error(), 1)
				r.wantHeard(alda, saved, 0)
				r.wantGoldOnDisk(20, 20)
			})
		})
	}
}

func TestACommitOfManyNeedsNoSecondInterval(t *testing.T) {
	withRig(t, 1, func(r *rig) {
		const first, count = 100, 100
		name := func(i int) string { return fmt.Sprintf("Aa%c%c", 'a'+i/26, 'a'+i%26) }
		for i := range count {
			r.post(link.Create{Conn: link.ConnID(first + i), Name: name(i), Race: "Human", Class: "Warrior"})
		}
		r.pass(saveInterval / 2)
		for i := range count {
			r.say(link.ConnID(first+i), "drop 5 gold")
		}
		r.pass(saveInterval + saveInterval/4)
		for i := range count {
			if saved, _ := r.disk.Load(name(i)); saved.Gold != 15 {
				t.Fatalf("%s has %d gold on disk", saved.Name, saved.Gold)
			}
		}
	})
}
