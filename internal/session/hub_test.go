package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

func printTo(p *peer, t text.Text) link.Output {
	return link.Output{Kind: link.Print, To: p.id, Text: t}
}

func TestAStepIsOneFrameForEachConnection(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		alda, bram := r.player("Alda"), r.player("Bram")
		r.deliver(
			printTo(alda, "One."),
			link.Output{Kind: link.Print, Many: []link.ConnID{bram.id, 99, alda.id}, Text: "Two."},
			link.Output{Kind: link.Prompt, To: alda.id, Text: "<19hp> "},
			link.Output{Kind: link.SetColour, To: alda.id, Colour: link.ColourOff},
			link.Output{Kind: link.Close, To: 99},
			printTo(alda, "Three."),
		)
		r.deliver(link.Output{Kind: link.SetColour, To: bram.id, Colour: link.ColourOn})
		r.deliver(link.Output{Kind: link.Prompt, To: bram.id})
		want := [][]Frame{
			{{Body: Body{"One.\nTwo.\nThree.\n\n"}, Prompt: "<19hp> ", Colour: link.ColourOff}},
			{{Body: Body{"Two.\n\n"}, Prompt: gamePrompt}, {Prompt: barePrompt, Colour: link.ColourOn}},
		}
		if diff := cmp.Diff(want, [][]Frame{alda.newFrames(), bram.newFrames()}); diff != "" {
			t.Error(diff)
		}
	})
}

func TestABroadcastReachesACrowd(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		var crowd []*peer
		var ids []link.ConnID
		for i := range 2 * relievedAtOnce {
			p := r.player(nameOf(i))
			crowd, ids = append(crowd, p), append(ids, p.id)
		}
		r.deliver(link.Output{Kind: link.Print, Many: ids, Text: "Dawn."})
		for _, p := range crowd {
			p.seesExactly("Dawn.\n\n" + gamePrompt)
		}
	})
}

func TestASlowClientCatchesUpWithAPromptForEachCommand(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.player("Alda")
		resume := p.stall()
		p.types("sit")
		r.deliver(printTo(p, "Rain."))
		r.deliver(printTo(p, "Hail."))
		p.types("stand", "run")
		resume()
		p.seesExactly("You sit.\n\n" + gamePrompt + "Rain.\nHail.\nYou stand.\n\n" + gamePrompt + "You run.\n\n" + gamePrompt)
	})
}

func TestAClientThatStopsReadingIsDroppedAlone(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		stalled, healthy := r.player("Alda"), r.player("Bram")
		r.pass(courierPatience) // the logins may have set the watchdog
		stalled.stall()
		kilobyte := text.Text(strings.Repeat("x", 1024-itemOverhead))
		// One is being written, and the rest fill the queue.
		for range 1 + maxQueued/1024 {
			r.deliver(printTo(stalled, kilobyte), printTo(healthy, kilobyte))
			r.pass(courierPatience)
		}
		if stalled.isClosed() {
			t.Fatal("dropped before the queue overflowed")
		}
		r.deliver(printTo(stalled, ""))
		if gone := postedOf[link.Gone](r.engine); !stalled.isClosed() || !slices.Equal(gone, []link.Gone{{Conn: stalled.id}}) {
			t.Errorf("closed: %v, gone: %v", stalled.isClosed(), gone)
		}
		if n := len(healthy.newFrames()); n != 1+maxQueued/1024 {
			t.Errorf("the healthy client got %d frames", n)
		}
		if !strings.Contains(r.log.String(), "stopped reading") {
			t.Error("the drop was not logged")
		}
	})
}

func TestOneHugeTextDropsNobody(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.player("Alda")
		huge := strings.Repeat("x", 3*maxQueued)
		r.deliver(printAndPrompt(p.id, text.Text(huge))...)
		if got := p.read(); got != huge+"\n\n"+gamePrompt {
			t.Errorf("got %d bytes", len(got))
		}
	})
}

func TestCloseSendsWhatCameBeforeIt(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.player("Alda")
		resume := p.stall()
		r.deliver(printTo(p, "Saved."), link.Output{Kind: link.Close, To: p.id}, printTo(p, "Too late."))
		r.deliver(printTo(p, "Later still."))
		p.types("look")
		resume()
		p.seesExactly("Saved.\n")
		if !p.isClosed() || len(r.engine.commands()) > 0 {
			t.Errorf("closed: %v, commands: %q", p.isClosed(), r.engine.commands())
		}
	})
}

func TestEveryEndingPostsGone(t *testing.T) {
	for name, end := range map[string]func(*rig, *peer){
		"hang-up": func(_ *rig, p *peer) { p.leaves() },
		"failed write": func(r *rig, p *peer) {
			p.beforeWrite(func(Frame) error { return errors.New("broken pipe") })
			r.deliver(printTo(p, "Hello."))
		},
		"last words unread": func(r *rig, p *peer) {
			p.stall()
			r.deliver(printTo(p, "Saved."), link.Output{Kind: link.Close, To: p.id})
			r.pass(closeGrace)
		},
	} {
		withHub(t, 1, func(r *rig) {
			p := r.player("Alda")
			end(r, p)
			if gone := postedOf[link.Gone](r.engine); !p.isClosed() || len(gone) != 1 {
				t.Errorf("%s: closed: %v, gone: %v", name, p.isClosed(), gone)
			}
			r.greeted(home)
		})
	}
}

func TestAPanicEndsOnlyItsConnection(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		reading, writing, hopeless, bystander := r.player("Alda"), r.player("Bram"), r.player("Cole"), r.player("Dara")
		reading.types("panic").isDismissed("Sorry")
		writing.beforeWrite(func(frame Frame) error {
			if frame.Prompt != "" {
				panic("in a write")
			}
			return nil
		})
		writing.types("look").isDismissed("Sorry")
		hopeless.beforeWrite(func(Frame) error { panic("in every write") })
		if !hopeless.types("look").isClosed() {
			t.Error("the connection is still open")
		}
		bystander.types("look").sees("You look.", gamePrompt)
		for _, want := range []string{"as asked", "in a write", "in every write", "fake_test.go"} {
			if !strings.Contains(r.log.String(), want) {
				t.Errorf("the log lacks %q", want)
			}
		}
	})
}

func TestALongLineIsRefusedAndPlayGoesOn(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		p := r.player("Alda").types(strings.Repeat("x", MaxLine+1)).sees("too long", "4096 bytes", gamePrompt)
		p.types("look").sees("You look.", gamePrompt)
	})
}

func TestAFloodIsSlowedButKept(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		flooder, other := r.player("Alda"), r.player("Bram")
		var lines []string
		for i := range 500 {
			lines = append(lines, fmt.Sprint(i))
		}
		flooder.types(lines...)
		atOnce := len(r.engine.commands())
		r.pass(time.Second)
		if later := len(r.engine.commands()); atOnce != lineBurst-1 || later != atOnce+linesPerSecond {
			t.Errorf("%d lines at once and %d after a second", atOnce, later)
		}
		other.types("look").sees("You look.", gamePrompt)
		r.pass(3 * time.Second)
		if got := slices.DeleteFunc(r.engine.commands(), func(s string) bool { return s == "look" }); !slices.Equal(got, lines) {
			t.Errorf("the engine got %q", got)
		}
	})
}

func TestIdlePlayersAreWarnedThenClosed(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		idle, busy := r.player("Alda"), r.player("Bram")
		r.pass(idleTimeout - idleWarning - time.Second)
		r.deliver(printTo(idle, "Output is not activity."))
		idle.seesExactly("Output is not activity.\n\n" + gamePrompt)
		r.pass(time.Second)
		idle.sees("within 5 minutes", gamePrompt)
		busy.types("look").sees("within 5 minutes", "You look.", gamePrompt)
		r.pass(idleWarning)
		idle.isDismissed("idle for too long")
		busy.seesExactly("")
		r.pass(idleTimeout - idleWarning)
		busy.sees("within 5 minutes", "idle for too long", "\n")
	})
}

func TestConnectionsPerAddress(t *testing.T) {
	for _, tc := range []struct{ first, second, third, elsewhere string }{
		{"192.0.2.1", "192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"},
		{"2001:db8::1", "2001:db8::2%eth0", "2001:db8::ffff:0:0:3", "2001:db8:0:1::1"},
	} {
		withHub(t, 2, func(r *rig) {
			first := r.greeted(tc.first)
			r.greeted(tc.second)
			r.dial(tc.third).isDismissed("Too many connections from your address: the limit is 2.")
			r.dial(tc.third).isDismissed("Too many connections")
			r.greeted(tc.elsewhere)
			first.leaves()
			r.greeted(tc.third)
			if n := strings.Count(r.log.String(), "refusing connections"); n != 1 {
				t.Errorf("refusals were logged %d times, want once", n)
			}
		})
	}
}

func TestAFullServerRefuses(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		r.hub.capacity = 2
		r.greeted(home)
		r.greeted(home)
		r.dial("192.0.2.2").isDismissed("The server is full")
	})
}

func TestShutdown(t *testing.T) {
	withHub(t, 16, func(r *rig) {
		playing, stalled := r.player("Alda"), r.player("Bram")
		arriving := r.greeted(home).types("Cole").sees("Password: ")
		r.engine.ignores = true
		unanswered := r.greeted(home).types("Dara")
		stalled.stall()
		r.hub.Deliver([]link.Output{{Kind: link.Print, Many: []link.ConnID{playing.id, stalled.id}, Text: "Saved."}})

		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		start := time.Now()
		r.hub.Close(ctx)
		if waited := time.Since(start); waited != time.Second || !stalled.isClosed() || len(postedOf[link.Gone](r.engine)) != 4 {
			t.Errorf("after %v, closed: %v, gone: %v", waited, stalled.isClosed(), postedOf[link.Gone](r.engine))
		}
		if got := playing.read(); !strings.HasPrefix(got, "Saved.\n") || strings.Contains(got, "shutting down") {
			t.Errorf("the player saw %q", got)
		}
		arriving.isDismissed("shutting down")
		unanswered.isDismissed("shutting down")
		r.dial(home).isDismissed("shutting down")
	})
}

func nameOf(i int) string {
	return fmt.Sprintf("Bot%c%c%c", 'a'+i%26, 'a'+i/26%26, 'a'+i/26/26%26)
}
