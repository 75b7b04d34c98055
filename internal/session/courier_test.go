package session

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

func TestManyStalledClientsDelayTheRestOnlyBriefly(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		var ids []link.ConnID
		for i := range 3 * relievedAtOnce {
			p := r.player(nameOf(i))
			p.stall()
			ids = append(ids, p.id)
		}
		healthy := r.player("Alda")
		r.pass(courierPatience) // the logins may have set the watchdog
		r.deliver(link.Output{Kind: link.Print, Many: append(ids, healthy.id), Text: "Dawn."})
		r.pass(3 * courierPatience)
		healthy.seesExactly("Dawn.\n\n" + gamePrompt)
	})
}

func TestAReplyOvertakesALineForMany(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		stalled, asker := r.player("Alda"), r.player("Bram")
		stalled.stall()
		r.deliver(link.Output{Kind: link.Print, Many: []link.ConnID{stalled.id, asker.id}, Text: "Dawn."})
		r.hub.Deliver(answerTo(asker, "You sit."))
		synctest.Wait()
		asker.seesExactly("Dawn.\nYou sit.\n\n" + gamePrompt)
		r.pass(2 * courierPatience)
		asker.seesExactly("")
	})
}

func TestWaitingForACourierGetsNobodyDropped(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		stalled, healthy := r.player("Alda"), r.player("Bram")
		stalled.stall()
		r.deliver(printTo(stalled, "Dawn."))
		kilobyte := text.Text(strings.Repeat("x", 1024))
		for range 2 * maxQueued / 1024 {
			r.deliver(printTo(healthy, kilobyte))
		}
		r.pass(2 * courierPatience)
		if got := strings.Count(healthy.read(), "x"); healthy.isClosed() || got != 2*maxQueued {
			t.Errorf("closed: %v, after %d bytes", healthy.isClosed(), got)
		}
	})
}

func answerTo(p *peer, t text.Text) []link.Output {
	outputs := printAndPrompt(p.id, t)
	outputs[1].Asked = true
	return outputs
}

// makeBusy holds unasked output to an eighth of the time.
func makeBusy(r *rig) {
	k := r.hub.notices
	k.mu.Lock()
	defer k.mu.Unlock()
	k.busy, k.pace.Share = func() bool { return true }, 0.125
}

func TestUnaskedOutputTakesOnlyItsShareOfABusyServer(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		p := r.player("Alda")
		p.takes(time.Millisecond)
		rain := func() (writes int) {
			p.newFrames()
			for range 400 {
				r.deliver(printTo(p, "Rain."))
				r.pass(1900 * time.Microsecond)
			}
			r.pass(20 * time.Millisecond)
			frames, lines := p.newFrames(), 0
			for _, frame := range frames {
				lines += strings.Count(string(frame.Body.Text()), "Rain.")
			}
			if lines != 400 {
				t.Errorf("%d lines of 400 came", lines)
			}
			return len(frames)
		}
		if writes := rain(); writes != 400 {
			t.Errorf("%d writes on a server that is not busy", writes)
		}
		makeBusy(r)
		if writes := rain(); writes < 90 || writes > 110 {
			t.Errorf("%d writes of a millisecond in 760; want about an eighth", writes)
		}
	})
}

func TestAnswersDoNotWaitForThePace(t *testing.T) {
	for name, answer := range map[string]func(*peer) []link.Output{
		"a reply": func(p *peer) []link.Output { return answerTo(p, "You sit.") },
		"a goodbye": func(p *peer) []link.Output {
			return []link.Output{printTo(p, "You sit."), {Kind: link.Close, To: p.id}}
		},
	} {
		withHub(t, 0, func(r *rig) {
			other, p := r.player("Alda"), r.player("Bram")
			makeBusy(r)
			other.takes(time.Millisecond)
			r.deliver(printTo(other, "Hail."))
			r.pass(2 * time.Millisecond)
			r.deliver(printTo(p, "Fog."))
			p.seesExactly("")
			r.deliver(answer(p)...)
			if got := p.read(); !strings.HasPrefix(got, "Fog.\nYou sit.\n") {
				t.Errorf("%s: got %q", name, got)
			}
		})
	}
}

func TestAShutdownLiftsThePace(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		var players []*peer
		for i := range 20 {
			players = append(players, r.player(nameOf(i)))
		}
		makeBusy(r)
		for _, p := range players {
			p.takes(time.Millisecond)
			r.deliver(printTo(p, "Saved."))
		}
		began := time.Now()
		r.hub.Close(r.t.Context())
		if took := time.Since(began); took > 40*time.Millisecond {
			t.Errorf("20 writes of a millisecond took %v of the bubble's clock", took)
		}
		for _, p := range players {
			if got := p.read(); !strings.HasPrefix(got, "Saved.\n") {
				t.Errorf("got %q", got)
			}
		}
	})
}
