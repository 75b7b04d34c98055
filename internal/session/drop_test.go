package session

import (
	"net/netip"
	"testing"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

func TestEachWayOfMeetingABanCountsOneDrop(t *testing.T) {
	withGate(t, func(r *rig, gate *fakeGate) {
		drops := make(chan Drop, 8)
		r.hub.config.Dropped = func(cause Drop) { drops <- cause }
		playing := r.player("Brin")
		r.hub.Expel(func(link.ConnID, netip.Addr, string) text.Text { return "Out." })
		playing.isDismissed("Out.")
		gate.banned = "Alda"
		r.greeted(home).types("alda").isDismissed("Banned.")
		gate.banned = home
		r.dial(home).isDismissed("Banned.")
		if len(drops) != 3 {
			t.Fatalf("got %d drops, want 3", len(drops))
		}
		for range 3 {
			if cause := <-drops; cause != DropBanned {
				t.Errorf("got a drop for %s", cause)
			}
		}
	})
}
