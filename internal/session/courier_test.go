package session

import (
	"strings"
	"testing"
	"testing/synctest"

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
