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
		r.hub.Deliver(asker.id, printAndPrompt(asker.id, "You sit."))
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

func TestABusyServerGathersUnaskedOutputForAPulse(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		p := r.player("Alda")
		r.pass(time.Second) // the login's steps count too
		for range busySteps + 1 {
			r.deliver(printTo(p, "Rain."))
		}
		if got := len(p.newFrames()); got != busySteps+1 {
			r.t.Fatalf("%d frames before the server was busy", got)
		}
		r.deliver(printTo(p, "Hail."))
		r.deliver(printTo(p, "Snow."))
		p.seesExactly("")
		r.pass(gatherFor + gatherBatch)
		r.deliver()
		p.seesExactly("Hail.\nSnow.\n\n" + gamePrompt)

		r.deliver(printTo(p, "Fog."))
		r.hub.Deliver(p.id, printAndPrompt(p.id, "You sit."))
		synctest.Wait()
		p.seesExactly("Fog.\nYou sit.\n\n" + gamePrompt)

		for range 2 {
			r.pass(time.Second)
			r.deliver()
		}
		r.deliver(printTo(p, "Sun."))
		p.seesExactly("Sun.\n\n" + gamePrompt)
	})
}

func TestGatheredOutputIsSentAtAShutdown(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		p := r.player("Alda")
		r.hub.gatherer.busy = true
		r.deliver(printTo(p, "Saved."))
		r.hub.Close(r.t.Context())
		p.seesExactly("Saved.\n")
	})
}
